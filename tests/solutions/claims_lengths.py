"""What solutions say of lettered figures, held to the figure as the oracle builds it."""

import re
from math import isclose, sqrt

from tests.oracles import lettered_figure as oracle

from .reading import AT, claim, items

BOTH = "lengths circles"
QUANTITY = r"(?:(?:the )?(area|angle|arc) (?:of )?)?\b([A-Z]{2,})"
SUM = r"((?:[\d√(][\d√²()+*/ -]*? = )?)"


def built(told):
    if not hasattr(told, "built"):
        told.built = oracle.Built(told)
    return told.built


def size(told, kind, name):
    return oracle.MEASURES[kind or "length"](built(told).at, name)


def near(first, second):
    return isclose(first, second, rel_tol=1e-7, abs_tol=1e-7)


def value_of(text):
    text = re.sub(r"√(\d+)", r"√(\1)", text.removesuffix(" = "))
    return eval(text.replace("√", "sqrt").replace("²", "**2"), {"sqrt": sqrt})


def is_right(told, corner):
    return near(size(told, "angle", corner), 90)


def is_square_to(told, first, second):
    return near(abs(oracle.bend(built(told).at, first, second)), 1.5707963268)


@claim(BOTH, rf"{QUANTITY} is (\d+°?|\d[a-z](?: [-+] \d+)?)(?= at @){AT}")
def label(told, kind, name, text, mark):
    written = "Area " * (kind == "area") + text
    return told.points(mark, measures=kind or "length", of=name, text=written)


@claim(BOTH, rf"so {QUANTITY} = {SUM}(√?\d+)°?\.")
def worked_out(told, kind, name, sum_, result):
    true = size(told, kind, name)
    return near(value_of(result), true) and near(value_of(sum_ or result), true)


@claim(BOTH, rf" is {SUM}(\d+(?:/\d+)?)°?\.$")
def last_sum(told, sum_, result):
    return near(value_of(sum_ or result), value_of(result))


@claim(BOTH, r"Triangle (\w{3}) has a right angle at (\w)")
def right_triangle(told, corners, vertex):
    return corners[1] == vertex and is_right(told, corners)


@claim(BOTH, r"\b([A-Z]) lies on ([A-Z]{2})\b")
def lies_on(told, point, ends):
    return near(sum(size(told, None, point + end) for end in ends), size(told, None, ends))


@claim("lengths", r"(\w)(\w)(\w)(\w) is a rectangle")
def rectangle(told, a, b, c, d):
    return all(is_right(told, corner) for corner in (a + b + c, b + c + d, c + d + a))


@claim(BOTH, r"(?:(\w\w) and )?(\w\w) (?:are both|is) perpendicular to (\w\w)")
def perpendicular(told, first, second, base):
    return all(is_square_to(told, side, base) for side in (first or second, second))


@claim("lengths", r"(\w\w) and (\w\w) are equal, and the height (\w\w) halves the base (\w\w)")
def isosceles(told, first, second, height, base):
    return near(size(told, None, first), size(told, None, second)) and is_square_to(
        told, height, base
    )


@claim("lengths", r"(\w\w) is parallel to (\w\w), which makes (\w{3}) similar to (\w{3})")
def similar(told, first, second, small, large):
    marked = [sorted(map(sorted, pair)) for pair in told.relations["parallels"]]
    corners = ((small[k:] + small[:k], large[k:] + large[:k]) for k in range(3))
    alike = all(near(size(told, "angle", a), size(told, "angle", b)) for a, b in corners)
    return alike and sorted(map(sorted, (first, second))) in marked


@claim("lengths", r"right angle at (\w), the tangent of (\w{3}) is (\w\w) over (\w\w)")
def tangent(told, vertex, corner, top, bottom):
    is_so = set(top) == {vertex, corner[2]} and set(bottom) == {vertex, corner[1]}
    return is_so and is_right(told, corner[1] + vertex + corner[2])


@claim("lengths", r"(\w\w) is also (\d[a-z](?: [-+] \d+)?)")
def expression(told, side, text):
    return told.the("label", measures="length", of=side)["text"] == text


@claim("lengths", rf"the number for {QUANTITY}{AT}")
def spare(told, kind, name, mark):
    return told.points(mark, measures=kind or "length", of=name)


@claim("lengths", r"Of these, the figure gives ([^.]*)\.")
def needed(told, listed):
    _, labels = built(told).fixed(lambda at: oracle.length(at, told.params["side"]))
    return sorted(one.split()[-1] for one in items(listed)) == sorted(one["of"] for one in labels)
