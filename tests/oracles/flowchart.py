"""Runs the text of the boxes as Python."""

import re

import networkx as nx

from . import Scene

_PYTHON = {"\u2212": "-", "even": "% 2 == 0", "odd": "% 2 != 0"}
_PYTHON |= {" = 0?": " == 0", "?": "", "Read x; ": ""}


def read_text(text):
    boxes = re.findall(r'^Box (\d+), (\w+): "(.*)"\.(.*)$', text, re.M)
    return Scene(
        [
            {
                "id": name,
                "kind": "box",
                "shape": shape,
                "text": said,
                "exits": re.findall(r"\d+", exits),
            }
            for name, shape, said, exits in boxes
        ]
    )


def boxes(scene):
    return {box["id"]: box for box in scene.of_kind("box")}


def the(scene, **facts):
    (box,) = (box for box in scene.of_kind("box") if facts.items() <= box.items())
    return box


def arrows(scene):
    return nx.DiGraph((box["id"], end) for box in scene.of_kind("box") for end in box["exits"])


def run(scene, x):
    """Each box that is passed, with the values after it or the outcome of its test."""
    box, values, every, passed = the(scene, shape="start"), {"x": x}, boxes(scene), []
    while box["exits"]:
        code = box["text"]
        for written, python in _PYTHON.items():
            code = code.replace(written, python)
        outcome = eval(code, {}, values) if box["shape"] == "decision" else exec(code, {}, values)
        passed.append((box, dict(values) if outcome is None else outcome))
        assert len(passed) < 120 and all(0 <= value <= 999 for value in values.values())
        box = every[box["exits"][outcome is False]]
    return [*passed, (box, values)]


def _once(found):
    return list({box["id"]: box for box in found}.values())


def graph_flowchart_output(scene, params, query_id):
    *passed, (last, values) = run(scene, params["x"])
    assert last["text"] == "Print y"
    return values["y"], _once(box for box, _ in passed if re.match("y = ", box["text"]))


def graph_flowchart_loop_rounds(scene, params, query_id):
    end = the(scene, shape="end")["id"]
    (test,) = (box for box in scene.of_kind("box") if end in box["exits"])
    assert nx.has_path(arrows(scene), test["exits"][0], test["id"])
    return sum(box is test for box, _ in run(scene, params["x"])), [test]


def graph_flowchart_least_input(scene, params, query_id):
    goal = the(scene, text=f"End {params['end']}")
    x = next(x for x in range(1, 100) if run(scene, x)[-1][0] is goal)
    return x, [box for box, _ in run(scene, x) if box["shape"] == "decision"]


def graph_flowchart_unreached_boxes(scene, params, query_id):
    assert (
        len(nx.descendants(arrows(scene), the(scene, shape="start")["id"])) == len(boxes(scene)) - 1
    )
    reached = {box["id"] for x in range(params["greatest_input"]) for box, _ in run(scene, x + 1)}
    missed = [box for box in scene.of_kind("box") if box["id"] not in reached]
    return len(missed), missed


def routes(scene, params, start):
    goal = the(scene, text=f"End {params['end']}")["id"]
    return [[goal]] if start == goal else list(nx.all_simple_paths(arrows(scene), start, goal))


def graph_flowchart_routes(scene, params, query_id):
    assert nx.is_directed_acyclic_graph(arrows(scene))
    paths, every = routes(scene, params, the(scene, shape="start")["id"]), boxes(scene)
    return len(paths), _once(
        every[n] for path in paths for n in path if every[n]["shape"] == "decision"
    )
