"""Pass over draws whose counts predict their answer."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from ..core.types import Answer

Pair = tuple[Hashable, Answer]
"""Some counts, and the answer that they came with."""

_STEEPNESS = 6
_ROUNDS = 16


def keep_chances(pilot: Iterable[Pair], fair: float, least: float) -> dict[Pair, float]:
    """How often to keep a draw with these counts and this answer, from a sample of draws.

    All are kept whose answer is no likelier than `fair` among the kept draws with those counts.
    Beyond that the chance falls steeply, to `least`.
    """
    seen = Counter(pilot)
    chances = dict.fromkeys(seen, 1.0)
    # Answers are dealt evenly, so thinning one's draws makes the rest of them commoner: repeat.
    for _ in range(_ROUNDS):
        kept = {pair: count * chances[pair] for pair, count in seen.items()}
        by_answer = _totals(kept, 1)
        shares = {pair: count / by_answer[pair[1]] for pair, count in kept.items()}
        by_counts = _totals(shares, 0)
        for pair, share in shares.items():
            wanted = (fair * by_counts[pair[0]] / share) ** _STEEPNESS
            # Only part of the way, or the answers of one count would overtake each other for ever.
            step = (wanted / chances[pair]) ** (1 / (_STEEPNESS + 1))
            chances[pair] = min(1, max(least, chances[pair] * step))
    return chances


def _totals(amounts: dict[Pair, float], side: int) -> dict[Hashable, float]:
    totals: dict[Hashable, float] = defaultdict(float)
    for pair, amount in amounts.items():
        totals[pair[side]] += amount
    return totals
