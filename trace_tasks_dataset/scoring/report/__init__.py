"""The report: one HTML page that needs no other file, and reads without its script too."""

from .page import as_html

__all__ = ["as_html"]
