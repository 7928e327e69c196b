"""One game in progress, shared by the front ends: where its dice come from, and undo."""
