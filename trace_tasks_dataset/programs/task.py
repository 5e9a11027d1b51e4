"""What every task provides."""

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Generic

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import AnnotationType, Answer, Fields, Notes, Pixel, Solution
from ..scenes.base import Edit, SceneT
from .groups import Groups

if TYPE_CHECKING:
    from .program import Program


@dataclass(frozen=True)
class Plan:
    """What a sampler must deliver. Fixed before it runs, so that rejection cannot skew it."""

    level: int
    query_id: str
    answer: Answer
    support: Sequence[Answer]
    """Every answer of this level."""
    knobs: Mapping[str, Any]
    bucket: Sequence[Answer] = ()
    """For measured answers, those near enough to `answer` to do as well."""
    allowed: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """The values from which each knob was drawn."""
    pins: Mapping[str, Any] = field(default_factory=dict)
    in_split: Callable[[Any], bool] = field(default=lambda scene: True, compare=False)
    share: float = 1.0
    """Of all scenes, those that are `in_split`."""

    def accepts(self, answer: Answer) -> bool:
        return answer == self.answer or answer in self.bucket

    def __getitem__(self, knob: str) -> Any:
        return self.knobs[knob]

    @property
    def number(self) -> int:
        """The answer of an integer task."""
        return int(self.answer)

    @property
    def option(self) -> int:
        """The place of a letter task's answer among its options."""
        return self.support.index(self.answer)

    def ask(self, words: Mapping[str, str] | None = None, /, **operands: Any) -> "Query":
        return Query(self.query_id, operands, words or {})


@dataclass(frozen=True)
class Query:
    """The question in symbols. Operands and words fill the `{slots}` of a phrasing."""

    id: str
    operands: Fields
    words: Mapping[str, str] = field(default_factory=dict)
    """Wording that the program does not need, and that the trace leaves out."""

    def __getitem__(self, operand: str) -> Any:
        return self.operands[operand]

    @property
    def slots(self) -> Fields:
        return {**self.operands, **self.words}


@dataclass(frozen=True)
class View(Generic[SceneT]):
    """What a shortcut may look at."""

    scene: SceneT
    query: Query
    centers: Mapping[str, Pixel]
    """Where each entity was drawn, by id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Generic[SceneT]):
    """A question that can be put to a scene. docs/adding-a-task.md explains each field."""

    name: str
    module: str
    """`__name__`. Its last part is the objective, and its docstring becomes the task's page."""
    scene: type[SceneT]
    answers: Mapping[int, Sequence[Answer]]
    """The answers of each level, all equally likely."""
    annotation_type: AnnotationType
    marks: str
    """What the annotation marks, as the prompt says it: "every gate whose output is {value}"."""
    phrasings: Mapping[str, Sequence[str]]
    """At least five ways to ask, by query id."""
    sample: Callable[[Rng, Plan], tuple[SceneT, Query]]
    """Build a scene and query whose answer is the plan's, or reject."""
    solve: Callable[[SceneT, Query], Solution]
    """The program. Rejects a scene in which the answer or its witnesses are not unique."""
    shortcuts: Sequence[Callable[[View[SceneT]], Answer | None]] = ()
    """Rules for the audit to try, if there is no `program`. None means that one has no guess."""
    program: "Program | None" = None
    """The traced program behind `solve`, from which the audit derives rules of its own."""
    buckets: int = 0
    """For measured answers: deal this many ranges of them evenly, and not each one."""
    groups: Groups | None = None
    """For answers too many to list. `answers`, and a plan's, are then numbers of groups."""
    may_mark_nothing: bool = False
    """Whether the annotation can be empty, other than for the listed answer 0."""
    scene_version: str = "1"
    """The scene's version when `version` was set. Under another, the rows get another version."""
    version: str = "1"
    """Raised whenever the task's rows change."""
    answer_type: str = ""
    """A name in `core.answers.KINDS`. Integers and option letters need none."""
    held_out: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By query id, further ways to ask that only the look `heldout` uses."""
    rule: str = ""
    """A definition or convention that follows every phrasing."""
    knobs: Knobs = field(default_factory=dict)
    """Sizes and operands. Drawn without regard to the answer, and kept through rejections."""
    feasible: Callable[[Plan], bool] = lambda plan: True
    """Whether a plan's knobs can give its answer at all."""
    obeys: Callable[[SceneT, Query, Plan], bool] = lambda scene, query, plan: True
    """The task's rules on a finished scene. Matters most for twins, which no sampler made."""
    edits: Callable[[Rng, SceneT, Query], Iterable[Edit[SceneT]]] = lambda rng, scene, query: (
        scene.edits(rng)
    )
    """Candidate twins. Worth narrowing if few of the scene's edits can change the answer."""
    notes: Callable[[SceneT, Query, Solution], Notes] = lambda scene, query, solution: Notes()
    """Further trace fields."""
    tallies: Callable[[SceneT, Query], Mapping[str, float]] = lambda scene, query: {}
    """Counts at a glance that depend on the question, beside the scene's own."""
    options_alone: Callable[[SceneT], Mapping[str, Fields]] | None = None
    """By letter, the traits of each option, seen without the rest of the picture. For the audit."""
    example_marks: Callable[[int], int] = lambda answer: answer
    """How many marks go with an integer answer in the prompt's example."""

    def __post_init__(self) -> None:
        if self.scene.version != self.scene_version:
            object.__setattr__(self, "version", f"{self.version}.s{self.scene.version}")
            object.__setattr__(self, "scene_version", self.scene.version)
        if not self.answer_type:
            usual = self.groups.examples if self.groups else self.answers.get(2, ())
            is_text = any(isinstance(answer, str) for answer in usual)
            object.__setattr__(self, "answer_type", "option_letter" if is_text else "integer")

    @property
    def domain(self) -> str:
        return self.scene.domain

    @property
    def scene_id(self) -> str:
        return self.scene.scene_id

    @property
    def task_id(self) -> str:
        return f"task_{self.domain}__{self.scene_id}__{self.module.rpartition('.')[2]}"

    @property
    def query_ids(self) -> tuple[str, ...]:
        return tuple(self.phrasings)

    @property
    def is_measured(self) -> bool:
        """Whether what is dealt leaves the answer open."""
        return bool(self.buckets or (self.groups and self.groups.measured))

    def listed_as(self, scene: SceneT, answer: Answer) -> Answer:
        """What stands for an answer among `answers`: itself, or its group."""
        return self.groups.of(scene, answer) if self.groups else answer

    def dealt(self, level: int) -> list[Sequence[Answer]]:
        """The level's answers, in the groups that are equally likely."""
        answers = self.answers[level]
        count = min(self.buckets or len(answers), len(answers))
        cuts = [len(answers) * place // count for place in range(count + 1)]
        return [answers[start:stop] for start, stop in pairwise(cuts)]

    def answer_range(self, level: int) -> str:
        """Such as "0..5", "A..F" or "30,60..150"; or the kind, if they are not listed."""
        if self.groups:
            return self.answer_type
        first, *rest = answers = self.answers[level]
        skips = isinstance(first, int) and rest and rest[0] != first + 1 and not self.buckets
        return f"{first},{rest[0]}..{answers[-1]}" if skips else f"{first}..{answers[-1]}"

    @property
    def description(self) -> str:
        return inspect.getdoc(sys.modules[self.module]) or ""

    @property
    def summary(self) -> str:
        return self.description.partition("\n")[0]
