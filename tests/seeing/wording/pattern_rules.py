"""Readers of the questions about patterns."""

from .text import Reading

_CHOSEN = "the card of the option that you choose"


def _cycles(words, scene):
    longest = words.rule.one(r"each repeat in a cycle of their own, of at most (\d) panels")
    assert int(longest) == scene.relations["longest"]
    words.rule.says("moves round the panel by a fixed step")


def _has_dots(scene):
    return "dots" in scene.of_kind("panel")[0]


def puzzles_missing_panel(words, scene):
    words.question.says("completes|missing|question mark|restores")
    words.rule.says(
        "one rule along every row: it stays the same, or it takes the same three values in some "
        "order, or it changes or moves round by a fixed step"
    )
    words.marks.says(_CHOSEN)
    return Reading()


def puzzles_rule_breaker(words, scene):
    _cycles(words, scene)
    words.question.says("breaks|wrong|faulty|irregular|flawed")
    words.marks.says("the card of the faulty panel")
    return Reading()


def puzzles_later_panel(words, scene):
    _cycles(words, scene)
    words.marks.says(_CHOSEN)
    return Reading({"place": int(words.question.one(r"panel (\d+)"))})


def puzzles_combined_panel(words, scene):
    words.question.says("gap|missing|question mark|unfinished|completes")
    words.rule.says(
        "whether a line is in the right panel depends only on which of the left and middle panels "
        "have it, by one rule for all rows"
    )
    assert words.rule.has("dots have such a rule of their own") == _has_dots(scene)
    turned = "the middle panel is turned beforehand, by one amount in all rows"
    assert words.rule.has(turned) == scene.relations["turned"]
    words.marks.says(_CHOSEN)
    return Reading()


def puzzles_panel_analogy(words, scene):
    words.question.says("analogy|missing|question mark|unpaired|transformation")
    words.rule.says(
        "the lines of the left panel make the same turn or flip to give those of the right panel"
    )
    assert words.rule.has("so do the dots, though theirs may differ") == _has_dots(scene)
    words.marks.says(_CHOSEN)
    return Reading()
