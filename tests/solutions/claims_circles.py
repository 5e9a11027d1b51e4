"""What solutions say of circles, besides what they say of any lettered figure."""

from tests.oracles import lettered_figure as oracle

from .claims_lengths import built, is_square_to, near, size
from .reading import AT, claim

_SIZES = {
    "is half of": lambda arc: arc / 2,
    "measures the same as": lambda arc: arc,
    "is the supplement of": lambda arc: 180 - arc,
    "whose radii enclose": lambda arc: 90 - arc / 2,
    "is the mean of": lambda *arcs: sum(arcs) / 2,
}


def _is_tangent(told, ends):
    touches = {touch for touch, _ in told.relations["tangents"]} & set(ends)
    at = built(told).at | {"hub": oracle.hub(built(told).at)}
    return any(near(oracle.angle(at, ("hub", t, ends.replace(t, ""))), 90) for t in touches)


@claim(
    "circles", rf"Angle (\w{{3}}) is ([a-z ,]+?) ({'|'.join(_SIZES)}) arc (\w+)(?: and arc (\w+))?"
)
def theorem(told, corner, kind, relation, *arcs):
    vertex, rim = corner[1], told.relations["circle"]
    tangents = _is_tangent(told, corner[:2]) + _is_tangent(told, corner[1:])
    is_so = {
        "inscribed, and": vertex in rim and not tangents,
        "between a tangent and a chord, and": vertex in rim and tangents == 1,
        "at the centre, and": vertex == "O",
        "between two tangents, and": tangents == 2,
        "a base angle of the isosceles triangle": vertex in rim and not tangents,
        "between crossing chords, and": vertex not in rim and not tangents,
    }[kind]
    wanted = _SIZES[relation](*(size(told, "arc", arc) for arc in arcs if arc))
    return is_so and near(size(told, "angle", corner), wanted)


@claim("circles", r"\barc ([A-Z]{2,})")
def arc_is_named_by_its_points(told, name):
    return name in told.relations["circle"] * 2


@claim("circles", r"lead from (\w) to (\w)(?:, and a full turn is 360°)?(?=, so arc (\w+))")
def combined(told, start, end, arc):
    return (arc[0], arc[-1]) == (start, end)


@claim("circles", r"(\w)(\w) is a diameter")
def diameter(told, first, second):
    return near(size(told, "arc", first + second), 180)


@claim("circles", r"makes (\w\w)(?: \* (\w\w)|²) = (\w\w) \* (\w\w)")
def equal_products(told, *sides):
    a, b, c, d = (size(told, None, side or sides[0]) for side in sides)
    return near(a * b, c * d)


@claim("circles", r"(\w\w) is a tangent")
def tangent(told, ends):
    return _is_tangent(told, ends)


@claim("circles", r"O(\w) is perpendicular to (\w)(\w), and halves it")
def bisects(told, foot, a, b):
    is_even = near(size(told, None, a + foot), size(told, None, b + foot))
    return is_even and is_square_to(told, "O" + foot, a + b)


@claim("circles", r"the radius ([A-Z]{2})")
def radius(told, ends):
    return "O" in ends and ends.replace("O", "") in told.relations["circle"]


@claim("circles", rf'"(\w)"{AT} is angle (\w{{3}}), on arc (\w+)')
def stands_on(told, letter, mark, corner, arc):
    is_so = near(2 * size(told, "angle", corner), size(told, "arc", arc))
    ends = {point for point in corner[::2] if point in told.relations["circle"]}
    is_named = told.the("label", text=letter)["of"] == corner and told.points(mark, text=letter)
    return is_so and is_named and ends <= {arc[0], arc[-1]}
