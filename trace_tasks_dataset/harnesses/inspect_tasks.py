"""Inspect's entry point: a task for each config, and `suite` for every task."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText
from inspect_ai.scorer import (
    Metric,
    SampleScore,
    Score,
    Scorer,
    Target,
    grouped,
    mean,
    metric,
    scorer,
    stderr,
)
from inspect_ai.solver import TaskState, generate

from .. import __version__
from ..core.errors import OptionError, unknown
from ..core.frames import Frame
from ..generation.options import ROW_OPTIONS, Options, indices_of
from ..generation.registry import ALL, list_tasks
from ..rows.row import encoded_row
from ..scoring import score
from . import figures

_SUITE = "suite"
_MOST_ROWS = 100_000
_OPTIONS = (*ROW_OPTIONS, "split", "num_examples", "start_index")


def _score_replies(frame: Frame | None = None, y_first: bool | None = None) -> Scorer:
    async def score_reply(state: TaskState, target: Target) -> Score:
        reply, row = state.output.completion, state.metadata
        return Score(
            value=figures.figures(reply, row, frame=frame, y_first=y_first),
            answer=reply,
            explanation=score(reply, row, frame=frame, y_first=y_first).problem,
        )

    return score_reply


def _pair_accuracy() -> Metric:
    def both_right(scores: list[SampleScore]) -> float:
        marked = ((s.sample_metadata["pair_id"], s.score.as_float()) for s in scores)
        return figures.pair_accuracy(marked)

    return both_right


replies = scorer(metrics={"*": [mean(), stderr()]}, name="replies")(_score_replies)
pair_accuracy = metric(name="pair_accuracy")(_pair_accuracy)


def _sample(row: Mapping[str, Any]) -> Sample:
    image = ContentImage(image=f"data:image/png;base64,{b64encode(row['image']['bytes']).decode()}")
    return Sample(
        id=row["id"],
        input=[ChatMessageUser(content=[image, ContentText(text=row["prompt"])])],
        target=str(row["answer"]),
        metadata={name: row[name] for name in row if name != "image"},
    )


def _metrics(options: Options) -> dict[str, list[Metric]]:
    metrics = {name: [mean(), stderr()] for name in figures.figure_names(options.mode)}
    if options.twins:
        metrics["accuracy"].append(pair_accuracy())
    if len(options.task_names) > 1:
        metrics["accuracy"].append(grouped(mean(), "task", all=False))
    return metrics


def _register(name: str) -> None:
    def build(
        split: str = "test",
        num_examples: int | None = None,
        start_index: int = 0,
        **row_options: Any,
    ) -> Task:
        for option in row_options:
            if option not in _OPTIONS:
                raise unknown("option", option, _OPTIONS)
        row_options, scoring = figures.split_frame(row_options)
        options = Options.parse(ALL if name == _SUITE else name, **row_options)
        indices = indices_of(options, split, num_examples, start_index)
        parts = options.by_task() if name == _SUITE else [options]
        if (total := len(indices) * len(parts)) > _MOST_ROWS:
            raise OptionError(
                f"These options name {total:,} rows. Inspect holds them all in memory, so the "
                f"limit is {_MOST_ROWS:,}: lower num_examples, and move on with start_index."
            )
        # Row by row across the tasks, so that --limit takes some of each.
        rows = (encoded_row(part, split, index) for index in indices for part in parts)
        return Task(
            dataset=MemoryDataset([_sample(row) for row in rows], name=f"trace_tasks/{name}"),
            solver=generate(),
            scorer=replies(**scoring),
            metrics=_metrics(options),
            version=__version__,
        )

    task(name=name)(build)


for _name in (_SUITE, ALL, *list_tasks()):
    _register(_name)
