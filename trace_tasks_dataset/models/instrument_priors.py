"""Instruments at random, with scales that a maker might have chosen."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from ..core.errors import require
from ..core.knobs import by_level
from ..core.rng import Rng
from .instrument import Band, Gauge, Item, Range
from .scale import Scale


class Quantity(NamedTuple):
    unit: str
    spans: tuple[int, int]
    """The least and the most that a scale covers."""
    forms: str
    larger: tuple[str, int] | None = None
    """Another unit, and its worth."""
    signed: bool = False


QUANTITIES = (
    Quantity("kPa", (100, 1000), "dial dial edgewise", ("bar", 100)),
    Quantity("psi", (15, 300), "dial"),
    Quantity("°C", (40, 160), "thermometer thermometer dial edgewise", signed=True),
    Quantity("°F", (80, 250), "thermometer thermometer dial", signed=True),
    Quantity("mL", (5, 60), "cylinder cylinder burette"),
    Quantity("mL", (100, 1000), "cylinder beaker", ("L", 1000)),
    Quantity("N", (2, 100), "spring spring dial"),
    Quantity("g", (200, 5000), "spring dial", ("kg", 1000)),
    Quantity("V", (2, 300), "meter meter dial edgewise", signed=True),
    Quantity("mA", (100, 3000), "meter meter edgewise", ("A", 1000)),
    Quantity("A", (1, 60), "meter dial edgewise", signed=True),
    Quantity("W", (400, 5000), "meter dial", ("kW", 1000)),
    Quantity("km/h", (60, 240), "dial"),
    Quantity("rpm", (1500, 9000), "dial meter"),
    Quantity("L/min", (4, 120), "dial edgewise"),
)
PANEL_FORMS = ("dial", "meter", "edgewise")
"""Those with a needle or a slider on a printed face."""
_NAMES = (
    "North South East West Central Annex",
    "Inlet Outlet Main Reserve Bypass Return",
    "Trial Control Sample Spare Standard Backup",
    "Alpha Beta Gamma Delta Sigma Omega",
    "Workshop Cellar Depot Garage Yard Loft",
)
_LONGEST_NUMBER = 4
_SIZES = (1, 10, 100, 1000, 10000)
_USUAL_SPANS = (2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
# A step's leading digits, and its parts. A level has those of the level before, too.
_CUTS = by_level(
    ((10, 10), (50, 5), (10, 2)),
    ((10, 5), (20, 10), (20, 4), (50, 10), (20, 2), (30, 3), (40, 4)),
    ((10, 4), (20, 5), (25, 5), (30, 6), (40, 8)),
    ((20, 8), (25, 10), (15, 3), (40, 5)),
    ((50, 4), (15, 6), (30, 5)),
)


@cache
def _all_scales(level: int, steps: int, divisions: int) -> list[tuple[int, Scale]]:
    """Each with its span in hundredths."""
    cuts = (cut for easier in range(1, level + 1) for cut in _CUTS[easier])
    return [
        (digits * size * count, Scale(Fraction(0), Fraction(digits * size, 100), parts, count))
        for (digits, parts), size, count in product(cuts, _SIZES, range(3, steps + 1))
        if 12 <= parts * count <= divisions
    ]


@cache
def _scales(level: int, form: str, least: int, most: int) -> list[Scale]:
    room = (6, 40) if form in ("meter", "edgewise") else (10, 50)
    return [scale for span, scale in _all_scales(level, *room) if least <= span / 100 <= most]


def _shrunk(scale: Scale, by: int) -> Scale:
    return scale._replace(low=scale.low / by, step=scale.step / by) if by > 1 else scale


def random_gauge(
    rng: Rng, level: int, label: str, quantity: Quantity, forms: Sequence[str], worth: int = 1
) -> Gauge:
    """With a `worth`, it is marked in the quantity's larger unit."""
    while True:
        form = rng.choice(forms)
        scales = _scales(level, form, *quantity.spans)
        require(scales, "no scale suits the instrument")
        scale, on_panel = _shrunk(rng.choice(scales), worth), form in PANEL_FORMS
        if quantity.signed and level > (1 if form == "thermometer" else 2) and rng.chance(0.6):
            below = rng.between(1, scale.steps // 2)
            scale = scale._replace(low=-scale.step * max(1, min(below, 50 // scale.step)))
        elif on_panel and level > 2 and rng.chance(0.25):
            scale = scale._replace(low=scale.step * rng.between(1, 3))
        multiplier = 1
        if on_panel and level > 3 and scale.step >= 10 and rng.chance(0.6):
            multiplier = 100 if scale.step >= 100 else 10
            scale = _shrunk(scale, multiplier)
        if max(map(len, scale.numbers())) <= _LONGEST_NUMBER:
            break
        require(rng.chance(0.9), "the numbers are too long")
    unit = quantity.larger[0] if quantity.larger and worth > 1 else quantity.unit
    is_reversed = on_panel and level > 4 and rng.chance(0.4)
    tick = rng.between(1, scale.divisions - 1)
    return Gauge(label, form, unit, scale, tick, multiplier, is_reversed, worth=worth)


def _labels(rng: Rng, count: int) -> Sequence[str]:
    """Not from A, which is a unit."""
    return "PQRSTU"[:count] if rng.chance(0.4) else rng.sample(rng.choice(_NAMES).split(), count)


def _forms(quantity: Quantity, level: int) -> list[str]:
    return [form for form in quantity.forms.split() if form != "burette" or level > 2]


def mixed_gauges(rng: Rng, level: int, count: int) -> tuple[Gauge, ...]:
    pairs = zip(_labels(rng, count), rng.sample(QUANTITIES, count), strict=True)
    return tuple(random_gauge(rng, level, name, one, _forms(one, level)) for name, one in pairs)


def like_gauges(rng: Rng, level: int, count: int) -> tuple[Gauge, ...]:
    """Of one quantity, with spans that are alike. From level 4, in two units."""
    quantity = rng.choice([one for one in QUANTITIES if one.larger or level < 4])
    least, most = quantity.spans
    middle = rng.choice([span for span in _USUAL_SPANS if least <= span <= most])
    quantity = quantity._replace(spans=(max(least, middle // 2), min(most, middle * 2)))
    worths = [1] * count
    if quantity.larger and level > 3:
        worths = rng.shuffled(
            [quantity.larger[1], 1, *rng.sample((1, quantity.larger[1]), count - 2)]
        )
    pairs, forms = zip(_labels(rng, count), worths, strict=True), _forms(quantity, level)
    return tuple(random_gauge(rng, level, name, quantity, forms, worth) for name, worth in pairs)


def banded_gauges(rng: Rng, level: int, count: int) -> tuple[Gauge, ...]:
    """A control panel. Every reading is a few divisions from a limit, on one side or the other."""
    panel = [one for one in QUANTITIES if set(PANEL_FORMS) & set(one.forms.split())]
    unsafe, reach = rng.between(0, count), 5 if level < 3 else 3
    sides, gauges = rng.shuffled([1] * unsafe + [-1] * (count - unsafe)), []
    for label, side in zip(_labels(rng, count), sides, strict=True):
        quantity = rng.choice(panel)
        forms = [form for form in quantity.forms.split() if form in PANEL_FORMS]
        gauge = random_gauge(rng, level, label, quantity, forms)
        gauges.append(_banded(rng, gauge, side, reach, level > 3 and rng.chance(0.6)))
    return tuple(gauges)


def _banded(rng: Rng, gauge: Gauge, side: int, reach: int, as_tolerance: bool) -> Gauge:
    """The pointer and the band's width come first, so that neither tells which `side` it is on."""
    divisions = gauge.scale.divisions
    near = min(reach, divisions // 6)
    tick, least = rng.between(near, divisions - near), near // 2 + 1
    rooms = {1: divisions - tick - near, -1: tick - near}
    way = rng.choice([way for way, room in rooms.items() if room >= 2 * least])
    width = 2 * rng.between(least, rooms[way] // 2)
    limit = tick + way * side * rng.between(1, near)
    low, high = sorted((limit, limit + way * width))
    return gauge._replace(tick=tick, band=Band(low, high, as_tolerance))


# The tops of a meter's rows, its steps, and their parts.
_FACES = (
    ((10, 50, 250), 5, 10),
    ((5, 25, 100), 5, 10),
    ((10, 20, 50), 5, 10),
    ((5, 15, 100), 5, 10),
    ((6, 15, 30), 3, 10),
    ((3, 12, 60), 6, 5),
    ((6, 30, 120), 6, 5),
    ((3, 15, 60), 3, 10),
    ((4, 20, 80), 4, 10),
    ((2, 10, 40), 4, 5),
    ((8, 20, 100), 4, 10),
    ((10, 25, 50), 5, 5),
    ((5, 20, 100), 5, 5),
    ((10, 50, 200), 5, 4),
    ((5, 10, 30), 5, 4),
    ((4, 16, 80), 4, 8),
    ((8, 40, 200), 4, 8),
    ((6, 12, 30), 6, 4),
    ((3, 60, 150), 6, 5),
    ((15, 30, 60), 5, 6),
)
_POWERS = by_level((0,), (-1, 0, 1), (-2, -1, 1), (-3, -2, -1, 1), (-4, -3, -2, -1))


def ranged_face(
    rng: Rng, level: int, count: int
) -> tuple[str, tuple[Scale, ...], tuple[Range, ...]]:
    """A unit, rows of numbers, and ranges. From level 4 the small ones are in thousandths."""
    tops, steps, parts = rng.choice(_FACES)
    rows = tuple(Scale(Fraction(0), Fraction(top, steps), parts, steps) for top in tops)
    unit = rng.choice(("V", "A") if level > 3 else ("V", "mA", "mV"))
    sizes = [
        (size, row)
        for (row, top), power in product(enumerate(tops), _POWERS[level])
        if (size := top * Fraction(10) ** power) <= (30 if unit == "A" else 1200)
    ]
    require(len(sizes) >= count, "too few ranges")
    ranges = tuple(
        Range(size * 1000, f"m{unit}", row, Fraction(1, 1000))
        if level > 3 and size < 1
        else Range(size, unit, row)
        for size, row in sorted(rng.sample(sizes, count))
    )
    return unit, rows, ranges


ITEMS = ("pencil", "crayon", "nail", "screw", "match", "key", "ribbon", "candle", "brush", "straw")
# A ruler's unit, its step and parts, and the least and most steps.
_RULERS = by_level(
    (("cm", 1, 2, 12, 18), ("cm", 1, 1, 15, 20)),
    (
        *(("cm", 1, 10, 8, 11), ("cm", 1, 5, 10, 15), ("mm", 10, 10, 8, 11), ("mm", 10, 5, 9, 14)),
        *(("cm", 2, 4, 7, 10), ("inches", 1, 4, 6, 9), ("inches", 1, 8, 5, 8)),
    ),
    (("cm", 1, 10, 8, 11), ("cm", 2, 10, 6, 9), ("mm", 10, 5, 9, 14), ("inches", 1, 8, 5, 8)),
    (("cm", 2, 8, 6, 9), ("mm", 20, 10, 6, 9), ("inches", 1, 8, 6, 8), ("inches", 1, 16, 4, 6)),
    (("cm", 2, 8, 6, 9), ("mm", 25, 10, 5, 8), ("cm", 5, 20, 3, 5), ("inches", 1, 16, 4, 6)),
)


def random_ruler(rng: Rng, level: int) -> tuple[str, Scale]:
    """From level 3 it is a piece of a broken one."""
    unit, step, parts, least, most = rng.choice(_RULERS[level])
    low = step * rng.between(1, 6) * (level > 2)
    return unit, Scale(Fraction(low), Fraction(step), parts, rng.between(least, most))


def random_items(rng: Rng, divisions: int, count: int) -> tuple[Item, ...]:
    items = []
    for name in rng.sample(ITEMS, count):
        length = rng.between(-(-divisions // 5), divisions * 4 // 5)
        start = rng.between(1, divisions - 1 - length)
        items.append(Item(name, start, start + length))
    return tuple(items)


SUPPLIES = (
    ("Electricity", "kWh"),
    ("Gas", "cubic feet"),
    ("Gas", "cubic metres"),
    ("Water", "gallons"),
    ("Water", "litres"),
    ("Solar yield", "kWh"),
    ("Heating oil", "litres"),
    ("Running time", "hours"),
)


def random_count(rng: Rng, dials: int, close_calls: int) -> int:
    """A close call is a 9 or a 0, which leaves the pointer on its left almost on a digit."""
    digits = [rng.between(1, 9), *(rng.below(10) for _ in range(dials - 1))]
    for place in rng.sample(range(1, dials), close_calls):
        digits[place] = rng.choice((9, 9, 0))
    return int("".join(map(str, digits)))
