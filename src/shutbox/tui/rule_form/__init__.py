"""The list of rule options that setup and the lab share."""
