"""Find the lettered icon that is k-th nearest to a large reference icon.

Only lettered icons are ranked, by the distance between the centres of the boxes. Any two of their
distances differ by at least 30 px and by 15% of the longer. Their scale and spacing vary from
picture to picture. At levels 4 and 5 most gaps are near that least, and a second large icon stands
by as a decoy.
"""

from itertools import pairwise
from math import dist

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import ORDINALS, listing
from trace_tasks_dataset.models.placed_distances import around_one, clearly_differ, relettered
from trace_tasks_dataset.models.placed_ground import CANVAS_SIZES
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.named_field import Field

OPTIONS = by_level(4, 6, 7, 8, 9)
CLOSE_CALLS = by_level(0.0, 0.0, 0.2, 0.5, 0.7)
PHRASINGS = (
    'Which lettered icon is the {nearest} to the "{reference_shape}" icon?',
    'Rank the lettered icons by distance from the "{reference_shape}" icon. Which is {nearest}?',
    'Find the large "{reference_shape}" icon. Which of the lettered icons is the {nearest} to it?',
    'Give the letter of the icon that is the {nearest} to the large "{reference_shape}" icon.',
    'Letter of the icon {nearest} to the "{reference_shape}" icon?',
    "I can't judge these distances by eye. Going by the icons with letters, could you tell me "
    'which is {nearest} to the big "{reference_shape}" icon?',
)
HELD_OUT = (
    'Name the option that ranks {nearest}, seen from the "{reference_shape}" icon.',
    'A courier is based at the "{reference_shape}" icon, and every letter is an address. State '
    "the {nearest} address.",
)


def program(see: Trail, field: Field, reference_shape: str, rank: int) -> Solution:
    large, labels = field.reference(reference_shape), [icon.label or "" for icon in field.icons]
    far = [dist(icon.center, large.center) for icon in field.icons]
    ranked = sorted(far[place] for place in field.lettered)
    require(all(clearly_differ(*pair) for pair in pairwise(ranked)), "distances too alike")
    in_order = sorted(range(len(far)), key=labels.__getitem__)
    icons = see.look("Look at the small icons.", in_order, icon_id, name=labels.__getitem__)
    options = icons.where("Keep those that have a letter.", labels.__getitem__)
    see.tell(
        lambda: (
            f"The large {large.shape} is{at(f'reference_{large.key}', needed=True)}. If the "
            "shortest distance from it is taken as 1, the distances are about "
            f"{listing(f'{far[k] / ranked[0]:.1f} for {labels[k]}' for k in options)}."
        )
    )
    say = 'Rank them by distance from the "{reference_shape}" icon, and take the {nearest}.'
    found = options.pick(say, by=lambda place: -far[place], rank=rank)
    return found.answer("name", "<So the letter is|The answer is> {result}.", labels[found.only()])


def prior(rng: Rng, setting: Setting) -> Field:
    level = setting.level
    empty = Field(CANVAS_SIZES[level], (), close_calls=CLOSE_CALLS[level])
    large = 2 if level >= 4 else 1
    return around_one(rng, empty, letters(OPTIONS[level]), setting["unlettered_count"], large)


def notes(field: Field, solution: Solution, reference_shape: str, rank: int) -> Notes:
    center = field.reference(reference_shape).center
    ranked = sorted((dist(icon.center, center), icon.label) for icon in field.icons if icon.label)
    return Notes(execution={"ranking": [{"label": one, "distance": far} for far, one in ranked]})


TASK = question(
    name="icons_kth_nearest",
    scene=Field,
    program=program,
    # New letters leave a field in its split, so few turns are worth taking.
    sampler=Sampler(prior, relettered, turns=3, passes=0),
    operands={
        "reference_shape": lambda field: [one.shape for one in field.references],
        "rank": lambda field: span(1, len(field.lettered)),
    },
    words=lambda field, reference_shape, rank: {
        "nearest": f"{ORDINALS[rank]} nearest" if rank > 1 else "nearest"
    },
    answers={level: letters(count) for level, count in OPTIONS.items()},
    annotation_type="bbox",
    marks="the chosen icon, without its letter",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Only the lettered icons are ranked, and each letter belongs to the icon just above it. "
    "Measure in a straight line, from the centre of one icon to the centre of the other.",
    knobs={
        "rank": {level: (1, *span(2, n - 1) * 2, n) for level, n in OPTIONS.items()},
        "unlettered_count": by_level((0,), span(2, 4), span(4, 6), span(7, 10), span(11, 15)),
    },
    notes=notes,
)
