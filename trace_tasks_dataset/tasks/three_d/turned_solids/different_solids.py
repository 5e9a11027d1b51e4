"""Count the different solids among drawings that stand in all sorts of ways.

A mirror image is a different solid. From level 2 the solids share all but one cube, and mirror
images are among them, so every drawing has to be turned in the mind and held against the others.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.polycube import form_of, rods, shape_of
from trace_tasks_dataset.models.polycube_priors import assortment
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.turned_solids import Solids

from ._solids import IN_SIGHT, MIRRORS_DIFFER, cube_count, drawn, likeness, read_solids

PHRASINGS = (
    "How many different solids are shown?",
    "Count the different solids.",
    "Some of these drawings may be views of one solid. How many different solids are there?",
    "Sort the drawings into groups of identical solids. How many groups do you get?",
    "I want to cast a copy of every solid here, and one mould will do for any that are identical, "
    "however they happen to be lying. How many moulds must I make?",
)
HELD_OUT = (
    "State the number of distinct figures, allowing for rotation.",
    "A storekeeper gives identical parts one stock code. Tally the codes that these parts need.",
)
RULE = (
    f"Solids are identical if one can be made to coincide with another. {MIRRORS_DIFFER} "
    f"Every solid {IN_SIGHT}"
)
SIZES = by_level((4, 4), (5, 4), (6, 6), (8, 6), (8, 8))
"""The drawings, and the kinds that they are taken from."""


def program(see: Trail, lineup: Solids) -> Solution:
    solids = lineup.lettered
    every = read_solids(see, solids, "each solid")
    forms = {letter: form_of(solid) for letter, solid in solids.items()}
    shapes = {letter: shape_of(solid) for letter, solid in solids.items()}
    say = "Compare each with the earlier ones, and tell turned copies from mirror images."
    kinds = see.work("transform", say, forms, unworked=shapes)

    def earliest(letter: str, keys: dict[str, tuple[int, ...]]) -> str:
        return next(other for other in keys if keys[other] == keys[letter])

    def compared() -> Iterator[str]:
        for letter, solid in solids.items():
            if (other := earliest(letter, forms)) == letter:
                other = earliest(letter, shapes)
            if other != letter:
                yield likeness(letter, solid, f"solid {other}", solids[other])
            else:
                runs = listing(rods(solid))
                yield f"Solid {letter}, with straight runs of {runs}, is a new shape."

    see.tell(compared)
    say = "Keep the first of each kind."
    return every.where(say, lambda letter: earliest(letter, kinds) == letter, "group").count()


def prior(rng: Rng, setting: Setting) -> Solids:
    level = setting.level
    return drawn(assortment(rng, setting["cube_count"], *SIZES[level], plain=level == 1))


TASK = question(
    name="three_d_different_solids",
    scene=Solids,
    program=program,
    sampler=Sampler(prior),
    words=cube_count,
    answers=by_level(span(1, 4), span(1, 4), span(1, 5), span(2, 6), span(2, 7)),
    annotation_type="bbox_set",
    marks="the cubes of the alphabetically first drawing of each different solid",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"cube_count": by_level((6,), (7, 8), (9,), (10,), (11, 12))},
)
