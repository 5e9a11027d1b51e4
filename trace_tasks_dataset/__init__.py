"""Grounded visual-reasoning data for vision-language models.

Names load on first use, so that a reward worker which only scores never imports matplotlib or
datasets.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import _trace_tasks_dataset_hook

__version__ = "0.2.0"

# For where the start-up hook is switched off, or .pth files are not run.
_trace_tasks_dataset_hook.install()

if TYPE_CHECKING:
    from .core.errors import (
        GenerationError,
        InputError,
        LegibilityWarning,
        OptionError,
        TraceTasksError,
    )
    from .generation.registry import list_tasks
    from .harnesses.curriculum import Curriculum
    from .hf.builder import TraceTasks
    from .hf.opening import staged
    from .rows.row import generate, replay
    from .scoring import Score, qwen_frame, score

_HOMES = {
    "Curriculum": ".harnesses.curriculum",
    "GenerationError": ".core.errors",
    "InputError": ".core.errors",
    "LegibilityWarning": ".core.errors",
    "OptionError": ".core.errors",
    "Score": ".scoring",
    "TraceTasks": ".hf.builder",
    "TraceTasksError": ".core.errors",
    "generate": ".rows.row",
    "list_tasks": ".generation.registry",
    "qwen_frame": ".scoring",
    "replay": ".rows.row",
    "score": ".scoring",
    "staged": ".hf.opening",
}

__all__ = [
    "Curriculum",
    "GenerationError",
    "InputError",
    "LegibilityWarning",
    "OptionError",
    "Score",
    "TraceTasks",
    "TraceTasksError",
    "generate",
    "list_tasks",
    "qwen_frame",
    "replay",
    "score",
    "staged",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_HOMES[name], __name__), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
