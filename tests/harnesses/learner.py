"""A simulated learner, to set a curriculum against fixed levels with no model and no pictures.

It has an ability for each task, on the scale of levels, and solves half of the rows whose
difficulty is that ability. As in GRPO, it learns only from a group whose replies differ.
"""

import math
import random
from dataclasses import dataclass
from statistics import fmean

from trace_tasks_dataset import Curriculum

GROUP = 8
BATCH = 32


@dataclass(frozen=True)
class Learner:
    starts: tuple[float, float] = (0.0, 3.0)
    """Each task's first ability lies between these."""
    pace: float = 0.015
    """The levels gained from a group that is half right, give or take half by the task."""
    slope: float = 2.0
    """The log odds that one level costs."""
    luck: float = 0.0
    """The chance of a right guess."""
    spread: float = 0.5
    """How far the rows of one level differ in difficulty."""


@dataclass(frozen=True)
class Outcome:
    all_right: float
    all_wrong: float
    gain: float

    @property
    def wasted(self):
        return self.all_right + self.all_wrong


def train(learner, seed, groups_a_task, tasks, level=None):
    """With the default curriculum, or at a fixed level. Results come a batch late, as in TRL."""
    span = {} if level is None else {"lowest": level, "highest": level}
    course, rng = Curriculum("all", tasks=tasks, seed=seed, **span), random.Random(seed)
    first = {task: rng.uniform(*learner.starts) for task in course.levels}
    pace = {task: learner.pace * rng.uniform(0.5, 1.5) for task in first}
    ability, shares = dict(first), []
    batch = [course.deal() for _ in range(BATCH)]
    for _ in range(groups_a_task * len(first) // BATCH):
        following = [course.deal() for _ in range(BATCH)]
        for recipe in batch:
            task = recipe.task.name
            excess = rng.gauss(recipe.level, learner.spread) - ability[task]
            chance = learner.luck + (1 - learner.luck) / (1 + math.exp(learner.slope * excess))
            share = sum(rng.random() < chance for _ in range(GROUP)) / GROUP
            ability[task] += pace[task] * 4 * share * (1 - share)
            course.update({"task": task, "level": recipe.level}, share)
            shares.append(share)
        batch = following
    gain = fmean(ability[task] - first[task] for task in first)
    return Outcome(shares.count(1) / len(shares), shares.count(0) / len(shares), gain)
