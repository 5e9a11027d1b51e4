"""A sheet of nets, perhaps with drawings of cubes or with labelled edges."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Self

from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .cube_net import MARKS, Edge, Net, all_frames, neighbours
from .cube_net_priors import any_six
from .options import lettered, replaced, traded

REFERENCE = "Reference"


@dataclass(frozen=True)
class NetSheet(Model):
    nets: tuple[Net, ...] = ()
    """Numbered from 1."""
    reference: Net | None = None
    cubes: tuple[Net, ...] = ()
    """Corner views, lettered."""
    edges: tuple[tuple[str, Edge], ...] = ()
    """The labels of the reference's outer edges."""
    spares: tuple[Net, ...] = ()
    """Other references that would suit these cubes as well. They are not drawn."""

    @property
    def captioned(self) -> dict[str, Net]:
        numbered = {f"Net {number}": net for number, net in enumerate(self.nets, start=1)}
        return ({REFERENCE: self.reference} if self.reference else {}) | numbered

    def with_letters_traded(self, first: str, second: str) -> Self:
        return replace(self, cubes=traded(self.cubes, first, second))

    def content(self) -> object:
        if self.cubes:
            return tuple(sorted(map(tuple, self.cubes)))
        numbered = tuple(edge for label, edge in self.edges if label.isdigit())
        lettering = tuple(net.faces for net in self.nets if net.faces[0].isupper())
        shapes = sorted((net.squares, net.turns) for net in self.captioned.values())
        return tuple(shapes), numbered, lettering

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for spare in rng.shuffled(self.spares):
            yield Edit(replace(self, reference=spare), "replace_reference", {})
        edges = dict(self.edges)
        for first, second in rng.shuffled(combinations(filter(str.isalpha, edges), 2)):
            swapped = edges | {first: edges[second], second: edges[first]}
            edited = replace(self, edges=tuple(swapped.items()))
            yield Edit(edited, "swap_letters", {"letters": [first, second]})
        for place, square in rng.shuffled(product(range(len(self.nets)), range(6))):
            kind, net = _changed(rng, self.nets[place], square)
            edited = replace(self, nets=replaced(self.nets, place, net))
            yield Edit(edited, kind, {"net": place + 1})
            if self.reference:
                copy = Net.of(self.reference.cube, net.squares, rng.choice(all_frames()))
                edited = replace(self, nets=replaced(self.nets, place, copy))
                yield Edit(edited, "reprint_net", {"net": place + 1})

    def tallies(self) -> Mapping[str, float]:
        sizes = [sorted(net.size) for net in self.captioned.values()]
        upright = sum(net.turns.count(0) for net in self.captioned.values())
        return {"nets": len(sizes), "three by four": sizes.count([3, 4]), "upright": upright}

    def option_traits(self) -> dict[str, Fields]:
        def traits(cube: Net) -> Fields:
            shown = {f"face {k}": MARKS.index(face) for k, face in enumerate(cube.faces)}
            rings = {mark: str(ring) for mark, ring in neighbours(cube).items()}
            return shown | rings | {"marks": str(sorted(cube.faces)), "turns": str(cube.turns)}

        return {letter: traits(cube) for letter, cube in lettered(self.cubes).items()}


def _changed(rng: Rng, net: Net, square: int) -> tuple[str, Net]:
    if not net.faces[square]:
        return "replace_net", any_six(rng, closes=not net.closes, compact=True)
    if net.faces[square] in MARKS:
        turn = (net.turns[square] + rng.between(1, 3)) % 4
        return "turn_mark", net._replace(turns=replaced(net.turns, square, turn))
    other = (square + rng.between(1, 5)) % 6
    faces = replaced(replaced(net.faces, square, net.faces[other]), other, net.faces[square])
    return "swap_letters", net._replace(faces=faces)
