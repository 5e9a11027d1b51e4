"""Finds the module of `scenes/` that reads a scene's pictures. It has the scene's name, and:

- `check(seen)`, which reads from the pixels all that an answer can depend on, holds it to
  `scene_ir`, and ties each label of `seen.texts` to the thing whose fact it shows;
- `FAULTS`: for each, a function that plants it with a `MonkeyPatch`, a task, and a pattern of what
  `check` must then say.
"""

from importlib import import_module
from pathlib import Path

SCENE_READERS = {
    file.stem: import_module(f"{__package__}.scenes.{file.stem}")
    for file in sorted(Path(__file__).with_name("scenes").glob("*.py"))
}
