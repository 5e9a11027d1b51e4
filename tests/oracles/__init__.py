"""Second solvers, which share no code with the package.

There is one module for each scene, named after its `scene_id`. It holds:

- a function for each task, named after the task's config. It takes a `Scene`, the query's params
  and the query id, and returns the answer and the entities that the annotation must mark. It
  asserts the task's rules, and that the answer and the marks are the only possible ones;
- `read_text`, which rebuilds a `Scene` from the `scene_text` column alone.
"""

from dataclasses import dataclass, field
from importlib import import_module


@dataclass
class Scene:
    entities: list[dict]
    relations: dict = field(default_factory=dict)

    def of_kind(self, kind):
        return [entity for entity in self.entities if entity["kind"] == kind]


def oracle_module(scene_id):
    return import_module(f"{__name__}.{scene_id}")


def solve(row, trace, scene=None):
    """The oracle's answer and witnesses, from the trace's `scene_ir` or from another `Scene`."""
    scene = scene or Scene(trace["scene_ir"]["entities"], trace["scene_ir"]["relations"])
    oracle = getattr(oracle_module(row["scene_id"]), row["task"])
    return oracle(scene, trace["query_spec"]["params"], row["query_id"])
