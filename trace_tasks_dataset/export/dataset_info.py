"""`dataset_info.json`, by which LLaMA-Factory finds the splits of a `messages` export."""

import json
from pathlib import Path, PurePosixPath

from ..core.errors import InputError
from ..core.types import Fields
from .manifest import Manifest

DATASET_INFO = "dataset_info.json"
_PREFIX = "trace_tasks_"
_HOW_TO_READ = {
    "formatting": "sharegpt",
    "columns": {"messages": "messages", "images": "images"},
    "tags": {
        "role_tag": "role",
        "content_tag": "content",
        "user_tag": "user",
        "assistant_tag": "assistant",
        "system_tag": "system",
    },
}


def updated_info(old: bytes | None, manifest: Manifest, where: object) -> dict[str, bytes]:
    """The file by its name, if it must change to list these splits. Others' entries stay."""
    ours = _entries(manifest)
    try:
        listed = _parsed(old or b"{}", where)
    except InputError:
        if ours:
            raise
        return {}
    # A user's additions to an entry of ours, such as `num_samples`, stay as well.
    entries = {name: e for name, e in listed.items() if name in ours or not _is_ours(name, e)}
    entries |= {name: entries.get(name, {}) | entry for name, entry in ours.items()}
    return {} if entries == listed else {DATASET_INFO: json.dumps(entries, indent=1).encode()}


def local_info(folder: Path) -> bytes | None:
    return (folder / DATASET_INFO).read_bytes() if (folder / DATASET_INFO).is_file() else None


def info_problems(folder: Path, manifest: Manifest) -> list[str]:
    try:
        stale = updated_info(local_info(folder), manifest, folder)
    except InputError as error:
        return [str(error)]
    return [f"{DATASET_INFO} is missing, or does not list the manifest's splits."] * bool(stale)


def _entries(manifest: Manifest) -> dict[str, Fields]:
    return {
        f"{_PREFIX}{config.name}_{split}": {
            "file_name": str(PurePosixPath(next(config.slots(split)).path).parent),
            **_HOW_TO_READ,
        }
        for config in manifest.configs.values()
        if config.format == "messages"
        for split in config.splits
    }


def _is_ours(name: str, entry: Fields) -> bool:
    parts = str(entry.get("file_name")).split("/")
    return len(parts) == 4 and name == f"{_PREFIX}{parts[1]}_{parts[2]}"


def _parsed(text: bytes, where: object) -> dict[str, Fields]:
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError):
        entries = None
    if not (isinstance(entries, dict) and all(isinstance(e, dict) for e in entries.values())):
        raise InputError(f"The {DATASET_INFO} in {where} is damaged, or is not LLaMA-Factory's.")
    return entries
