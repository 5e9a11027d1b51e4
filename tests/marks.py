import pytest


def slow(*values):
    """Parameters that the default run leaves out."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]
