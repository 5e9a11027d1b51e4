"""Name the option just before or after the first, second or last icon of a shape on a path.

Occurrences are counted from START. They never stand side by side or at either end of the path.
Both neighbours of the queried icon carry letters, as do those of the other occurrences while
letters last, and icons on other lanes are often nearer than either neighbour. Whoever
follows the path to the right icon but guesses between before and after is still right half the
time: no picture can prevent that.
"""

from math import dist

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.scenes.named_path import (
    IconPath,
    icon_id,
    places_of,
    reading_order,
    stop_centers,
    with_decoys,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

RANKS = {"first": 0, "last": -1, "second": 1}
STEPS = {"after": 1, "before": -1}
QUERIES = {f"{way}_{which}_shape_label": (way, which) for which in RANKS for way in STEPS}
ICON = 'the {occurrence} "{target_shape}" icon'
PHRASINGS = (
    f"Follow the path from START to END. Which labelled icon comes just {{direction}} {ICON}?",
    f"Along the path from START to END, which letter marks the stop just {{direction}} {ICON}?",
    f"Find {ICON} on the path from START to END. Which option is one stop {{direction}} it?",
    f"Travelling from START to END, which lettered icon do you meet just {{direction}} {ICON}?",
    f"The path runs from START to END. Give the letter of the icon directly {{direction}} {ICON}.",
)
# Two occurrences are rare, because they make the second and the last one and the same.
TARGET_COUNTS = by_level((2, *(3,) * 5), (2, *(3, 4) * 8), (3, 4), (4, 5), (4, 5, 6))
OTHER_COUNTS = by_level(span(2, 4), span(4, 8), span(8, 10), span(10, 13), span(13, 15))


def sample(rng: Rng, plan: Plan) -> tuple[IconPath, Query]:
    direction, occurrence = QUERIES[plan.query_id]
    count, options = plan["target_count"], len(plan.support)
    stops = count + options + plan["other_count"]
    gaps = rng.partition(stops - count, count + 1, least=1)
    targets = [sum(gaps[: rank + 1]) + rank for rank in range(count)]
    queried, askable = targets[RANKS[occurrence]], [targets[rank] for rank in RANKS.values()]
    hubs = [queried, *rng.shuffled(askable), *rng.shuffled(targets)]
    wanted = [hub + step for hub in hubs for step in rng.shuffled(STEPS.values())]
    wanted += rng.shuffled(place for place in range(stops) if place not in targets)
    places = list(dict.fromkeys([queried + STEPS[direction], *wanted]))[:options]
    others = rng.shuffled(letter for letter in letters(options) if letter != plan.answer)
    labels = dict(zip(places, [str(plan.answer), *others], strict=True))
    shapes = with_decoys(rng, stops, dict.fromkeys(targets, plan["target_shape"]))
    query = plan.ask(target_shape=plan["target_shape"], occurrence=occurrence, direction=direction)
    return IconPath(shapes, tuple(map(labels.get, range(stops)))), query


def occurrence(path: IconPath, query: Query, which: str | None = None) -> int:
    return places_of(query["target_shape"], path.shapes)[RANKS[which or query["occurrence"]]]


def obeys(path: IconPath, query: Query, plan: Plan) -> bool:
    targets, last = places_of(query["target_shape"], path.shapes), len(path.shapes) - 1
    return (
        len(targets) in TARGET_COUNTS[plan.level]
        and path.labels.count(None) - len(targets) in OTHER_COUNTS[plan.level]
        and not any(at in (0, last) or at + 1 in targets or path.labels[at] for at in targets)
        and all(path.labels[occurrence(path, query) + step] for step in STEPS.values())
    )


def solve(path: IconPath, query: Query) -> Solution:
    queried = occurrence(path, query)
    place = queried + STEPS[query["direction"]]
    label = str(path.labels[place])
    steps = {
        "target_positions": places_of(query["target_shape"], path.shapes),
        "queried_occurrence": {"id": icon_id(queried), "position_index": queried},
        "selected_option": {"id": icon_id(place), "position_index": place, "label": label},
    }
    return Solution(label, [icon_id(place)], steps)


def notes(path: IconPath, query: Query, solution: Solution) -> Notes:
    targets, queried = solution.steps["target_positions"], occurrence(path, query)
    entities = {
        icon_id(place): {
            "is_target": place in targets,
            "target_occurrence_index": targets.index(place) if place in targets else None,
            "is_queried_occurrence": place == queried,
        }
        for place in range(len(path.shapes))
    }
    others = path.labels.count(None) - len(targets)
    return Notes(entities, params={"target_count": len(targets), "other_count": others})


def next_option(view: View[IconPath], order: list[int], start: int) -> str | None:
    """The first letter met on leaving `start` in the queried direction, with stops in `order`."""
    onward = order[:: STEPS[view.query["direction"]]]
    labels = (view.scene.labels[place] for place in onward[onward.index(start) :])
    return next(filter(None, labels), None)


def next_option_to_the_left_or_right(view: View[IconPath]) -> str | None:
    stops = stop_centers(view.centers)
    order = sorted(range(len(stops)), key=stops.__getitem__)
    return next_option(view, order, occurrence(view.scene, view.query))


def next_option_in_reading_order(view: View[IconPath]) -> str | None:
    order = reading_order(stop_centers(view.centers))
    return next_option(view, order, occurrence(view.scene, view.query))


def reading_order_for_path_order(view: View[IconPath]) -> str | None:
    order = reading_order(stop_centers(view.centers))
    targets = [place for place in order if view.scene.shapes[place] == view.query["target_shape"]]
    return next_option(view, order, targets[RANKS[view.query["occurrence"]]])


def nearest_option_in_pixels(view: View[IconPath]) -> str | None:
    stops = stop_centers(view.centers)
    queried = stops[occurrence(view.scene, view.query)]
    options = zip(stops, view.scene.labels, strict=True)
    return min((dist(stop, queried), label) for stop, label in options if label)[1]


def always_the_first_occurrence(view: View[IconPath]) -> str | None:
    order = list(range(len(view.scene.shapes)))
    return next_option(view, order, occurrence(view.scene, view.query, "first"))


def always_the_last_occurrence(view: View[IconPath]) -> str | None:
    order = list(range(len(view.scene.shapes)))
    return next_option(view, order, occurrence(view.scene, view.query, "last"))


def ignore_direction_and_occurrence(view: View[IconPath]) -> str | None:
    return view.scene.labels[occurrence(view.scene, view.query, "first") + 1]


TASK = Task(
    name="icons_path_neighbor",
    module=__name__,
    scene=IconPath,
    answers=by_level(letters(4), letters(6), letters(7), letters(8), letters(10)),
    annotation_type="bbox",
    marks="the icon that is the answer, without its card or letter",
    phrasings=dict.fromkeys(QUERIES, PHRASINGS),
    rule="Order is along the line, counted from START. Ignore the icons' colours and fills.",
    knobs={"target_shape": SHAPES, "target_count": TARGET_COUNTS, "other_count": OTHER_COUNTS},
    sample=sample,
    obeys=obeys,
    solve=solve,
    notes=notes,
    tallies=lambda path, query: {"targets": path.shapes.count(query["target_shape"])},
    shortcuts=(
        next_option_to_the_left_or_right,
        next_option_in_reading_order,
        reading_order_for_path_order,
        nearest_option_in_pixels,
        always_the_first_occurrence,
        always_the_last_occurrence,
        ignore_direction_and_occurrence,
    ),
)
