"""What a manifest says about its rows: whether that is well formed, and whether the rows agree.

Each row records the options that made it, so none of this draws a row or needs its task.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .. import __version__
from ..core.errors import InputError, OptionError
from ..core.types import VARIED, Fields
from ..generation.options import Options
from ..generation.pins import dealt_pins, parse_pins
from ..generation.recipe import Recipe
from ..generation.registry import ALL, get_task, is_task, list_tasks
from ..rows.row import recipe_of
from .manifest import MANIFEST, Config, Manifest, Shard
from .reading import Row
from .trainers import chat_for

OF_TASKS = ("query_id", "params", "tasks")
"""The options whose valid values depend on the tasks."""
DEALT = ("level", "look")
"""Those of the others that may differ among the rows of one config."""
_NEVER_NULL = ("seed", "mode", "level", "twins", "scene_text")
_SHA256 = re.compile(r"[0-9a-f]{64}")


@dataclass(frozen=True)
class Origin:
    """What a row says of its own making."""

    task: str
    split: str
    index: int
    asked: str
    """The query that was asked, whether or not the option `query_id` chose it."""
    query_id: str | None
    params: Fields
    general: Fields
    """The other options, as a manifest writes them, and `look` even if it is the default."""


def origin_of(row: Row) -> Origin:
    recipe = recipe_of(row)
    try:
        place = (row["task"], recipe.pop("split"), recipe.pop("index"), row["query_id"])
        general = _general({name: v for name, v in recipe.items() if name != "task"})
        return Origin(*place, recipe.get("query_id"), dict(recipe.get("params") or {}), general)
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"This row's recipe cannot be read: {error}") from None


def option_problems(manifest: Manifest) -> Iterator[str]:
    """A sentence for each config with a value that no export would have written."""
    for config in manifest.configs.values():
        if problem := option_problem(config):
            yield f"{MANIFEST} is damaged, in the config {config.name}: {problem}"


def option_problem(config: Config) -> str | None:
    options, versions = config.options, config.task_versions
    if not _is_newer(config):
        try:
            _general(options)
            parse_pins(options.get("params") or {})
            chat_for(config.format, config.chat)
            # What a task takes may change with its version.
            tasks = options.get("tasks")
            listed = [*versions, *(tasks if isinstance(tasks, dict) else ())]
            if all(
                is_task(name) and get_task(name).version == versions.get(name) for name in listed
            ):
                Options.parse(config.name, **options)
        except (OptionError, TypeError) as error:
            return str(error)
    for name, value in options.items():
        if not _is_well_formed(name, value, config):
            return f"{name} cannot be {json.dumps(value):.80}."
    recorded = (*versions.values(), *config.library_versions.values())
    if not versions or not all(isinstance(version, str) for version in recorded):
        return "its versions are missing, or are not text."
    if not all(isinstance(column, dict) and "name" in column for column in config.columns):
        return "a column has no name."
    for shard in (shard for split in config.splits.values() for shard in split.shards):
        if not has_checksum(shard):
            return f"the size or checksum of {shard.path} is impossible."
    return None


def has_checksum(shard: Shard) -> bool:
    return bool(_SHA256.fullmatch(shard.sha256)) and shard.bytes >= 0


def _is_newer(config: Config) -> bool:
    """Whether a later release made it, whose options we cannot judge."""
    made_by = str(config.library_versions.get("trace-tasks-dataset"))
    theirs, ours = ([int(n) for n in re.findall(r"\d+", v)[:3]] for v in (made_by, __version__))
    return theirs > ours


def is_understood(config: Config) -> bool:
    """Whether this release can follow the options."""
    try:
        _general(config.options)
        parse_pins(config.options.get("params") or {})
    except OptionError:
        return False
    return True


class Claims:
    """The well-formed options of a config, to hold against its rows."""

    def __init__(self, config: Config) -> None:
        self._name, self._options, self._guessed = config.name, config.options, config.guessed
        self._general = _general(config.options)
        general = {name: value for name, value in config.options.items() if name not in OF_TASKS}
        # Levels, looks and params are dealt whatever the tasks are, and tasks whatever those are.
        self._any_task = _with_any_task(general)
        self._pins = parse_pins(config.options.get("params") or {})
        self._tasks = _parsed(ALL, general | {"tasks": config.options.get("tasks")})
        same = all(
            is_task(name) and get_task(name).version == version
            for name, version in config.task_versions.items()
        )
        self._whole = _parsed(config.name, config.options) if same else None

    def disputed(self, origin: Origin) -> dict[str, Any]:
        """The options that cannot have made this row, each with what the row has."""
        found = {
            name: origin.general.get(name)
            for name in self._general | origin.general
            if not _allows(self._general.get(name), origin.general.get(name))
        }
        # Another seed deals everything anew, and that says nothing more.
        place = None if found.keys() & {"seed", "twins"} else (origin.split, origin.index)
        recipe = self._any_task.recipe(*place) if place else None
        for name in DEALT:
            if (
                recipe
                and name not in self._guessed
                and getattr(recipe, name) != origin.general[name]
            ):
                found[name] = origin.general[name]
        if not self._has_task(origin.task, place):
            found["tasks" if self._name == ALL else "name"] = origin.task
        if self._options.get("query_id") not in (origin.query_id, origin.query_id or origin.asked):
            found["query_id"] = origin.query_id
        dealt = None if "params" in self._guessed else recipe
        if not self._has_params(origin, dealt, is_known=not found and "tasks" not in self._guessed):
            found["params"] = origin.params
        return found

    def _has_task(self, task: str, place: tuple[str, int] | None) -> bool:
        if self._name != ALL:
            return task == self._name
        if place and self._tasks and "tasks" not in self._guessed:
            return self._tasks.recipe(*place).task.name == task
        return task in (self._options.get("tasks") or ())

    def _has_params(self, origin: Origin, dealt: Recipe | None, *, is_known: bool) -> bool:
        """`is_known` says that the options deal this row its task."""
        if dealt and is_known and self._whole:
            pins = self._whole.recipe(dealt.split, dealt.index).pins
            return bool(json.loads(json.dumps(dict(pins))) == origin.params)
        params = self._options.get("params") or {}
        if dealt:
            params = dict(dealt_pins(self._pins, dealt.draw_index, dealt.seed, dealt.split))
        # In a mix, a row has only the params that its task knows.
        names = origin.params if self._name == ALL else origin.params | params
        return all(_allows(params.get(name), origin.params.get(name)) for name in names)


def _allows(claimed: Any, actual: Any) -> bool:
    """Whether a row may have this value. A list, or weights, give several to draw from."""
    drawn_from = claimed if isinstance(claimed, list | dict) else ()
    return claimed == actual or str(actual) in map(str, drawn_from)


def _is_well_formed(name: str, value: Any, config: Config) -> bool:
    if name == "tasks" and config.name == ALL:
        weights = value.values() if isinstance(value, dict) else ()
        return bool(weights) and all(type(weight) is int and weight > 0 for weight in weights)
    if value is None:
        return name not in _NEVER_NULL
    kinds = {"seed": int, "query_id": str, "params": dict, "tasks": type(None)}
    return type(value) is kinds.get(name, type(value))


def _general(options: Mapping[str, Any]) -> Fields:
    """The options that do not depend on the tasks, checked, with their defaults filled in."""
    return _checked(json.dumps({name: v for name, v in options.items() if name not in OF_TASKS}))


@lru_cache(maxsize=256)
def _checked(options: str) -> Fields:
    parsed: Fields = json.loads(json.dumps(_with_any_task(json.loads(options)).as_dict()))
    parsed.setdefault("look", VARIED)
    return {name: value for name, value in parsed.items() if name not in OF_TASKS}


def as_written(options: Fields) -> Fields:
    """The options in the order of a manifest, less the defaults that it leaves out."""
    general = {name: value for name, value in options.items() if name not in OF_TASKS}
    return {name: options[name] for name in _with_any_task(general).as_dict()}


def _with_any_task(general: Fields) -> Options:
    return Options.parse(list_tasks()[0], **general)


def _parsed(config: str, options: Fields) -> Options | None:
    try:
        return Options.parse(config, **options)
    except OptionError:  # Some task of the mix has gone or changed.
        return None
