"""Name the option just before or after the first, second or last icon of a shape on a path.

Occurrences are counted from START. They never stand side by side or at either end of the path.
Both neighbours of the queried icon carry letters, as do those of the other occurrences while
letters last. Letters on other lanes are often nearer than either neighbour, so the answer has no
usual rank by distance. Whoever follows the path to the right icon but guesses between before and
after is still right half the time: no picture can prevent that.
"""

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.scenes.named_path import IconPath, icon_id, places_of, with_decoys
from trace_tasks_dataset.tasks.base import Plan, Query, Task
from trace_tasks_dataset.tasks.icons.named_path._neighbor_shortcuts import SHORTCUTS
from trace_tasks_dataset.tasks.icons.named_path._occurrences import RANKS, STEPS, occurrence

QUERIES = {f"{way}_{which}_shape_label": (way, which) for which in RANKS for way in STEPS}
ICON = 'the {occurrence} "{target_shape}" icon'
PHRASINGS = (
    f"Follow the path from START to END. Which icon comes directly {{direction}} {ICON}? "
    "Give its letter.",
    f"Along the path from START to END, which letter marks the stop just {{direction}} {ICON}?",
    f"Find {ICON} on the path from START to END. Which lettered icon is one stop {{direction}} it?",
    f"Travelling from START to END, which letter is on the icon just {{direction}} {ICON}?",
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


TASK = Task(
    name="icons_path_neighbor",
    module=__name__,
    scene=IconPath,
    answers=by_level(letters(4), letters(6), letters(7), letters(8), letters(10)),
    annotation_type="bbox",
    marks="the icon that is the answer, without its card or letter",
    phrasings=dict.fromkeys(QUERIES, PHRASINGS),
    rule="Count and order the icons along the path, from START. Ignore their colours and fills.",
    knobs={"target_shape": SHAPES, "target_count": TARGET_COUNTS, "other_count": OTHER_COUNTS},
    sample=sample,
    obeys=obeys,
    solve=solve,
    notes=notes,
    tallies=lambda path, query: {"targets": path.shapes.count(query["target_shape"])},
    shortcuts=SHORTCUTS,
)
