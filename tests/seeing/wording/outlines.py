"""Readers of the questions about overlapping outlines."""

from .text import Reading, agreed

SHAPE = "(circle|triangle|rectangle|pentagon|hexagon)s?"
OUTLINE = "outline ([A-Z])"


def _whole(words):
    words.rule.says("one whole closed shape, whose line runs straight on through crossings")


def _named(words):
    _whole(words)
    words.rule.says("a lettered disc names the outline that it sits on")


def _shape(words, pattern):
    shape = words.both(lambda text: text.one(pattern))
    assert words.rule.has("a square is a rectangle, and either may be tilted") == (
        shape == "rectangle"
    )
    assert words.rule.has("sides need not be equal") == (shape not in ("circle", "rectangle"))
    return shape


def puzzles_outline_shape_count(words, scene):
    _whole(words)
    words.question.says("how many|count|number of")
    words.rule.says("pieced together from several outlines does not count")
    return Reading({"shape": _shape(words, SHAPE)})


def puzzles_outlines_separating_dots(words, scene):
    _whole(words)
    words.question.says("separate|separating")
    words.rule.says("the dots are the lettered discs", "if exactly one of them is inside it")
    (dot,), (other,) = words.question.all("dot ([A-Z])")
    assert words.marks.one("separates dot ([A-Z]) from dot ([A-Z])") == (dot, other)
    return Reading({"dot": dot, "other": other})


def puzzles_outlines_crossed(words, scene):
    _named(words)
    words.question.says("cross|crosses|intersects")
    words.rule.says("lines must meet to cross", "each letter once, in alphabetical order")
    marked = words.marks.one(f"the lettered disc of each outline that crosses {OUTLINE}")
    return Reading({"outline": agreed([words.question.one(OUTLINE), marked])})


def puzzles_outlines_touching(words, scene):
    _whole(words)
    words.question.says("touch|touches|tangency|tangent")
    assert words.question.has("crossing") == words.question.has("without crossing")
    words.rule.says("meet at one point and part again without crossing", "with a gap do not touch")
    words.marks.says("each point at which two outlines touch without crossing")
    return Reading()


def puzzles_outline_regions(words, scene):
    _named(words)
    words.question.says("regions?", "rubbed out|erase[sd]?")
    words.question.idioms("with every")
    words.rule.says("a region is a patch that no line divides", "discs divide nothing")
    outline = words.question.one(f"inside (?:of )?{OUTLINE}")
    assert words.marks.one(f"each crossing on {OUTLINE} or inside it that remains") == outline
    return Reading({"outline": outline, "shape": _shape(words, f"every {SHAPE}")})
