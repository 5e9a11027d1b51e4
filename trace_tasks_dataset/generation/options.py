"""The options of a data set: checked once, then turned into a recipe for each row."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from numbers import Integral, Real
from typing import Any

from ..core.errors import OptionError, unknown
from ..core.rng import deal
from ..core.types import LEVELS, MODES, SPLITS, Fields
from ..tasks.base import Task
from .choices import TARGET_ANSWER, Pins, check_pins, params_of
from .recipe import Recipe
from .registry import ALL, get_task, is_task, list_tasks

__all__ = ["MAX_INDEX", "ROW_OPTIONS", "SPLITS", "Options", "row_ranges", "split_sizes", "whole"]

ROW_OPTIONS = ("seed", "mode", "level", "query_id", "params", "tasks", "twins", "scene_text")
DEFAULT_SIZES = {"train": 1000, "validation": 200, "test": 200}
MAX_INDEX = 2**63 - 1
"""The greatest seed and row number."""
MAX_DECK = 10_000
"""Task weights are kept to this many parts."""


@dataclass(frozen=True)
class Options:
    """Everything but the split and the index that decides a row. Make one with `parse`."""

    config: str
    seed: int
    mode: str
    levels: tuple[int, ...]
    query_id: str | None
    pins: Pins
    weights: tuple[tuple[str, int], ...]
    twins: bool
    scene_text: bool

    @classmethod
    def parse(cls, config: str, /, **options: Any) -> "Options":
        """Check the options of a config. One given as None takes its default."""
        if config != ALL and not is_task(config):
            raise unknown("config", config, [ALL, *list_tasks()])
        for name in options:
            if name not in ROW_OPTIONS:
                raise unknown("option", name, ROW_OPTIONS)
        given = {name: value for name, value in options.items() if value is not None}
        if config != ALL and "tasks" in given:
            raise OptionError(f"The option tasks belongs to the config 'all', not to {config!r}.")
        mode = given.get("mode", MODES[0])
        if mode not in MODES:
            raise unknown("mode", mode, MODES)
        parsed = cls(
            config=config if config == ALL else get_task(config).name,
            seed=whole("seed", given.get("seed", 0), least=-MAX_INDEX),
            mode=mode,
            levels=_levels(given.get("level", 2)),
            query_id=given.get("query_id"),
            pins=_pins(given.get("params", {})),
            weights=_weights(given.get("tasks", list_tasks()) if config == ALL else config),
            twins=_flag("twins", given.get("twins", False)),
            scene_text=_flag("scene_text", given.get("scene_text", False)),
        )
        parsed._check_against_tasks()
        return parsed

    @property
    def task_names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.weights)

    def as_dict(self) -> Fields:
        """JSON-ready options, from which `parse` makes an equal value."""
        return {
            "seed": self.seed,
            "mode": self.mode,
            "level": list(self.levels) if len(self.levels) > 1 else self.levels[0],
            "query_id": self.query_id,
            "params": dict(self.pins) or None,
            "tasks": dict(self.weights) if self.config == ALL else None,
            "twins": self.twins,
            "scene_text": self.scene_text,
        }

    def recipe(self, split: str, index: int) -> Recipe:
        """Row i of a mix is row i of the task and level that are dealt to it."""
        if split not in SPLITS:
            raise unknown("split", split, SPLITS)
        draw = index // 2 if self.twins else index
        name = self._task_deck[deal(len(self._task_deck), draw, "task", self.seed, split)]
        level = self.levels[deal(len(self.levels), draw, "level", self.seed, split)]
        return self._recipe(get_task(name), level, split, index)

    def by_task(self) -> list["Options"]:
        """Each task of a mix as a config of its own."""
        recipes = (self._recipe(get_task(name), self.levels[0], "", 0) for name in self.task_names)
        return [
            replace(self, config=r.task.name, weights=((r.task.name, 1),), pins=r.pins)
            for r in recipes
        ]

    def unmixed(self) -> list["Options"]:
        """Each task and level of a mix as a config of its own."""
        levels = dict.fromkeys(self.levels)
        return [replace(one, levels=(level,)) for one in self.by_task() for level in levels]

    @cached_property
    def _task_deck(self) -> tuple[str, ...]:
        return tuple(name for name, weight in self.weights for _ in range(weight))

    def _recipe(self, task: Task[Any], level: int, split: str, index: int) -> Recipe:
        pins = self.pins
        if pins and self.config == ALL:
            known = params_of(task, level)
            pins = tuple(pin for pin in pins if pin[0] in known)
        query_id = self.query_id if len(task.query_ids) > 1 else None
        return Recipe(task, split, index, self.seed, level, query_id, pins, self.twins)

    def _check_against_tasks(self) -> None:
        tasks = [get_task(name) for name in self.task_names]
        if self.pins and self.config == ALL:
            known = sorted({name for task in tasks for name in params_of(task, self.levels[0])})
            for name, _ in self.pins:
                if name not in known:
                    raise unknown("param of these tasks", name, known)
        for task in tasks:
            if self.query_id is not None and self.query_id not in task.query_ids:
                raise unknown(f"query_id of {task.name}", self.query_id, task.query_ids)
            for level in self.levels if self.pins else ():
                recipe = self._recipe(task, level, SPLITS[0], 0)
                check_pins(task, level, recipe.pins)
                if len(recipe.choices.answers) < 2 and self.twins:
                    raise OptionError(
                        f"Twins need two different answers, but params {dict(recipe.pins)} leave "
                        f"{task.name} only one. Drop twins, or a pin such as {TARGET_ANSWER}."
                    )


def whole(name: str, value: object, least: int = 0) -> int:
    """The value as an int, if it is a whole number from `least` to `MAX_INDEX`."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # 1e6 is a natural way to write a size
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise OptionError(f"{name} must be a whole number, not {value!r}.")
    if not least <= int(value) <= MAX_INDEX:
        raise OptionError(f"{name} must be from {least} to {MAX_INDEX}, not {value}.")
    return int(value)


def split_sizes(num_examples: object = None) -> dict[str, int]:
    """The rows of each wanted split, from one number, a dict by split, or None."""
    if num_examples is None:
        return dict(DEFAULT_SIZES)
    if not isinstance(num_examples, Mapping):
        return dict.fromkeys(SPLITS, whole("num_examples", num_examples, least=1))
    if not num_examples:
        raise OptionError(f"num_examples names no split. Valid choices: {', '.join(SPLITS)}.")
    for split in num_examples:
        if split not in SPLITS:
            raise unknown("split in num_examples", split, SPLITS)
    wanted = (split for split in SPLITS if split in num_examples)
    return {s: whole(f"num_examples[{s!r}]", num_examples[s], least=1) for s in wanted}


def row_ranges(
    options: Options, num_examples: object = None, start_index: object = 0
) -> dict[str, range]:
    """The indexes of each wanted split."""
    start = whole("start_index", 0 if start_index is None else start_index)
    sizes = split_sizes(num_examples)
    if start + max(sizes.values()) > MAX_INDEX:
        raise OptionError(f"start_index plus num_examples must not pass {MAX_INDEX}.")
    return {split: range(start, start + size) for split, size in sizes.items()}


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise unknown(f"value of {name}", value, (True, False))
    return value


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _levels(value: object) -> tuple[int, ...]:
    levels = _listed(value)
    for level in levels or [value]:
        if isinstance(level, bool) or not isinstance(level, Integral) or level not in LEVELS:
            raise unknown("level", level, LEVELS)
    return tuple(sorted(int(level) for level in levels))


def _pins(params: object) -> Pins:
    if not isinstance(params, Mapping):
        raise OptionError(f"params must be a dict of names and values, not {params!r}.")
    # numpy's scalars become Python's, whose repr the seeds hash.
    plain = {str(k): v.item() if getattr(v, "shape", None) == () else v for k, v in params.items()}
    return tuple(sorted(plain.items()))


def _weights(tasks: object) -> tuple[tuple[str, int], ...]:
    """Each task's share in lowest terms. A domain's weight is split evenly among its tasks."""
    shares: dict[str, Fraction] = {}
    if isinstance(tasks, Mapping):
        for key, weight in tasks.items():
            is_number = isinstance(weight, Real) and not isinstance(weight, bool)
            if not (is_number and 0 <= weight < math.inf):
                raise OptionError(f"The weight of {key!r} must be 0 or more, not {weight!r}.")
            names = _members(key)
            for name in names if weight else ():
                shares[name] = shares.get(name, 0) + Fraction(str(weight)) / len(names)
    else:
        shares = {name: Fraction(1) for key in _listed(tasks) for name in _members(key)}
    if not shares:
        raise OptionError(f"tasks selects nothing. Valid choices: {', '.join(_selectors())}.")
    total = sum(shares.values())
    parts = math.lcm(*((share / total).denominator for share in shares.values()))
    # Rounding leaves room for every task to round up, so that parsing the result changes nothing.
    parts = parts if parts <= MAX_DECK else MAX_DECK - len(shares)
    counts = {name: round(share / total * parts) for name, share in sorted(shares.items())}
    for name, count in counts.items():
        if not count:
            raise OptionError(f"The weight of {name!r} is under the least share, 1 in {MAX_DECK}.")
    common = math.gcd(*counts.values())
    return tuple((name, count // common) for name, count in counts.items())


def _members(key: Any) -> list[str]:
    if is_task(key):
        return [get_task(key).name]
    names = [name for name in list_tasks() if get_task(name).domain == key]
    if not names:
        raise unknown("task or domain", key, _selectors())
    return names


def _selectors() -> list[str]:
    return [*sorted({get_task(name).domain for name in list_tasks()}), *list_tasks()]
