"""Count the stations that take exactly one change to reach from a named one.

Some line is always out of reach with one change.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

from . import _journeys as journeys

PHRASINGS = (
    "How many stations need exactly one change from {origin}?",
    "Setting out from {origin}, for how many stations is the best you can do exactly one change?",
    "Count the stations that take exactly one change of line to reach from {origin}.",
    "From {origin}, what number of destinations call for exactly one change?",
    "I am thinking of renting a flat by the station, and I am working out how well placed it is. "
    "From {origin}, how many stations take exactly one change to get to?",
)
HELD_OUT = (
    "State the number of destinations at exactly one transfer from {origin}.",
    "A planner grades trips from {origin}. Tally the stations that require exactly one change.",
)


def program(see: Trail, network: TransitMap, origin: str) -> Solution:
    direct = {origin, *network.one_ride_from(origin)}
    met = sorted({line for name in direct for line in network.serving[name]})
    require(len(met) < len(network.stops), "no line needs two changes")
    journeys.find(see, network, origin)
    lines = see.work(
        "trace", "Find the lines that meet those.", tuple(met), unworked=tuple(network.stops)
    )
    see.tell(lambda: [f"Line {k} meets them." for k in met if k not in network.serving[origin]])
    names = dict.fromkeys(name for line in lines for name in network.stops[line])
    reached = see.look("Look at the stations of all these lines.", names, station_id, name=str)
    return reached.where(
        "Leave out those that need no change.", lambda name: name not in direct
    ).count()


TASK = question(
    name="graph_one_change_stations",
    scene=TransitMap,
    program=program,
    sampler=Sampler(journeys.prior, spread=3),
    operands={"origin": journeys.any_station},
    edits=journeys.renamings,
    answers=by_level(span(3, 7), span(3, 9), span(5, 13), span(7, 17), span(12, 24)),
    annotation_type="point_set",
    marks="each station that takes exactly one change",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{journeys.CHANGING} Leave out any station that a direct train serves.",
    knobs=journeys.KNOBS,
)
