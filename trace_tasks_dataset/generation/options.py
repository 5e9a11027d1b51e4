"""The options of a data set: checked once, then turned into a recipe for each row."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from numbers import Integral
from typing import Any

from ..core.errors import OptionError, unknown
from ..core.frames import MIN_PIXELS, NAMED_FRAMES, PATCH, PIXELS
from ..core.rng import deal
from ..core.types import MODES, SPLITS, VARIED, Fields
from ..programs.task import Task
from .choices import Pins, check_pins, params_of, target_of
from .mixes import level_deck, look_deck, task_weights
from .pins import as_params, dealt_pins, each_pinning, parse_pins
from .recipe import Recipe
from .registry import ALL, LISTING, check_guest, get_task, is_task, list_tasks
from .wordings import phrasings_in

ROW_OPTIONS = (
    "seed",
    "mode",
    "level",
    "query_id",
    "params",
    "tasks",
    "exclude",
    "twins",
    "scene_text",
    "frame",
    "y_first",
    "max_pixels",
    "patch",
    "look",
    "solution",
)
DEFAULT_SIZES = {"train": 1000, "validation": 200, "test": 200}
MAX_INDEX = 2**63 - 1
"""The greatest seed and row number."""
MAX_PATCH = 224
_LONGEST_LEVEL_LIST = 20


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
    frame: str
    y_first: bool
    max_pixels: int | None
    patch: int
    looks: tuple[str, ...] = (VARIED,)
    solution: bool = False
    guest: Task[Any] | None = None
    """The config's task, if it was given as itself and need not be installed."""

    @classmethod
    def parse(cls, config: str | Task[Any], /, **options: Any) -> "Options":
        """Check the options of a config. One given as None takes its default."""
        guest = config if isinstance(config, Task) else None
        if isinstance(config, Task):
            check_guest(config)
            config = config.name
        elif config != ALL:
            if not is_task(config):
                raise unknown("config", config, [ALL, *list_tasks()], LISTING)
            config = get_task(config).name
        for name in options:
            if name not in ROW_OPTIONS:
                raise unknown("option", name, ROW_OPTIONS)
        given = {name: value for name, value in options.items() if value is not None}
        for name in ("tasks", "exclude"):
            if config != ALL and name in given:
                raise OptionError(
                    f"The option {name} belongs to the config 'all', not to {config!r}."
                )
        mix = given.get("tasks", ALL), given.get("exclude", ())
        mode = given.get("mode", MODES[0])
        if mode not in MODES:
            raise unknown("mode", mode, MODES)
        max_pixels, patch = _budget(given.get("max_pixels"), given.get("patch", PATCH))
        parsed = cls(
            config=config,
            seed=whole("seed", given.get("seed", 0), least=-MAX_INDEX),
            mode=mode,
            levels=level_deck(given.get("level", 2)),
            query_id=given.get("query_id"),
            pins=parse_pins(given.get("params", {})),
            weights=task_weights(*mix) if config == ALL else ((config, 1),),
            twins=_flag("twins", given.get("twins", False)),
            scene_text=_flag("scene_text", given.get("scene_text", False)),
            frame=_frame(given.get("frame", PIXELS)),
            y_first=_flag("y_first", given.get("y_first", False)),
            max_pixels=max_pixels,
            patch=patch,
            looks=look_deck(given.get("look", VARIED)),
            solution=_flag("solution", given.get("solution", False)),
            guest=guest,
        )
        parsed._check_against_tasks()
        return parsed

    @property
    def task_names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.weights)

    @property
    def frame_columns(self) -> Fields:
        """`frame` and `y_first`, unless both are the defaults."""
        is_default = self.frame == PIXELS and not self.y_first
        return {} if is_default else {"frame": self.frame, "y_first": self.y_first}

    def task(self, name: str) -> Task[Any]:
        return self.guest or get_task(name)

    def as_dict(self) -> Fields:
        """JSON-ready options, from which `parse` makes an equal value."""
        counts = Counter(map(str, self.levels))
        as_weights = len(self.levels) > _LONGEST_LEVEL_LIST and math.gcd(*counts.values()) == 1
        levels = dict(counts) if as_weights else list(self.levels)
        looks = list(self.looks) if len(self.looks) > 1 else self.looks[0]
        return {
            "seed": self.seed,
            "mode": self.mode,
            "level": levels if len(self.levels) > 1 else self.levels[0],
            "query_id": self.query_id,
            "params": as_params(self.pins) or None,
            "tasks": dict(self.weights) if self.config == ALL else None,
            "twins": self.twins,
            "scene_text": self.scene_text,
            **self.frame_columns,
            **({"max_pixels": self.max_pixels, "patch": self.patch} if self.max_pixels else {}),
            **({"look": looks} if looks != VARIED else {}),
            **({"solution": True} if self.solution else {}),
        }

    def recipe(self, split: str, index: int) -> Recipe:
        """Row i of a mix is row i of the task, level, look and params that are dealt to it."""
        if split not in SPLITS:
            raise unknown("split", split, SPLITS)
        draw = index // 2 if self.twins else index
        name = self._task_deck[deal(len(self._task_deck), draw, "task", self.seed, split)]
        level = self.levels[deal(len(self.levels), draw, "level", self.seed, split)]
        return self.recipe_of(self.task(name), level, split, index)

    def by_task(self) -> list["Options"]:
        """Each task of a mix as a config of its own."""
        return [
            replace(self, config=name, weights=((name, 1),), pins=self._pins_of(self.task(name)))
            for name in self.task_names
        ]

    def unmixed(self) -> list["Options"]:
        """Each task, level, look and choice of params in a mix as a config of its own."""
        return [
            replace(one, levels=(level,), looks=(look,), pins=pins)
            for one in self.by_task()
            for level, look in product(dict.fromkeys(self.levels), dict.fromkeys(self.looks))
            for pins in {repr(pins): pins for pins in each_pinning(one.pins)}.values()
        ]

    @cached_property
    def _task_deck(self) -> tuple[str, ...]:
        return tuple(name for name, weight in self.weights for _ in range(weight))

    def recipe_of(self, task: Task[Any], level: int, split: str, index: int) -> Recipe:
        """The row that these options give if this task and level are dealt."""
        draw = index // 2 if self.twins else index
        look = self.looks[deal(len(self.looks), draw, "look", self.seed, split)]
        pins = dealt_pins(self._pins_of(task), draw, self.seed, split)
        query_id = self.query_id if len(task.query_ids) > 1 else None
        rest = self.twins, self.max_pixels, self.patch, look
        return Recipe(task, split, index, self.seed, level, query_id, pins, *rest)

    def _pins_of(self, task: Task[Any]) -> Pins:
        """In a mix, a param pins those tasks that have it."""
        if not self.pins or self.config != ALL:
            return self.pins
        known = params_of(task, self.levels[0], self.looks[0])
        return tuple(pin for pin in self.pins if pin[0] in known)

    def _check_against_tasks(self) -> None:
        tasks = list(map(self.task, self.task_names))
        if self.pins and self.config == ALL:
            known = sorted({name for task in tasks for name in params_of(task, self.levels[0])})
            for name, _ in self.pins:
                if name not in known:
                    raise unknown("param of these tasks", name, known, f"{LISTING} CONFIG")
        for task in tasks:
            if self.query_id is not None and self.query_id not in task.query_ids:
                raise unknown(f"query_id of {task.name}", self.query_id, task.query_ids)
            for look in set(self.looks):
                phrasings_in(task, look)
        for one in self.unmixed() if self.pins else ():
            task, (level,), (look,) = one.task(one.config), one.levels, one.looks
            check_pins(task, level, one.pins, look)
            if len(one.recipe(SPLITS[0], 0).choices.answers) < 2 and self.twins:
                raise OptionError(
                    f"Twins need two different answers, but params {dict(one.pins)} leave "
                    f"{task.name} only one. Drop twins, or a pin such as {target_of(task)}."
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


def indices_of(options: Options, split: str, num_examples: object, start_index: object) -> range:
    """The indexes of one split."""
    ranges = row_ranges(options, num_examples, start_index)
    if not isinstance(split, str) or split not in ranges:
        raise unknown("split", split, ranges)
    return ranges[split]


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise unknown(f"value of {name}", value, (True, False))
    return value


def _frame(frame: object) -> str:
    if isinstance(frame, str) and frame in NAMED_FRAMES:
        return frame
    raise OptionError(
        f"{unknown('frame', frame, NAMED_FRAMES)} For a model that writes pixels of a resized "
        "picture, give max_pixels."
    )


def _budget(max_pixels: object, patch: object) -> tuple[int | None, int]:
    side = whole("patch", patch, least=1)
    if max_pixels is None:
        if side != PATCH:
            raise OptionError("patch says how max_pixels rounds a picture's sides: give both.")
        return None, side
    if side > MAX_PATCH:
        raise OptionError(f"patch must be from 1 to {MAX_PATCH}, not {side}.")
    return whole("max_pixels", max_pixels, least=max(MIN_PIXELS, side * side)), side
