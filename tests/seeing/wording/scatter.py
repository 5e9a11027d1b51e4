"""Readers of the questions about scatter plots."""

from tests.oracles.scatter import better_sign

from .paper_figure import NUMBER, title
from .text import NAME, RANK, RANKS, Reading

SPOKEN_AS = {
    ("charts_scatter_furthest_from_line", "sign"): (),
    ("charts_scatter_beyond_bubble", "sign"): (),
}


def _axis(text, scene):
    return text.means({title(scene, axis): axis for axis in "xy"})


def charts_scatter_pareto_front(words, scene):
    words.question.says("[Pp]areto|non-dominated")
    withdrawn = words.question.all(f"suppose that the {NAME} points are withdrawn")
    way = {1: "higher", -1: "lower"}[better_sign(scene)]
    words.rule.says(
        f"lower {title(scene, 'x')} is better, and {way} {title(scene, 'y')} is better",
        "if no other is better on both",
    )
    words.marks.says("each point that counts")
    return Reading({"withdrawn": withdrawn[0][0] if withdrawn else None})


def charts_scatter_best_in_budget(words, scene):
    group = words.question.one(f"{NAME} (?:points?|entry|family|candidate|option)")
    budget = words.question.one(f"{title(scene, 'x')} (?:is )?under {NUMBER}")
    best = {1: "highest", -1: "lowest"}[better_sign(scene)]
    words.question.says(f"{best} {title(scene, 'y')}")
    words.rule.says('if there is no such point, answer "none"')
    words.marks.says("the marker of that point")
    return Reading({"group": group, "budget": budget})


def charts_scatter_furthest_from_line(words, scene):
    side = words.question.one("furthest (above|below)")
    rank = words.question.one(f"(?:{RANK} )?furthest")
    words.question.says("dashed")
    words.rule.says("measure vertically")
    words.marks.says("the marker of that point")
    return Reading({"rank": RANKS.get(rank, 1)}, side)


def charts_scatter_beyond_bubble(words, scene):
    group = words.question.one(f"{NAME} (?:markers?|group|point|family|bubble)")
    words.question.says("biggest")
    words.rule.says("count points of every group")
    way = words.both(lambda text: text.one("(greater|smaller)"))
    return Reading({"group": group, "axis": words.both(lambda text: _axis(text, scene))}, way)


def charts_scatter_group_ranges(words, scene):
    words.question.says("from widest to narrowest", "range")
    words.rule.says("range is its maximum minus its minimum")
    words.marks.says("each group's minimum and maximum")
    return Reading({"axis": words.both(lambda text: _axis(text, scene))})
