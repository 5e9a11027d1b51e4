"""Readers of the questions about turned solids."""

import re

from tests.oracles import turned_solids as oracle

from .text import Reading

_NO_MIRRORS = "a solid may be turned in any way in space, but not reflected"
_TURN = "(anti)?clockwise about ([xyz])"


def _in_sight(words, scene):
    count = words.rule.one(
        r"has (\d+) cubes, joined face to face, and each cube is at least partly in sight"
    )
    solids = (solid for solid in scene.of_kind("solid") if solid["label"] != "Block")
    assert {len(solid["cubes"]) for solid in solids} == {int(count)}


def three_d_same_solid(words, scene):
    _in_sight(words, scene)
    words.rule.says(_NO_MIRRORS)
    words.question.says(
        "same as the reference|matches the reference|coincide with the reference|is mine|"
        "reference solid from another direction|rotation of the reference|exact replacement"
    )
    words.marks.says("the cubes of the solid that you choose")
    return Reading()


def three_d_missing_piece(words, scene):
    _in_sight(words, scene)
    words.rule.says(_NO_MIRRORS, "columns is solid down to the base and shows a part of its top")
    size = words.rule.one(r"the whole block is (\d) cubes wide, (\d) high and (\d) deep")
    assert list(map(int, size)) == scene.relations["block"]
    words.question.says("fills|completes|whole again|taken out|but for one piece|restores|patch")
    words.marks.says("the cubes of the piece that you choose")
    return Reading()


def three_d_after_turns(words, scene):
    _in_sight(words, scene)
    words.rule.says(
        "a quarter turn about an axis that stays fixed as the arrows show",
        "as seen from the tip of that arrow, looking back along it",
    )
    words.marks.says("the cubes of the solid that you choose")
    words.question.says("reference")
    turns = re.findall(_TURN, words.question.words)
    assert words.question.words.count(", then ") == len(turns) - 1
    return Reading({"turns": " ".join(axis + "-+"[bool(anti)] for anti, axis in turns)})


def three_d_different_solids(words, scene):
    _in_sight(words, scene)
    words.rule.says(_NO_MIRRORS, "identical if one can be made to coincide with another")
    words.question.says("different solids|identical|distinct figures")
    words.marks.says("the alphabetically first drawing of each different solid")
    return Reading()


def three_d_moved_faces(words, scene):
    _in_sight(words, scene)
    words.rule.says(
        "one letter for each colour, in that order",
        "one solid, turned in space, with its colours left off the turned one",
    )
    words.marks.says("each of those faces on the turned solid")
    colours = [colour for (colour,) in words.question.all("(red|blue|orange)")]
    answer, marked = oracle.followed(scene, colours)
    return Reading(marked=marked, answer=answer)
