"""Cards that say how a kind of piece moves, and where those moves lead on a board."""

from collections.abc import Container, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from ..core.rng import Rng
from .grid_cells import Cell, Lattice

Offset = tuple[int, int]
"""Squares to the right, and squares down."""

_JUMPS = [(right, down) for down, right in product(range(-2, 3), repeat=2) if right or down]
_SLIDES = [(right, down) for right, down in _JUMPS if max(abs(right), abs(down)) == 1]
_FAMILIES = (
    "Bear Crane Deer Fox Goat Hare Jay Kite Lynx Mole Newt Puma Ram Stag Toad Viper Wolf Yak",
    "Archer Baron Captain Duke Envoy Guard Herald Jester Lancer Monk Page Ranger Scout Wizard",
    "Barge Clipper Dinghy Ferry Galley Junk Ketch Launch Punt Raft Sloop Tug Yacht",
    "Ant Bee Cricket Earwig Firefly Gnat Hornet Locust Moth Spider Termite Wasp",
    "Basilisk Centaur Dragon Elf Faun Griffin Hydra Kraken Phoenix Sphinx Troll Unicorn Wyvern",
)
"""Names of pieces. No two of a family share an initial."""


class Card(NamedTuple):
    name: str
    jumps: tuple[Offset, ...]
    slides: tuple[Offset, ...]
    """Each is one step of a slide."""

    def landings(self, lattice: Lattice, cell: Cell, taken: Container[Cell]) -> list[Cell]:
        """Where one move can end: on an empty square, or on a piece of either colour."""
        found = [end for jump in self.jumps for end in _rays(lattice, jump)[cell][:1]]
        for slide in self.slides:
            for end in _rays(lattice, slide)[cell]:
                found.append(end)
                if end in taken:
                    break
        return found

    def backwards(self) -> "Card":
        """The card whose moves undo this one's."""
        jumps, slides = (tuple((-x, -y) for x, y in one) for one in (self.jumps, self.slides))
        return Card(self.name, jumps, slides)


@cache
def _rays(lattice: Lattice, offset: Offset) -> Mapping[Cell, list[Cell]]:
    """From each square, those that the offset leads to, again and again."""
    cells, (right, down) = {place: cell for cell, place in lattice.places.items()}, offset
    counts = range(1, max(lattice.rows, lattice.columns))
    return {
        cell: [cells[at] for n in counts if (at := (row + n * down, column + n * right)) in cells]
        for cell, (row, column) in lattice.places.items()
    }


def random_cards(rng: Rng, count: int) -> tuple[Card, ...]:
    """In the order of their names. No dot lies on an arrow."""
    cards = []
    for name in sorted(rng.sample(rng.choice(_FAMILIES).split(), count)):
        slides = rng.sample(_SLIDES, rng.choice((0, 0, 1, 1, 2)))
        covered = {(n * right, n * down) for right, down in slides for n in (1, 2)}
        free = (jump for jump in _JUMPS if jump not in covered)
        jumps = rng.sample(free, rng.between(5, 7) - 2 * len(slides))
        cards.append(Card(name, tuple(sorted(jumps)), tuple(sorted(slides))))
    return tuple(cards)


def offset_in_words(offset: Offset) -> str:
    """Such as "2 left 1 up"."""
    parts = zip(offset, (("left", "right"), ("up", "down")), strict=True)
    return " ".join(f"{abs(size)} {ways[size > 0]}" for size, ways in parts if size)
