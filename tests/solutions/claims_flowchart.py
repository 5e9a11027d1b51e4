"""What solutions say of flowcharts."""

import re

from tests.oracles.flowchart import routes, run

from .reading import AT, claim

CHART = "flowchart"
_BOX = rf'"([^"]*)"{AT}'
_PASSING = rf"{_BOX} (gives Yes|gives No|leaves x at \d+ and y at \d+)\. "


def _as_said(outcome):
    if isinstance(outcome, bool):
        return f"gives {'Yes' if outcome else 'No'}"
    return "leaves x at {x} and y at {y}".format(**outcome)


@claim(CHART, _BOX)
def box(told, text, mark):
    return any(one["text"] == text for one in told.of_kind("box")) and told.points(mark, text=text)


@claim(CHART, rf"((?:{_PASSING})+)")
def dry_run(told, whole, *last):
    passed = run(told, told.params.get("x") or told.row["answer"])[1:-1]
    said = [(text, outcome) for text, _, outcome in re.findall(_PASSING, whole)]
    return said == [(box["text"], _as_said(outcome)) for box, outcome in passed]


@claim(CHART, r"Input (\d+) goes ([\w, ]*) ?to (End \w)")
def outcome(told, x, turns, end):
    passed = run(told, int(x))
    taken = ["Yes" if outcome else "No" for box, outcome in passed if box["shape"] == "decision"]
    return (re.findall(r"\w+", turns), end) == (taken or ["straight"], passed[-1][0]["text"])


@claim(CHART, rf"From {_BOX}, Yes and No give (\d+) \+ (\d+)")
def fork(told, text, mark, yes, no):
    counts = [len(routes(told, told.params, end)) for end in told.at(mark, "box")["exits"]]
    return counts == [int(yes), int(no)]
