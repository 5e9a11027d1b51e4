"""Measure the shortest drive between two junctions that obeys the one-way signs.

The signs always force a detour, and the shortest drive is unique. Its length comes from the scale.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.models.routes import shortest_routes
from trace_tasks_dataset.models.town import Leg, Spot, way_of
from trace_tasks_dataset.models.town_priors import any_junctions
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.town_map import TownMap, junction_id

from . import _town as towns

PHRASINGS = (
    "Shortest legal drive from {origin} to {goal}, in metres?",
    "How many metres long is the shortest drive from {origin} to {goal} that obeys the signs?",
    "Find the shortest way for a car from {origin} to {goal}. What is its length in metres?",
    "A taxi takes the shortest legal route from {origin} to {goal}. How many metres does it cover?",
    "I have to get the van from {origin} to {goal}, and the one-way system here is a nightmare. "
    "How many metres is the shortest route that I am allowed to take?",
)
HELD_OUT = (
    "State in metres the shortest permitted vehicle distance from {origin} to {goal}.",
    "A dispatcher plans the shortest lawful run from {origin} to {goal}. Report it in metres.",
)
RULE = (
    "Streets with an arrow may be driven only that way, as far as the next junction. The streets "
    "lie on a square grid, to be measured by the scale bar."
)


@lru_cache(maxsize=4)
def _exits(legs: frozenset[Leg], heeding: bool) -> dict[Spot, list[Spot]]:
    exits = defaultdict(list)
    for start, end in sorted(legs if heeding else legs | {leg[::-1] for leg in legs}):
        exits[start].append(end)
    return exits


@lru_cache(maxsize=64)
def _routes(
    legs: frozenset[Leg], origin: Spot, heeding: bool
) -> dict[Spot, tuple[tuple[Spot, ...], int]]:
    return shortest_routes(origin, _exits(legs, heeding).__getitem__)


def _ways(route: Iterable[Spot]) -> str:
    return listing(towns.ON_THE_PAGE[way_of(leg)] for leg in pairwise(route))


def program(see: Trail, town: TownMap, origin: str, goal: str) -> Solution:
    start, end = map(lettered(town.corners).__getitem__, (origin, goal))
    route, count = _routes(town.legs, start, True).get(end, ((), 0))
    require(count == 1, "not just one shortest drive")
    walk = _routes(town.legs, start, False)[end][0]
    require(len(walk) < len(route), "the signs make no difference")
    see.look("Find the two junctions.", (start, end), junction_id).told(
        lambda: f"The drive is from {towns.pointed(start)} to {towns.pointed(end)}."
    )
    route = see.work("trace", "Spread out from {origin}, heeding the arrows.", route, unworked=walk)
    driven = see.look("Trace the way that first gets there.", route[1:], junction_id, "trace")
    driven.told(lambda: f"On the page, it goes {_ways(route)}.")
    metres = see.work("measure", "Read the scale: a square is {result} m.", town.block_metres)
    say = "The drive is {result} metres."
    return driven.answer(
        "compute", say, len(driven) * metres, how=lambda: f"{len(driven)} * {metres}"
    )


def relettered(rng: Rng, town: TownMap) -> TownMap:
    return replace(town, corners=any_junctions(rng, town, 12))


def prior(rng: Rng, setting: Setting) -> TownMap:
    return relettered(rng, towns.town_of(rng, setting, one_way=0.55, built=0.4))


def blocks_apart(town: TownMap, query: Query) -> dict[str, float]:
    (x0, y0), (x1, y1) = (lettered(town.corners)[query[end]] for end in ("origin", "goal"))
    return {"blocks apart": abs(x1 - x0) + abs(y1 - y0)}


TASK = question(
    name="illustrations_legal_drive",
    scene=TownMap,
    program=program,
    sampler=Sampler(prior, relettered, turns=3, spread=1, each_operand=True, passes=2),
    operands=dict.fromkeys(("origin", "goal"), lambda town: lettered(town.corners)),
    answers=by_level(span(4, 7), span(5, 10), span(7, 12), span(9, 14), span(11, 17)),
    groups=Groups(lambda town, metres: int(metres) // town.block_metres, (450, 900, 1350)),
    tallies=blocks_apart,
    annotation_type="point_set",
    marks="each corner of a grid square that the drive comes to, including its destination",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=towns.KNOBS,
)
