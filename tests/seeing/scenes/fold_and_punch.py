"""Reads each step: where there is paper, the crease, its arrow, and what is on the squares."""

import numpy as np

from tests.oracles import fold_and_punch as oracle
from tests.pages import theme_of

from ..ink import page_ground, run_count, sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle, take

_TASK = "puzzles_punched_holes"
_SLACK = np.arange(-1, 2)
_RING = np.exp(2j * np.pi * np.arange(12) / 12)


class _Frame:
    def __init__(self, seen, box):
        self.seen, self.side, self.theme = seen, seen.relations["side"], theme_of(seen.trace)
        self.corner, self.pitch = complex(box[0] + 1, box[1] + 1), (box[2] - box[0] - 2) / self.side
        self.names = [oracle.name_of(complex(x, y)) for y, x in np.ndindex(self.side, self.side)]
        assert self.pitch >= 30

    def at(self, points):
        return self.corner + self.pitch * np.asarray(points)

    def inked(self, pixels):
        return strength(sampled(self.seen.pixels, np.asarray(pixels)), self.theme.ink) < 70

    def holes(self):
        rims = {
            n: self.at(oracle.middle(n)) + min(0.28 * self.pitch, 12) * _RING for n in self.names
        }
        return {name for name, rim in rims.items() if self.inked(rim).mean() > 0.8}

    def check_paper(self, places):
        """Lines and letters cover some places, but never make paper of the bare ground."""
        whole = np.array(list(oracle.piles(self.seen, 0)))
        found = sampled(self.seen.pixels, self.at(whole))
        has_paper = np.array([place in places for place in whole])
        is_bare = strength(found, self.theme.panel) < 12
        x0, y0, x1, y1 = oracle.folds(self.seen)[0]["bbox"]
        is_paper = strength(found, page_ground(self.seen.pixels[y0:y1, x0:x1])) < 6
        assert not (is_paper & ~has_paper).any(), "there is paper where none should be"
        lettered = {spot["square"] for spot in self.seen.of_kind("spot", "hole")}
        assert {*map(oracle.name_of, whole[is_bare & has_paper])} <= lettered, "paper is missing"

    def line(self, equation, places):
        """Points along a line, from edge to edge of the paper."""
        away = oracle.offset(equation)
        feet = [place - away(place) for place in places if abs(away(place)) < 0.3]
        ends = sorted(feet, key=lambda foot: (foot.real, foot.imag))
        return self.at(np.linspace(ends[0], ends[-1], 200))


def _check_fold(frame, fold, places):
    line, way = frame.line(fold["crease"], places), oracle.way_of(fold)
    dashes = frame.inked(line[:, None] + way / abs(way) * _SLACK).any(axis=1)
    # A crease across a single square has room for one dash.
    is_dashed = run_count(dashes) > 1 or abs(line[-1] - line[0]) < 45
    assert 0.3 < dashes.mean() < 0.85 and is_dashed, f"{fold['id']} is not dashed there"
    way, centre = way / abs(way), line.mean()
    patch = (np.arange(19, 27)[:, None] + 1j * np.arange(-14, 15)).ravel()
    # The arrow's head is a solid blot. Lines are too thin to fill a disc.
    discs = frame.inked(centre + way * patch[:, None] + 2.6 * _RING)
    assert discs.all(axis=1).any(), f"the arrow of {fold['id']} does not point {fold['way']}"


def _check_open_sheet(seen, labels):
    squares = seen.of_kind("square")
    x0, y0, _, _ = squares[0]["bbox"]
    frame = _Frame(seen, (x0 - 1, y0 - 1, squares[-1]["bbox"][2] + 1))
    rim = [label for label in labels if label["role"] in ("column", "row")]
    for square in squares:
        x, y = square["center"]
        above, beside = (
            min(rim, key=lambda label, at=at: abs(middle(label) - at))
            for at in (complex(x, y0 - 15), complex(x0 - 15, y))
        )
        assert above["text"] + beside["text"] == square["name"], f"{square['id']} is misnamed"
        assert frame.inked(complex(x, y) + 3 * _RING).all() == square["star"], "a star is astray"
    labels[:] = [label for label in labels if label not in rim]
    return x0, y0, *squares[-1]["bbox"][2:]


def check(seen):
    labels, captions = list(seen.texts), {}
    for count, fold in enumerate(oracle.folds(seen)):
        frame, places = _Frame(seen, fold["bbox"]), oracle.piles(seen, count)
        frame.check_paper(places)
        _check_fold(frame, fold, places)
        captions[tuple(fold["bbox"])] = f"Fold {count + 1}"
    (folded,), places = seen.of_kind("folded"), oracle.piles(seen)
    (frame := _Frame(seen, folded["bbox"])).check_paper(places)
    assert frame.holes() == {hole["square"] for hole in seen.of_kind("hole")}, "holes are astray"
    for spot in seen.of_kind("spot"):
        assert abs(frame.at(oracle.middle(spot["square"])) - complex(*spot["center"])) < 2
        (label,) = take(labels, "spot", spot["bbox"])
        assert label["text"] == spot["label"], f"{spot['id']} bears {label['text']}"
    for cut in seen.of_kind("cut"):
        line = frame.line(cut["line"], places)[:, None] + (1 + 1j) * _SLACK
        assert frame.inked(line).any(axis=1).all(), "the cut is astray"
    captions[tuple(folded["bbox"])] = "Punch Cut Folded"
    for option in seen.of_kind("option"):
        assert _Frame(seen, option["bbox"]).holes() == set(option["holes"]), "holes are astray"
        captions[tuple(option["bbox"])] = option["label"]
    if seen.of_kind("square"):
        captions[_check_open_sheet(seen, labels)] = "Open sheet"
    for (x0, _, x1, y1), wanted in captions.items():
        (caption,) = take(labels, "caption", (x0, y1, x1, y1 + 42))
        assert caption["text"] in (wanted, *wanted.split()), f"{wanted} is called {caption['text']}"
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _frame():
    return scene_module(_TASK)._Frame


def arrows_point_backwards(patch):
    def fold(true, frame, line, pile):
        true(frame, line._make(-part for part in line), pile)

    wrap(patch, _frame(), "fold", fold)


def holes_are_transposed(patch):
    wrap(patch, _frame(), "hole", lambda true, frame, spot: true(frame, spot[::-1]))


def the_paper_is_never_folded(patch):
    wrap(patch, scene_module(_TASK), "layers", lambda true, side, folds: true(side, ()))


def the_star_is_left_out(patch):
    patch.setattr(_frame(), "star", lambda frame, spot: None)


def two_spots_trade_letters(patch):
    rewrite(patch, "spot", traded("A", "B"))


def two_columns_trade_letters(patch):
    rewrite(patch, "column", traded("A", "B"))


FAULTS = [
    (arrows_point_backwards, _TASK, "does not point"),
    (holes_are_transposed, "puzzles_opened_sheet", "holes are astray"),
    (the_paper_is_never_folded, _TASK, "where none should be"),
    (the_star_is_left_out, "puzzles_star_spot", "a star is astray"),
    (two_spots_trade_letters, "puzzles_star_spot", "bears"),
    (two_columns_trade_letters, "puzzles_cut_pieces", "misnamed"),
]
