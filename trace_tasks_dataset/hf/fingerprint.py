"""A hash of everything but the options that decides a row, so that no cache outlives its code."""

import hashlib
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from ..generation.registry import task_source_files

_PACKAGE = Path(__file__).resolve().parents[1]
# The rest of the package only delivers or scores rows, so changing it leaves users' caches alone.
_DECIDING = ("core", "draw", "generation", "models", "programs", "rows", "scenes", "tasks")
# These sample, lay out, draw or encode. matplotlib brings its own fonts and FreeType.
_LIBRARIES = ("fonttools", "isal", "matplotlib", "numpy", "orjson", "pillow", "scipy")


def fingerprint() -> str:
    """Changes with the source that makes rows, ours or a plug-in's, and with the libraries."""
    # After an edit this process may be running either source, so it shares neither's cache.
    parts = (loaded_source_hash(), _source_hash(), library_versions())
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def library_versions() -> dict[str, str]:
    """The installed versions of the libraries that decide a row's pixels and bytes."""
    return {name: _version(name) for name in _LIBRARIES}


@cache
def loaded_source_hash() -> str:
    """A hash of our source and of other packages' tasks, as this process first found them."""
    return _source_hash()


def _source_hash() -> str:
    found = (path for part in _DECIDING for path in (_PACKAGE / part).rglob("[!.]*"))
    ours = (path.relative_to(_PACKAGE) for path in found if path.is_file())
    named = [(path.as_posix(), _PACKAGE / path) for path in ours if "__pycache__" not in path.parts]
    named += [(path.name, path) for path in task_source_files()]
    hashes = sorted((name, hashlib.sha256(path.read_bytes()).digest()) for name, path in named)
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:16]


@cache
def _version(name: str) -> str:
    try:
        return version(name)
    except PackageNotFoundError:
        return "absent"
