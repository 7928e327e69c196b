"""What every feature is built from. Nothing here knows a particular screen."""
