"""Reads the sentences that describe two numeric axes."""

import re

_AXIS = r'The (x|y) axis, "(.*)", is (linear|logarithmic)( and reversed)?, with ticks at (.*)\.'


def read_axes(text):
    return {
        f"{name}_axis": {
            "title": title,
            "log": kind == "logarithmic",
            "reversed": bool(backward),
            "ticks": ticks.split(", "),
        }
        for name, title, kind, backward, ticks in re.findall(_AXIS, text)
    }
