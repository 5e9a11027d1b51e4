"""The plain values that pass between scenes, tasks and the pipeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

T = TypeVar("T")

Answer = int | str
AnswerType = Literal["integer", "option_letter", "number", "text", "time", "list"]
AnnotationType = Literal["point_set", "bbox_set", "bbox"]

Point = tuple[float, float]
Pixel = tuple[int, int]
Box = tuple[int, int, int, int]
"""x0, y0, x1, y1 in whole pixels, origin top left, x1 and y1 exclusive."""

Fields = dict[str, Any]
"""JSON-ready values by name."""

LEVELS = (1, 2, 3, 4, 5)
MODES = ("answer_and_annotation", "answer_only")
LOOKS = VARIED, PLAIN, ROUGH, HELDOUT = ("varied", "plain", "rough", "heldout")
SPLITS = ("train", "validation", "test")
EXAMPLE_LABEL = "Example of the format:"
"""What stands before the example in a prompt."""


@dataclass(frozen=True)
class Solution:
    """What a task's program finds."""

    answer: Answer
    witnesses: Sequence[str]
    """Ids of the entities that the annotation marks, in the annotation's order."""
    steps: Fields = field(default_factory=dict)
    """The working, which becomes the trace's `execution_trace`."""


@dataclass(frozen=True)
class Edit(Generic[T]):
    """A scene after one smallest change."""

    scene: T
    kind: str
    details: Fields
    fuller: bool = False
    """Whether to lay out this scene for both twins, as it holds all that the original does."""


@dataclass(frozen=True)
class Notes:
    """Further trace fields that depend on the question, by where in the trace they go."""

    entities: Mapping[str, Fields] = field(default_factory=dict)
    relations: Fields = field(default_factory=dict)
    params: Fields = field(default_factory=dict)
    render_map: Fields = field(default_factory=dict)
    witness: Fields = field(default_factory=dict)
    execution: Fields = field(default_factory=dict)
