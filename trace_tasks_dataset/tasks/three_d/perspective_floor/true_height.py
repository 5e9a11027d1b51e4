"""Rank solids by their true height, where the nearer ones look larger.

The one that is asked for differs by a quarter or more from the next in rank.
"""

import math

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.floor_solids import Solid, any_camera, stood
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor, solid_id

from . import _floors as floors

PHRASINGS = (
    "Which is really the {ranked}?",
    "Allowing for perspective, which solid is the {ranked}?",
    "If the solids stood side by side, which would be the {ranked}?",
    "Give the letter of the {ranked} solid, by true height.",
    "I took this photo of my wooden shapes, and the perspective makes them hard to compare. If I "
    "measured each with a ruler, which would turn out to be the {ranked}?",
)
HELD_OUT = (
    "Identify the body that is the {ranked} in actual height.",
    "A packer sorts these by their real height. Report the {ranked}.",
)
_LEAST = 0.48, 0.85  # the height of the shortest, in tiles


def program(see: Trail, floor: PerspectiveFloor, rank: int, sign: int) -> Solution:
    solids = floor.lettered
    every = see.look("Look at each solid.", solids, solid_id, name=str)
    true = {letter: solid.height for letter, solid in solids.items()}
    seen = {letter: one.height / floor.camera.depth(one) for letter, one in solids.items()}
    say = "Measure each against the width of a tile where it stands."
    heights = see.work("measure", say, true, unworked=seen)
    see.tell(lambda: [f"{k} is about {height:.1f} high." for k, height in true.items()])
    picked = every.pick("Find the {ranked}.", lambda one: sign * math.log(heights[one]), rank)
    return picked.answer("name", "It is solid {result}.", picked.only())


def prior(rng: Rng, setting: Setting) -> PerspectiveFloor:
    """Heights repeat only in the middle of the order, so that both ends can be ranked."""
    ladder = [round(rng.uniform(*_LEAST), 2)]
    for _ in range(4):
        ladder.append(math.ceil(100 * ladder[-1] * rng.uniform(1.25, 1.28)) / 100)
    middle = [ladder[2]] * (floors.SOLIDS[setting.level] - len(ladder))
    # A round base looks as wide from every side, and a low camera shows little of a top.
    kind, camera = rng.choice(("cylinder", "cone")), any_camera(rng, setting["floor_side"], 0.72)
    solids = [Solid((0, 0), kind, h, k) for k, h in enumerate(rng.shuffled(ladder + middle))]
    return PerspectiveFloor(camera, tuple(stood(rng, {0: camera}, solids)))


def words(floor: PerspectiveFloor, rank: int, sign: int) -> dict[str, str]:
    return {"ranked": f"{ORDINALS[rank]} " * (rank > 1) + ("tallest" if sign > 0 else "shortest")}


TASK = question(
    name="three_d_true_height",
    scene=PerspectiveFloor,
    program=program,
    sampler=Sampler(prior, trade_letters=PerspectiveFloor.with_letters_traded),
    operands={"rank": lambda floor: span(1, 2)},
    queries={"tallest": {"sign": 1}, "shortest": {"sign": -1}},
    words=words,
    answers={level: letters(count) for level, count in floors.SOLIDS.items()},
    annotation_type="bbox",
    marks="what can be seen of the solid that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{floors.ON_TILES} All have bases of one width.",
    knobs=floors.SIDES | {"rank": by_level((1,), (1, 2), (1, 2), (2,), (2,))},
)
