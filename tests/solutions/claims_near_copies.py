"""What solutions say of near copies."""

from collections import deque

from tests.oracles import near_copies as oracle

from .reading import AT, claim, items

ARMS = r"([ces]{2,3}(?:-[ces]{2,3})+)"


def _turns(arms):
    ring = deque(arms)
    for _ in arms:
        ring.rotate()
        yield list(ring)


def _arms(told, label):
    return oracle.badge(told, label)["arms"]


@claim("near_copies", rf"(?:Badge|The) ([A-Z]|sample){AT} reads {ARMS}")
def reading(told, label, mark, arms):
    return _arms(told, label) == arms.split("-") and told.points(mark, label=label)


@claim("near_copies", rf"Its mirror image reads {ARMS}")
def image(told, arms):
    return oracle.is_turn(arms.split("-"), _arms(told, "sample")[::-1])


@claim("near_copies", rf"(Turned|Flipped), ([A-Z]) reads {ARMS}")
def respelt(told, how, label, arms):
    return arms.split("-") == min(_turns(_arms(told, label)[:: 1 if how == "Turned" else -1]))


@claim("near_copies", r"At its best turn, ([A-Z]) (?:still differs in (\d+) piece|fits exactly)")
def fit(told, label, wrong):
    wanted = _arms(told, "sample")[:: -1 if told.row["task"] == "icons_mirror_image" else 1]
    pairs = (
        zip("".join(wanted), "".join(turn), strict=True) for turn in _turns(_arms(told, label))
    )
    return min(sum(a != b for a, b in pieces) for pieces in pairs) == int(wrong or 0)


@claim("near_copies", r"The groups are: ([^.]+)\.")
def groups(told, listed):
    badges, may_flip = oracle.lettered(told), told.params.get("may_flip", False)
    true = {
        tuple(other["label"] for other in badges if oracle.match(one, other, may_flip))
        for one in badges
    }
    return sorted(true) == [tuple(items(group)) for group in listed.split("; ")]
