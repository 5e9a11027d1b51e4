"""Data sets and a reward function for TRL's trainers. Does not import TRL."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError, OptionError
from ..scoring.truth import COLUMNS, FRAME_COLUMNS
from .chat import IMAGE, Chat
from .figures import check_scoring, figures

if TYPE_CHECKING:
    import datasets

    from .curriculum import Curriculum
    from .feed import Feed


__all__ = ["conversations", "curriculum_arguments", "prompt_and_completion", "reward_function"]


def conversations(
    config: str = "all", *, system: str | None = None, template: str | None = None, **options: Any
) -> "datasets.IterableDataset":
    """A stream of rows whose `prompt` is a conversation: `system`, then `template` with `{prompt}`.

    Takes `split`, the options of `load_dataset`, and `stages` with `rows_a_stage` as `staged` does.
    By default the train split has a billion rows, and the others their usual sizes.
    """
    from ..hf.opening import open_stream, source_of  # late: a reward worker needs no datasets

    source, rows = source_of(config, **options)
    # One shard, unlike the builder's stream. Accelerate hands each process shards of its own if
    # there are enough, and TRL would then compare rewards of different prompts as one group.
    return open_stream(replace(source, chat=Chat(system, template)), [rows])


def curriculum_arguments(
    course: "Curriculum", *, system: str | None = None, template: str | None = None, **scoring: Any
) -> dict[str, Any]:
    """The `train_dataset`, `reward_funcs` and `callbacks` with which a trainer follows a course.

    Takes `system` and `template` as `conversations` does, and the options of `score`.
    """
    from ..generation.options import MAX_INDEX
    from ..hf.opening import open_stream
    from .curriculum import Curriculum
    from .feed import Feed

    if not isinstance(course, Curriculum):
        raise OptionError(f'Give a curriculum, such as ttd.Curriculum("all"), not {course!r:.80}.')
    check_scoring(scoring)
    feed = Feed(course)
    rows = open_stream(feed.source(Chat(system, template)), [range(MAX_INDEX)])
    from .trl_callback import CurriculumCallback  # last, so that bad use shows without TRL

    return {
        "train_dataset": rows,
        "reward_funcs": [partial(trace_tasks_reward, scoring, feed)],
        "callbacks": [CurriculumCallback(feed)],
    }


def prompt_and_completion(rows: "datasets.Dataset | datasets.IterableDataset") -> Any:
    """A split of a `messages` export, as SFTTrainer best takes it.

    The loss then falls on the reply alone, and `<image>`, which TRL would leave in the text beside
    its own marker, is gone.
    """
    import datasets

    features = getattr(rows, "features", None) or {}
    if "messages" not in features:
        raise InputError(
            "Give one split of what `trace-tasks export --format messages` wrote, as in "
            'load_dataset("./rows", "all", split="train").'
        )
    turns = dict.fromkeys(("prompt", "completion"), features["messages"])
    others = {name: feature for name, feature in features.items() if name != "messages"}
    new = datasets.Features(others | turns)
    return rows.map(_parted, input_columns="messages", remove_columns="messages", features=new)


def _parted(messages: list[dict[str, str]]) -> dict[str, Any]:
    *asked, reply = messages
    prompt = [turn | {"content": turn["content"].removeprefix(IMAGE)} for turn in asked]
    return {"prompt": prompt, "completion": [reply]}


def reward_function(**scoring: Any) -> Callable[..., list[float | None]]:
    """A function for `reward_funcs`. Takes the options of `score`, and follows each row's frame."""
    check_scoring(scoring)
    return partial(trace_tasks_reward, scoring, None)


def trace_tasks_reward(
    scoring: Mapping[str, Any],
    feed: "Feed | None",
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
    if feed:
        pairs = zip(columns["id"], scored, strict=True)
        feed.results += [(row_id, found["accuracy"]) for row_id, found in pairs if found]
        if log_metric:
            log_metric("trace_tasks/level", fmean(feed.course.levels.values()))
    return [found.get("reward") for found in scored]
