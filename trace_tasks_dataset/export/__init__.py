"""Exported folders: writing, reading, verifying and publishing them.

Kept empty, so that reading an export never loads the tasks.
"""
