"""A data set and a reward function for TRL's GRPO and RLOO trainers. Does not import TRL."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError
from ..scoring.truth import COLUMNS, FRAME_COLUMNS
from .figures import check_scoring, figures

if TYPE_CHECKING:
    import datasets


__all__ = ["conversations", "reward_function"]


def conversations(config: str = "all", **options: Any) -> "datasets.IterableDataset":
    """A stream of rows whose `prompt` is a conversation.

    Takes `split`, the options of `load_dataset`, and `stages` with `rows_a_stage` as `staged` does.
    By default the train split has a billion rows, and the others their usual sizes.
    """
    from ..hf.opening import open_stream, source_of  # late: a reward worker needs no datasets

    source, rows = source_of(config, **options)
    # One shard, unlike the builder's stream. Accelerate hands each process shards of its own if
    # there are enough, and TRL would then compare rewards of different prompts as one group.
    return open_stream(replace(source, as_conversations=True), [rows])


def reward_function(**scoring: Any) -> Callable[..., list[float | None]]:
    """A function for `reward_funcs`. Takes the options of `score`, and follows each row's frame."""
    check_scoring(scoring)
    return partial(trace_tasks_reward, scoring)


def trace_tasks_reward(
    scoring: Mapping[str, Any],
    /,
    prompts: Sequence[object] | None = None,
    completions: Sequence[object] = (),
    log_metric: Callable[[str, float], None] | None = None,
    **columns: Any,
) -> list[float | None]:
    """TRL logs the reward under this name. A row of another data set gets None, which TRL skips."""
    if missing := [name for name in COLUMNS if name not in columns]:
        raise InputError(
            f"The reward needs the columns {', '.join(missing)}. Keep them in the data set, and "
            "leave remove_unused_columns off."
        )
    given = {name: columns[name] for name in (*COLUMNS, *FRAME_COLUMNS, "trace") if name in columns}
    given |= {"prompt": prompts} if prompts else {}
    rows = [{name: column[k] for name, column in given.items()} for k in range(len(completions))]
    scored = [
        figures(completion, row, **scoring) if row["annotation_type"] is not None else {}
        for completion, row in zip(completions, rows, strict=True)
    ]
    for name in ("accuracy", "grounding", "format"):
        if log_metric and (values := [found[name] for found in scored if name in found]):
            log_metric(f"trace_tasks/{name}", fmean(values))
    return [found.get("reward") for found in scored]
