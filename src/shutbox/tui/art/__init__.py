"""Drawing on a grid of cells: plain functions, with no widgets and no state."""
