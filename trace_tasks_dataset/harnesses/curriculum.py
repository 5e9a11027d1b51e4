"""An endless stream whose levels follow a learner, task by task."""

from collections.abc import Mapping
from dataclasses import replace
from io import BytesIO
from math import fsum, nan
from numbers import Real
from typing import Any, Self

from PIL import Image

from ..core.errors import InputError, OptionError, unknown
from ..core.rng import Rng
from ..core.types import LEVELS, Fields
from ..generation.options import ROW_OPTIONS, Options, indices_of, whole
from ..generation.recipe import Recipe
from ..hf.source import Source
from ..programs.task import Task
from ..rows.row import encoded_row

_SETTINGS = ("split", "start_index", "lowest", "highest", "window", "up_at", "down_at", "easier")


class Curriculum:
    """Rows at the edge of what a model can do. Iterate over it, and `update` it with each result.

    Row `i` is row `i` of the config at the level that is dealt to it, so no row comes twice, and
    the same updates always give the same rows. Takes the loading options, but for `num_examples`.

    Args:
        level: Where every task starts. By default, at `lowest`.
        lowest, highest: The levels that are ever dealt.
        window: A task is judged by its last `window` results at its present level.
        up_at, down_at: It goes up a level when their mean reaches the one, and down at the other.
        easier: The share of a task's rows that come from below its level.
    """

    def __init__(
        self,
        config: str | Task[Any] = "all",
        *,
        split: str = "train",
        start_index: int = 0,
        level: int | None = None,
        lowest: int = LEVELS[0],
        highest: int = LEVELS[-1],
        window: int = 8,
        up_at: float = 0.7,
        down_at: float = 0.3,
        easier: float = 0.2,
        **options: Any,
    ) -> None:
        if "num_examples" in options:
            raise OptionError("A curriculum is endless, so it takes no num_examples.")
        for name in options:
            if name not in ROW_OPTIONS:
                raise unknown("option", name, (*ROW_OPTIONS, *_SETTINGS))
        lowest, highest = _level("lowest", lowest), _level("highest", highest)
        first = lowest if level is None else _level("level, at which a curriculum starts,", level)
        if not lowest <= first <= highest:
            raise OptionError(
                f"lowest, level and highest must be in order, not {lowest}, {first}, {highest}."
            )
        self._window, self._easier = whole("window", window, least=1), _share("easier", easier)
        self._down_at, self._up_at = _share("down_at", down_at), _share("up_at", up_at)
        if self._down_at >= self._up_at:
            raise OptionError(f"down_at must be below up_at, not {down_at} and {up_at}.")
        self._span = range(lowest, highest + 1)
        mix = Options.parse(config, level=list(self._span), **options)
        self._options = {number: replace(mix, levels=(number,)) for number in self._span}
        self.source = Source(tuple(self._options.values()), split)
        self._index = indices_of(mix, split, 1, start_index).start
        self._levels = dict.fromkeys(mix.task_names, first)
        self._recent: dict[str, list[float]] = {name: [] for name in mix.task_names}
        self._last_level = first

    @property
    def levels(self) -> dict[str, int]:
        """Each task's present level."""
        return dict(self._levels)

    @property
    def next_index(self) -> int:
        return self._index

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Fields:
        recipe = self.deal()
        row = encoded_row(self.options_at(recipe.level), recipe.split, recipe.index)
        return row | {"image": Image.open(BytesIO(row["image"]["bytes"]))}

    def options_at(self, level: int) -> Options:
        return self._options[level]

    def deal(self) -> Recipe:
        """Move on by a row, and say which it is, without drawing it."""
        place = self.source.split, self._index
        recipe = self._options[self._last_level].recipe(*place)
        # A twin keeps its pair's level, even if an update came between them.
        if not (recipe.twins and recipe.index % 2):
            level = self._levels[recipe.task.name]
            below = range(self._span.start, level)
            rng = Rng("curriculum", recipe.seed, recipe.split, recipe.draw_index)
            if below and rng.chance(self._easier):
                level = rng.weighted(below, [2**number for number in below])
            self._last_level = level
        self._index += 1
        return self._options[self._last_level].recipe(*place)

    def update(self, row: Mapping[str, Any], accuracy: float) -> None:
        """Report the share of replies to a row that were right, from 0 to 1.

        Only the row's `task` and `level` are read. One of another level than its task now has,
        be it an easier row or a late result, moves nothing.
        """
        try:
            task, level = str(row["task"]), int(row["level"])
        except (LookupError, TypeError, ValueError):
            raise InputError(
                "update(row, accuracy) needs one row, with its task and level."
            ) from None
        if task not in self._levels:
            raise InputError(f"This row is of {task}, which is not in the curriculum.")
        result = _share("accuracy", accuracy)
        if level != self._levels[task]:
            return
        recent = self._recent[task] = [*self._recent[task], result][-self._window :]
        if len(recent) == self._window:
            mean = round(fsum(recent) / len(recent), 9)
            moved = level + (mean >= self._up_at) - (mean <= self._down_at)
            if moved != level and moved in self._span:
                self._levels[task], self._recent[task] = moved, []

    def state_dict(self) -> Fields:
        """Plain JSON values, which later updates leave alone."""
        return {
            "rows": self.source.identity,
            "index": self._index,
            "last_level": self._last_level,
            "levels": self.levels,
            "recent": {task: list(results) for task, results in self._recent.items()},
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Go on exactly where the state was saved. A state that is refused changes nothing."""
        try:
            rows, index, last = state["rows"], whole("index", state["index"]), state["last_level"]
            if rows == self.source.identity:
                levels = {task: state["levels"][task] for task in self._levels}
                recent = {t: [_share("a result", r) for r in state["recent"][t]] for t in levels}
                if not all(type(n) is int and n in self._span for n in (last, *levels.values())):
                    raise ValueError("a level is out of range")
        except (LookupError, TypeError, ValueError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            raise InputError(f"This is not the state of a curriculum: {cause}.") from None
        if rows != self.source.identity:
            raise InputError(
                "This state was saved from a curriculum with other options, another split or range "
                "of levels, or other tasks or versions of them. Open the curriculum as it was."
            )
        self._index, self._last_level, self._levels, self._recent = index, last, levels, recent


def _level(name: str, value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, Real) or value not in LEVELS:
        raise OptionError(f"{name} must be one of {LEVELS}, not {value!r:.80}.")
    return whole(name, value)


def _share(name: str, value: Any) -> float:
    try:  # float() also takes numpy's and torch's scalars.
        share = nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        share = nan
    if not 0 <= share <= 1:
        raise OptionError(f"{name} must be a number from 0 to 1, not {value!r:.80}.")
    return share
