"""Switches in groups, where each depends on those that it is indented under."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

S = TypeVar("S", bound="Switchboard")

# A group's main switch; then each switch under it, and after a colon the one under that.
_GROUPS = """
Notifications; Alert sounds: Repeat sound; Banners: Show previews; Badges: Unread count
Cloud sync; Sync photos: Keep originals; Sync contacts: Merge duplicates; Sync notes: Attachments
Location; Weather: Storm warnings; Geotag photos: Add altitude; Maps: Traffic alerts
Auto-correct; Spelling: Learn words; Grammar: Style hints; Capitals: Fix names
Backups; Daily backup: Verify copies; Encryption: Ask for key; Version history: Keep drafts
Accessibility; Captions: Speaker names; Screen reader: Read hints; Magnifier: Track cursor
Power saving; Dim screen: Fade slowly; Pause apps: Spare music; Sleep timer: Wake on tap
Updates; Auto-install: Restart at night; Beta channel: Send feedback; Release notes: Email digest
Privacy guard; Block trackers: Strict mode; Clear cookies: Keep logins; Hide activity: Hide status
Wireless; Hotspot: Guest access; Roaming: Data warning; Nearby share: Auto-accept
Editor aids; Line numbers: Relative lines; Word wrap: Wrap marks; Autosave: Format on save
Camera extras; Grid lines: Horizon guide; Flash: Red-eye fix; Stabiliser: Action mode
"""
GROUPS = [
    (main, [tuple(branch.split(": ")) for branch in branches])
    for main, *branches in (line.split("; ") for line in _GROUPS.strip().splitlines())
]


def switch_id(place: int) -> str:
    return f"switch_{place + 1}"


@dataclass(frozen=True)
class Switchboard(Model):
    labels: tuple[str, ...]
    above: tuple[tuple[int, ...], ...]
    """For each switch, the places of those that it depends on."""
    on: tuple[bool, ...]

    def is_enabled(self, place: int) -> bool:
        return all(self.on[other] for other in self.above[place])

    def flipped(self, place: int) -> tuple[bool, ...]:
        return (*self.on[:place], not self.on[place], *self.on[place + 1 :])

    def content(self) -> object:
        return self.above, self.on

    def tallies(self) -> Mapping[str, float]:
        return {"switches": len(self.on), "on": sum(self.on)}

    def local(self, operand: object) -> Mapping[str, float]:
        if operand not in self.labels:
            return {}
        place = self.labels.index(operand)
        return {"on": self.on[place], "depth": len(self.above[place])}

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for place in rng.shuffled(range(len(self.on))):
            yield Edit(replace(self, on=self.flipped(place)), "flip", {"switch": switch_id(place)})


def random_switches(rng: Rng, kind: type[S], groups: int, nested: float) -> S:
    """`nested` is the chance that an indented switch has another under it."""
    labels: list[str] = []
    above: list[tuple[int, ...]] = []
    for main, branches in rng.sample(GROUPS, groups):
        top = len(labels)
        labels.append(main)
        above.append(())
        for label, leaf in rng.sample(branches, rng.between(2, 3)):
            labels.append(label)
            above.append((top,))
            if rng.chance(nested):
                above.append((top, len(labels) - 1))
                labels.append(leaf)
    lit = round(len(labels) * rng.uniform(0.55, 0.7))
    on = rng.shuffled(place < lit for place in range(len(labels)))
    return kind(tuple(labels), tuple(above), tuple(on))


def reswitched(rng: Rng, board: S) -> S:
    return replace(board, on=tuple(rng.shuffled(board.on)))
