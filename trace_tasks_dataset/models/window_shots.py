"""Two screenshots of one list of settings, between which one control was changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .window_sliders import PAGES
from .window_switches import GROUPS

S = TypeVar("S", bound="Comparison")

NOTCHES = 5
"""The places of a small slider's knob."""

_MENUS = {
    "Theme": "Light Dark Sepia System",
    "Language": "English Spanish Swedish Danish",
    "Paper size": "A3 A4 A5 Letter",
    "Week starts": "Monday Sunday Saturday",
    "Units": "Metric Imperial",
    "Sort by": "Name Date Size Type",
    "Refresh": "Hourly Daily Weekly",
    "Export as": "PDF PNG SVG CSV",
    "Frame rate": "24 25 30 60",
    "Density": "Compact Cosy Roomy",
}
_RADIOS = {"Clock": "12h 24h", "Layout": "List Grid", "Cursor": "Bar Box", "Scroll": "Page Line"}
_TOGGLES = [label for main, branches in GROUPS for label in (main, *(b[0] for b in branches))]
_LEVELS = [label.partition(" (")[0] for sliders in PAGES.values() for label in sliders]


class Control(NamedTuple):
    label: str
    kind: str
    states: tuple[str, ...]
    state: str = ""


def control_id(shot: str, place: int) -> str:
    return f"{shot}_{place + 1}"


@dataclass(frozen=True)
class Comparison(Model):
    before: tuple[Control, ...]
    after: tuple[Control, ...]

    @property
    def shots(self) -> dict[str, tuple[Control, ...]]:
        return {"before": self.before, "after": self.after}

    @property
    def common(self) -> list[str]:
        """The labels that both shots show, in the order of the second."""
        shown = {control.label for control in self.before}
        return [control.label for control in self.after if control.label in shown]

    def changed_at(self, rng: Rng, label: str) -> Self:
        """With this control changed, and no other."""
        old = {control.label: control for control in self.before}
        state = rng.choice([state for state in old[label].states if state != old[label].state])
        old[label] = old[label]._replace(state=state)
        return replace(self, after=tuple(old.get(one.label, one) for one in self.after))

    def content(self) -> object:
        return tuple(sorted((one.label, one.state) for one in self.before))

    def tallies(self) -> Mapping[str, float]:
        shots = self.shots.items()
        return {f"on {name}": sum(one.state == "on" for one in shot) for name, shot in shots}

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for label in rng.shuffled(self.common):
            yield Edit(self.changed_at(rng, label), "change_another", {"label": label})


def random_comparison(rng: Rng, kind: type[S], common: int, shuffled: bool, unshared: int) -> S:
    """Each shot also has so many `unshared` controls of its own."""
    count, notches = common + 2 * unshared, tuple(map(str, range(1, NOTCHES + 1)))
    pool = [
        *(Control(k, "menu", tuple(_MENUS[k].split())) for k in rng.sample(_MENUS, count // 5)),
        *(Control(k, "radio", tuple(_RADIOS[k].split())) for k in rng.sample(_RADIOS, count // 7)),
        *(Control(label, "slider", notches) for label in rng.sample(_LEVELS, count // 4)),
    ]
    for label in rng.sample(_TOGGLES, count - len(pool)):
        pool.append(Control(label, rng.choice(("switch", "checkbox")), ("off", "on")))
    controls = [one._replace(state=rng.choice(one.states)) for one in rng.shuffled(pool)]
    before, after = controls[: count - unshared], controls[unshared:]
    if shuffled:
        before, after = rng.shuffled(before), rng.shuffled(after)
    return changed_anywhere(rng, kind(tuple(before), tuple(after)))


def changed_anywhere(rng: Rng, shots: S) -> S:
    return shots.changed_at(rng, rng.choice(shots.common))
