"""Score one reply against one row."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from ..core.errors import OptionError
from ..core.frames import Frame, rounding_error, scale_to_pixels
from .geometry import match, to_pixels
from .marks import read_marks
from .reader import Reading, read_reply
from .truth import Truth, truth_of


@dataclass(frozen=True)
class Score:
    """How good a reply is. Each figure runs from 0 to 1."""

    answer: float
    """1 if the reply's answer is exactly the row's."""
    annotation: float
    """How well the points or boxes match the row's, whatever the answer."""
    format: float
    """1 if the reply ends in a JSON object with exactly the keys that the mode asks for."""
    reward: float
    """The three in one figure, for training."""
    problem: str | None = None
    """A few words on what could not be read."""


def score(
    reply: object,
    row: Mapping[str, Any],
    *,
    frame: Frame | None = None,
    y_first: bool | None = None,
    annotation_weight: float = 0.5,
    format_weight: float = 0.0,
) -> Score:
    """Score a reply: text, bytes, a chat message or a list of messages or content parts.

    A bad row raises `InputError` and a bad option `OptionError`. A reply never raises.

    Args:
        frame: How the model wrote coordinates: "pixels", "thousand", "hundred", "unit" (0..1),
            "qwen:MAX_PIXELS[:PATCH]", or the (width, height) to which its image was resized.
            By default, as the row's prompt asks.
        y_first: The model wrote [y, x] and [y0, x0, y1, x1]. By default, as the prompt asks.
        annotation_weight: The share of a right answer's reward that depends on the annotation.
        format_weight: The share of the reward that is paid for the format alone.
    """
    truth = truth_of(row)
    reading = read_reply(reply, truth.answer_type, truth.example)
    return grade(reading, truth, frame, y_first, annotation_weight, format_weight)


def grade(
    reading: Reading,
    truth: Truth,
    frame: Frame | None,
    y_first: bool | None,
    annotation_weight: float = 0.5,
    format_weight: float = 0.0,
) -> Score:
    frame, y_first = truth.written_as(frame, y_first)
    scale = scale_to_pixels(frame, truth.width, truth.height)
    _check_weight("annotation_weight", annotation_weight)
    _check_weight("format_weight", format_weight)
    if y_first not in (True, False):
        raise OptionError(f"y_first must be True or False, not {y_first!r}.")

    problem = reading.problem
    marks = read_marks(reading.annotation, truth.annotation_type, y_first)
    if marks is None:
        annotation = 0.0
        flaw = "no annotation found" if reading.annotation is None else "annotation is not a list"
    else:
        valid = to_pixels(marks, scale)
        rounding = scale[0] * rounding_error(frame), scale[1] * rounding_error(frame)
        annotation = match(valid, len(marks), truth.marks, truth.half_distance, rounding)
        item = "point" if truth.annotation_type == "point_set" else "box"
        flaw = f"invalid {item} in the annotation" if len(valid) < len(marks) else ""

    reward = answer = float(reading.answer == truth.answer)
    keys: tuple[str, ...] = ("answer",)
    if truth.wants_annotation:
        keys = ("annotation", "answer")
        reward *= 1 - annotation_weight * (1 - annotation)
        problem = problem or flaw or None
    well_formed = float(reading.final_keys == keys)
    reward += format_weight * (well_formed - reward)
    return Score(answer, annotation, well_formed, float(reward), problem)


def _check_weight(name: str, weight: object) -> None:
    if not isinstance(weight, Real) or not 0 <= float(weight) <= 1:
        raise OptionError(f"{name} must be a number from 0 to 1, not {weight!r}.")
