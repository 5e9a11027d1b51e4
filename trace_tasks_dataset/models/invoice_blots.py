"""How the figures under an invoice's blots follow from the rest."""

from functools import lru_cache

from .invoice import SUBTOTAL, Bill, figure_id

Equation = tuple[str, ...]
"""The ids of some figures, of which any one follows from the others. The last is their result."""
Route = tuple[tuple[str, Equation], ...]
"""Blotted figures in the order in which they are found, each with the equation that gives it."""


def recovery(bill: Bill) -> dict[str, Route]:
    """A shortest route to each blotted figure that has one."""
    return _routes(len(bill.lines), tuple(bill.sums), bill.blots)


@lru_cache(maxsize=256)
def _routes(lines: int, sums: Equation, blots: tuple[str, ...]) -> dict[str, Route]:
    equations = [
        *(tuple(figure_id(k, c) for c in ("quantity", "price", "amount")) for k in range(lines)),
        (*(figure_id(place, "amount") for place in range(lines)), SUBTOTAL),
        sums,
    ]
    unknowns = [([name for name in one if name in blots], one) for one in equations]
    routes: dict[str, Route] = {}
    while True:
        offers = []
        for hidden, equation in unknowns:
            if len(lost := [name for name in hidden if name not in routes]) == 1:
                before = dict.fromkeys(step for name in hidden for step in routes.get(name, ()))
                offers.append((*before, (lost[0], equation)))
        if not offers:
            return routes
        route = min(offers, key=len)
        routes[route[-1][0]] = route
