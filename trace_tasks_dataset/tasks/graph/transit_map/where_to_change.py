"""List the stations at which to change, on the journey with the fewest changes.

Only one list of stations does with so few. Level 1 has one change, and level 5 two or three.
"""

import json
from functools import partial

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.routes import shortest_routes
from trace_tasks_dataset.programs import Groups, Sampler, Trail, at, question
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

from . import _journeys as journeys

PHRASINGS = (
    "From {origin} to {goal} with the fewest changes: where do you change?",
    "Travel from {origin} to {goal} with the fewest changes of line. At which stations do "
    "you change?",
    "List where you change on the journey from {origin} to {goal} that has the fewest changes.",
    "Where should a passenger change, to get from {origin} to {goal} with the fewest changes?",
    "I have a heavy suitcase, so I want the fewest changes from {origin} to {goal}, however long "
    "the ride takes. Where do I have to change?",
)
HELD_OUT = (
    "State the transfer points of the itinerary from {origin} to {goal} with the fewest transfers.",
    "A porter meets a guest at each change. Report where, for the fewest from {origin} to {goal}.",
)
_GROUPS = 4


def _journey(network: TransitMap, origin: str, goal: str) -> tuple[str, ...]:
    route, count = shortest_routes(origin, network.one_ride_from)[goal]
    require(count == 1, "not just one journey has the fewest changes")
    require(len(route) > 2, "no change is needed")
    return route


def program(see: Trail, network: TransitMap, origin: str, goal: str) -> Solution:
    route = _journey(network, origin, goal)

    def ride(start: str, end: str) -> str:
        line = next(line for line in network.serving[start] if line in network.serving[end])
        return f"Line {line} runs from {start} to {end}{at(station_id(end))}."

    def waves() -> list[str]:
        routes, first = shortest_routes(origin, network.one_ride_from), dict[int, int]()
        for name, (way, _) in routes.items():
            for line in network.serving[name]:
                first.setdefault(line, len(way) - 1)
        boarded = (
            [f"line {k}" for k in sorted(first) if first[k] == n] for n in span(1, len(route) - 2)
        )
        return [f"Change {n} opens up {listing(lines)}." for n, lines in enumerate(boarded, 1)]

    journeys.find(see, network, origin, goal)
    see.work("trace", "Spread out a line at a time, until one serves {goal}.", None)
    see.tell(waves)
    changes = see.look("Trace the rides that get there.", route[1:-1], station_id, "trace")
    changes.told(lambda: map(ride, route, route[1:]))
    return changes.answer("name", "So you change at {result}.", json.dumps(changes.items))


def group_of(network: TransitMap, names: Answer) -> int:
    """By the sum of their places, so that every station of the list has a say."""
    return sum(sum(network.places[name]) for name in json.loads(str(names))) % _GROUPS


TASK = question(
    name="graph_where_to_change",
    scene=TransitMap,
    program=program,
    sampler=Sampler(partial(journeys.prior, sparse=True), spread=1, each_operand=True, passes=3),
    operands=journeys.ENDS,
    facts=lambda network, origin, goal: {"changes": len(_journey(network, origin, goal)) - 2},
    found=("changes",),
    edits=journeys.renamings,
    answers=dict.fromkeys(LEVELS, span(0, _GROUPS - 1)),
    groups=Groups(group_of, ('["Kingsway", "Hilltop"]', '["Old Yard", "Fairview"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each station at which you change",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{journeys.CHANGING} List the stations in the order of the journey.",
    knobs=journeys.KNOBS
    | {
        "line_length": by_level((3,), (4,), (5,), (6,), (7,)),
        "changes": by_level((1,), (1, 2), (1, 2, 3), (2, 3), (2, 3)),
    },
)
