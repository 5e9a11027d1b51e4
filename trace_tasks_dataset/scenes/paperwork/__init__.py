"""Invoices and filled-in forms."""

from .form import Form
from .invoice import Invoice

__all__ = ["Form", "Invoice"]
