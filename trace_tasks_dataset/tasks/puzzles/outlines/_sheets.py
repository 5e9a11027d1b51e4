"""What the tasks on overlapping outlines share."""

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.outline import Outline
from trace_tasks_dataset.models.outline_prior import random_sheet
from trace_tasks_dataset.programs import Setting, at
from trace_tasks_dataset.scenes.outlines import Outlines

WHOLE = "Each outline is one whole closed shape, whose line runs straight on through crossings."
NAMED = "A lettered disc names the outline that it sits on."


def prior(rng: Rng, setting: Setting) -> Outlines:
    return random_sheet(rng, setting.level, Outlines)


def overlapping(rng: Rng, setting: Setting) -> Outlines:
    """Of larger outlines, which lie several deep."""
    return random_sheet(rng, setting.level, Outlines, girth=1.3)


def labels(sheet: Outlines) -> list[str]:
    return sheet.labels


def shape_note(sheet: Outlines, shape: str, **operands: str) -> dict[str, str]:
    notes = {"circle": "", "rectangle": " A square is a rectangle, and either may be tilted."}
    return {"note": notes.get(shape, " Sides need not be equal.")}


def called(outline: Outline) -> str:
    return f"the {outline.shape}{at(outline.id, needed=True)}"
