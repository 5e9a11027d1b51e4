"""Readers of the questions about tangled lines."""

from .text import Reading, agreed

CABLE = "cable ([A-J])"


def _cables(words):
    words.rule.says(
        "a cable is named by the letter on its tag",
        "cables never branch, and each runs straight on through a crossing",
    )
    words.question.idioms("follow cable")
    return [letter for (letter,) in words.question.all(CABLE)]


def _lower_strand(words):
    words.rule.says("the lower strand of a crossing is the one that is drawn interrupted")


def puzzles_cable_end(words, scene):
    words.question.says("end|which number do you reach|joined to|far tag|terminates|arrives at")
    marked = words.marks.one(f"the numbered tag at which {CABLE} ends")
    return Reading({"cable": agreed([*_cables(words), marked])})


def puzzles_cable_crossings(words, scene):
    words.question.says("cross|crosses|crossings|intersections")
    words.question.idioms("cross each other", "one of them cross the other")
    words.rule.says("it does not matter which of the two lies on top")
    cable, other = _cables(words)
    assert words.marks.one(f"each crossing of {CABLE} with {CABLE}") == (cable, other)
    return Reading({"cable": cable, "other": other})


def puzzles_cable_underpasses(words, scene):
    _lower_strand(words)
    words.question.says("(?:pass|go|runs|duck) under|underpasses|the lower strand|lies beneath")
    words.rule.says("where a cable crosses itself, it passes under once")
    marked = words.marks.one(f"each crossing at which {CABLE} passes under")
    return Reading({"cable": agreed([*_cables(words), marked])})


def puzzles_cables_passed_over(words, scene):
    _lower_strand(words)
    words.question.says(
        "pass over|cables? (?:lies )?(?:under|beneath)|lower cable|under it|bridges"
    )
    words.question.idioms("way along cable", "runs along cable")
    words.rule.says(
        "an overpass of a cable is a crossing at which that cable lies on top, perhaps of itself",
        "in order from its letter, and give one letter for each, even if a letter repeats",
    )
    count = words.both(lambda text: text.one(r"first (\d) overpasses"))
    return Reading(
        {"cable": agreed([*_cables(words), words.marks.one(CABLE)]), "count": int(count)}
    )


def puzzles_cable_end_after_turns(words, scene):
    words.question.says("circles?|circled", "tag")
    words.question.idioms("(?:out|off) along cable")
    words.rule.says(
        "begin at that letter", "go straight on at any other crossing", "at a letter or at a number"
    )
    words.marks.says("each circled crossing at which the trip turns, once each")
    asked = words.question.one("(?:turn|turning|turns|bears|send a train) (left|right)")
    ruled = words.rule.one(
        "onto the other strand, to the (left|right) of your direction of travel as seen from above"
    )
    return Reading({"cable": agreed(_cables(words)), "side": agreed([asked, ruled])})
