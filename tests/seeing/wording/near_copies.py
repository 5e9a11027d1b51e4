"""Readers of the questions about near copies."""

from .text import Reading

_TURNING = r"turned in the page to look exactly like the other\. flipping is not allowed"
_FLIPPING = "turned in the page, flipped over, or both, to look exactly like the other"


def icons_copy_count(words, scene):
    words.rule.says(_TURNING)
    words.question.idioms("lettered badges?")
    words.question.says("how many|count|number", "sample", "match|matches|copies|design|reproduce")
    words.marks.says("each lettered badge that matches the sample")
    return Reading()


def icons_mirror_image(words, scene):
    words.rule.says("may also be turned in the page, and every piece of it must agree")
    words.question.idioms("lettered badges?", "which left its", "held up to")
    words.question.says("sample", "mirror|mirrored|reflect|reflection|flipped over")
    words.marks.says("the lettered badge that is the sample's mirror image")
    return Reading()


def icons_unmatched_badge(words, scene):
    words.rule.says(_TURNING)
    words.question.says(
        "matches no other|unmatched|but one has a match|just once|on its own|has no duplicate"
    )
    words.marks.says("the badge that matches no other")
    return Reading()


def icons_matching_pair(words, scene):
    words.rule.says(_TURNING, "the two letters in alphabetical order")
    words.question.idioms("each other")
    words.question.says("two|pair", "match|matching|twice|duplicate")
    words.marks.says("each of the two badges that match")
    return Reading()


def icons_design_count(words, scene):
    may_flip = words.rule.means({_TURNING: False, _FLIPPING: True})
    words.rule.says("badges that match are of one design")
    words.question.says(
        "(?:different|distinct)(?: badge)? designs|how many groups|count as one design|each design"
    )
    words.marks.says("one badge of each design, the one whose letter is first in the alphabet")
    return Reading({"may_flip": may_flip}, "flipping" if may_flip else "turning")
