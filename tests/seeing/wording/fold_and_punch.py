"""Readers of the questions about folded paper."""

from .text import Reading

_HOLED = "each square of the open sheet that gets a hole"


def _folding(words, tool=None):
    words.rule.says(
        "shows the paper as it lies before that fold",
        "all the layers are folded along the dashed line, the way that the arrow points",
        "the flap is laid on top",
        "never moved or turned over",
    )
    if tool:
        words.rule.says(f"{tool} goes through every layer")
    words.question.idioms("how many")


def puzzles_punched_holes(words, scene):
    _folding(words, "a punch")
    words.question.says("holes|perforations")
    words.marks.says(_HOLED)
    return Reading()


def puzzles_opened_sheet(words, scene):
    _folding(words, "a punch")
    words.question.says("open(?:ed)?|[uU]nfold(?:ing|ed)?|flattened")
    words.marks.says("the sheet that you choose")
    return Reading()


def puzzles_star_spot(words, scene):
    _folding(words)
    words.question.says("star", "spot|position")
    assert words.question.has("the star through") == words.question.has("follow the star")
    words.marks.says("the spot that you choose")
    return Reading()


def puzzles_layer_order(words, scene):
    _folding(words, "a punch")
    words.question.says("squares", "top to bottom")
    words.rule.says("by its column letter and row number", "that of the layers in the folded pile")
    words.marks.says(_HOLED)
    return Reading()


def puzzles_cut_pieces(words, scene):
    _folding(words, "the cut")
    words.question.says("pieces|fragments|scraps")
    words.question.idioms("the thick line", "pieces after the cut")
    words.marks.says("each square of the open sheet whose middle the cut passes through")
    return Reading()
