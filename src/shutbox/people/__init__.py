"""What draws on all that is known of a person: renaming, merging and removing them, and fair head starts."""
