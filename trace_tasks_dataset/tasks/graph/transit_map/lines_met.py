"""Ride one line between two stations, and count the other lines that are met on the way.

A line that is met twice, or that runs alongside, counts once. One that only crosses does not count.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

from . import _journeys as journeys

PHRASINGS = (
    "Riding from {origin} to {goal}, how many other lines do you meet?",
    "Take the direct train from {origin} to {goal}. To how many other lines could you change?",
    "Count the other lines that call at a station of the direct ride from {origin} to {goal}.",
    "On the direct trip from {origin} to {goal}, what number of other lines can be boarded?",
    "I am writing the announcements for the direct service from {origin} to {goal}, and each "
    "connection needs a recording. How many other lines will I have to mention?",
)
HELD_OUT = (
    "State the number of other routes connecting with the through service from {origin} to {goal}.",
    "An inspector rides straight from {origin} to {goal}. Tally the other lines on offer.",
)
RULE = (
    f"{journeys.CHANGING} Stay on one line. Leave out the stations where you board and alight, and "
    "count each line once."
)


def program(see: Trail, network: TransitMap, origin: str, goal: str) -> Solution:
    direct = [line for line in network.serving[origin] if line in network.serving[goal]]
    require(len(direct) == 1, "not just one line serves both")
    stops = network.stops[direct[0]]
    start, end = stops.index(origin), stops.index(goal)
    require(abs(end - start) > 1, "the ride is too short")
    journeys.find(see, network, origin, goal)
    ride = stops[start + 1 : end] or stops[end + 1 : start][::-1]
    ride = see.work("trace", "Follow their line from the one to the other.", ride, unworked=stops)
    others = {name: [k for k in network.serving[name] if k not in direct] for name in ride}
    changes = see.look("Find its interchanges.", filter(others.get, ride), station_id, "filter")
    changes.told(
        lambda: [
            f"{name}{at(station_id(name))} has {listing(f'line {k}' for k in others[name])}."
            for name in changes
        ]
    )
    met = {line for lines in others.values() for line in lines}
    return changes.answer("count", "The number of different lines is {result}.", len(met))


TASK = question(
    name="graph_lines_met",
    scene=TransitMap,
    program=program,
    sampler=Sampler(journeys.prior, spread=1, each_operand=True, passes=3),
    operands=journeys.ENDS,
    edits=journeys.renamings,
    tallies=journeys.apart,
    answers=by_level(span(0, 3), span(0, 3), span(0, 4), span(0, 4), span(1, 5)),
    annotation_type="point_set",
    marks="each interchange on the way",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=journeys.KNOBS | {"line_length": by_level((6,), (7,), (8,), (9,), (10,))},
)
