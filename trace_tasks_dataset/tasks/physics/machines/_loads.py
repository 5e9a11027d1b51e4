"""What the questions about weights and forces share."""

from bisect import bisect_right
from collections.abc import Sequence

from trace_tasks_dataset.programs import Groups
from trace_tasks_dataset.scenes.machines import Beam, Hoist, Mobile


def by_amount(cuts: Sequence[int]) -> Groups:
    """Ranges of the answer before its unit's scale, so that the unit says nothing of the group."""
    return Groups(
        lambda scene, answer: bisect_right(cuts, int(answer) // scene.unit.scale) - 1, (7, 11, 35)
    )


def words(scene: Beam | Hoist | Mobile, **operands: str) -> dict[str, str]:
    return {"unit": scene.unit.word}
