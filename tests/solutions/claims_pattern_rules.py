"""What solutions say of patterns."""

from tests.oracles.pattern_rules import (
    FLIPS,
    ROUNDS,
    TURNS,
    column,
    follows_from_two,
    is_regular,
    points,
    steps,
)

from .reading import AT, claim

RULES = "pattern_rules"
_MOVES = {
    "given a quarter turn clockwise": TURNS[1],
    "given a half turn": TURNS[2],
    "given a quarter turn anticlockwise": TURNS[3],
    "flipped left to right": FLIPS[0],
    "flipped in the rising diagonal": FLIPS[1],
    "flipped top to bottom": FLIPS[2],
    "flipped in the falling diagonal": FLIPS[3],
}
_KEPT = {
    "either panel": lambda left, middle: left | middle,
    "both panels": lambda left, middle: left & middle,
    "just one panel": lambda left, middle: left ^ middle,
    "the left panel alone": lambda left, middle: left - middle,
    "the middle panel alone": lambda left, middle: middle - left,
}


def _chosen(told, feature):
    return told.the("option", label=told.row["answer"])[feature]


@claim(RULES, r"Panel (\d+) has ([^.]*)\.")
def panel(told, place, said):
    return told.the("panel", place=int(place), **dict(i.split(" ", 1) for i in said.split(", ")))


@claim(RULES, rf"option ([A-H]){AT}")
def option(told, letter, mark):
    return told.points(mark, label=letter)


@claim(
    RULES, r"Along a row the (\w+) (\D*?) ?(-?\d)?(?: places? clockwise)?, so the gap has \1 (\w+)"
)
def along_a_row(told, feature, rule, step, value):
    nine = [*column(told, feature), value]
    rows = nine[:3], nine[3:6], nine[6:]
    assert value == _chosen(told, feature)
    if step:
        return all(steps(feature, row) == {int(step)} for row in rows)
    return all(len(set(row)) == (1 if rule == "stays the same" else 3) for row in rows)


def _runs_as(told, feature, cycle):
    values = column(told, feature)
    wrong = [k + 1 for k, value in enumerate(values) if value != cycle[k % len(cycle)]]
    return wrong in ([], [told.row["answer"]])


@claim(RULES, r"The (\w+) (?:is always|repeats) ([^.]*)\.")
def repeats(told, feature, cycle):
    return _runs_as(told, feature, cycle.split(", "))


@claim(RULES, r"The (\w+) starts at (\w+) and moves (\d) places? clockwise")
def moves(told, feature, start, step):
    ways = ROUNDS[feature]
    return _runs_as(told, feature, (ways * 9)[ways.index(start) :: int(step)][: len(ways)])


@claim(RULES, rf"(?:But|So) panel (\d+){AT} (?:should then have|has) (\w+) (\w+)")
def due(told, place, mark, feature, value):
    known = dict(enumerate(column(told, feature), start=1)) | {int(place): value}
    return is_regular(feature, known, told.relations["longest"]) and told.points(
        mark, place=int(place)
    )


@claim(RULES, r"only when the middle panels are ([^.]*)\.")
def turned(told, turn):
    return follows_from_two([*column(told, "lines"), _chosen(told, "lines")], _MOVES[turn])


@claim(RULES, r"The (lines|dots) in ([\w ]+) are kept, so the gap has ([^.]*)\.")
def kept(told, layer, rule, parts):
    turn = next((move for said, move in _MOVES.items() if said in told.text), TURNS[0])
    nine = [*column(told, layer), parts]
    made = [_KEPT[rule](points(nine[k]), points(nine[k + 1], turn)) for k in (0, 3, 6)]
    return made == list(map(points, nine[2::3])) and parts == _chosen(told, layer)


@claim(RULES, r"The (lines|dots) are ([\w ]+), so the gap has ([^.]*)\.")
def moved(told, layer, move, parts):
    first, second, third = column(told, layer)
    return [points(one, _MOVES[move]) for one in (first, third)] == [points(second), points(parts)]
