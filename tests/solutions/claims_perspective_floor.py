"""What solutions say of solids on a floor."""

import json

from tests.oracles.perspective_floor import ahead_and_left, called, in_view, matches, spot

from .reading import AT, claim

FLOOR = "perspective_floor"
_TURNS = {"a quarter turn clockwise": 1, "a half turn": 2, "a quarter turn anticlockwise": 3}
_ROUNDED = 0.051


@claim(FLOOR, rf"\b([A-M]){AT} on \((\d), (\d)\)")
def stands(told, letter, mark, x, y):
    return called(told, letter)["tile"] == [int(x), int(y)] and told.points(mark, label=letter)


@claim(FLOOR, r"\b([A-M]) at @(\d+)")
def points(told, letter, mark):
    return told.points(mark, label=letter)


@claim(FLOOR, r"([A-M]) is about ([\d.]+) high")
def height(told, letter, said):
    return abs(called(told, letter)["height"] - float(said)) < _ROUNDED


@claim(FLOOR, r"([A-M]) is ([\d.]+) away")
def distance(told, letter, said):
    length = abs(spot(called(told, letter)) - spot(called(told, told.params["origin"])))
    return abs(length - float(said)) < _ROUNDED


@claim(FLOOR, r"([A-M]) is ([\d.]+) (ahead|behind) and ([\d.]+) to the (left|right)")
def bearing(told, letter, along, half, across, hand):
    ahead, left = ahead_and_left(told, told.params, called(told, letter))
    ahead, left = ahead if half == "ahead" else -ahead, left if hand == "left" else -left
    return max(abs(ahead - float(along)), abs(left - float(across))) < _ROUNDED


@claim(FLOOR, r"Its solids are on ([^.]*)\.")
def second_view(told, tiles):
    listed = json.loads(f"[{tiles.translate(str.maketrans('();', '[],'))}]")
    return listed == sorted(solid["tile"] for solid in in_view(told, 2))


@claim(FLOOR, r"the floor has made ([^.]*)\.")
def turn(told, said):
    return [*matches(told, _TURNS[said]).values()].count(None) <= 1


@claim(FLOOR, rf"It comes to \((\d), (\d)\), where there is a solid{AT}")
def lands(told, x, y, mark):
    solid = called(told, str(told.row["answer"]))
    return solid["tile"] == [int(x), int(y)] and told.points(mark, id=solid["id"])
