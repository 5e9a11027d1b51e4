"""Puts a graph's nodes on a board's slots. It knows the edges, and nothing of the question."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ...core.errors import Rejected, require
from ...core.knobs import by_level
from ...core.rng import Rng
from ...core.types import Pixel, Point
from ..base import Style
from .board import Board, Track, board_for
from .slots import MARGIN, SCATTERS, SINGLE_RING
from .topology import Edge, Links, components

TRANSFORMS = {"none": (1, 1), "mirror": (-1, 1), "flip": (1, -1), "half_turn": (-1, -1)}
SIZES = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1120, 896))

_RESTARTS = 12
_MOST_ZOOM = 1.5
_ROOMY = 235  # the edge length that the search likes best
_ROOM_BETWEEN = 115
_DIRECTIONS = [(math.cos(step * math.pi / 12), math.sin(step * math.pi / 12)) for step in range(12)]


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


def most_crossings(node_count: int) -> int:
    return (node_count + 2) // 4


def arrange(links: Links, rng: Rng, style: Style, *, weighted: bool, interleaved: bool) -> Layout:
    name, size, count = style["layout"], SIZES[style.level], len(links)
    variant = rng.below(SCATTERS) if name == "scatter" else 0
    if name == "ring" and count <= SINGLE_RING:
        variant = count
    board = board_for(name, size, variant, style["edge_routing"] == "curved", weighted)
    group = components(links)[0] if interleaved else []
    for attempt in range(_RESTARTS):
        # A single ring's centre is a last resort, for graphs that its rim cannot hold.
        closed = int(name == "ring" and variant > 0 and attempt < _RESTARTS // 3)
        slots = _search(links, board, rng, closed, group)
        if slots and not (group and _stands_apart(group, [board.slots[s] for s in slots], links)):
            return _fitted(size, board, slots, TRANSFORMS[style["layout_transform"]], rng)
    raise Rejected("no clear layout")


def _order(links: Links, rng: Rng) -> list[int]:
    """Always the node with most placed neighbours, so that cycles close early; leaves late."""
    urgency = [len(near) + 1.5 * rng.random() - 99 * (not near) for near in links]
    order = []
    for _ in links:
        node = urgency.index(max(urgency))
        order.append(node)
        urgency[node] = -math.inf
        for other in links[node]:
            urgency[other] += 6 if len(links[other]) > 1 else 1.5
    return order


def _search(links: Links, board: Board, rng: Rng, closed: int, group: list[int]) -> list[int]:
    """A slot for each node, best first with a little backtracking, or [] if it runs out of steps.

    Crossings cost, except those of `group` with the other nodes, which mix the two.
    """
    order, slots, tracks, noise = _order(links, rng), [-1] * len(links), board.tracks, rng.random
    steps = 2 * len(links) + 4

    def place(turn: int, closed: int, occupied: int, drawn: int, ours: int, spare: int) -> bool:
        nonlocal steps
        if turn == len(order):
            return True
        steps -= 1
        node, options = order[turn], []
        anchors = [tracks[slots[other]] for other in links[node] if slots[other] >= 0]
        # Nodes that will have to join this one's free neighbours pull it towards them.
        pulls = [
            board.slots[slots[far]]
            for other in links[node]
            if slots[other] < 0
            for far in links[other]
            if slots[far] >= 0
        ]
        foreign = drawn & ~ours if node in group else ours
        need = max(0, len(links[node]) - len(anchors) - 1)
        for slot in anchors[0] if anchors else range(len(tracks)):
            if closed >> slot & 1:
                continue
            cost, grazed, used, crossings = noise(), 0, drawn, 0
            for anchor in anchors:
                track = anchor.get(slot)
                if track is None or track.grazes & occupied or track.clashes & used:
                    break
                if crossed := track.crosses & drawn:
                    crossings += crossed.bit_count()
                    cost += 0.9 * crossed.bit_count() - 1.3 * bool(crossed & foreign)
                cost += abs(track.length - _ROOMY) / 330 + 0.2 * track.grazes.bit_count()
                grazed |= track.grazes
                used |= track.bit
            else:
                if crossings <= spare:
                    for pull in pulls:
                        # Several nodes that join the same two need room between them.
                        room = min(pulls.count(pull) - 1, 3) * _ROOM_BETWEEN
                        cost += abs(math.dist(pull, board.slots[slot]) - room) / 400
                    cost -= need * len(tracks[slot]) / len(tracks)
                    options.append((cost, slot, grazed, used, spare - crossings))
        for _, slot, grazed, used, left in sorted(options)[:2]:
            if steps <= 0:
                break
            slots[node], bit = slot, 1 << slot
            grown = ours | used & ~drawn if node in group else ours
            if place(turn + 1, closed | bit | grazed, occupied | bit, used, grown, left):
                return True
        slots[node] = -1
        return False

    return slots if place(0, closed, 0, 0, 0, most_crossings(len(links))) else []


def _stands_apart(group: Sequence[int], points: Sequence[Pixel], links: Links) -> bool:
    """Whether a straight line parts the group from all the other nodes that have edges."""
    rest = [points[node] for node, near in enumerate(links) if near and node not in group]
    for dx, dy in _DIRECTIONS if rest else ():
        inside = [points[node][0] * dx + points[node][1] * dy for node in group]
        outside = [x * dx + y * dy for x, y in rest]
        if max(inside) < min(outside) + 19.5 or max(outside) < min(inside) + 19.5:
            return True
    return False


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
