"""Count the stops on a path between two named icons.

Each of the two shapes appears once, as do several others, and neither of its icons is counted.
They are named in either order. Because the path winds, two icons that are far apart along it are
often close in the picture.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.sequence import icon_id, random_row
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.named_path import IconPath

from ._stops import every_stop

BOTH = 'the "{first_shape}" icon and the "{second_shape}" icon'
PHRASINGS = (
    f"Along the path, how many icons lie between {BOTH}?",
    f"Follow the line that joins {BOTH}. How many other icons does it pass through between them?",
    f"Count the icons on the stretch of path between {BOTH}.",
    f"Find {BOTH}. Going from one to the other along the path, how many icons do you pass?",
    f"How many icons separate {BOTH} along the path?",
    f"Stops on the path between {BOTH}?",
    "The line doubles back a lot, so I can't tell by eye. If you stay on it, how many icons are "
    f"there between {BOTH}?",
)
HELD_OUT = (
    f"Tally the intermediate stops on the line linking {BOTH}.",
    f"A bus shuttles along the line, with {BOTH} as its termini. State the number of intermediate "
    "stops on one trip.",
)


def program(see: Trail, path: IconPath, first_shape: str, second_shape: str) -> Solution:
    require(first_shape != second_shape, "one icon twice")
    start, end = sorted(named := [*map(path.shapes.index, (first_shape, second_shape))])
    stops = every_stop(see, path)
    see.work("filter", f"Find {BOTH}.", [icon_id(start), icon_id(end)], map(icon_id, (start, end)))
    see.tell(lambda: f"They are {listing(f'stop {k + 1}{at(icon_id(k))}' for k in named)}.")
    later = stops.where("Start just after the earlier of the two.", lambda place: place > start)
    later.told(lambda: f"That is stop {start + 2}.")
    return later.where("Take each stop from there until the later one.", lambda k: k < end).count()


def singles(path: IconPath) -> list[str]:
    return [shape for shape in path.kinds if path.shapes.count(shape) == 1]


def prior(rng: Rng, setting: Setting) -> IconPath:
    length = setting["stop_count"]
    shapes = random_row(rng, length, (1, 1, 1, 1 + setting.level))
    return IconPath(tuple(rng.shuffled(shapes)), (None,) * length)


def notes(path: IconPath, solution: Solution, **shapes: str) -> Notes:
    start, end = named = sorted(map(path.shapes.index, shapes.values()))
    return Notes(
        execution={"named_positions": named, "positions_between": [*range(start + 1, end)]}
    )


TASK = question(
    name="icons_stops_between",
    scene=IconPath,
    program=program,
    sampler=Sampler(prior, spread=3),
    operands={"first_shape": singles, "second_shape": singles},
    answers=by_level(span(1, 4), span(1, 6), span(1, 8), span(2, 11), span(2, 14)),
    annotation_type="bbox_set",
    marks="each icon that you count, without its card",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Do not count the two named icons.",
    knobs={
        "stop_count": by_level(span(8, 10), span(12, 16), span(18, 21), span(22, 25), span(28, 31))
    },
    notes=notes,
    edits=lambda rng, path, query: path.swaps(rng),
)
