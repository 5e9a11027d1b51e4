"""Meaning alone: what a scene holds, how it is drawn at random, and its smallest edits."""
