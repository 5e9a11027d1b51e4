"""A hash of everything but the options that decides a row, so that no cache outlives its code."""

import hashlib
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from ..registry import task_source_files

_PACKAGE = Path(__file__).resolve().parents[1]
# These sample, lay out, draw or encode. matplotlib brings its own fonts and FreeType.
_LIBRARIES = ("fonttools", "isal", "matplotlib", "numpy", "orjson", "pillow", "scipy")


def library_versions() -> dict[str, str]:
    """The installed versions of the libraries that decide a row's pixels and bytes."""
    return {name: _version(name) for name in _LIBRARIES}


def fingerprint() -> str:
    """Changes with our source, the source of other packages' tasks, and the libraries."""
    now, first = _hash_installed_code(), _hash_at_first_use()
    # After an edit this process may be running either code, so it shares neither's cache.
    return now if now == first else f"{first}-{now}"


@cache
def _hash_at_first_use() -> str:
    return _hash_installed_code()


def _hash_installed_code() -> str:
    digest = hashlib.sha256(repr(library_versions()).encode())
    ours = sorted(
        path
        for path in _PACKAGE.rglob("*")
        if path.is_file() and "__pycache__" not in path.relative_to(_PACKAGE).parts
    )
    named = [(path.relative_to(_PACKAGE).as_posix(), path) for path in ours]
    named += [(path.name, path) for path in sorted(map(Path, task_source_files()))]
    for name, path in named:
        digest.update(name.encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _version(name: str) -> str:
    try:
        return version(name)
    except PackageNotFoundError:
        return "absent"
