"""Readers of the questions about grids and mazes."""

import networkx as nx

from tests.oracles.grid import regions
from tests.oracles.maze import floor_plan, place

from .text import Reading

_MOVES = "up, down, left or right"
_WALLS = "thick lines are walls and cannot be crossed; thin, faint lines only mark the cells"


def _regions(words, scene):
    words.question.says("filled (?:cells|region)")
    words.rule.says(
        "the key above the grid shows a filled and an empty cell",
        "a whole group of filled cells connected through shared sides",
        "touching at a corner does not connect",
        "a filled cell that shares no side with another is a region by itself",
    )
    return regions(scene)


def puzzles_region_count(words, scene):
    words.question.says(
        "(?:how many|count the|tally the)(?: separate)? regions|every region|number of islands"
    )
    words.question.idioms("join up")
    across, down = words.marks.one(
        "the (leftmost|rightmost) cell of each region's (top|bottom) row"
    )
    x_sign, y_sign = (1 if word in ("leftmost", "top") else -1 for word in (across, down))
    cells = [
        min(region, key=lambda cell: (y_sign * cell["center"][1], x_sign * cell["center"][0]))
        for region in _regions(words, scene)
    ]
    return Reading(marked=cells, answer=len(cells))


def puzzles_largest_region(words, scene):
    extremes = {"largest|biggest|the most|maximum": max, "smallest|the fewest|minimum": min}
    cells = words.both(lambda text: text.means(extremes))(_regions(words, scene), key=len)
    return Reading(marked=cells, answer=len(cells))


def _marker(scene, letter):
    """tests/scenes checks that these letters are the ones drawn."""
    (marker,) = scene.of_kind({"S": "start", "G": "goal"}[letter])
    return place(marker)


def puzzles_reachable_exit(words, scene):
    words.question.idioms("lettered exits?", "exactly one", "only one exit", "the start")
    senses = {
        "can be reached|can get to|is connected to|a way out|can walk to"
        "|accessible|escapes by": True,
        "cannot be reached|cannot get to|is not connected to|cannot walk to": False,
    }
    reachable = words.both(lambda text: text.means(senses))
    words.rule.says(f"move {_MOVES} between cells, staying inside the maze", _WALLS)
    part = nx.node_connected_component(
        floor_plan(scene), _marker(scene, words.question.one("([SG])"))
    )
    exits = [way_out for way_out in scene.of_kind("exit") if (place(way_out) in part) == reachable]
    return Reading(marked=exits, answer="".join(way_out["label"] for way_out in exits))


def puzzles_shortest_route(words, scene):
    words.both(
        lambda text: text.says("shortest|least number of steps|as few steps as possible|minimum")
    )
    cell = "(?:the cell marked )?([SG])"
    ends = words.question.one(f"(?:from|start at) {cell} (?:to|and want to reach) {cell}")
    words.rule.says(f"a step is one move {_MOVES} into the next cell", _WALLS)
    step = int(words.rule.one(r"no wall between them are (\d+) step apart"))
    route = nx.shortest_path(floor_plan(scene), *(_marker(scene, letter) for letter in ends))
    kept, dropped = words.marks.one("([SG])'s cell is one, ([SG])'s cell is not")
    words.marks.says("steps into")
    assert (dropped, kept) == ends, "a route steps into its last cell, and not its first"
    cells = [cell for cell in scene.of_kind("cell") if place(cell) in route[1:]]
    return Reading(marked=cells, answer=step * (len(route) - 1))
