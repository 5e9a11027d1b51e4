"""Readers of the questions about composed charts."""

from .text import NAME, Reading

SPOKEN_AS = {
    ("charts_extreme_share", "highest"): (),
    ("charts_line_at_extreme", "highest"): (),
}
_PERIOD = "(?:year|quarter|month|week|day)"


def _stacked(words, scene, has_line=False):
    """Returns the word for a series' part of a stack."""
    part = {"columns": "segment", "areas": "band"}[scene.relations["chart_style"]]
    words.rule.says(f"the {part}s are stacked, and at each {_PERIOD} their edges lie on grid lines")
    assert words.rule.has("so do the line's points") == has_line
    return part


def _line(scene):
    return f'"{scene.of_kind("point")[0]["series"]}"'


def charts_segment_mean(words, scene):
    words.question.says("mean|average")
    words.question.idioms("one of them")
    series, periods = words.question.one(f"(?<!from )(?<!to ){NAME}"), scene.relations["categories"]
    first, last = words.question.one(f"from {NAME} to {NAME}")
    assert {first, last} <= set(periods)
    words.rule.says("the range includes its ends", "round to two decimal places")
    words.marks.says(f'the "{series}" {_stacked(words, scene)} at each {_PERIOD} of that range')
    length = periods.index(last) - periods.index(first) + 1
    return Reading({"series": series, "first": first, "length": length})


def charts_extreme_share(words, scene):
    words.question.says("share|percentage|proportion|fraction", "stack|stacked")
    words.question.idioms("make up")
    series = words.question.one(NAME)
    words.marks.says(f'the "{series}" {_stacked(words, scene)} at that {_PERIOD}')
    return Reading({"series": series}, words.question.one("(highest|lowest)"))


def charts_running_total(words, scene):
    words.question.says("cumulative|running total|sum to|accumulate|tally to date|summing", "first")
    series, target = (
        words.question.one(NAME),
        words.question.one(r"(?:exceed|more than|above) (\d+)"),
    )
    words.rule.says(
        "the sum begins at the chart's left, and to equal the target is not enough",
        'if it is never passed, answer "none"',
    )
    words.marks.says(
        f'the "{series}" {_stacked(words, scene)} at each {_PERIOD} that is summed: up to and '
        "including that one, or all if the target is never passed"
    )
    return Reading({"series": series, "target": int(target)})


def charts_line_at_extreme(words, scene):
    _stacked(words, scene, has_line=True)
    words.question.says(f"(?<!without ){_line(scene)}")
    dropped = words.question.all(f"(?:stack|total) without {NAME}")
    words.marks.says(f"the point of the {_line(scene)} line at that {_PERIOD}")
    extreme = words.question.one("(highest|lowest)")
    return Reading({"dropped": dropped[0][0] if dropped else None}, extreme)


def charts_opposite_moves(words, scene):
    _stacked(words, scene, has_line=True)
    words.question.says(_line(scene), "opposite", "how many|how often|count|tally|number")
    words.rule.says(
        f"compare each {_PERIOD} with the previous one",
        "if either value is unchanged, it does not count",
    )
    words.marks.says(f"the point of the {_line(scene)} line at the later {_PERIOD} of each such")
    return Reading({"series": words.question.one(f"(?!{_line(scene)}){NAME}")})
