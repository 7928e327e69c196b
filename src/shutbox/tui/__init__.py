"""The Textual front end. State flows down to widgets as values; intent flows up as messages."""
