"""Puts a graph's nodes on a board's slots. It knows the edges, and nothing of the question."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.errors import Rejected, require
from ...core.knobs import by_level
from ...core.rng import Rng
from ...core.types import Pixel, Point
from ...models.graph_algorithms import Edge, Links
from ..base import Style
from .board import Board, Track, board_for
from .placing import most_crossings, search
from .slots import MARGIN, SCATTERS, SINGLE_RING

TRANSFORMS = {"none": (1, 1), "mirror": (-1, 1), "flip": (1, -1), "half_turn": (-1, -1)}
SIZES = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1120, 896))

_TANGLES = by_level(0, 0, 0, 2, 3)
"""The crossings that the search seeks before it starts to avoid them."""
_RESTARTS = 12
_MOST_ZOOM = 1.5


@dataclass(frozen=True)
class Layout:
    """Mirrors, shifts and enlargements keep every clearance and angle that the board checked."""

    size: Pixel
    board: Board
    slots: Sequence[int]
    """By node."""
    scale: Point
    shift: Point

    def to_canvas(self, point: Point) -> Point:
        return point[0] * self.scale[0] + self.shift[0], point[1] * self.scale[1] + self.shift[1]

    def centers(self) -> list[Pixel]:
        points = (self.to_canvas(self.board.slots[slot]) for slot in self.slots)
        return [(round(x), round(y)) for x, y in points]

    def tracks(self, edges: Sequence[Edge]) -> list[Track]:
        """Each edge's track. Rejects edges, such as a twin's, that would be hard to read."""
        occupied = sum(1 << slot for slot in self.slots)
        tracks, drawn, crossings = [], 0, 0
        for start, end in edges:
            track = self.board.tracks[self.slots[start]].get(self.slots[end])
            if track is None or track.grazes & occupied or track.clashes & drawn:
                raise Rejected("an edge has no clear course")
            crossings += (track.crosses & drawn).bit_count()
            drawn |= track.bit
            tracks.append(track)
        require(crossings <= most_crossings(len(self.slots)), "too many crossings")
        return tracks


def arrange(links: Links, rng: Rng, style: Style, group: list[int], *, weighted: bool) -> Layout:
    """`group` is a component to mix in among the others, or empty."""
    name, size, count = style["layout"], SIZES[style.level], len(links)
    variant = rng.below(SCATTERS) if name == "scatter" else 0
    if name == "ring" and count <= SINGLE_RING:
        variant = count
    board = board_for(name, size, variant, style["edge_routing"] == "curved", weighted)
    for attempt in range(_RESTARTS):
        # A single ring's centre is a last resort, for graphs that its rim cannot hold.
        closed = int(name == "ring" and variant > 0 and attempt < _RESTARTS // 3)
        slots = search(links, board, rng, closed, group, _TANGLES[style.level])
        if slots and (not group or _mixed(group, links, board, slots)):
            return _fitted(size, board, slots, TRANSFORMS[style["layout_transform"]], rng)
    raise Rejected("no clear layout")


def _mixed(group: Sequence[int], links: Links, board: Board, slots: Sequence[int]) -> bool:
    """Whether an edge of the group crosses one of another component, if there are such edges."""
    crossed = foreign = 0
    for node, near in enumerate(links):
        for other in near:
            track = board.tracks[slots[node]][slots[other]]
            if node in group:
                crossed |= track.crosses
            else:
                foreign |= track.bit
    return bool(crossed & foreign) or not foreign


def _fitted(size: Pixel, board: Board, slots: list[int], signs: Pixel, rng: Rng) -> Layout:
    """Enlarged to fill the canvas, and moved at random within the room that is left."""
    axes = list(zip(*(board.slots[slot] for slot in slots), strict=True))
    spans = [max(axis) - min(axis) for axis in axes]
    rooms = [side - 2 * MARGIN for side in size]
    fill = min(room / (span + 1) for room, span in zip(rooms, spans, strict=True))
    zoom = max(1.0, min(_MOST_ZOOM, fill) * rng.uniform(0.95, 1))
    x, y = (
        side / 2
        - sign * zoom * (max(axis) + min(axis)) / 2
        + (min(room - span * zoom, 80) + 6) * rng.uniform(-0.5, 0.5)
        for side, sign, axis, room, span in zip(size, signs, axes, rooms, spans, strict=True)
    )
    return Layout(size, board, slots, (signs[0] * zoom, signs[1] * zoom), (x, y))
