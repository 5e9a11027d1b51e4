"""Count the stops of the shortest journey that avoids the closed stations.

The closures always force a detour, and the shortest one is unique.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.routes import shortest_routes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

from . import _journeys as journeys

PHRASINGS = (
    "Fewest stops from {origin} to {goal} today?",
    "With the closures shown, what is the fewest stops that a trip from {origin} to {goal} "
    "can take?",
    "Find the route from {origin} to {goal} with the fewest stops that is open. How many stops?",
    "Avoid what is closed, and count the fewest stops from {origin} to {goal}.",
    "There are engineering works again, and I still have to get from {origin} to {goal} for an "
    "interview. What is the fewest stops that I can do it in?",
)
HELD_OUT = (
    "State the fewest calls for a passage from {origin} to {goal} during the closures.",
    "A fare is charged by the stop. Report the fewest payable from {origin} to {goal} today.",
)
RULE = (
    f"{journeys.CHANGING} No train enters a closed station. Count each station that you arrive at, "
    "including the destination."
)


def program(see: Trail, network: TransitMap, origin: str, goal: str) -> Solution:
    closed = [name for spot, name in network.stations if spot in network.closed]
    route, count = shortest_routes(origin, network.open_neighbours.__getitem__).get(goal, ((), 0))
    require(count == 1 and origin not in closed, "not just one shortest journey")
    usual = shortest_routes(origin, network.neighbours.__getitem__)[goal][0]
    require(len(usual) < len(route), "the closures make no difference")
    journeys.find(see, network, origin, goal)
    see.look("Find what is closed.", closed, station_id, name=str).listed()
    route = see.work("suppose", "Leave out every track that enters it.", route, unworked=usual)
    return (
        see.look("Trace the shortest way that remains.", route[1:], station_id, "trace", str)
        .listed()
        .count()
    )


def prior(rng: Rng, setting: Setting) -> TransitMap:
    """Stations on branches stay open, as no detour leads round them."""
    network = journeys.prior(rng, setting)
    core = dict(network.neighbours)
    while tips := [name for name, near in core.items() if sum(end in core for end in near) < 2]:
        core = {name: near for name, near in core.items() if name not in tips}
    require(len(core) > 3 * setting["closed_count"], "too few stations lie on a circuit")
    closed = rng.sample(core, setting["closed_count"])
    return replace(network, closed=tuple(network.places[name] for name in closed))


TASK = question(
    name="graph_closed_detour",
    scene=TransitMap,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands=journeys.ENDS,
    edits=journeys.renamings,
    tallies=journeys.apart,
    answers=by_level(span(4, 7), span(5, 8), span(5, 10), span(6, 11), span(7, 13)),
    annotation_type="point_set",
    marks="each station that you arrive at on that journey",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=journeys.KNOBS
    | {
        "line_length": by_level((6,), (7,), (8,), (9,), (10,)),
        "closed_count": by_level((1,), (2,), (2,), (3,), (4,)),
    },
)
