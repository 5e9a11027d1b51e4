"""Titles, axis labels and the names of categories and series. The data are made up."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.knobs import letters
from ..core.rng import Rng
from .table_subjects import LETTERED, PERIODS, PLACES, SUBJECTS

_TIMES = {label for label, _ in PERIODS}
_SHORT_PERIODS = [one for one in PERIODS if max(map(len, one[1])) <= 4]
_TITLES = ("{} by {}", "{} by {}", "{} per {}", "{}, by {}", "{}")


class Names(NamedTuple):
    title: str
    value_label: str
    category_label: str
    categories: tuple[str, ...]
    series: tuple[str, ...]

    @property
    def timed(self) -> bool:
        return self.category_label in _TIMES


def any_names(rng: Rng, categories: int, series: int) -> Names:
    """Places, or less often times."""
    if rng.chance(1 / 3):
        return time_names(rng, categories, series)
    label = rng.choice([label for label, names in PLACES.items() if len(names) >= categories])
    return _names(rng, label, rng.sample(PLACES[label], categories), series)


def lettered_names(rng: Rng, categories: int, series: int) -> Names:
    """The categories are the option letters."""
    return _names(rng, rng.choice(LETTERED), letters(categories), series)


def time_names(rng: Rng, categories: int, series: int) -> Names:
    """Consecutive years, quarters, months, weeks or days."""
    label, periods = rng.choice([one for one in PERIODS if len(one[1]) >= categories])
    first = rng.between(0, len(periods) - categories)
    return _names(rng, label, periods[first : first + categories], series)


def panel_names(rng: Rng, periods: int, series: int, panels: int) -> tuple[Names, list[str]]:
    """Periods whose names are short enough for small axes, and a place for each panel."""
    label, times = rng.choice([one for one in _SHORT_PERIODS if len(one[1]) >= periods])
    first = rng.between(0, len(times) - periods)
    kind = rng.choice([kind for kind, places in PLACES.items() if len(places) >= panels])
    names = _names(rng, kind, times[first : first + periods], series)
    return names._replace(category_label=label), rng.sample(PLACES[kind], panels)


def _names(rng: Rng, label: str, categories: Iterable[str], series: int) -> Names:
    subject, value_label, kinds = rng.choice(SUBJECTS)
    title = rng.choice(_TITLES).format(subject, label.lower())
    return Names(title, value_label, label, tuple(categories), tuple(rng.sample(kinds, series)))
