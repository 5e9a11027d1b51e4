"""What solutions say of graph paper and of angles."""

from itertools import pairwise

import networkx as nx
import numpy as np
from matplotlib.path import Path

from .reading import AT, claim

PAPER, ANGLES = "graph_paper", "angles"
ANGLE = r"(P\d+-P\d+-P\d+)"
_MIRRORED = {
    "vertical": np.fliplr,
    "horizontal": np.flipud,
    "rising": lambda grid: grid[::-1, ::-1].T,
    "falling": np.transpose,
}


def _sides(told):
    corners = told.the("polygon")["corners"]
    return list(pairwise([*corners, corners[0]]))


@claim(PAPER, r"The dot at @(\d+) has (\d+) crossings?: (\w+)")
def crossings(told, mark, count, side):
    x, y = told.at(mark, "dot")["grid_point"]
    ray = Path([(-1, y + 0.001), (x, y + 0.001)])
    crossed = sum(ray.intersects_path(Path(edge), filled=False) for edge in _sides(told))
    is_inside = Path(told.the("polygon")["corners"]).contains_point((x, y))
    return crossed == int(count) and is_inside == (side == "inside")


@claim(PAPER, r"\((\d+), (\d+)\) at @(\d+)")
def corner(told, x, y, mark):
    return told.points(mark, grid_point=[int(x), int(y)])


@claim(PAPER, r"From \((\d+), (\d+)\) to \((\d+), (\d+)\): (.*?) =")
def shoelace(told, x0, y0, x1, y1, term):
    side = [int(x0), int(y0)], [int(x1), int(y1)]
    return side in _sides(told) and term == f"{x0} * {y1} - {x1} * {y0}"


@claim(PAPER, r"(horizontal|vertical) sides add up to (.*?) =")
def lengths(told, way, terms):
    axis = int(way == "vertical")
    sizes = (abs(end[axis] - start[axis]) for start, end in _sides(told))
    return terms.split(" + ") == [str(size) for size in sizes if size]


@claim(PAPER, rf"(the shape|Its reflection|Option (\w)){AT} is \[(.*?)\]")
def squares(told, what, label, mark, rows):
    entity = told.the("option", label=label) if label else told.the("shape")
    grid = np.array([list(row) for row in rows.split(" / ")]) == "X"
    grid = _MIRRORED[told.relations["mirror"]](grid) if "reflection" in what else grid
    return np.argwhere(grid.T).tolist() == entity["squares"] and told.points(mark, id=entity["id"])


def _arms(told, points):
    """The directions of an angle's arms, clockwise. Parallel lines share one."""
    one, vertex, other = (complex(*told.the("point", id=k)["center"]) for k in points)
    arms = []
    for end in points[::2]:
        (line,) = (line for line in told.relations["lines"] if {end, points[1]} <= set(line))
        alike = (lines for lines in told.relations["parallels"] if [line[0], line[-1]] in lines)
        arms.append(str(next(alike, line)))
    return arms if ((other - vertex) / (one - vertex)).imag > 0 else arms[::-1]


def degrees_of(told, angle):
    """As the labels fix it, for the figure is not to scale."""
    turns = nx.DiGraph()
    for given in told.of_kind("angle"):
        if given["degrees"]:
            first, second = _arms(told, given["points"])
            turns.add_edge(first, second, by=given["degrees"])
            turns.add_edge(second, first, by=-given["degrees"])
    path = nx.shortest_path(turns, *_arms(told, angle.split("-")))
    return nx.path_weight(turns, path, "by") % 180


@claim(ANGLES, r"(P\d+) at @(\d+)")
def point(told, name, mark):
    return told.points(mark, id=name)


@claim(ANGLES, r"(\d+)° at @(\d+)")
def label(told, degrees, mark):
    return told.points(mark, degrees=int(degrees))


@claim(ANGLES, rf"(?:The label (\d+)°(?: at @\d+)? is on angle|marked x is) {ANGLE}")
def labelled(told, degrees, angle):
    sized = (a for a in told.of_kind("angle") if a["degrees"] == (degrees and int(degrees)))
    return any(angle.split("-") in (one["points"], one["points"][::-1]) for one in sized)


@claim(ANGLES, rf"(?:(?:So a|A)ngle {ANGLE}|The angle x) [^.]*?(\d+)°\.")
def sized(told, angle, degrees):
    angle = angle or "-".join(told.the("angle", degrees=None)["points"])
    return degrees_of(told, angle) == int(degrees)


@claim(
    ANGLES,
    rf"ngle (?:{ANGLE}|x) (equals|is vertically opposite|lies on|makes)\D*?(?:180\D*?)?{ANGLE}",
)
def related(told, angle, how, other):
    angle = angle or "-".join(told.the("angle", degrees=None)["points"])
    size = 180 - degrees_of(told, other) if how in ("lies on", "makes") else degrees_of(told, other)
    shares_vertex = angle.split("-")[1] == other.split("-")[1]
    return degrees_of(told, angle) == size and shares_vertex != (how in ("equals", "makes"))
