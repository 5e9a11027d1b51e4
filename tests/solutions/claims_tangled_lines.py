"""What solutions say of tangled lines."""

import re

from tests.oracles import tangled_lines as oracle

from .reading import AT, claim

WAY = r"passes (no crossing|(?:(?:over|under) at @\d+(?:, | and )?)+?)"


def _said(told, way):
    steps = re.findall(r"(over|under) at @(\d+)", way)
    return [(told.at(mark, "crossing")["name"], how) for how, mark in steps]


def _walked(passed):
    return [(one["name"], "over" if arm in "ac" else "under") for one, arm in passed]


@claim("tangled_lines", rf"From tag (\w){AT} it {WAY}\.")
def whole_cable(told, letter, mark, way):
    passed, _ = oracle.walk(told, letter)
    return told.points(mark, label=letter) and _said(told, way) == _walked(passed)


@claim("tangled_lines", rf"Then it runs into tag (\d+){AT}")
def far_tag(told, number, mark):
    return told.points(mark, label=number) and oracle.walk(told, told.params["cable"])[1] == number


@claim("tangled_lines", rf"In order, it {WAY}\.")
def first_overpasses(told, way):
    passed = _walked(oracle.walk(told, told.params["cable"])[0])
    return _said(told, way) == [one for one in passed if one[1] == "over"][: told.params["count"]]


@claim("tangled_lines", rf"The lower strand at @(\d+) {WAY} on its way to tag (\w){AT}")
def way_home(told, crossing, way, letter, mark):
    passed, end = oracle.lower_way_home(told, told.at(crossing, "crossing"))
    return told.points(mark, label=letter) and (_said(told, way), letter) == (_walked(passed), end)


@claim("tangled_lines", rf"(The trip passes .*), and then runs into tag (\w+){AT}")
def trip(told, legs, label, mark):
    side = told.params["side"]
    passed, end = oracle.walk(told, told.params["cable"], side)
    steps = re.findall(r"(over|under|turns \w+) at @(\d+)", legs)
    said = [(told.at(place, "crossing")["name"], how) for how, place in steps]
    true = [
        (name, f"turns {side}" if crossing["circled"] else how)
        for (crossing, _), (name, how) in zip(passed, _walked(passed), strict=True)
    ]
    return told.points(mark, label=label) and (said, label) == (true, end)
