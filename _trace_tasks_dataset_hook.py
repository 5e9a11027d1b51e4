"""Makes `load_dataset("trace_tasks", ...)` find our builder.

datasets has no plug-in point, so we wrap the function that turns a name into a module, for this
one name. trace_tasks_dataset/hf/hook.pth, or hook.start on a Python that follows PEP 829, runs this
at every start, so it stands outside the package and imports nothing that is not loaded already.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any

NAME = "trace_tasks"
_BUILDER = "trace_tasks_dataset.hf.builder"
_TARGET = "datasets.load"
_MARK = "resolves_trace_tasks"


def start() -> None:
    """For hook.start, which can name a function but cannot test a variable."""
    if os.environ.get("TRACE_TASKS_NO_HOOK", "") in ("", "0"):
        install()


def install() -> None:
    """Make the name resolve, now or whenever datasets is imported. Safe to repeat."""
    if _TARGET in sys.modules:
        _wrap_factory(sys.modules[_TARGET])
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder:
    """Lets the other finders find `datasets.load`, and wraps its factory once it has run."""

    _searching = False

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> "ModuleSpec | None":
        if name != _TARGET or self._searching:
            return None
        from importlib.util import find_spec

        self._searching = True
        try:
            spec = find_spec(name)
        finally:
            self._searching = False
        loader: Any = spec and spec.loader
        if not hasattr(loader, "exec_module"):
            return spec
        execute = loader.exec_module

        def execute_and_wrap(module: "Any") -> None:
            execute(module)
            _wrap_factory(module)

        loader.exec_module = execute_and_wrap
        return spec


def _wrap_factory(load: "Any") -> None:
    original = getattr(load, "dataset_module_factory", None)
    # Other projects have a `datasets/load.py` too.
    if original is None or not hasattr(load, "DatasetModule") or hasattr(original, _MARK):
        return
    from functools import wraps

    @wraps(original)
    def factory(path: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if path != NAME:
            return original(path, *args, **kwargs)
        # The builder takes its own fingerprint, so that using it directly is as safe.
        return load.DatasetModule(_BUILDER, NAME, {"dataset_name": NAME})

    setattr(factory, _MARK, True)
    # `datasets.inspect` imports the factory by name.
    for module in (load, sys.modules.get("datasets.inspect")):
        if getattr(module, "dataset_module_factory", None) is original:
            vars(module)["dataset_module_factory"] = factory
