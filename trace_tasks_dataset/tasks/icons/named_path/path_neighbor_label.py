"""Name the option just before or after the first, second or last icon of a shape on a path.

Occurrences are counted from START. They carry no letter, and never stand side by side or at either
end of the path. Both neighbours of the queried icon carry letters, and icons of other shapes stand
between letters too.
"""

from itertools import accumulate

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES, pick_shapes
from trace_tasks_dataset.models.sequence import any_shapes, icon_id, lettered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_path import IconPath

from ._stops import every_stop

RANKS = {"first": 0, "last": -1, "second": 1}
STEPS = {"after": 1, "before": -1}
ICON = 'the {occurrence} "{target_shape}" icon'
PHRASINGS = (
    f"Follow the path from START to END. Which icon comes directly {{direction}} {ICON}? "
    "Give its letter.",
    f"Along the path from START to END, which letter marks the stop just {{direction}} {ICON}?",
    f"Find {ICON} on the path from START to END. Which lettered icon is one stop {{direction}} it?",
    f"The path runs from START to END. Give the letter of the icon directly {{direction}} {ICON}.",
    f"From START: letter just {{direction}} {ICON}?",
    f"I'm tracing this path from START to END and got muddled at the bends. Could you find {ICON} "
    "and tell me the letter of the stop directly {direction} it?",
)
HELD_OUT = (
    f"Name the option met one stop {{direction}} {ICON}, setting out from START.",
    "A bus runs the whole line from START. State the letter at which it calls immediately "
    f"{{direction}} {ICON}.",
)
OPTIONS = by_level(4, 6, 7, 8, 10)
# Two occurrences are rarer, because they make the second and the last one and the same.
TARGET_COUNTS = by_level((2, 3, 3), (2, *(3, 4) * 5), (3, 4), (4, 5), (4, 5, 6))
OTHER_COUNTS = by_level(span(2, 4), span(4, 8), span(8, 10), span(10, 13), span(13, 15))


def program(
    see: Trail, path: IconPath, target_shape: str, occurrence: str, direction: str
) -> Solution:
    shapes, labels, places = path.shapes, path.labels, path.places_of(target_shape)
    inner = range(1, len(shapes) - 1)
    apart = all(k in inner and k + 1 not in places for k in places)
    require(len(places) > 1 and apart, "the icons of the shape break the rules")
    queried = places[RANKS[occurrence]]
    require(labels[queried - 1] and labels[queried + 1], "a neighbour has no letter")
    stops = every_stop(see, path)
    named = stops.where('Keep the "{target_shape}" icons.', lambda k: shapes[k] == target_shape)
    one = named.then("rank", "Take the {occurrence} of them.", lambda ks: [ks[RANKS[occurrence]]])
    say = "Go to the stop just {direction} it."
    beside = one.then("trace", say, lambda ks: [k + STEPS[direction] for k in ks])
    return beside.answer(
        "name", "<Its letter is|It is labelled> {result}.", labels[beside.only()] or ""
    )


def prior(rng: Rng, setting: Setting) -> IconPath:
    """Most letters stand one stop apart, and two or three shapes share the stops between them."""
    options, plain = OPTIONS[setting.level], setting["target_count"] + setting["other_count"]
    gaps = [rng.choice((0, 2, *(1,) * 10)) for _ in range(options - 1)]
    require(sum(gaps) <= plain, "too few stops")
    places = list(accumulate((gap + 1 for gap in gaps), initial=rng.below(plain - sum(gaps) + 1)))
    labels = lettered(rng, options + plain, places)
    free = rng.shuffled(k for k in range(1, len(labels) - 1) if not labels[k])
    free.sort(key=lambda k: not (labels[k - 1] and labels[k + 1]))
    counts = [setting["target_count"], rng.choice(TARGET_COUNTS[setting.level])]
    counts += [2] * (options > sum(counts))
    main = any_shapes(rng, len(counts), setting.pins.get("target_shape"))
    icons = rng.shuffled(shape for shape, n in zip(main, counts, strict=True) for _ in range(n))
    at, others = dict(zip(free, icons, strict=False)), pick_shapes(rng, options, beside=main)
    return IconPath(tuple(at.get(k) or rng.choice(others) for k in range(len(labels))), labels)


def facts(path: IconPath, target_shape: str, **which: str) -> Fields:
    count = path.shapes.count(target_shape)
    return {"target_count": count, "other_count": path.labels.count(None) - count}


def notes(
    path: IconPath, solution: Solution, target_shape: str, occurrence: str, direction: str
) -> Notes:
    targets = path.places_of(target_shape)
    queried = targets[RANKS[occurrence]]
    entities = {
        icon_id(place): {
            "is_target": place in targets,
            "target_occurrence_index": targets.index(place) if place in targets else None,
            "is_queried_occurrence": place == queried,
        }
        for place in range(len(path.shapes))
    }
    asked, chosen = (
        {"id": icon_id(k), "position_index": k} for k in (queried, queried + STEPS[direction])
    )
    found = {"queried_occurrence": asked, "selected_option": chosen | {"label": solution.answer}}
    return Notes(entities, execution={"target_positions": targets, **found})


TASK = question(
    name="icons_path_neighbor",
    scene=IconPath,
    program=program,
    sampler=Sampler(prior, each_operand=True, trade_letters=IconPath.traded),
    operands={"target_shape": lambda path: path.unlettered_kinds},
    queries={
        f"{way}_{which}_shape_label": {"occurrence": which, "direction": way}
        for which in RANKS
        for way in STEPS
    },
    facts=facts,
    found=("target_shape", "target_count", "other_count"),
    answers={level: letters(count) for level, count in OPTIONS.items()},
    annotation_type="bbox",
    marks="the icon at that stop, without its card or letter",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Count and order the icons along the path, from START. Ignore their colours and fills.",
    knobs={"target_shape": SHAPES, "target_count": TARGET_COUNTS, "other_count": OTHER_COUNTS},
    notes=notes,
)
