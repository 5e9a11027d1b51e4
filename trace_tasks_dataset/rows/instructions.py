"""The wordings of the format instructions. Each is exact about keys, geometry and frame."""

from typing import NamedTuple

from ..core.frames import SCALED
from .notation import Notation

_ORDERS = {
    False: {"point": "[x, y]", "box": "[x0, y0, x1, y1]"},
    True: {"point": "[y, x]", "box": "[y0, x0, y1, x1]"},
}
_PRECISIONS = {0: "whole numbers", 1: "numbers with one decimal", 3: "numbers with three decimals"}


class Instructions(NamedTuple):
    """Templates. In `both`, {annotation} is a geometry with `empty`, and {units} is a frame."""

    answer_only: str
    both: str
    point_set: str
    bbox_set: str
    bbox: str
    empty: str
    pixels: str
    scaled: str
    y_first: str

    def with_marks(
        self, answer: str, geometry: str, marks: str, may_be_empty: bool, notation: Notation
    ) -> str:
        annotation = getattr(self, geometry).format(marks=marks, **_ORDERS[notation.y_first])
        if notation.frame in SCALED:
            extent, decimals = SCALED[notation.frame]
            units = self.scaled.format(extent=extent, numbers=_PRECISIONS[decimals])
        else:
            units = self.pixels.format(size=f"{notation.picture.width}x{notation.picture.height}")
        return self.both.format(
            answer=answer,
            annotation=annotation + self.empty * (may_be_empty and geometry != "bbox"),
            units=f"{units} {self.y_first}" if notation.y_first else units,
        )


WORDINGS = {
    "standard": Instructions(
        answer_only='End your reply with a JSON object with the one key "answer". "answer" is '
        "{answer}.",
        both='End your reply with a JSON object with the keys "annotation" and "answer".\n'
        '"annotation" is {annotation}. {units}\n"answer" is {answer}.',
        point_set="a list of points {point} in any order, one centred on {marks}",
        bbox_set="a list of boxes {box} in any order, one tight around {marks}",
        bbox="the box {box} tight around {marks}",
        empty=", or [] if there is none",
        pixels="Use pixels of the {size} image, from its top left corner.",
        scaled="Use {numbers} that run from 0 at the image's top left corner to {extent} at its "
        "right edge for x, and to {extent} at its bottom edge for y.",
        y_first="Write y, the distance from the top, before x.",
    ),
    "terse": Instructions(
        answer_only='Finish with JSON, one key. "answer": {answer}.',
        both='Finish with JSON, two keys. "annotation": {annotation}. "answer": {answer}. {units}',
        point_set="list of {point}, any order, at the centre of {marks}",
        bbox_set="list of tight boxes {box}, any order, for {marks}",
        bbox="one tight box {box} for {marks}",
        empty="; [] if none",
        pixels="Units: pixels of the {size} image, origin top left.",
        scaled="Units: {numbers}, 0 at the image's top left to {extent} at its right edge and at "
        "its bottom.",
        y_first="y comes first.",
    ),
    "long": Instructions(
        answer_only="You may reason for as long as you need, but the last thing in your reply must "
        'be a JSON object. It has a single key, "answer", whose value is {answer}. Write nothing '
        "after it.",
        both="You may reason for as long as you need, but the last thing in your reply must be a "
        'JSON object with exactly two keys, "annotation" and "answer".\nThe value of "annotation" '
        "shows where you found your evidence. It is {annotation}. {units}\nThe value of "
        '"answer" is your final answer, which is {answer}. Write nothing after the object.',
        point_set="a list of points, whose order does not matter, with one point {point} at the "
        "centre of {marks}",
        bbox_set="a list of bounding boxes, whose order does not matter, with one box {box} fitted "
        "tightly around {marks}",
        bbox="a single bounding box {box}, fitted tightly around {marks}",
        empty=". If there is nothing to mark, give the empty list []",
        pixels="Coordinates are pixels of the {size} image: x grows to the right and y grows "
        "downward from its top left corner.",
        scaled="Coordinates are {numbers}, scaled to the whole image: x goes from 0 at its left "
        "edge to {extent} at its right edge, and y from 0 at its top to {extent} at its bottom.",
        y_first="Note that each y is written before its x.",
    ),
    "bullets": Instructions(
        answer_only='Output format: a final JSON object with this key.\n- "answer": {answer}',
        both='Output format: a final JSON object with these keys.\n- "annotation": {annotation}. '
        '{units}\n- "answer": {answer}',
        point_set="an unordered list with the centre point {point} of {marks}",
        bbox_set="an unordered list with the tight bounding box {box} of {marks}",
        bbox="the tight bounding box {box} of {marks}",
        empty=" (use [] when there is none)",
        pixels="Measure in pixels of the {size} image, with 0, 0 at the top left.",
        scaled="Normalise to {numbers} from 0 at the image's top left to {extent} at its right "
        "edge (x) and bottom edge (y).",
        y_first="Put y before x.",
    ),
    "casual": Instructions(
        answer_only='Please wrap up with a JSON object that has just "answer" in it, set to '
        "{answer}.",
        both='Please wrap up with a JSON object that has just "annotation" and "answer" in it. For '
        '"annotation", I\'d like {annotation}. {units} For "answer", give me {answer}.',
        point_set="a list (any order is fine) with a point {point} in the middle of {marks}",
        bbox_set="a list (any order is fine) with a tight box {box} around {marks}",
        bbox="one tight box {box} around {marks}",
        empty=", or simply [] if you find none",
        pixels="Go by the pixels of the {size} image, counting from the top left.",
        scaled="Treat the image as running from 0 at the top left to {extent} at its right edge, "
        "and the same going down, and stick to {numbers}.",
        y_first="I need y first, then x.",
    ),
    "schema": Instructions(
        answer_only='Response schema (JSON object, placed last)\nField "answer" = {answer}',
        both='Response schema (JSON object, placed last)\nField "annotation" = {annotation}\n'
        'Field "answer" = {answer}\n{units}',
        point_set="array of {point} pairs, unsorted, locating the midpoint of {marks}",
        bbox_set="array of {box} rectangles, unsorted, closely enclosing {marks}",
        bbox="the {box} rectangle closely enclosing {marks}",
        empty=" / [] where nothing qualifies",
        pixels="Coordinate system = pixels, {size} overall, zero at the image's upper left.",
        scaled="Coordinate system = {numbers}, zero at the image's upper left, {extent} at its "
        "lower right on both axes.",
        y_first="Axis order = vertical (y), horizontal (x).",
    ),
    "exam": Instructions(
        answer_only="Candidates should conclude by submitting a JSON object whose sole entry, "
        '"answer", records {answer}.',
        both="Candidates should conclude by submitting a JSON object of two entries. (a) Under "
        '"annotation", record {annotation}. {units} (b) Under "answer", record {answer}.',
        point_set="as a list, in whichever sequence, the central position {point} of {marks}",
        bbox_set="as a list, in whichever sequence, the tightest box {box} containing {marks}",
        bbox="the tightest box {box} containing {marks}",
        empty="; should there be none, record []",
        pixels="Positions are to be stated in pixels from the upper left corner of the image, "
        "which measures {size}.",
        scaled="Positions are to be stated as {numbers} from the upper left corner of the image, "
        "whose width and height are each taken as {extent}.",
        y_first="The vertical position y precedes the horizontal position x.",
    ),
}
"""By the names in `generation.wordings`."""
