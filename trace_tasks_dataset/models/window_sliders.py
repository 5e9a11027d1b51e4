"""Sliders on even scales, of which only a few ticks are labelled. Values are in hundredths."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple, Self, TypeVar

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .scale import from_hundredths

S = TypeVar("S", bound="Mixer")

# A page's name; then each slider on it, and after a colon the ranges that it may have.
_PAGES = """
Sound; Volume (%): 0 100, 0 120, 0 150; Bass (dB): -12 12, -6 6; Treble (dB): -10 10, -15 15;
 Fade time (sec): 0 12, 0 4, 1 5; Delay (ms): 0 400, 50 250; Tempo (bpm): 60 180, 40 200;
 Reverb (%): 0 80, 0 60; Speed (x): 0.5 2.5, 0.5 2
Display; Brightness (%): 0 100, 20 100; Contrast: -50 50, 0 200; Text size (pt): 8 32, 10 30;
 Warmth (K): 3000 7000, 2500 6500; Gamma: 1 3, 1.4 2.6; Zoom (%): 50 200, 100 300;
 Timeout (min): 0 60, 0 30; Sharpness: 0 40, 0 24
Image; Exposure (EV): -2 2, -3 3; Saturation: -100 100, 0 200; Blur (px): 0 20, 0 48;
 Rotation (deg): -45 45, -30 30; Opacity (%): 0 100, 10 100; Grain: 0 50, 0 16;
 Quality: 40 100, 20 100; Vignette: 0 80, 0 1
Climate; Target (°C): 14 30, 16 28; Humidity (%): 30 70, 20 80; Fan (rpm): 400 2000, 0 1500;
 Timer (min): 0 120, 0 90; Offset (°C): -4 4, -2 2; Water (°C): 35 75, 40 70;
 Vent (%): 0 100, 0 60; Boost (min): 0 40, 0 30
Printing; Margin (mm): 0 40, 5 35; Scale (%): 50 150, 25 200; Ink density: -5 5, -20 20;
 Gutter (mm): 0 24, 0 16; Line height: 1 3, 1 2; Bleed (mm): 0 10, 0 6;
 Resolution (dpi): 200 1200, 150 600; Drying (sec): 0 60, 0 45
"""
_DIVISIONS = {1: (4, 5, 6, 8, 10), 2: (6, 8, 10, 12), 3: (10, 12, 15, 16, 20)}


def _ranges(text: str) -> list[tuple[int, ...]]:
    return [tuple(int(100 * Fraction(end)) for end in one.split()) for one in text.split(", ")]


PAGES = {
    page: {label: _ranges(ranges) for label, ranges in (one.split(": ") for one in sliders)}
    for page, *sliders in (
        row.split("; ") for row in _PAGES.replace("\n ", " ").strip().split("\n")
    )
}


def slider_id(place: int) -> str:
    return f"slider_{place + 1}"


class Slider(NamedTuple):
    label: str
    low: int
    step: int
    divisions: int
    labelled: tuple[int, ...]
    """Ticks count from 0 at the left end."""
    knob: int = 0

    def at(self, tick: int) -> str:
        return from_hundredths(self.low + self.step * tick)

    @property
    def value(self) -> str:
        return self.at(self.knob)

    @property
    def free_ticks(self) -> list[int]:
        return [tick for tick in range(self.divisions + 1) if tick not in self.labelled]


@dataclass(frozen=True)
class Mixer(Model):
    """No knob is on a labelled tick, and no two sliders have the same value."""

    page: str
    sliders: tuple[Slider, ...]

    def content(self) -> object:
        return tuple(sorted(slider[1:] for slider in self.sliders))

    def tallies(self) -> Mapping[str, float]:
        return {"sliders": len(self.sliders)}

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        taken = {slider.value for slider in self.sliders}
        for place, old in rng.shuffled(enumerate(self.sliders)):
            for tick in rng.shuffled(old.free_ticks):
                if old.at(tick) not in taken:
                    new = *self.sliders[:place], old._replace(knob=tick), *self.sliders[place + 1 :]
                    yield Edit(replace(self, sliders=new), "slide", {"slider": slider_id(place)})


@cache
def _scales(page: str, label: str, level: int) -> list[tuple[int, int, int]]:
    """Those with a round step: a whole one below level 3."""
    return [
        (low, step, count)
        for low, high in PAGES[page][label]
        for count in _DIVISIONS[min(level, 3)]
        for step, rest in [divmod(high - low, count)]
        if not rest and str(step).rstrip("0") in ("1", "2", "3", "4", "5", "15", "25")
        if level >= 3 or step % 100 == 0
    ]


def random_mixer(rng: Rng, kind: type[S], level: int, count: int) -> S:
    """From level 4 the labels are on two inner ticks, and at 5 the knob is beyond them."""
    page, sliders = rng.choice(list(PAGES)), []
    for label in rng.sample((one for one in PAGES[page] if _scales(page, one, level)), count):
        low, step, ticks = rng.choice(_scales(page, label, level))
        labelled: tuple[int, ...] = (0, ticks)
        if level >= 4:
            first = rng.between(2, ticks - 6)
            labelled = first, rng.between(first + 3, min(first + 8, ticks - 2))
        elif ticks % 2 == 0 and (level == 1 or rng.chance(0.3)):
            labelled = 0, ticks // 2, ticks
        slider = Slider(label, low, step, ticks, labelled)
        free = [k for k in slider.free_ticks if level < 5 or not labelled[0] < k < labelled[-1]]
        sliders.append(slider._replace(knob=rng.choice(free)))
    require(len({slider.value for slider in sliders}) == count, "two sliders agree")
    return kind(page, tuple(sliders))
