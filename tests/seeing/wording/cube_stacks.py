"""Readers of the questions about stacks of cubes."""

from tests.oracles import cube_stacks as oracle

from .text import Reading, agreed

_COLOUR = "(red|blue|orange)"


def _standing(words, marked=None):
    words.rule.says(
        "each column is solid down to the board, and every square of the board shows at least a "
        "part of itself or of its column's top"
    )
    if marked:
        words.marks.says(f"the visible part of the top face of each {marked}$")


def three_d_cube_count(words, scene):
    _standing(words, "column")
    words.question.says(
        "how many cubes are in the stack, hidden ones included|all the cubes|used to build|"
        "total number of cubes|how many cubes will I need|volume|full tally"
    )
    return Reading()


def three_d_sprayed_cubes(words, scene):
    _standing(words, "column that holds such a cube")
    words.rule.says(
        "every face, on all sides of the stack, that is not covered by a cube or by the"
    )
    words.question.says("paint|painted|paints")
    return Reading({"faces": int(words.question.one(r"exactly (\d) faces?"))})


def three_d_touching_cubes(words, scene):
    _standing(words, "column that holds a counted cube")
    words.question.says("share a face with one or more|touch|face to face|in contact|adjoining")
    words.rule.says("a column has one colour throughout")
    rule = f"each cube once, hidden or not, if it is not {_COLOUR} and shares a whole face with"
    return Reading({"color": agreed([words.question.one(_COLOUR), words.rule.one(rule)])})


def three_d_unseen_additions(words, scene):
    _standing(words, "column that would grow")
    words.question.says(
        "greatest number of (?:extra cubes|cubes that can be added)|at most how many extra|"
        "add as many cubes as you can",
        "three outlines",
    )
    words.rule.says(
        "silhouettes seen squarely from the front, from the right and from above",
        "the present cubes stay where they are",
    )
    return Reading()


def three_d_side_view(words, scene):
    _standing(words)
    words.rule.says(
        "level and square on to that edge of the board, with no perspective",
        "a column has one colour throughout",
    )
    words.marks.says("the squares of that drawing")
    side = words.question.one("from the (front|right)")
    answer, marked = oracle.three_d_side_view(scene, {"side": side}, "single")
    return Reading(marked=marked, answer=answer)
