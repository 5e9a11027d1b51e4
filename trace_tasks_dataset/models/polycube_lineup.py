"""Lettered solids, perhaps with another to hold them against; and one solid shown twice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Self

from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .cube_stack import PAINTS
from .options import lettered, traded
from .polycube import (
    MIRROR,
    STEPS,
    Rotation,
    Solid,
    carried,
    extents,
    form_of,
    mirrored_form,
    posed,
    readable_poses,
    rods,
    rotated,
    shape_of,
)
from .voxel_sight import FACES, Camera, Cell, share_shown, sight

Face = tuple[Cell, int]


@dataclass(frozen=True)
class Lineup(Model):
    camera: Camera
    options: tuple[Solid, ...]
    reference: Solid = ()
    spares: tuple[Solid, ...] = ()
    """Other references that would suit these options as well. They are not drawn."""
    block: Cell | None = None
    """If the reference is what is left of a block: that block's width, height and depth."""
    turn_count: int = 0
    """The quarter turns from a reference to its options, if that is fixed. Then axes are drawn."""

    @property
    def lettered(self) -> dict[str, Solid]:
        return lettered(self.options)

    @property
    def gap(self) -> list[Cell]:
        """The cubes that the block lacks."""
        assert self.block
        left = set(self.reference)
        return [(x, y, z) for x, y, z in product(*map(range, self.block)) if (x, y, z) not in left]

    def with_letters_traded(self, first: str, second: str) -> Self:
        return replace(self, options=traded(self.options, first, second))

    def content(self) -> object:
        """The options' shapes, however they stand, and whichever of them the reference is."""
        return tuple(sorted(map(form_of, self.options)))

    def canonical(self) -> object:
        return tuple(sorted(self.options)), self.reference

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Another reference; or, with none, one solid made like another or its mirror image."""
        for spare in rng.shuffled(self.spares):
            yield Edit(replace(self, reference=spare), "replace_reference", {})
        if self.reference:
            return
        options = self.lettered
        kinds = {form_of(s): s for one in self.options for s in (one, posed(one, MIRROR))}
        for letter, kind in rng.shuffled(product(options, kinds.values())):
            poses = (p for p in readable_poses(rng, self.camera, kind) if p not in self.options)
            if form_of(kind) != form_of(options[letter]) and (pose := next(poses, None)):
                edited = replace(self, options=tuple((options | {letter: pose}).values()))
                yield Edit(edited, "replace_solid", {"option": letter})

    def tallies(self) -> Mapping[str, float]:
        boxes = {tuple(sorted(extents(option))) for option in self.options}
        counts = {"cubes": len(self.options[0]), "sizes of box": len(boxes)}
        if self.reference:
            own = set(posed(self.gap) if self.block else self.reference)
            counts |= {f"shared with {k}": len(own & {*one}) for k, one in self.lettered.items()}
        return counts

    def option_traits(self) -> dict[str, Fields]:
        def traits(solid: Solid) -> Fields:
            seen = sight(self.camera, solid).values()
            return {
                **dict(zip("xyz", extents(solid), strict=True)),
                "box": str(sorted(extents(solid))),
                "rods": str(rods(solid)),
                "longest rod": rods(solid)[0],
                "hand": int(form_of(solid) < mirrored_form(solid)),
                "shape": hash(shape_of(solid)) % 997,
                "faces in sight": sum(share_shown(one, face) for one in seen for face in FACES),
            }

        return {letter: traits(solid) for letter, solid in self.lettered.items()}


def moved_faces(solid: Solid, rotation: Rotation) -> dict[Face, Face]:
    """Where the faces that look towards the camera go, if they still do after a rotation."""
    ways = {face: STEPS.index(rotated(STEPS[face], rotation)) for face in FACES}
    return {
        (cell, face): (moved, way)
        for cell, moved in zip(solid, carried(solid, rotation), strict=True)
        for face, way in ways.items()
        if way in FACES
    }


@dataclass(frozen=True)
class TurnedPair(Model):
    """A solid without symmetry, with coloured faces; and the same turned, with lettered faces."""

    camera: Camera
    solid: Solid
    rotation: Rotation
    coloured: tuple[Face, ...]
    """In the order of `PAINTS`."""
    named: tuple[Face, ...]
    """Faces of the turned solid, in the order of their letters."""

    @property
    def turned(self) -> Solid:
        return posed(self.solid, self.rotation)

    @property
    def paints(self) -> dict[str, Face]:
        return dict(zip(PAINTS, self.coloured, strict=False))

    @property
    def lettered(self) -> dict[str, Face]:
        return lettered(self.named)

    def content(self) -> object:
        return form_of(self.solid)

    def canonical(self) -> object:
        return self.solid, self.rotation, self.coloured

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for first, second in rng.shuffled(combinations(self.lettered, 2)):
            edited = replace(self, named=traded(self.named, first, second))
            yield Edit(edited, "swap_letters", {"letters": [first, second]})

    def tallies(self) -> Mapping[str, float]:
        ways = {f"way of {name}": face[1] for name, face in (self.paints | self.lettered).items()}
        return {"cubes": len(self.solid), **ways}
