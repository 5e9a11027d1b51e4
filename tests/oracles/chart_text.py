"""Reads the description that charts share."""

import re

from . import Scene


def read_chart(text, kind, heading="Values"):
    entities = []
    for series, listed in re.findall(rf'(?m)^{heading}(?:(?: of)? "(.*)")?: (.*)\.$', text):
        for place, (category, value) in enumerate(pair.split(" = ") for pair in listed.split(", ")):
            mark = {"category": category, "position_index": place, "value": int(value)}
            entities.append({"kind": kind, "series": series or None, **mark})
    for label, start, end in re.findall(r"Interval (\w): (.+) to (.+)\.", text):
        entities.append({"kind": "interval", "label": label, "from": start, "to": end})
    return Scene(entities)
