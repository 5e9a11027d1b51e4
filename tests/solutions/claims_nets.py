"""What solutions say of nets."""

import numpy as np

from tests.oracles.nets import OUT, SIDES, middle_of, opposite, poses, printed, reference, shows

from .reading import AT, claim, items

NETS = "nets"
_FACES = {**SIDES, "front": (0, 0, 1), "back": (0, 0, -1)}


def _called(told, name):
    kind, label = name.lower().split()
    if kind == "cube":
        return told.the("cube", label=label.upper())
    return reference(told) if kind == "the" else told.the("net", id=f"net_{label}")


def _beyond(net, mark, side):
    faces = printed(net)
    out, top = faces[mark]
    right, up, _ = SIDES[side]
    way = tuple(up * np.array(top) + right * np.cross(top, out))
    return next((other for other in faces if faces[other][0] == way), None)


@claim(NETS, rf"\b(net \d+|cube [A-H]\b){AT}")
def points(told, name, mark):
    return told.points(mark, id=_called(told, name)["id"])


@claim(
    NETS, rf"squares of (the net|net \d+){AT} become the ([^.]*)\.(?: Opposite (\w) is (\w){AT})?"
)
def folding(told, name, mark, faces, given, found, place):
    net = _called(told, name)
    placed = sorted(poses(net).items(), key=lambda item: item[0][::-1])
    assert [tuple(pose @ OUT) for _, pose in placed] == [_FACES[face] for face in items(faces)]
    return not given or (opposite(net, given) == found and told.points(place, letter=found))


@claim(NETS, r"Round the (\w+) lie ([^.]*)\.")
def ring(told, mark, others):
    return items(others) == [_beyond(reference(told), mark, side) for side in SIDES]


@claim(NETS, r"(Net \d+|Cube \w) agrees")
def agrees(told, name):
    return shows(_called(told, name), reference(told))


@claim(NETS, r"(Net \d+|Cube \w) has the (\w+) beyond the (\w+)'s (\w+), and not the (\w+)")
def differs(told, name, found, mark, side, wanted):
    seen = [_beyond(net, mark, side) for net in (_called(told, name), reference(told))]
    return seen == [found, wanted] and found != wanted


@claim(NETS, rf"Edge (\d){AT} joins the (\w+) and (\w+) faces, as does edge (\w){AT}")
def seam(told, number, mark, first, second, letter, other_mark):
    middle = tuple(np.add(_FACES[first], _FACES[second]))
    return all(
        middle_of(reference(told), told.the("edge", label=label)) == middle
        and told.points(place, label=label)
        for label, place in ((number, mark), (letter, other_mark))
    )
