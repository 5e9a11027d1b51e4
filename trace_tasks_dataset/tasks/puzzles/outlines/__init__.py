"""Tasks on overlapping outlines."""
