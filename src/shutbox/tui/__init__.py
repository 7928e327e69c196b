"""The Textual front end: a folder for each feature, over the parts that they share and a small kit."""
