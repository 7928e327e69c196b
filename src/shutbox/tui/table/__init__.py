"""What the table shows and how it answers input, apart from any widget."""
