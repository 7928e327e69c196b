"""Numbers, tables and charts as text. Nothing here knows what they are about."""
