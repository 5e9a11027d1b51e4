"""Reads each box's shape and text, and follows each arrow to its head, past its Yes or No."""

import numpy as np

from tests.oracles.flowchart import boxes
from tests.pages import theme_of

from ..ink import along, sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle, take

_TASK = "graph_flowchart_routes"


def _holds(box, point):
    x0, y0, x1, y1 = box["bbox"]
    return x0 - 2 <= point[0] <= x1 + 2 and y0 - 2 <= point[1] <= y1 + 2


def _shape(seen, box, panel):
    """By how near to a corner of its box its outline comes."""
    x0, y0, _, _ = box["bbox"]
    inked = (
        strength(sampled(seen.pixels, complex(x0, y0) + np.arange(1, 40) * (1 + 1j)), panel) > 60
    )
    reach = inked.argmax()
    return "step" if reach < 4 else "decision" if reach > 14 else "round"


def check(seen):
    labels, every, theme = list(seen.texts), boxes(seen), theme_of(seen.trace)
    exits = {name: {} for name in every}

    def is_line(points):
        return strength(sampled(seen.pixels, points), theme.line) < 60

    for course in seen.trace["render_map"]["arrows"]:
        (start,), (end,) = (
            [n for n in every if _holds(every[n], p)] for p in (course[0], course[-1])
        )
        points = along(course, 1)
        way = points[-1] - points[-2]
        assert is_line(points[4:-4]).all(), f"the arrow from {start} is broken"
        assert is_line(points[-1] - way * (11 + 1j * np.arange(-6, 7))).sum() > 5, (
            f"{start} has no head"
        )
        near = [
            one for one in labels if one["role"] == "branch" and abs(middle(one) - points[0]) < 34
        ]
        words = near if every[start]["shape"] == "decision" else []
        word = min(words, key=lambda one: abs(middle(one) - points[0]), default=None)
        exits[start][word["text"] if word else "Yes"] = end
        labels = [one for one in labels if one is not word]
    for name, box in every.items():
        read = [exits[name][word] for word in ("Yes", "No") if word in exits[name]]
        assert read == box["exits"], f"{name} leads to {read}"
        assert [one["text"] for one in take(labels, "box", box["bbox"])] == [box["text"]], (
            f"{name} is misread"
        )
        wanted = "round" if box["shape"] in ("start", "end") else box["shape"]
        assert _shape(seen, box, theme.panel) == wanted, f"{name} has the wrong shape"
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def yes_and_no_trade_places(patch):
    rewrite(patch, "branch", traded("Yes", "No"))


def arrows_have_no_heads(patch):
    wrap(
        patch, scene_module(_TASK), "arrowhead", lambda true, tip, heading, _: true(tip, heading, 3)
    )


def signs_are_changed(patch):
    rewrite(patch, "box", lambda text: text.replace("even", "odd").replace("+", "-"))


FAULTS = [
    (yes_and_no_trade_places, _TASK, "leads to"),
    (arrows_have_no_heads, "graph_flowchart_output", "has no head|is broken"),
    (signs_are_changed, "graph_flowchart_least_input", "is misread"),
]
