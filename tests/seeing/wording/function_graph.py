"""Readers of the questions about graphs of functions."""

import re

from tests.oracles import function_graph as oracle

from .text import Reading

NAME = "([fghkpqrsuv])"
_WHOLE = r"(-?\d+)"
_FROM_TO = rf"from (?:x = )?{_WHOLE} to (?:x = )?{_WHOLE}"
_DOTS = "a filled dot belongs to its graph, and a hollow dot does not"
_ON_THE_GRID = "dots and turning points lie on grid points"


def geometry_function_composition(words, scene):
    words.rule.says(_DOTS)
    words.marks.says("each point of a graph at which a value is read")
    names, start, closing = words.question.one(rf"((?:[a-z]\()+){_WHOLE}(\)+)")
    assert names.count("(") == len(closing)
    letters = {one["name"]: "AB"[place] for place, one in enumerate(scene.of_kind("graph"))}
    chain = "".join(letters[name] for name in names[::2])
    return Reading({"chain": chain, "start": int(start)})


def geometry_function_solutions(words, scene):
    words.rule.says(_DOTS, _ON_THE_GRID)
    words.question.says("how many|count|number of")
    left, target = words.question.one(rf"(\|?[a-z(]+x\)+\|?) = {_WHOLE}")
    name = words.marks.one(f"each point of the graph of {NAME} whose x is a solution")
    forms = {f"{name}(x)": "plain", f"|{name}(x)|": "absolute"}
    for other in scene.of_kind("graph"):
        if other["name"] != name:
            forms[f"{other['name']}({name}(x))"] = "composite"
    assert left in forms
    return Reading({"graph": name, "target": int(target), "form": forms[left]})


def geometry_function_signed_area(words, scene):
    words.rule.says("area below the x-axis counts as negative", "the exact value")
    words.question.says("integral|integrate|signed area(?: between)?|net change")
    words.marks.says("each end of each straight piece", "hollow ends too, and a shared end once")
    start, end = words.both(lambda text: text.one(_FROM_TO))
    name = words.both(lambda text: text.one(NAME))
    return Reading({"graph": name, "start": int(start), "end": int(end)})


def geometry_function_extension(words, scene):
    words.rule.says("a curved piece is part of a parabola", _ON_THE_GRID, "the exact value")
    words.marks.says("each end of that piece, and its turning point if it is curved")
    name = words.question.one(NAME)
    spanned = words.question.one(f"(?:spans|spanning|around) x = {_WHOLE}")
    far = words.question.one(f"at x = {_WHOLE}")
    return Reading({"graph": name, "spanned": int(spanned), "far": int(far)})


def geometry_function_transformation(words, scene):
    words.rule.says("all three are integers", r"the list \[a, b, c\]")
    words.marks.says("the leftmost dot and the rightmost dot of each graph")
    image, source, inner = words.question.one(rf"{NAME}\(x\) = a \* {NAME}\((-?2?)x - b\) \+ c")
    inner = int(inner if re.search(r"\d", inner) else f"{inner}1")
    graphs = oracle.graph(scene, source), oracle.graph(scene, image)
    answer, ends = oracle.transformation(scene, *graphs, inner)
    return Reading(marked=ends, answer=answer)
