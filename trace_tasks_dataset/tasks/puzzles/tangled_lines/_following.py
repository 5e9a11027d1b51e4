"""What the tasks on tangled lines share: the prior, and how a solution follows a cable."""

from collections.abc import Sequence

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.tangle import Passing
from trace_tasks_dataset.models.tangle_prior import random_tangle, restacked
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

RULE = (
    "A cable is named by the letter on its tag. Cables never branch, and each runs straight on "
    "through a crossing."
)


LOWER = "The lower strand of a crossing is the one that is drawn interrupted."


def prior(rng: Rng, setting: Setting) -> TangledLines:
    return random_tangle(rng, setting.level, TangledLines)


SAMPLER = Sampler(prior, restacked, turns=2, passes=2)


def labels(tangle: TangledLines) -> tuple[str, ...]:
    return tangle.labels


def place(passing: Passing) -> str:
    return at(passing.id, needed=True)


def tag(label: object) -> str:
    return f"tag {label}{at(f'tag_{label}')}"


def way(passings: Sequence[Passing]) -> str:
    """Such as "passes over at P and under at Q"."""
    passed = (("over" if one.on_top else "under") + place(one) for one in passings)
    return f"passes {listing(passed, 'no crossing')}"


def follow(see: Trail, tangle: TangledLines, letter: str, slot: str = "cable") -> Things[Passing]:
    """The crossings of the cable that the question names in this slot."""
    passings = tangle.passings[tangle.cable(letter)]
    say = f"Follow cable {{{slot}}} through its crossings."
    followed = see.look(say, passings, lambda passing: passing.id, "trace")
    return followed.told(lambda: f"From {tag(letter)} it {way(passings)}.")
