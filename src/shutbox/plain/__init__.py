"""The line-by-line front end, for screen readers, pipes and dumb terminals. It never moves the cursor."""
