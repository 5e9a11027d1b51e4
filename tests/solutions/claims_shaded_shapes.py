"""What solutions say of shaded shapes."""

import json
import math
import re
from fractions import Fraction

import numpy as np

from tests.oracles import shaded_shapes as oracle

from .reading import AT, claim, items

SCENE = "shaded_shapes"
SUM = r"(?:[-+*\d. ]+ = )?(-?\d+(?:\.\d+)?|[a-z]\b)"
"""Its group is the result. The general reader checks the sum."""
WITH_PI = r"([-+*/π\d. ]*[π\d])"
_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_PART = (
    rf"The ([-a-z ]+?)(?: at the (\w+ \w+)| on the (\w+))?{AT} has a "
    rf"(?:(radius|diameter) of {SUM}|width of {SUM} and a height of {SUM})\."
)


def _value(written):
    return eval(re.sub(r"(?<=\d)π", " * π", written), {"π": math.pi})


def _sizes(told):
    """A lettered length has the row's answer, which is the oracle's."""
    given = oracle.numbers(told)
    if told.row["task"].endswith("from_area"):
        given.append(oracle.lettered(told) | {"text": told.row["answer"]})
    sizes = oracle.Lengths(told, given).given([int(label["text"]) for label in given])
    return {name: round(size, 6) for name, size in sizes.items()}


def _rectangle(told):
    sizes = _sizes(told)
    return sizes["top_overall"], sizes["left_overall"]


def _part(told, form, corner, side):
    place = _CORNERS.index(corner) if corner else oracle.SIDES.index(side or "top")
    return told.the("part", form=form, side=place)


def _effect(told, part, measure):
    """What a part does to a measure, found by shrinking it to nothing."""
    sizes, name = _sizes(told), part["id"]
    without = sizes | {f"{name}_width": 0, f"{name}_depth": 0}
    sides = [list(chain) for chain in told.relations["sides"]]
    for chain in sides:
        for place, stretch in enumerate(chain):
            if stretch.startswith(name):
                chain[place] = f"{stretch}_run"
                without[chain[place]] = sizes[stretch]
    bare = oracle.Scene([one for one in told.entities if one is not part], {"sides": sides})
    return (measure(told, sizes) - measure(bare, without)) @ (1, math.pi)


@claim(SCENE, r"labels that are needed: (.*?)\.")
def labels(told, listed):
    pairs = [re.fullmatch(rf"(\d+){AT}", item).groups() for item in items(listed)]
    is_all = len(pairs) == len(told.row["annotation"])
    return is_all and all(told.points(mark, kind="label", text=text) for text, mark in pairs)


@claim(
    SCENE, rf"The main rectangle has a width of {SUM} and a height of {SUM}\. Its (\w+) is {SUM}"
)
def rectangle(told, width, height, measure, size):
    across, down = _rectangle(told)
    wanted = {"area": across * down, "perimeter": 2 * (across + down)}[measure]
    return (int(width), int(height), int(size)) == (across, down, wanted)


@claim(SCENE, rf"(?!The main){_PART}")
def part_sizes(told, form, corner, side, mark, size, across, *box):
    part, sizes = _part(told, form, corner, side), _sizes(told)
    width, depth = (sizes[f"{part['id']}_{name}"] for name in ("width", "depth"))
    if size:
        is_so = int(across) == width and (size == "radius") == bool(corner)
    else:
        said = [told.row["answer"] if one.isalpha() else int(one) for one in box]
        is_so = said == ([depth, width] if part["side"] % 2 else [width, depth])
    return is_so and told.points(mark, id=part["id"])


@claim(SCENE, rf"(?!The main){_PART} It (adds|takes away) an area of {WITH_PI} = {WITH_PI}")
def part_area(told, form, corner, side, *groups):
    *_, verb, working, result = groups
    effect = _effect(told, _part(told, form, corner, side), oracle.area)
    wanted = effect if verb == "adds" else -effect
    return np.allclose([_value(working), _value(result)], wanted)


@claim(
    SCENE,
    rf"(?!The main){_PART}(?: Since {SUM}, a sloping edge is (\d+) long\.)? It brings an edge of "
    r"([\d.]*[\dπ])(?: in place of (\d+))?",
)
def part_edge(told, form, corner, side, *groups):
    *_, square, slant, own, lost = groups
    if slant and (int(slant) ** 2 != int(square) or int(own) != int(slant) * (1 if corner else 2)):
        return False
    effect = _effect(told, _part(told, form, corner, side), oracle.boundary)
    return math.isclose(_value(own) - int(lost or 0), effect, abs_tol=1e-6)


@claim(SCENE, rf"The plain terms give {SUM}, and those in π {SUM}")
def totals(told, *pair):
    return list(map(float, pair)) == json.loads(told.row["answer"])


@claim(SCENE, rf"That size is {SUM}")
def whole_side(told, size):
    tail, head = told.trace["render_map"]["arrows"][oracle.lettered(told)["id"]]
    return int(size) == _rectangle(told)[tail[1] != head[1]]


@claim(
    SCENE,
    rf"Without the lettered part the area is {SUM}\. The note{AT} gives ([\d.]+), so that part has "
    rf"an area of {SUM}",
)
def share_of_the_lettered_part(told, rest, mark, given, share):
    part = told.the("part", id=oracle.lettered(told)["id"].partition("_")[0])
    effect, stated = _effect(told, part, oracle.area), oracle.stated_area(told)
    wanted = [float(stated) - effect, float(stated), abs(effect)]
    is_so = np.allclose([float(rest), float(given), float(share)], wanted)
    return is_so and told.points(mark, id="area_note")


def _shares(told):
    sizes = _sizes(told)
    shaded, whole = oracle.area(told, sizes)[0], oracle.extent(told, sizes).prod()
    return {"shaded": shaded, "unshaded": whole - shaded, "whole": whole}


@claim(SCENE, rf"The (shaded|unshaded) area is {SUM}")
def share(told, which, size):
    return math.isclose(_shares(told)[which], float(size))


@claim(SCENE, rf"It is {SUM} wide and {SUM} high")
def sheet(told, *sizes):
    return np.allclose(list(map(int, sizes)), oracle.extent(told, _sizes(told)))


@claim(SCENE, r"share is ([\d.]+) out of (\d+)")
def ratio(told, part, whole):
    is_whole = math.isclose(int(whole), _shares(told)["whole"])
    return is_whole and Fraction(part) / int(whole) == Fraction(told.row["answer"])
