"""Find the least time for a journey, where lines differ in speed and each change takes time.

The quickest journey has at least one change, and no other takes as little.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

from . import _journeys as journeys

PHRASINGS = (
    "Quickest time from {origin} to {goal}, in minutes?",
    "How many minutes does the quickest journey from {origin} to {goal} take?",
    "Use the times in the key. In how many minutes can you get from {origin} to {goal} at best?",
    "Find the quickest way from {origin} to {goal}, and give its time in minutes.",
    "I am running late for a meeting, and I have to get from {origin} to {goal} as quickly as I "
    "possibly can. How many minutes will that take?",
)
HELD_OUT = (
    "State in minutes the optimal travel time from {origin} to {goal}.",
    "A courier takes the fastest route from {origin} to {goal}. Report the minutes spent.",
)
RULE = (
    f"{journeys.CHANGING} The key gives each line's time from one station to the next, and the "
    "time that each change of line adds. There is no other waiting."
)


def _rides(network: TransitMap, stations: Sequence[str]) -> list[tuple[int, int]]:
    """The line and the number of stops of each ride, on the best way through these stations."""

    def cost(lines: tuple[int, ...]) -> int:
        changes = sum(first != second for first, second in pairwise(lines))
        return sum(network.minutes[line - 1] for line in lines) + changes * network.change_minutes

    legs = ([k for end, k in network.tracks[a] if end == b] for a, b in pairwise(stations))
    return [(line, len([*run])) for line, run in groupby(min(product(*legs), key=cost))]


def program(see: Trail, network: TransitMap, origin: str, goal: str) -> Solution:
    require(not {*network.serving[origin]} & {*network.serving[goal]}, "one line serves both")
    journey = network.quickest(origin, goal)
    require(journey.is_only, "not just one quickest journey")
    journeys.find(see, network, origin, goal)
    say = "Compare the ways by their times, changes included, and take the quickest."
    ridden = see.look(say, journey.stations[1:], station_id, "trace", str).listed()

    def terms() -> list[str]:
        rides = _rides(network, journey.stations)
        times = [f"{stops} * {network.minutes[line - 1]}" for line, stops in rides]
        return [*times, f"{len(rides) - 1} * {network.change_minutes}"]

    see.tell(
        lambda: [f"That is {n} stop(s) on line {k}." for k, n in _rides(network, journey.stations)]
    )
    say = "With the changes, it takes {result} minutes."
    return ridden.answer("compute", say, journey.cost, how=lambda: summed(terms()))


def prior(rng: Rng, setting: Setting) -> TransitMap:
    network = journeys.prior(rng, setting)
    minutes = tuple(rng.between(1, 6) for _ in network.courses)
    return replace(network, minutes=minutes, change_minutes=rng.between(2, 7))


TASK = question(
    name="graph_quickest_journey",
    scene=TransitMap,
    program=program,
    sampler=Sampler(prior),
    operands=journeys.ENDS,
    edits=journeys.renamings,
    tallies=journeys.apart,
    answers=by_level(span(8, 27), span(12, 35), span(18, 41), span(24, 51), span(30, 57)),
    buckets=4,
    annotation_type="point_set",
    marks="each station that you arrive at on that journey",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=journeys.KNOBS,
)
