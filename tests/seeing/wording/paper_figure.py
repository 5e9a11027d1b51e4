"""Readers of the questions about paper figures."""

import re

from .text import NAME, RANK, RANKS, Reading

SPOKEN_AS = {
    ("charts_figure_ranking", "descending"): (),
    ("charts_figure_first_to_reach", "sign"): (),
}
NUMBER = r"(\d+(?:\.\d+)?(?:e-\d+)?)"


def title(scene, axis):
    return re.escape(f'"{scene.relations[f"{axis}_axis"]["title"]}"')


def _x(text, scene):
    return text.one(f"(?:where|when) {title(scene, 'x')} is {NUMBER}")


def charts_figure_ranking(words, scene):
    words.question.says(title(scene, "y"))
    ways = {"from largest to smallest": "descending", "from smallest to largest": "ascending"}
    words.rule.says("name every curve as the legend does")
    words.marks.says("each curve's marker")
    return Reading({"x": words.both(lambda text: _x(text, scene))}, words.question.means(ways))


def charts_figure_first_to_reach(words, scene):
    words.question.says(title(scene, "y"))
    target, way = words.both(lambda text: text.one(f"{NUMBER} or (more|less)"))
    words.rule.says(f"the smallest {title(scene, 'x')} at which each line", "even between markers")
    words.marks.says("that curve's first marker")
    operands = {"target": target, "rank": RANKS[words.question.one(f"(?<!per ){RANK}")]}
    return Reading(operands, {"more": "rising", "less": "falling"}[way])


def charts_figure_widest_lead(words, scene):
    leader, rival = words.question.one(
        f"{NAME} (?:exceed|minus|over)(?: that of| those of)? {NAME}"
    )
    words.question.says(title(scene, "x"), "the most|greatest|widest|largest|maximises|peaks")
    words.marks.says(f"the markers of those two curves at that {title(scene, 'x')}")
    return Reading({"leader": leader, "rival": rival})


def charts_figure_fold_range(words, scene):
    rank = words.question.one(f"the curve with the (?:{RANK} )?largest {title(scene, 'y')}")
    words.question.says(
        "maximum (?:divided by|is how many times|by|over) (?:its )?minimum"
        "|ratio of that curve's maximum to its minimum|from its minimum to its maximum"
    )
    words.marks.says("that curve's maximum and minimum")
    return Reading({"x": _x(words.question, scene), "rank": RANKS.get(rank, 1)})


def charts_figure_inside_band(words, scene):
    band = words.question.one(f"(?:band|envelope) (?:of|around|drawn around) {NAME}")
    curve = words.both(
        lambda text: text.one(
            f"{NAME} markers?|(?:markers|points|measurements) of {NAME}|markers is {NAME}"
        )
    )
    words.question.says("inside|within")
    words.marks.says("inside that band")
    words.rule.says("the centre of each marker", "the band includes its two ends")
    return Reading({"curve": curve, "band": band})
