"""Pass over draws whose counts predict their answer."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from statistics import fmean

from ..core.types import Answer

_ROUNDS = 4
_RIVALS = 3
"""Given the counts, the likeliest answer is thinned until it is one of this many."""
_LEAST = 0.04


def keep_chances(pilot: Iterable[tuple[Hashable, Answer]]) -> dict[tuple[Hashable, Answer], float]:
    """How often to keep a draw with these counts and this answer, from a sample of draws."""
    seen = Counter(pilot)
    chances = dict.fromkeys(seen, 1.0)
    # Answers are dealt evenly, so thinning one's draws makes the rest of them commoner: repeat.
    for _ in range(_ROUNDS):
        totals: dict[Answer, float] = defaultdict(float)
        for pair, count in seen.items():
            totals[pair[1]] += count * chances[pair]
        shares: dict[Hashable, dict[Answer, float]] = defaultdict(dict)
        for (counts, answer), count in seen.items():
            shares[counts][answer] = count * chances[counts, answer] / totals[answer]
        for counts, by_answer in shares.items():
            others = sorted([*by_answer.values(), *[0.0] * _RIVALS], reverse=True)[1:_RIVALS]
            for answer, share in by_answer.items():
                chances[counts, answer] *= min(1, fmean(others) / share)
                chances[counts, answer] = max(_LEAST, chances[counts, answer])
    return chances
