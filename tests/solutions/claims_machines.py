"""What solutions say of beams, mobiles, pulleys and drives."""

import re
from fractions import Fraction
from itertools import pairwise

import networkx as nx

from tests.oracles.machines import (
    clockwise_turns,
    drive_graph,
    hung_from,
    pulleys_weight,
    rope_tensions,
    solved_mobile,
    strands_of,
    weights_under,
)

from .reading import AT, claim, items

SCENE = "machines"
TIMES = "\u00d7"
_SUM = rf"[\d(](?:[\d()+/ {TIMES}-]| pulleys?)*"


def _value(sum_):
    bare = re.sub(" pulleys?", "", sum_).replace(TIMES, "*")
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", bare))


def _fulcrum(told):
    (support,) = (
        one for one in told.of_kind("support") if one["name"] != told.params.get("support")
    )
    return support["step"]


@claim(
    SCENE,
    rf"The (?:beam's own (\d+) \w+, at its middle,|(\d+) \w+ at @(\d+)) pulls (up|down) "
    rf"(\d+) steps? to the (left|right): ({_SUM}) = (\d+), (\w+)\.",
)
def moment(told, own, size, mark, pull, steps, side, product, result, way):
    beam = told.the("beam")
    load = told.at(mark, "load") if mark else {"down": beam["weight"], "step": beam["length"] // 2}
    down, arm = int(own or size) * (-1) ** (pull == "up"), int(steps) * (-1) ** (side == "left")
    is_seen = (down, arm) == (load["down"], load["step"] - _fulcrum(told))
    is_right = _value(product) == int(result) == abs(down * arm)
    return is_seen and is_right and (way == "clockwise") == (down * arm > 0)


@claim(SCENE, r"the (\w+) ones: ([\d +]+?)(?: = \d+)?\.(?:[^.]* the others: \d+ - ([\d -]+) =)?")
def sorted_by_sense(told, way, added, subtracted):
    said = re.findall(r"= (\d+), (\w+)\.", told.text)
    alike, unlike = ([size for size, one in said if (one == way) == k] for k in (True, False))
    return (added.split(" + "), re.findall(r"\d+", subtracted or "")) == (alike, unlike)


@claim(SCENE, rf"X{AT} is (\d+) steps to the (left|right)")
def unknown_arm(told, mark, steps, side):
    step = _fulcrum(told) + int(steps) * (-1) ** (side == "left")
    return told.the("load", down=None)["step"] == step and told.points(mark, step=step)


@claim(SCENE, r"between the supports: (\d+) steps")
def span(told, steps):
    first, second = (support["step"] for support in told.of_kind("support"))
    return abs(first - second) == int(steps)


def _weighs(told, piece):
    solved = solved_mobile(told)
    return sum(one["amount"] or solved[one["name"]][0] for one in weights_under(told, piece))


@claim(
    SCENE,
    r"The bar at @(\d+) with arms (\d) and (\d)(?:, [^,]*,)? "
    r"(?:has (\d+) at its (\w+) end|weighs (\d+) in all)"
    rf"[^\d.]*its (\w+) end holds ({_SUM}) = (\d+)\.(?: In all it weighs [\d +]+ = (\d+))?",
)
def bar(told, mark, left_arm, right_arm, known, known_side, total, side, sum_, found, in_all):
    bar = told.at(mark, "bar")
    left, *_, right = hung_from(told, bar)
    ends = {"left": _weighs(told, left), "right": _weighs(told, right)}
    assert (-left["offset"], right["offset"]) == (int(left_arm), int(right_arm))
    assert {total, in_all} <= {None, str(_weighs(told, bar))}
    return _value(sum_) == int(found) == ends[side] and (
        not known or ends[known_side] == int(known)
    )


@claim(
    SCENE,
    r"bar at @(\d+) [^,.]*, which also carries (\d+) at a distance of (\d) to the (left|right)",
)
def extra(told, mark, amount, distance, side):
    _, piece, _ = hung_from(told, told.at(mark, "bar"))
    offset = int(distance) * (-1) ** (side == "left")
    return (piece["amount"], piece["offset"]) == (int(amount), offset)


def _rope(told, word):
    return {"": 0, "left ": 0, "middle ": 1, "right ": len(rope_tensions(told)) - 1}[word]


@claim(
    SCENE,
    rf"The (\d+) \w+ load at @(\d+) hangs on (.*?), so each strand(?: of the (\w* ?)rope)? holds "
    rf"({_SUM}) = (\d+)",
)
def tension(told, amount, mark, strands, rope, sum_, result):
    load, listed = told.at(mark, "load"), re.findall(r"(\d+) strands? of the (\w* ?)rope", strands)
    said = [_rope(told, word) for count, word in listed for _ in range(int(count))]
    assert (int(amount), said) == (load["amount"], [s["rope"] for s in strands_of(told, load)])
    return _value(sum_) == int(result) == rope_tensions(told)[_rope(told, rope or listed[0][1])]


@claim(SCENE, r"That load hangs on (.*?)\.")
def ropes(told, strands):
    listed = re.findall(r"(\d+) strands? of the (\w* ?)rope", strands)
    said = [_rope(told, word) for count, word in listed for _ in range(int(count))]
    return said == [s["rope"] for s in strands_of(told, told.the("load", name=told.params["load"]))]


@claim(SCENE, rf"(?:, is|comes to) (\d+ {TIMES} {_SUM}) = (\d+)\.$")
def held(told, sum_, result):
    load, pulls = told.the("load", name=told.params["load"]), sum_.partition(" - ")[0]
    counted = sum(map(int, re.findall(rf"(\d+) {TIMES}", pulls))) == len(strands_of(told, load))
    return counted and _value(sum_) == int(result) == _value(pulls) - pulleys_weight(told, load)


@claim(SCENE, r"(?<!\d )\b([A-N]) at @(\d+)")
def shaft(told, name, mark):
    return told.points(mark, name=name)


@claim(
    SCENE,
    rf"\b([A-N]){AT} (?:(?:(mesh)es with|is on an? (\w+) belt from) (\w), so it )?turns (\w*wise)",
)
def turning(told, name, mark, mesh, belt, driver, way):
    is_linked = not driver or drive_graph(told)[driver][name]["kind"] == (mesh or belt)
    return is_linked and (clockwise_turns(told)[name] > 0) == (way == "clockwise")


@claim(SCENE, r"the path from A to (\w): (.*?)\.")
def route(told, name, shafts):
    return [one[0] for one in items(shafts)] == nx.shortest_path(drive_graph(told), "A", name)


@claim(SCENE, rf"at each link: (\d+) {TIMES} ({_SUM}) = ([\d/]+)")
def geared(told, turns, ratios, result):
    graph = drive_graph(told)
    links = pairwise(nx.shortest_path(graph, "A", told.params["shaft"]))
    is_read = ratios.split(f" {TIMES} ") == [
        "{}/{}".format(*graph[a][b]["sizes"]) for a, b in links
    ]
    size = int(turns) * _value(ratios)
    return is_read and int(turns) == told.relations["turns"] and size == Fraction(result)
