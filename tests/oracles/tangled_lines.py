"""Tangled lines, walked stretch by stretch from the arms of their crossings."""

import json
import re

from . import Scene

CLOCKWISE = "abcd"
# Coming in by an arm, the next one clockwise is on the left.
_TURNS = {"left": 1, "straight": 2, "right": 3}


def read_text(text):
    tags = [
        {"kind": "tag", "label": label, "leads_to": end}
        for label, end in re.findall(r"Tag (\w+) leads to (\w+)\.", text)
    ]
    crossings = [
        {"kind": "crossing", "name": name, "circled": bool(circle), "arms": arms.split(", ")}
        for name, circle, arms in re.findall(r"arms of (x\d+)( \(circled\))? lead to (.*)\.", text)
    ]
    return Scene(tags + crossings)


def tag(scene, label):
    (found,) = (one for one in scene.of_kind("tag") if one["label"] == str(label))
    return found


def walk(scene, start, at_circles="straight"):
    """From a tag or an arm: each crossing with the arm that is come in by, and the last tag."""
    crossings = {one["name"]: one for one in scene.of_kind("crossing")}
    if start.startswith("x"):
        here = crossings[start[:-1]]["arms"][CLOCKWISE.index(start[-1])]
    else:
        here = tag(scene, start)["leads_to"]
    passed = []
    while here.startswith("x"):
        crossing, arm = crossings[here[:-1]], CLOCKWISE.index(here[-1])
        passed.append((crossing, here[-1]))
        assert len(passed) <= 4 * len(crossings), "it goes round for ever"
        here = crossing["arms"][
            (arm + _TURNS[at_circles if crossing["circled"] else "straight"]) % 4
        ]
    return passed, here


def lower_way_home(scene, crossing):
    """The walk of a crossing's lower strand to its letter."""
    walks = (walk(scene, crossing["name"] + arm) for arm in "bd")
    (home,) = (one for one in walks if one[1].isalpha())
    return home


def puzzles_cable_end(scene, params, query_id):
    passed, end = walk(scene, params["cable"])
    assert len(passed) >= params["least_crossings"]
    return int(end), [tag(scene, end)]


def puzzles_cable_crossings(scene, params, query_id):
    assert params["cable"] != params["other"]
    own, other = ([one for one, _ in walk(scene, params[key])[0]] for key in ("cable", "other"))
    shared = [crossing for crossing in own if crossing in other]
    return len(shared), shared


def puzzles_cable_underpasses(scene, params, query_id):
    below = [crossing for crossing, arm in walk(scene, params["cable"])[0] if arm in "bd"]
    return len(below), below


def puzzles_cables_passed_over(scene, params, query_id):
    above = [crossing for crossing, arm in walk(scene, params["cable"])[0] if arm in "ac"]
    assert len(above) >= params["count"]
    first = above[: params["count"]]
    return json.dumps([lower_way_home(scene, crossing)[1] for crossing in first]), first


def puzzles_cable_end_after_turns(scene, params, query_id):
    passed, end = walk(scene, params["cable"], params["side"])
    turns = [crossing for crossing, _ in passed if crossing["circled"]]
    assert len(turns) >= params["least_turns"]
    return end, list({crossing["name"]: crossing for crossing in turns}.values())
