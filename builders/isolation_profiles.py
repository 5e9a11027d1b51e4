"""Solves for the mix of graphs behind graph_isolated_after_removal, and writes it to the package.

A linear programme weights a pool of profiles so that the task's shortcuts, and the best possible
guess from its counts, stay as far under the audit's limits as they can. Running it changes the
task's rows, so raise the task's version.

python builders/isolation_profiles.py
"""

from collections import Counter, defaultdict
from pathlib import Path

from scipy.optimize import linprog
from scipy.sparse import coo_array

from trace_tasks_dataset.audit.checks import CLASSIFIER_MARGIN, RULE_FLOOR, RULE_MARGIN
from trace_tasks_dataset.core.knobs import at_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.scenes.node_link import Graph, isolation
from trace_tasks_dataset.scenes.node_link.degrees import MAX_DEGREE, graphical
from trace_tasks_dataset.scenes.node_link.isolation import A_LEAF, Profile, Star
from trace_tasks_dataset.tasks.base import Query, View
from trace_tasks_dataset.tasks.graph.node_link.isolated_after_removal_count import TASK

HEADER = """\
# Written by builders/isolation_profiles.py.
# level, nodes, answer, weight, then degree:leaves of the removed node and of every star.
"""
TRIES = {1: 12_000, 2: 12_000, 3: 4000, 4: 4000, 5: 4000}
# For variety: the most that one profile may hold of the rows with its node count and answer.
GREATEST_SHARE = {1: 0.15, 2: 0.2, 3: 0.1, 4: 0.1, 5: 0.1}
SMALL = 6  # so few nodes give too few scenes to fill every split, unless all profiles are used
SPARE_EDGES = 2  # beyond one a connected node
SLACK = "slack"


def random_stars(rng, connected):
    lone_edges = rng.choice((0, 0, 0, 0, 1, 1, 2))
    rest = connected - 2 * lone_edges
    if rest < 3:
        return [Star(1, 1)] * lone_edges if rest == 0 else []
    appeal = [rng.random() ** 2 for _ in range(rng.between(1, rest))]
    hosts = Counter(rng.weighted(range(len(appeal)), appeal) for _ in range(rest - len(appeal)))
    stars = [
        Star(max(2, hosts[node] + rng.choice((0, 1, 1, 1, 2, 2, 2, 3, 3, 4))), hosts[node])
        for node in range(len(appeal))
    ]
    drawable = max(stars).degree <= MAX_DEGREE and sum(map(sum, stars)) <= 2 * (rest + SPARE_EDGES)
    possible = graphical([star.degree - star.leaves for star in stars])
    return stars + [Star(1, 1)] * lone_edges if drawable and possible else []


def pool(level, count, most):
    """(node count, answer, profile) for many random profiles."""
    rng, found = Rng("profiles", level, count), set()
    for _ in range(TRIES[level]):
        isolated = rng.between(0, min(most, count - 2))
        stars = tuple(sorted(random_stars(rng, count - isolated), reverse=True))
        has_leaf = any(star.leaves and star.degree > 1 for star in stars)
        for removed in [*stars, *[A_LEAF] * has_leaf]:
            if isolated + removed.leaves <= most:
                found.add((count, isolated + removed.leaves, Profile(removed, stars)))
    return sorted(found)


def views(count, profile):
    """The graph with each of its hubs first in turn, as a tie goes to the first label."""
    edges, removed = profile.wired(Rng())
    labels = tuple(map(str, range(count)))
    for hub in (
        n for n, star in enumerate(profile.stars) if star.degree == profile.stars[0].degree
    ):
        rank = [(node - hub) % count for node in range(count)]
        graph = Graph(labels, tuple((rank[a], rank[b]) for a, b in edges))
        yield View(graph, Query("single", {"removed_node_label": labels[rank[removed]]}), {})


def limits(candidates, most):
    """Rows of the form (terms, bound), meaning that the terms add up to at most the bound."""
    chance = 1 / (most + 1)
    hits, seen = defaultdict(Counter), defaultdict(Counter)
    for place, (count, answer, profile) in enumerate(candidates):
        alike = list(views(count, profile))
        for view in alike:
            clues = {rule.__name__: rule(view) for rule in TASK.shortcuts}
            for name, guess in clues.items():
                hits[name][place] += (min(most, guess) == answer) / len(alike)
            tallies = view.scene.tallies() | TASK.tallies(view.scene, view.query)
            for name, clue in {**clues, "counts": tuple(tallies.values())}.items():
                seen[name, clue, answer][place] += 1 / len(alike)
    for terms in hits.values():
        yield {**terms, SLACK: 1}, chance + RULE_MARGIN
        yield {place: -share for place, share in terms.items()}, -2 * RULE_FLOOR * chance
    # The best guess from a clue takes its likeliest answer, whose weight a variable stands for.
    best = defaultdict(dict)
    for (name, clue, _), terms in seen.items():
        yield {**terms, (name, clue): -1}, 0
        best[name][name, clue] = 1
    for name, terms in best.items():
        # No classifier trained on a sample reaches the best guess from all the counts together.
        yield {**terms, SLACK: int(name != "counts")}, chance + CLASSIFIER_MARGIN


def solve(level):
    most, drawn = TASK.answers[level][-1], Counter(at_level(TASK.knobs, level)["node_count"])
    candidates = [candidate for count in drawn for candidate in pool(level, count, most)]
    cells = defaultdict(list)
    for place, (count, answer, _) in enumerate(candidates):
        cells[count, answer].append(place)
    totals, bounds = {}, {SLACK: (None, None)}
    for (count, answer), places in cells.items():
        rivals = sum(times for other, times in drawn.items() if (other, answer) in cells)
        total = totals[count, answer] = drawn[count] / rivals / (most + 1)
        least = 0.2 / len(places) if count <= SMALL else 0
        greatest = max(GREATEST_SHARE[level], 4 / len(places))
        bounds |= dict.fromkeys(places, (total * least, total * greatest))
    rows, ceilings = zip(*limits(candidates, most), strict=True)
    columns = {name: k for k, name in enumerate(dict.fromkeys(n for r in rows for n in r))}

    def matrix(rows):
        entries = [(v, k, columns[name]) for k, row in enumerate(rows) for name, v in row.items()]
        values, *at = zip(*entries, strict=True)
        return coo_array((values, at), shape=(len(rows), len(columns)))

    weights = linprog(
        [-(name == SLACK) for name in columns],
        *(matrix(rows), ceilings),
        *(matrix([dict.fromkeys(places, 1) for places in cells.values()]), list(totals.values())),
        [bounds.get(name, (0, None)) for name in columns],
        method="highs-ipm",
    ).x
    print(f"level {level}: {weights[columns[SLACK]] * 100:.1f} points under the nearest limit")
    for place, (count, answer, (removed, stars)) in enumerate(candidates):
        if weight := round(1000 * weights[columns[place]] / totals[count, answer]):
            pairs = " ".join(f"{degree}:{leaves}" for degree, leaves in (removed, *stars))
            yield f"{level} {count} {answer} {weight} {pairs}\n"


if __name__ == "__main__":
    lines = [line for level in LEVELS for line in solve(level)]
    Path(isolation.__file__).with_name(isolation.PROFILES).write_text(HEADER + "".join(lines))
