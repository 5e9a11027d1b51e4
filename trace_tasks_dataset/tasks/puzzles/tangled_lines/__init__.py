"""Tasks on tangled lines."""
