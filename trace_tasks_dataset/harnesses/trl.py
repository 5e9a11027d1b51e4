"""A data set and a reward function for TRL's GRPO and RLOO trainers. Does not import TRL."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError
from ..scoring.truth import COLUMNS
from .figures import check_scoring, figures

if TYPE_CHECKING:
    import datasets

    from ..generation.options import Options

__all__ = ["conversations", "reward_function"]

_ENDLESS = 10**9


def conversations(
    config: str = "all",
    *,
    split: str = "train",
    num_examples: int | None = None,
    start_index: int = 0,
    **row_options: Any,
) -> "datasets.IterableDataset":
    """A stream of rows whose `prompt` is a conversation. Takes the options of `load_dataset`.

    By default the train split has a billion rows, and the others their usual sizes.
    """
    # Late, because a reward worker needs none of these.
    import datasets

    from ..generation.options import Options
    from ..rows.schema import arrow_schema
    from .extent import indices_of

    options = Options.parse(config, **row_options)
    if num_examples is None and split == "train":
        num_examples = _ENDLESS
    indices = indices_of(options, split, num_examples, start_index)
    features = datasets.Features.from_arrow_schema(arrow_schema(options))
    features["prompt"] = [{"role": datasets.Value("string"), "content": datasets.Value("string")}]
    # One shard, unlike the builder's stream. Accelerate hands each process shards of its own if
    # there are enough, and TRL would then compare rewards of different prompts as one group.
    return datasets.IterableDataset.from_generator(
        _conversations, features, gen_kwargs={"options": options, "split": split, "rows": indices}
    )


def _conversations(options: "Options", split: str, rows: range) -> Iterator[dict[str, Any]]:
    from ..rows.row import encoded_row

    for index in rows:
        row = encoded_row(options, split, index)
        # TRL puts the image ahead of the text itself.
        yield row | {"prompt": [{"role": "user", "content": row["prompt"]}]}


def reward_function(**scoring: Any) -> Callable[..., list[float | None]]:
    """A function for `reward_funcs`. Takes the options of `score`, such as `frame`."""
    check_scoring(scoring)
    return partial(trace_tasks_reward, scoring)


def trace_tasks_reward(
    scoring: Mapping[str, Any],
    /,
    prompts: object = None,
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
    rows = [{name: columns[name][k] for name in COLUMNS} for k in range(len(completions))]
    scored = [
        figures(completion, row, **scoring) if row["annotation_type"] is not None else {}
        for completion, row in zip(completions, rows, strict=True)
    ]
    for name in ("accuracy", "grounding", "format"):
        if log_metric and (values := [found[name] for found in scored if name in found]):
            log_metric(f"trace_tasks/{name}", fmean(values))
    return [found.get("reward") for found in scored]
