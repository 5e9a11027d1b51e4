"""Squares joined edge to edge, and the cube that they fold into.

The printed side is the outside. A corner view of a cube is a net too, of three squares.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

Vector = tuple[int, int, int]
Square = tuple[int, int]
"""Its column and its row."""
Squares = tuple[Square, ...]
Edge = tuple[Square, int]
"""A square and one of its `SIDES`."""
Cube = Mapping[Vector, tuple[str, Vector]]
"""By the way that a face looks: what it bears, and the way that the top of that points."""

MARKS = ("arrow", "boot", "crown", "drop", "flag", "hammer", "heart", "horseshoe")
SIDES = ("top", "right", "bottom", "left")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNER: Squares = ((0, 0), (0, 1), (1, 1))
"""The top, front and right faces."""
FACE_NAMES: dict[Vector, str] = {
    (0, 0, 1): "front",
    (0, 0, -1): "back",
    (0, 1, 0): "top",
    (0, -1, 0): "bottom",
    (1, 0, 0): "right",
    (-1, 0, 0): "left",
}


def negated(way: Vector) -> Vector:
    return -way[0], -way[1], -way[2]


class Frame(NamedTuple):
    """How a square stands on the cube."""

    out: Vector = (0, 0, 1)
    sides: tuple[Vector, ...] = ((0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0))
    """The way that each of its `SIDES` lies."""

    def beyond(self, side: int) -> "Frame":
        sides = list(self.sides)
        sides[side], sides[side - 2] = negated(self.out), self.out
        return Frame(self.sides[side], tuple(sides))


_FRONT = Frame()


def beside(square: Square, side: int) -> Square:
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


@lru_cache(maxsize=512)
def folded(squares: Squares, first: Frame = _FRONT) -> tuple[Frame, ...]:
    frames, reached = {squares[0]: first}, [squares[0]]
    for square in reached:
        for side in range(4):
            if (other := beside(square, side)) in squares and other not in frames:
                frames[other] = frames[square].beyond(side)
                reached.append(other)
    return tuple(frames[square] for square in squares)


@cache
def all_frames() -> tuple[Frame, ...]:
    found = [_FRONT]
    for frame in found:
        found += [other for side in range(4) if (other := frame.beyond(side)) not in found]
        if (spun := Frame(frame.out, frame.sides[1:] + frame.sides[:1])) not in found:
            found.append(spun)
    return tuple(found)


class Net(NamedTuple):
    squares: Squares
    """In reading order."""
    faces: tuple[str, ...] = ("",) * 6
    """One of the `MARKS`, or a letter, on each square."""
    turns: tuple[int, ...] = (0,) * 6
    """The side that the top of each mark points to."""

    @classmethod
    def of(cls, cube: Cube, squares: Squares, first: Frame) -> "Net":
        frames = folded(squares, first)
        faces, tops = zip(*(cube[frame.out] for frame in frames), strict=True)
        turns = (frame.sides.index(top) for frame, top in zip(frames, tops, strict=True))
        return cls(squares, faces, tuple(turns))

    @property
    def cube(self) -> Cube:
        printed = zip(folded(self.squares), self.faces, self.turns, strict=True)
        return {frame.out: (face, frame.sides[turn]) for frame, face, turn in printed}

    @property
    def size(self) -> tuple[int, int]:
        return max(column for column, _ in self.squares) + 1, self.squares[-1][1] + 1

    @property
    def closes(self) -> bool:
        return len({frame.out for frame in folded(self.squares)}) == len(FACE_NAMES)

    def opposite(self, face: str) -> str:
        outs = [frame.out for frame in folded(self.squares)]
        return self.faces[outs.index(negated(outs[self.faces.index(face)]))]

    def outline(self) -> list[Edge]:
        edges = ((square, side) for square in self.squares for side in range(4))
        return [edge for edge in edges if beside(*edge) not in self.squares]

    def seam(self, edge: Edge) -> frozenset[Vector]:
        """The two faces between which it comes to lie."""
        frame = folded(self.squares)[self.squares.index(edge[0])]
        return frozenset((frame.out, frame.sides[edge[1]]))

    def fits(self, whole: "Net") -> bool:
        """Whether this net, or corner, shows the cube that `whole` makes."""
        return not self.clash(whole)

    def clash(self, whole: "Net") -> tuple[str, int] | None:
        """A mark, and a side of it, beyond which `whole` has another mark than this has."""
        theirs = neighbours(whole)
        for mark, ring in neighbours(self).items():
            for side, other in enumerate(ring):
                if other and other != theirs[mark][side]:
                    return mark, side
        return None


@lru_cache(maxsize=64)
def neighbours(net: Net) -> dict[str, tuple[str, ...]]:
    """What lies beyond each of the `SIDES` of each mark, when that is held upright."""
    frames = folded(net.squares)
    borne = {frame.out: face for frame, face in zip(frames, net.faces, strict=True)}
    return {
        face: tuple(borne.get(way, "") for way in frame.sides[turn:] + frame.sides[:turn])
        for frame, face, turn in zip(frames, net.faces, net.turns, strict=True)
    }
