"""Adapters for eval harnesses and trainers. Kept empty, so that each loads only what it needs."""
