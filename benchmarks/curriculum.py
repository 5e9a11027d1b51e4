"""The groups that teach nothing, under the default curriculum and at each fixed level.

    python benchmarks/curriculum.py

The learner is simulated. Exits 1 if, on any seed, a fixed level wastes no more groups of one of
`LEARNERS`. `LIMITS` are the learners for which a fixed level is known to.
"""

import sys
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[1]))  # The learner is shared with the tests.

from tests.harnesses.learner import Learner, train
from trace_tasks_dataset.core.types import LEVELS

SEEDS = range(100, 105)
GROUPS_A_TASK = 300
LEARNERS = {
    "starts between levels 0 and 3": Learner(),
    "starts between 2 and 5": Learner(starts=(2, 5), pace=0.005),
    "finds levels half as far apart": Learner(slope=1.0),
}
LIMITS = {
    "guesses one row in five right": Learner(luck=0.2),
    "is at level 3 in every task, and never learns": Learner(starts=(3, 3), pace=0),
}


def main() -> int:
    missed = False
    print(f"| the learner | curriculum | {' | '.join(f'level {n}' for n in LEVELS)} |")
    print("|---" * (2 + len(LEVELS)) + "|")
    for name, learner in (LEARNERS | LIMITS).items():
        wasted = [
            [train(learner, seed, GROUPS_A_TASK, "core40", level).wasted for seed in SEEDS]
            for level in (None, *LEVELS)
        ]
        print(f"| {name} | {' | '.join(f'{fmean(runs):.0%}' for runs in wasted)} |", flush=True)
        lost = any(ours >= min(fixed) for ours, *fixed in zip(*wasted, strict=True))
        missed |= lost and name in LEARNERS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
