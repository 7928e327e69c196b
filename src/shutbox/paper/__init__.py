"""The game on paper, drawn with ReportLab in black and grey."""
