"""Shortest routes, and whether they are the only ones."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def shortest_routes(
    origin: T, onward: Callable[[T], Iterable[T]]
) -> dict[T, tuple[tuple[T, ...], int]]:
    """To each place that can be reached: a route of the fewest steps, and how many there are."""
    found: dict[T, tuple[tuple[T, ...], int]] = {origin: ((origin,), 1)}
    queue = [origin]
    for place in queue:
        route, count = found[place]
        for end in onward(place):
            if end not in found:
                found[end] = (*route, end), count
                queue.append(end)
            elif len(found[end][0]) > len(route):
                found[end] = found[end][0], found[end][1] + count
    return found
