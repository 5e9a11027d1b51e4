"""From an id back to the options that make its row."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from ..core.errors import OptionError
from ..core.ids import Series
from .choices import Pins, params_of
from .options import Options
from .pins import each_pinning, parse_pins
from .registry import get_task


def options_of(series: Series, params: Mapping[str, Any], **prompting: Any) -> Options:
    """The id holds a hash of the query, twins and params. Two params or more must be given."""
    task = get_task(series.task)
    known = params_of(task, series.level, series.look)
    plain = {"seed": series.seed, "level": series.level, "look": series.look, **prompting}
    plain |= {"max_pixels": series.max_pixels, "patch": series.patch}
    recipe = Options.parse(task.name, **plain).recipe(series.split, 0)
    given = each_pinning(tuple(pin for pin in parse_pins(params) if pin[0] in known))
    singles = [((name, value),) for name, values in known.items() for value in values]
    candidates: list[Pins] = [(), *given, *singles]
    for pins, twins, query_id in product(candidates, (False, True), (None, *task.query_ids)):
        if replace(recipe, pins=pins, twins=twins, query_id=query_id).series_id == series:
            return Options.parse(
                task.name, **plain, params=dict(pins), twins=twins, query_id=query_id
            )
    raise OptionError(
        f"The rows {series}-N were made with {'other' if params else 'several'} params, which "
        "their ids only hash. Give the --params that made them, or their export as --data."
    )
