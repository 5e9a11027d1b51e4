"""What solutions say of overlapping outlines."""

import re

from tests.oracles import outlines as oracle

from .reading import AT, claim

SHAPE = "(circle|triangle|rectangle|pentagon|hexagon)"


def _marked(told, words, kind):
    return sorted(told.at(mark, kind)["id"] for mark in re.findall(r"@(\d+)", words))


def _ids(entities):
    return sorted(entity["id"] for entity in entities)


@claim("outlines", rf"[Tt]he {SHAPE} at @(\d+)")
def shape(told, name, mark):
    return oracle.shape_of(told.at(mark, "outline")) == name


@claim("outlines", rf"Dot (\w){AT} is inside ([^.]*)\.")
def surroundings(told, label, mark, outlines):
    is_so = _marked(told, outlines, "outline") == _ids(oracle.round_dot(told, label))
    return is_so and told.points(mark, label=label)


@claim("outlines", rf"It is a {SHAPE}, with (\d+) crossings? on it")
def own_crossings(told, name, count):
    own = oracle.named(told, told.params["outline"])
    met = (oracle.shared_points(own, one)[0] for one in told.of_kind("outline") if one is not own)
    return (oracle.shape_of(own), sum(map(len, met))) == (name, int(count))


@claim("outlines", rf"The line (at [^.]*) is the {SHAPE} with disc (\w){AT}")
def belonging(told, places, name, label, mark):
    own, other = oracle.named(told, told.params["outline"]), oracle.named(told, label)
    crossings = oracle.marks_at(told, "crossing", oracle.shared_points(own, other)[0])
    is_so = _marked(told, places, "crossing") == _ids(crossings) and oracle.shape_of(other) == name
    return is_so and told.points(mark, label=label)


@claim("outlines", rf"A circle rests against a {SHAPE} at @(\d+)")
def touch(told, name, mark):
    point = complex(*told.at(mark, "touch")["center"])
    there = [one for one in told.of_kind("outline") if oracle.distance(one, point) < 2]
    is_so = sorted(map(oracle.shape_of, there)) == sorted(("circle", name))
    return is_so and bool(oracle.shared_points(*there)[1])


def _left(told):
    """The crossings that remain on the named outline, and those inside it."""
    own, _, points = oracle.left_within(told, told.params)
    on_it = [point for point in points if oracle.distance(own, point) < 1]
    inside = [point for point in points if point not in on_it]
    return [oracle.marks_at(told, "crossing", some) for some in (on_it, inside)]


@claim("outlines", r"Left on the outline: ([^.]*)\. Left inside it: ([^.]*)\.")
def remaining(told, *lists):
    return [_marked(told, places, "crossing") for places in lists] == list(map(_ids, _left(told)))


@claim(
    "outlines", r"crossings on it: (\d+)\..*inside it: (\d+)\..*such line: (\d+)\..*?1 \+ (.*) ="
)
def terms(told, chords, knots, islands, added):
    on_it, inside = map(len, _left(told))
    is_so = (2 * int(chords), int(knots)) == (on_it, inside)
    return is_so and added == f"{chords} + {knots} + {islands}"
