"""What the tasks on patterns share."""

from typing import Any

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.models.pattern_emblems import FEATURES, Emblem, any_sequence
from trace_tasks_dataset.models.pattern_puzzle import PanelT
from trace_tasks_dataset.programs import Setting, Trail
from trace_tasks_dataset.scenes.pattern_rules import Pattern, option_id, panel_id

CYCLES = (
    "Shape, number and shading each repeat in a cycle of their own, of at most {longest} panels. "
    "A dot or a bar, if there is one, moves round the panel by a fixed step."
)
COMPASS_NOTE = "with lines and dots named by the compass"
CHANGING = {"changing_features": by_level((2,), (3,), (4,), (5,), (5,))}


def changing(rng: Rng, setting: Setting) -> list[str]:
    return rng.sample(FEATURES, setting["changing_features"])


def sequence(rng: Rng, setting: Setting, length: int) -> Pattern[Emblem]:
    longest = setting["longest_cycle"]
    return Pattern(
        tuple(any_sequence(rng, length, longest, changing(rng, setting))), longest=longest
    )


def longest_cycle(pattern: Pattern[Emblem], **operands: int) -> dict[str, str]:
    return {"longest": str(pattern.longest)}


def read_panels(see: Trail, pattern: Pattern[Any], say: str = "Read the panels.") -> None:
    def read(place: int) -> str:
        features = map(" ".join, pattern.panels[place].features().items())
        return f"Panel {place + 1} has {', '.join(features)}."

    places = range(len(pattern.panels))
    see.look(say, places, panel_id).told(lambda: map(read, places))


def the_option(see: Trail, pattern: Pattern[PanelT], wanted: PanelT) -> Solution:
    """A solver that has skipped a step takes the first of the nearest options."""
    options = lettered(pattern.options)

    def misfits(letter: str) -> int:
        return sum(mine != theirs for mine, theirs in zip(options[letter], wanted, strict=True))

    least = min(map(misfits, options)) if see.skip else 0
    every = see.look("Look at the options.", options, option_id, name="option {}".format)
    same = every.where(
        "Keep the one that fits.", lambda letter: misfits(letter) == least, "compare"
    )
    return same.answer("name", "It is option {result}.", same.only())
