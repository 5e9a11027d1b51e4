"""Ways to plant a fault."""

import sys

from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.generation.registry import get_task


def scene_module(task):
    """The module that draws a task's scene, which a reader may not import itself."""
    return sys.modules[get_task(task).scene.__module__]


def wrap(patch, owner, name, wrapper):
    """`wrapper` takes the true function, and then its arguments."""
    true = getattr(owner, name)
    patch.setattr(owner, name, lambda *args, **options: wrapper(true, *args, **options))


def traded(first, second):
    return lambda value: {first: second, second: first}.get(value, value)


def rewrite(patch, role, change):
    """The label and its record change together, so only its entity can contradict it."""

    def write(true, canvas, words, *args, **options):
        return true(
            canvas,
            change(words) if options.get("role", "label") == role else words,
            *args,
            **options,
        )

    wrap(patch, Canvas, "text", write)
