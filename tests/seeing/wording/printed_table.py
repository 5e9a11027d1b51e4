"""Readers of the questions about printed tables."""

from .text import NAME, RANK, RANKS, Reading

SPOKEN_AS = {
    ("pages_conditional_sum", "above"): (),
    ("pages_leader_change", "highest"): (),
}
_COLUMN = f"{NAME} for {NAME}"


def _column(words, end=""):
    series, period = words.question.one(_COLUMN + end)
    return [period, series]


def _blanks(words, scene, sentence="an n/a is not a value: skip it"):
    assert words.rule.has(sentence) == any(c["value"] is None for c in scene.of_kind("cell"))


def pages_conditional_sum(words, scene):
    label, tag = words.question.one(f"{NAME} is {NAME} and")
    series, period, way, limit = words.question.one(rf"{_COLUMN} is (above|below) (\d+)")
    assert label == scene.relations["tag_label"]
    words.question.says("sum|total|aggregate")
    words.rule.says("a value that equals the limit does not pass")
    _blanks(words, scene, "skip a row that has n/a in one of these columns")
    words.marks.says("each number that goes into the sum")
    operands = {"tag": tag, "test": [period, series], "limit": int(limit)}
    return Reading({"column": _column(words, "(?! is)"), **operands}, way)


def pages_wrong_subtotal(words, scene):
    words.question.says("wrong|faulty", "should|correct")
    words.question.idioms("exactly one")
    words.rule.says("the sum of its section's rows, whose values are correct")
    _blanks(words, scene, "an n/a adds nothing")
    words.marks.says("the wrong subtotal")
    return Reading()


def pages_leader_change(words, scene):
    words.question.says("percentage|per cent", scene.relations["row_label"].lower())
    every = dict.fromkeys(f'"{series}"' for _, series in scene.relations["columns"])
    listed = "(?:,| and) ".join(every)
    series = words.question.one(f"its (?:{NAME} figure|total of {listed})") or None
    periods = list(words.question.one(f"from {NAME} to {NAME}"))
    words.rule.says("round to one decimal place, and give a fall as a negative number")
    _blanks(words, scene)
    words.marks.says("each number from which the change is worked out")
    operands = {"column": _column(words), "series": series, "periods": periods}
    return Reading(operands, words.question.one("(highest|lowest)"))


def pages_corrected_ranking(words, scene):
    words.question.says("footnotes", "three", "top|highest|largest|leaders|greatest")
    words.question.idioms("make up")
    words.rule.says(f"each {scene.relations['row_label'].lower()} by name, with the highest first")
    _blanks(words, scene)
    words.marks.says("the value printed in that column for each of those three rows")
    return Reading({"column": _column(words)})


def pages_joined_total(words, scene):
    role, code = scene.relations["role"].lower(), scene.relations["tag_label"]
    words.question.says(role, "total|sum|summed|aggregate|combine")
    rank = RANKS.get(words.question.one(f"the (?:{RANK} )?largest"), 1)
    words.rule.says(f'the small table gives the {role} of each "{code}"')
    _blanks(words, scene)
    words.marks.says("each number that goes into that person's total")
    return Reading({"column": _column(words), "rank": rank})
