"""Readers of the questions about clocks."""

from tests.oracles import clocks as oracle

from .text import Reading, agreed

CLOCK = r'(?:clock ([A-F])|the "(\w+)" clock)'
_DURATION = r"(?=\d)((?:\d+ hours?)?(?: and )?(?:\d+ minutes?)?)"
_TWO_TIPS = "the very tip of the hour hand, and that of the minute hand, of "


def _faces(words, scene):
    """The rule tells of each kind of face that is there, and of no other."""
    clocks = scene.of_kind("clock")
    bare = [clock for clock in clocks if clock["numerals"] == "none"]
    notes = {
        "ignore any thin seconds hand": any(h["hand"] == "thin" for h in scene.of_kind("hand")),
        "where there are no numerals, a triangle marks twelve": bool(bare),
        "faces may be turned": any(clock["twelve"] for clock in clocks),
        "numerals may run anticlockwise": any(not c["clockwise"] for c in clocks if c not in bare),
        "in a mirror, undo the reflection": any(not c["clockwise"] for c in bare),
    }
    assert {note: words.rule.has(note) for note in notes} == notes


def _named(words, scene):
    _faces(words, scene)
    return agreed([words.question.one(CLOCK), words.marks.one(_TWO_TIPS + CLOCK)])


def _as_a_time(words):
    words.rule.says("write the time as H:MM, with an hour from 1 to 12 and no am or pm")


def _minutes(duration):
    parts = duration.replace(" and", "").split()
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return sum(int(count) * (60 if "hour" in unit else 1) for count, unit in pairs)


def symbolic_clock_time(words, scene):
    _as_a_time(words)
    words.question.says("time|read")
    return Reading({"clock": _named(words, scene)})


def symbolic_clock_shifted_time(words, scene):
    _as_a_time(words)
    words.question.idioms("note down")
    wait, way = words.question.one(f"{_DURATION} (after|before)")
    errors = words.rule.all(r"that clock is (\d+) minutes (fast|slow): correct for it")
    drift = sum(int(size) * {"fast": 1, "slow": -1}[kind] for size, kind in errors)
    operands = {"clock": _named(words, scene), "wait": _minutes(wait), "drift": drift}
    return Reading(operands | {"sign": 1 if way == "after" else -1}, way)


def symbolic_clock_elapsed(words, scene):
    _faces(words, scene)
    words.rule.says("time runs forward, and less than 12 hours pass")
    words.question.says("minutes")
    time = "(?:the (?:time on|time shown by|reading of) )?"
    start = words.question.one(f"(?:from|begins at|must|began a job at|lit at) {time}{CLOCK}")
    end = words.question.one(f"(?:to|finishes at|shows what|stopped at|put out at) {time}{CLOCK}")
    tips = f"the very tip of each hour hand and each minute hand of {CLOCK} and {CLOCK}"
    assert words.marks.one(tips) == (start, end)
    return Reading({"start": start, "end": end})


def symbolic_clock_hand_angle(words, scene):
    size = words.question.one("(smaller|reflex) angle(?: between)?")
    words.rule.says("half a degree a minute", "the angle in degrees, without rounding")
    words.marks.says("as they are drawn")
    words.question.says("now")
    wait = sum(_minutes(duration) for (duration,) in words.question.all(f"{_DURATION} from now"))
    return Reading({"clock": _named(words, scene), "wait": wait, "reflex": size == "reflex"}, size)


def symbolic_faulty_clock(words, scene):
    _faces(words, scene)
    words.question.says(
        "impossible time|faulty|disagrees|could never stand|fit no time|inconsistent|misaligned"
    )
    words.rule.says(
        "moves steadily from one hour mark to the next while the minute hand goes round once",
        "need not agree with one another",
    )
    words.marks.says("the face of the faulty clock")
    faulty = [one for one in scene.of_kind("clock") if oracle.disagreement(scene, one["label"])]
    return Reading(marked=faulty, answer="".join(one["label"] for one in faulty))


def symbolic_matching_clock(words, scene):
    _faces(words, scene)
    words.question.idioms("lettered clock")
    words.question.says(
        "digital|display", "shows the time|matches|agrees|same time|shows its time|equals|passes"
    )
    words.rule.says("morning and afternoon look alike")
    words.marks.says("the face of the matching clock")
    none, shown = words.rule.one("if no clock matches, answer ([A-Z])"), oracle.displayed(scene)
    clocks = scene.of_kind("clock")
    alike = [one for one in clocks if oracle.said(oracle.time_on(scene, one["label"])) == shown]
    return Reading(marked=alike, answer="".join(one["label"] for one in alike) or none)
