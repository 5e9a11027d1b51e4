"""From options to a solved, drawn example."""
