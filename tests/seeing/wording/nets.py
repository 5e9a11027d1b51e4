"""Readers of the questions about nets."""

from .text import Reading

_OUTSIDE = "the printed side of a net is the outside of its cube, and the way a mark points counts"


def three_d_opposite_face(words, scene):
    words.question.says("net 1")
    onward = "letter that you find to net 2 and find its opposite there, and so on through every"
    assert words.question.has(onward) == (len(scene.of_kind("net")) > 1)
    words.marks.says("the opposite face that you find in each net")
    return Reading({"face": words.question.one("opposite face ([A-F])")})


def three_d_folded_cube(words, scene):
    words.question.says("which|give the letter|identify|report", "net|pattern|blank")
    words.rule.says(_OUTSIDE)
    words.marks.says("the cube that you choose")
    return Reading()


def three_d_closing_nets(words, scene):
    words.question.says("(?:into|make|get|of) a (?:closed |sealed )?cube")
    words.question.idioms("how many", "check them before")
    words.marks.says("each net that folds into a cube")
    return Reading()


def three_d_glued_edges(words, scene):
    words.question.says("each numbered edge")
    words.question.idioms("which lettered edge")
    words.rule.says("beside the edge that it names", "letters in the order of the numbers")
    words.marks.says("each edge that you list")
    return Reading()


def three_d_matching_nets(words, scene):
    words.question.says("the same", "reference")
    words.question.idioms("how many")
    words.rule.says(_OUTSIDE)
    words.marks.says("each numbered net that makes the same cube")
    return Reading()
