"""Make an exported row again, and say how the stored one differs."""

import json
from dataclasses import replace
from io import BytesIO
from typing import Any

from PIL import Image

from ..core.errors import TraceTasksError
from ..generation.options import Options
from ..generation.registry import get_task, is_task
from ..rows.row import encoded_row, recipe_of
from .claims import is_understood
from .manifest import Config
from .plan import DRAWING_LIBRARIES, installed_versions
from .reading import Row


class Regenerator:
    """Regenerates the rows of one config, as far as the installed tasks can."""

    def __init__(self, config: Config) -> None:
        # Without its shards, as this goes to a worker with each of them.
        self.config = replace(config, splits={})
        self._too_new = not is_understood(config)
        installed = installed_versions()
        self._other_libraries = ", ".join(
            f"{name} {config.library_versions.get(name)} (here {installed[name]})"
            for name in DRAWING_LIBRARIES
            if config.library_versions.get(name) != installed[name]
        )

    def why_not(self, task: str) -> str | None:
        """Why this task's rows cannot be made again, to follow "N rows"."""
        made_by = self.config.task_versions[task]
        if self._too_new:
            cause = "were made by a later release, with options that this one lacks"
        elif not is_task(task):
            cause = f"are of {task}, which is not installed"
        elif (installed := get_task(task).version) != made_by:
            known = made_by.isdecimal() and installed.isdecimal()
            age = (
                ("an older" if int(made_by) < int(installed) else "a newer") if known else "another"
            )
            cause = f"were made by {age} version of {task} ({made_by}; {installed} is installed)"
        else:
            return None
        return f"{cause}. They were not regenerated, and still open and score."

    def compare(self, row: Row) -> tuple[str, bool]:
        """How the row differs, if at all, and whether other drawing libraries explain that."""
        try:
            fresh = _made_again(row)
        except TraceTasksError as error:
            return f"cannot be made again: {error}", False
        columns = [name for name in fresh | row if not _same(name, row.get(name), fresh.get(name))]
        if not columns:
            return "", False
        libraries = self._other_libraries
        if columns == ["image"] and libraries:
            return f"differ in pixels alone, and were drawn with {libraries}.", True
        hint = f" It was made with {libraries}." if libraries else ""
        return f"differs from the regenerated row in {', '.join(columns)}.{hint}", False


def _made_again(row: Row) -> Row:
    """From the row's own recipe, so that a fault of the manifest is never laid on the row."""
    recipe = recipe_of(row)
    task, split, index = (recipe.pop(name) for name in ("task", "split", "index"))
    return encoded_row(Options.parse(task, **recipe), split, index)


def _same(column: str, stored: Any, fresh: Any) -> bool:
    try:
        if column == "image":
            return stored["bytes"] == fresh["bytes"] or _pixels(stored) == _pixels(fresh)
        if column == "trace":
            return bool(stored == fresh or json.loads(stored) == json.loads(fresh))
    except (OSError, TypeError, ValueError, SyntaxError):
        return False
    return bool(stored == fresh)


def _pixels(image: dict[str, bytes]) -> object:
    with Image.open(BytesIO(image["bytes"])) as picture:
        return picture.mode, picture.size, picture.tobytes()
