"""What the tasks on folded paper share."""

from collections.abc import Iterable

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import ORDINALS, listing
from trace_tasks_dataset.models.folded_paper import Spot, beneath, square_name
from trace_tasks_dataset.models.folded_puzzle import any_folds, any_spots
from trace_tasks_dataset.programs import Setting, Trail, at
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, step_id

FOLDING = (
    "Each step shows the paper as it lies before that fold. All the layers are folded along the "
    "dashed line, the way that the arrow points, and the flap is laid on top. The paper is never "
    "moved or turned over."
)
PUNCHING = f"{FOLDING} A punch goes through every layer."
KNOBS = {
    "side": by_level((6,), (6, 8), (8,), (8,), (8,)),
    "fold_count": by_level((1,), (2,), (3,), (3,), (4,)),
}


def folded(rng: Rng, setting: Setting, *, deep: bool = True) -> FoldAndPunch:
    side = setting["side"]
    return FoldAndPunch(side, any_folds(rng, side, setting["fold_count"], deep=deep))


def punched(rng: Rng, setting: Setting) -> FoldAndPunch:
    sheet = folded(rng, setting)
    holes = any_spots(rng, sheet.side, sheet.folds, setting["hole_count"])
    return FoldAndPunch(sheet.side, sheet.folds, holes)


def names(spots: Iterable[Spot]) -> str:
    return listing(map(square_name, spots))


def _reopened(number: int, spots: list[Spot]) -> str:
    return f"With fold {number}{at(step_id(number))} open, the holes are on {names(spots)}."


def open_out(see: Trail, sheet: FoldAndPunch) -> list[Spot]:
    """The holes of the open sheet."""
    numbers, spots = range(1, len(sheet.holes) + 1), list(sheet.holes)
    say = "Find where it is punched, lettering columns from the left and counting rows down."
    punches = see.look(say, numbers, "hole_{}".format)
    punches.listed(lambda number: f"a hole on {square_name(sheet.holes[number - 1])}")
    for number in range(len(sheet.folds), 0, -1):
        fold, earlier = sheet.folds[number - 1], sheet.folds[: number - 1]
        both = sorted({*spots, *map(fold.mirrored, spots)})
        pierced = [spot for spot in both if beneath(sheet.side, earlier, spot)]
        say = f"Reflect the holes in the {ORDINALS[number]} crease, wherever there is paper."
        spots = see.work("transform", say, pierced, [step_id(number)], unworked=spots)
        see.tell(_reopened, number, spots)
    return spots
