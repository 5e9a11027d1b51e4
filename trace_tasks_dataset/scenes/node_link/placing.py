"""Searches for a slot for each node, so that every edge has a clear track."""

import math

from ...core.rng import Rng
from ...models.graph_algorithms import Links
from .board import Board

_ROOMY = 235  # the edge length that the search likes best
_ROOM_BETWEEN = 115


def most_crossings(node_count: int) -> int:
    return (node_count + 2) // 4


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


def search(
    links: Links, board: Board, rng: Rng, closed: int, group: list[int], tangles: int
) -> list[int]:
    """A slot for each node, best first with a little backtracking, or [] if it runs out of steps.

    Crossings cost, except the first `tangles` and those of `group` with the other nodes.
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
        if group and not anchors and links[node]:
            # A new component starts among the nodes of the other side, where it can cross them.
            pulls = [board.slots[slots[n]] for n in order[:turn] if (n in group) != (node in group)]
        foreign = drawn & ~ours if node in group else ours
        need = max(0, len(links[node]) - len(anchors) - 1)
        toll = -0.9 if most_crossings(len(links)) - spare < tangles else 0.9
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
                    cost += toll * crossed.bit_count() - 2.4 * bool(crossed & foreign)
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
