"""What solutions say of graphs of functions."""

import re
from fractions import Fraction

from tests.oracles import function_graph as oracle

from .reading import AT, claim

SCENE = "function_graph"
N = r"(-?\d+(?:\.\d+)?)"
SPOT = rf"\({N}, {N}\){AT}"


def _spots(told, name, *groups):
    """The points that are written, each of which must have its mark, if it has one."""
    spots = [[int(x), int(y)] for x, y in zip(groups[::3], groups[1::3], strict=True)]
    assert all(told.points(m, graph=name, at=s) for m, s in zip(groups[2::3], spots, strict=True))
    return spots


def _asked_piece(told):
    return oracle.piece_over(told, told.params["graph"], told.params["spanned"])


def _evaluated(formula, x):
    exact = re.sub(r"\d+", r"Fraction(\g<0>)", formula).replace("^", "**")
    return eval(exact, {"Fraction": Fraction, "x": x})


@claim(SCENE, rf"The graph of (\w) has the point {SPOT}, so \1\(\2\) = \3\.")
def reading(told, name, *spot):
    ((x, y),) = _spots(told, name, *spot)
    return oracle.value(oracle.graph(told, name), Fraction(x)) == y


@claim(SCENE, rf"The dot \({N}, {N}\) is hollow(?=.*?The graph of (\w))")
def hollow(told, x, y, name):
    drawn, spot = oracle.graph(told, name), [int(x), int(y)]
    return spot not in drawn["filled"] and any(spot in (p[0], p[-1]) for p in drawn["pieces"])


@claim(SCENE, rf"The graph of (\w) has the height {N} for (.*?)\.(?!\d)")
def meetings(told, name, y, listed):
    said = re.findall(rf"x (=|near) {N}(?: at @(\d+))?", listed)
    roots = oracle.roots(oracle.graph(told, name), int(y))
    return len(said) == len(roots) and all(
        abs(float(x) - root) < (1e-9 if how == "=" else 0.09)
        and (not mark or oracle.marks(told, name, [(root, int(y))])[0] in told.marked[int(mark)])
        for (how, x, mark), root in zip(said, roots, strict=True)
    )


@claim(SCENE, rf"From {SPOT} to {SPOT} the mean height is {N}, which gives \7 \* (\d+)")
def strip(told, *groups):
    *ends, mean, width = groups
    name = told.params["graph"]
    (x0, y0), (x1, y1) = _spots(told, name, *ends)
    pieces = oracle.graph(told, name)["pieces"]
    (piece,) = (one for one in pieces if one[0][0] <= x0 < x1 <= one[1][0])
    heights = [oracle.through(piece, Fraction(x, 2)) for x in (2 * x0, x0 + x1, 2 * x1)]
    return heights == [y0, Fraction(mean), y1] and int(width) == x1 - x0


@claim(SCENE, rf"It runs straight from {SPOT} to {SPOT}")
@claim(SCENE, rf"It curves from {SPOT} to {SPOT}, and turns at {SPOT}")
def course(told, *groups):
    start, end, *turn = _spots(told, told.params["graph"], *groups)
    return [start, *turn, end] == _asked_piece(told)


@claim(
    SCENE, rf"From its (left end|turning point) .*? x changes by {N} and y by {N}, so y = (.*?)\."
)
def formula(told, origin, run, rise, written):
    piece = _asked_piece(told)
    (x0, y0), (x1, y1) = piece[-2:]
    is_so = (origin == "left end", int(run), int(rise)) == (len(piece) == 2, x1 - x0, y1 - y0)
    return is_so and all(_evaluated(written, Fraction(x)) == y for x, y in piece)


@claim(SCENE, r"There y = (.*?)\.")
def far_value(told, written):
    far = Fraction(told.params["far"])
    return _evaluated(written, None) == oracle.through(_asked_piece(told), far)


def _constants(told):
    return map(int, re.findall(r"-?\d+", told.row["answer"]))


def _ends(told, place):
    pieces = told.of_kind("graph")[place]["pieces"]
    return [pieces[0][0], pieces[-1][-1]]


@claim(SCENE, rf"The end {SPOT} of (\w) becomes {SPOT}")
def image_of_an_end(told, x, y, mark, name, *image):
    (old,), (a, b, c) = _spots(told, name, x, y, mark), _constants(told)
    ((u, v),) = _spots(told, oracle.partner(told, name)["name"], *image)
    return old in _ends(told, 0) and (told.params["inner"] * u - b, v) == (old[0], a * old[1] + c)


@claim(SCENE, rf"A change of {N} becomes one of {N}, so a is {N}")
def stretch(told, old, new, said):
    (a, _, _), ((_, y0), (_, y1)) = _constants(told), _ends(told, 0)
    return (int(old), int(new), int(said)) == (y1 - y0, a * (y1 - y0), a)


@claim(SCENE, rf"At x = {N} the input of \w is {N} - b\. That must be {N}, so b is {N}")
def shift(told, x, scaled, target, said):
    _, b, _ = _constants(told)
    is_so = int(scaled) == told.params["inner"] * int(x) == int(target) + b
    return is_so and int(said) == b and int(target) == _ends(told, 0)[0][0]


@claim(SCENE, rf"The height {N} times a is {N}, so c is [-+\d ]+ = {N}")
def lift(told, y, scaled, said):
    a, _, c = _constants(told)
    return (int(y), int(scaled), int(said)) == (_ends(told, 0)[0][1], a * int(y), c)
