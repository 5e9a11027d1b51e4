"""What solutions say of fields, strips and paths of icons."""

import math
import re

from .reading import AT, claim, items

FIELD, STRIP, PATH = "named_field", "named_strip", "named_path"


def _shapes(told, key):
    return [icon["shape"] for icon in sorted(told.of_kind("icon"), key=lambda icon: icon[key])]


def _far(told, icon, shape):
    return math.dist(icon["center"], told.the("reference", shape=shape)["center"])


@claim(FIELD, r"The large ([a-z -]+) is at @(\d+)")
def reference(told, shape, mark):
    return told.points(mark, kind="reference", shape=shape)


@claim(FIELD, r"@(\d+) is about ([\d.]+) times as far from the ([a-z -]+) as from the ([a-z -]+)\.")
def ratio(told, mark, times, farther, nearer):
    icon = told.at(mark, "icon")
    return abs(_far(told, icon, farther) / _far(told, icon, nearer) - float(times)) < 0.06


@claim(FIELD, r"as 1, the distances are about (.*?[A-Z])\. ")
def distances(told, listed):
    said = {label: float(size) for size, _, label in map(str.split, items(listed))}
    lettered = (icon for icon in told.of_kind("icon") if icon["label"])
    far = {icon["label"]: _far(told, icon, told.params["reference_shape"]) for icon in lettered}
    return all(abs(far[label] / min(far.values()) - said[label]) < 0.06 for label in far)


@claim(FIELD, r"\b([A-Z]) at @(\d+)")
def lettered(told, label, mark):
    return told.points(mark, label=label)


@claim(FIELD, r"the (red|orange|yellow|green|blue|purple|gray) ([a-z -]+?) at @(\d+)")
def coloured(told, colour, shape, mark):
    return told.points(mark, color=colour, shape=shape)


@claim(FIELD, r"Of those (\d+), that rules out (\d+)")
def overlap(told, either, both):
    shape, colour = told.params["target_shape"], told.params["target_color"]
    has = [(icon["shape"] == shape) + (icon["color"] == colour) for icon in told.of_kind("icon")]
    return (int(either), int(both)) == (len(has) - has.count(0), has.count(2))


@claim(STRIP, r"from the left: (.*?)\.")
def runs(told, listed):
    said = re.findall(r"(?:^|, | and )([a-z -]+) \(cells? (\d+)(?: to (\d+))?\)", listed)
    cells = [(k, s) for s, a, b in said for k in range(int(a), int(b or a) + 1)]
    return cells == list(enumerate(_shapes(told, "cell_index"), start=1))


@claim(STRIP, rf"(\d+) icons? in cells? (\d+)(?: to (\d+))?{AT}")
def run(told, length, first, last, mark):
    shapes, start, shape = _shapes(told, "cell_index"), int(first) - 1, told.params["target_shape"]
    is_run = shapes[start : int(last or first)] == [shape] * int(length)
    return is_run and told.points(mark, cell_index=start)


@claim(STRIP, r"from left to right: (.*?)\.")
def row(told, listed):
    return items(listed) == _shapes(told, "cell_index")


@claim(STRIP, rf'(?<!in )(?<!\()[Cc]ell (\d+){AT}(?: comes (?:after "(.*?)"|first))?')
def cell(told, number, mark, before):
    shapes, place = _shapes(told, "cell_index"), int(number) - 1
    is_named = shapes[place] == told.params["right_shape"]
    return is_named and before in (None, shapes[place - 1]) and told.points(mark, cell_index=place)


@claim(PATH, r"numbering its stops: (.*?)\.")
def stops(told, listed):
    icons = sorted(told.of_kind("icon"), key=lambda icon: icon["position_index"])
    return items(listed) == [
        f"({k}) {icon['shape']}" + (f" labelled {icon['label']}" if icon["label"] else "")
        for k, icon in enumerate(icons, start=1)
    ]


@claim(PATH, rf"(?:([A-Z]) is )?stop (\d+){AT}(?:, which leaves (\d+))?")
def stop(told, label, number, mark, earlier):
    place = int(number) - 1
    is_labelled = label in (None, told.the("icon", position_index=place)["label"])
    return is_labelled and earlier in (None, str(place)) and told.points(mark, position_index=place)
