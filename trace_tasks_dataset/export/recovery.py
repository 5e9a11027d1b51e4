"""Work out a config's options from its rows, helped by whatever is left of the manifest and card.

A row names its own task, level, look and params, but not the weights by which they were dealt. So
each candidate for those is dealt again, and kept only if it gives every row what that row has.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from ..core.errors import OptionError
from ..core.types import Fields
from ..generation.mixes import MAX_DECK
from ..generation.options import Options
from ..generation.pins import MAX_PINNINGS, dealt_pins
from ..generation.registry import ALL, get_task, is_task
from .claims import DEALT, Claims, Origin, as_written, option_problem
from .manifest import Config
from .remains import values_in

_RELEASED_SUITE = "core40"


def with_options(config: Config, origins: Sequence[Origin], remains: Sequence[str]) -> Config:
    """The config with options that these rows agree with. `remains` are texts to look in."""
    first, mixed = origins[0], config.name == ALL
    seen: dict[str, list[Any]] = {
        name: [o.general.get(name) for o in origins] for name in first.general
    }
    seen["tasks"] = [origin.task for origin in origins]
    pins = {name for origin in origins for name in origin.params}
    params = {n: _one_or_all([o.params[n] for o in origins if n in o.params]) for n in sorted(pins)}
    general = {name: _one_or_all(seen[name]) for name in first.general}
    options: Fields = dict.fromkeys(("seed", "mode", "level")) | {
        "query_id": next((origin.query_id for origin in origins if origin.query_id), None),
        "params": params or None,
        "tasks": dict.fromkeys(sorted(set(seen["tasks"])), 1) if mixed else None,
        **general,
    }
    in_doubt = {
        "level": True,
        "tasks": mixed,
        "look": isinstance(general["look"], list),
        "params": any(isinstance(value, list) for value in params.values()),
    }
    config = replace(config, options=options, guessed=[name for name in in_doubt if in_doubt[name]])
    # Draws, not rows: twins are dealt in pairs.
    step = 2 if general["twins"] else 1
    for name in dict.fromkeys(("tasks", *DEALT, "query_id", "params", *general)):
        candidates: Iterator[Any] = (v for text in remains for v in values_in(text, name))
        if name == "params" and name in config.guessed:
            lists = {pin: _list_of(pin, origins, step) or value for pin, value in params.items()}
            candidates = chain(candidates, [lists])
        elif name in config.guessed:
            dealt = {
                origin.index // step: value
                for origin, value in zip(origins, seen[name], strict=True)
                if origin.split == first.split
            }
            decks = _decks(dealt, set(seen[name]))
            listed = (_as_option(name, deck) for deck in decks)
            more = _mixes(set(seen[name]), decks) if name == "tasks" else listed
            candidates = chain(candidates, more, [config.options[name]])
        trials = (_trial(config, name, value) for value in candidates)
        config = next((trial for trial in trials if _fits(trial, name, origins)), config)
    return replace(config, options=as_written(config.options))


def _trial(config: Config, name: str, value: Any) -> Config:
    versions = config.task_versions
    if name == "tasks" and isinstance(value, dict):
        # A task that no row was dealt has no version to record but the installed one.
        installed = {task: get_task(task).version for task in value if is_task(task)}
        versions = dict(sorted((installed | versions).items()))
    guessed = [other for other in config.guessed if other != name]
    options = config.options | {name: value}
    return replace(config, options=options, task_versions=versions, guessed=guessed)


def _fits(config: Config, name: str, origins: Sequence[Origin]) -> bool:
    # Less the task versions, so that other options, yet to be found, are not held against it.
    alone = replace(config, task_versions={"": ""}, splits={})
    if option_problem(alone if name in ("tasks", *DEALT) else replace(config, splits={})):
        return False
    claims = Claims(config)
    return not any(name in claims.disputed(origin) for origin in origins)


def _decks(dealt: dict[int, Any], values: set[Any]) -> Iterator[Counter[Any]]:
    """For each size of deck, what a whole one holds, if that is every value and the next agrees."""
    first = min(dealt)
    for size in range(len(values), min(len(dealt), MAX_DECK) + 1):
        start = -(-first // size) * size
        deck, following = (
            Counter(dealt.get(at + k) for k in range(size)) for at in (start, start + size)
        )
        del following[None]
        if deck.keys() == values and following <= deck:
            yield deck


def _as_option(name: str, deck: Counter[Any]) -> Any:
    return Options.parse(ALL, **{name: sorted(deck.elements())}).as_dict()[name]


def _list_of(param: str, origins: Sequence[Origin], step: int) -> list[Any] | None:
    """The shortest list of which each place was dealt, and always gave one value.

    Not by whole decks, as in a mix only some tasks' rows have the param.
    """
    rows = [origin for origin in origins if param in origin.params]
    if len({json.dumps(row.params[param]) for row in rows}) == 1:
        return None
    for size in range(2, min(len(rows), MAX_PINNINGS) + 1):
        places, values = ((param, tuple(range(size))),), dict[int, Any]()
        for row in rows:
            [(_, place)] = dealt_pins(places, row.index // step, row.general["seed"], row.split)
            if values.setdefault(place, row.params[param]) != row.params[param]:
                break
        else:
            if len(values) == size:
                return [values[place] for place in range(size)]
    return None


def _mixes(seen: set[str], decks: Iterator[Counter[str]]) -> Iterator[dict[str, int]]:
    """Weights to try: those of whole decks, then the usual mixes, which few rows cannot show."""
    yield from (dict(sorted(deck.items())) for deck in decks if math.gcd(*deck.values()) == 1)
    domains = sorted({get_task(name).domain for name in seen if is_task(name)})
    for tasks in (None, _RELEASED_SUITE, domains):
        with suppress(OptionError):
            yield dict(Options.parse(ALL, tasks=tasks).weights)


def _one_or_all(values: list[Any]) -> Any:
    distinct = list({json.dumps(value): value for value in values}.values())
    return distinct[0] if len(distinct) == 1 else sorted(distinct, key=str)
