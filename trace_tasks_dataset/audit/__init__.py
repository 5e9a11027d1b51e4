"""Measures how far a task can be won without its reasoning. Needs the `audit` extra."""

from .checks import FULL_ROWS, Audit, Check, audit_task

__all__ = ["FULL_ROWS", "Audit", "Check", "audit_task"]
