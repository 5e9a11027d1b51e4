"""What solutions say of folded paper."""

from tests.oracles.fold_and_punch import holes, name_of, pieces, piles, under

from .reading import AT, claim, items

PAPER = "fold_and_punch"


def _places(told, count, names):
    """Where these squares of the open sheet lie after so many folds."""
    stack = piles(told, count)
    return {
        name_of(at) for at, pile in stack.items() if not set(names).isdisjoint(map(name_of, pile))
    }


@claim(PAPER, rf"a hole on (\w\d){AT}")
def punched(told, square, mark):
    return told.the("hole", square=square) and told.points(mark, square=square)


@claim(PAPER, rf"With fold (\d){AT} open, the holes are on ([^.]*)\.")
def reopened(told, number, mark, squares):
    found = _places(told, int(number) - 1, holes(told))
    return set(items(squares)) == found and told.points(mark, number=int(number))


@claim(PAPER, r"Sheet (\w) (?:has just those|(lacks the|has a stray) hole on (\w\d))")
def verdict(told, letter, fault, square):
    shown, wanted = set(told.the("option", label=letter)["holes"]), set(holes(told))
    if not fault:
        return shown == wanted
    return square in (wanted - shown if fault == "lacks the" else shown - wanted)


@claim(PAPER, rf"star: on (\w\d){AT}")
def star(told, square, mark):
    return told.the("square", star=True)["name"] == square and told.points(mark, star=True)


@claim(PAPER, rf"Fold (\d){AT} (?:leaves it on|takes it to) (\w\d)")
def carried(told, number, mark, square):
    found = _places(told, int(number), [told.the("square", star=True)["name"]])
    return found == {square} and told.points(mark, number=int(number))


@claim(PAPER, r"After fold (\d), with the upper ones first, they lie as ([^.]*)\.")
def stacked(told, number, said):
    stack, places = piles(told, int(number)), _places(told, int(number), holes(told))
    return set(items(said)) == {"/".join(under(stack, place)) for place in places}


@claim(PAPER, r"((?:One begins in \w\d and has an area of [\d.]+\. )+)")
def parts(told, whole):
    said = [(words[3], float(words[-1])) for words in map(str.split, whole.split(". ")[:-1])]
    firsts = ((min(part, key=_quarter), len(part) / 8) for part in pieces(told)[0])
    return sorted(said) == sorted((name_of(first), area) for first, area in firsts)


def _quarter(point):
    return int(2 * point.imag), int(2 * point.real)
