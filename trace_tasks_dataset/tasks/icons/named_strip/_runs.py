"""What the questions about runs share."""

from trace_tasks_dataset.models.sequence import Run, icon_id
from trace_tasks_dataset.programs import Things, Trail, at
from trace_tasks_dataset.scenes.named_strip import Strip


def runs_of(see: Trail, strip: Strip, shape: str) -> Things[Run]:
    say = "Split the row into runs of one shape, from the left."
    runs = see.look(say, strip.runs, Run.ids, op="group", name=_placed)
    runs.listed(lambda run: f"{run.shape} ({_cells(run)})", pointing=False)
    return runs.where('Keep the runs of "{target_shape}".', lambda run: run.shape == shape)


def _placed(run: Run) -> str:
    start = at(icon_id(run.start), "starting at" if run.length > 1 else "at")
    return f"{run.length} icon(s) in {_cells(run)}{start}"


def _cells(run: Run) -> str:
    first, last = run.start + 1, run.start + run.length
    return f"cells {first} to {last}" if run.length > 1 else f"cell {first}"
