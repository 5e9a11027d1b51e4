"""Makes a Task of a traced program."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..core.errors import Rejected
from ..core.types import Fields, Notes, Solution
from ..scenes.base import SceneT
from .program import Program
from .sampler import Sampler, Search
from .task import Plan, Query, Task

SINGLE = "single"


def question(
    *,
    scene: type[SceneT],
    program: Callable[..., Solution],
    sampler: Sampler[SceneT],
    phrasings: Sequence[str] | Mapping[str, Sequence[str]],
    held_out: Sequence[str] | Mapping[str, Sequence[str]] = (),
    operands: Mapping[str, Callable[[SceneT], Iterable[Any]]] | None = None,
    queries: Mapping[str, Fields] | None = None,
    found: Collection[str] = (),
    facts: Callable[..., Fields] = lambda scene, **operands: {},
    legal: Callable[..., bool] = lambda scene, knobs, **operands: True,
    words: Callable[..., Mapping[str, str]] = lambda scene, **operands: {},
    notes: Callable[..., Notes] = lambda scene, solution, **operands: Notes(),
    **fields: Any,
) -> Task[SceneT]:
    """A task whose question is chosen after its scene. Other `fields` are those of `Task`.

    Args:
        program: `program(see, scene, **operands)` takes its steps on the `Trail` `see`. It rejects
            a question that is not legal, or whose answer or marks are not the only ones.
        phrasings: Those of every query, or by query id.
        held_out: Likewise, those that only the look `heldout` uses.
        operands: The values that each can take in a scene.
        queries: By query id, further operands that the id fixes.
        found: Knobs that are read off the question and not drawn first. Each is an operand or fact.
        facts: What else the trace's params say of a question. A knob of that name restricts it.
        legal: Any further rule that the drawn knobs set for a question.
        words: Further `{slots}` for the phrasings and the steps.
        notes: Further trace fields.
    """
    if not isinstance(phrasings, Mapping):
        phrasings = dict.fromkeys(queries or [SINGLE], phrasings)
    if not isinstance(held_out, Mapping):
        held_out = dict.fromkeys(phrasings, held_out)
    traced = Program(
        run=program,
        operands=operands or {},
        queries=queries or {query_id: {} for query_id in phrasings},
        facts=facts,
        legal=legal,
        words=words,
        groups=fields.get("groups"),
    )
    search = Search(sampler, traced, found)

    def obeys(edited: SceneT, query: Query, plan: Plan) -> bool:
        """Whether a twin allows the same question, in the same words."""
        limits = search.limits(plan)
        try:
            return (
                all(query[name] in values(edited) for name, values in traced.operands.items())
                and traced.within(edited, query.operands, limits)
                and words(edited, **query.operands) == query.words
            )
        except Rejected:
            return False

    def all_notes(drawn: SceneT, query: Query, solution: Solution) -> Notes:
        own = notes(drawn, solution, **query.operands)
        return replace(own, params=facts(drawn, **query.operands) | own.params)

    # Our own tasks are versioned with their scenes. Another package's cannot follow ours.
    is_ours = program.__module__.partition(".")[0] == scene.__module__.partition(".")[0]
    versions = {"version": scene.version, "scene_version": scene.version} if is_ours else {}
    return Task(
        **{"module": program.__module__, "obeys": obeys, **versions, **fields},
        scene=scene,
        phrasings=phrasings,
        held_out=held_out,
        program=traced,
        sample=search,
        solve=traced.solve,
        notes=all_notes,
    )
