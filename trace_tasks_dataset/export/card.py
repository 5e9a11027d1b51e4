"""An export's README.md: the YAML that datasets and the Hub read, around the page for people."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from ..core.errors import InputError
from .dataset_info import info_problems, local_info, updated_info
from .example import PICTURE, Example, example_of
from .manifest import CARD, Config, Manifest
from .page import example_section, page, shown_example

MOST_BYTES = 95_000
"""What we write stays below this, with room for a user's notes within 100 KB."""
_LEAST_PAGE_BYTES = 14_000
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\r?\n(.*?)^---[ \t]*\r?$\n?", re.DOTALL | re.MULTILINE)
_START, _END = "<!-- trace-tasks: start of generated text -->", "<!-- trace-tasks: end -->"
_AWAITED = re.compile(r"<!-- default config, being replaced: (\S+) -->")
_ABOUT = {
    "pretty_name": "Grounded visual reasoning",
    "license": "apache-2.0",
    "language": ["en"],
    "task_categories": ["visual-question-answering", "image-text-to-text"],
    "tags": ["synthetic", "visual-reasoning", "grounding"],
}
_POWERS = ("1K", "10K", "100K", "1M", "10M", "100M", "1B", "10B", "100B", "1T")
Entries = dict[str, dict[str, Any]]


def card_files(folder: Path, manifest: Manifest, card: str | None = None) -> dict[str, bytes]:
    """An export's picture, its dataset_info.json if it needs one, and its card, by file name.

    `card` is one to update.
    """
    card = blank_card() if card is None else card
    example = example_for(folder, manifest, card)
    picture = {PICTURE: example.png} if example else {}
    info = updated_info(local_info(folder), manifest, folder)
    return picture | info | {CARD: updated_card(card, manifest, example).encode()}


def blank_card() -> str:
    return _join(_ABOUT, "")


def example_for(folder: Path, manifest: Manifest, card: str) -> Example | None:
    """A row of the card's default config, if the folder has that."""
    chosen = manifest.configs.get(default_of(card) or "") or manifest.configs[_natural(manifest)]
    return example_of(folder, chosen)


def updated_card(
    card: str,
    manifest: Manifest,
    example: Example | None = None,
    *,
    drop: Collection[str] = (),
    default: str | None = None,
) -> str:
    """A card that lists the manifest's configs and not those in `drop`. All else is kept.

    With no `example`, the card's own stays while its config does. `default` is for a card that
    has no default config yet.
    """
    metadata, text = split_card(card)
    before, _, rest = text.partition(_START)
    old_page, _, after = rest.partition(_END)
    shown, section = shown_example(old_page)
    section = example_section(example) if example else section * (shown in manifest.configs)
    files, infos = (
        {name: entry for name, entry in entries_of(metadata, key).items() if name not in drop}
        for key in ("configs", "dataset_info")
    )
    if files.keys() <= manifest.configs.keys() or not metadata.get("size_categories"):
        metadata["size_categories"] = [_size_category(manifest)]
    files |= {name: files.get(name, {"config_name": name}) for name in manifest.configs}
    willing = [name for name in manifest.configs if files[name].get("default") is not False]
    choices = (default_of(card), default, *(n for n in ["all"] if n in willing), *willing)
    chosen = next((name for name in choices if name in files or name in drop), None)
    for name, entry in files.items():
        if name != chosen and entry.get("default"):
            del entry["default"]
        elif name == chosen != "default":
            entry["default"] = True
    for compact in (False, True):
        metadata |= _listing(files, infos, manifest, compact=compact)
        room = MOST_BYTES - len(_join(metadata, "", compact=compact).encode())
        if room >= _LEAST_PAGE_BYTES + 200 * len(manifest.configs):
            break
    if room < _LEAST_PAGE_BYTES:  # Sizes that differ cannot be shared, and datasets needs none.
        for info in metadata["dataset_info"]:
            if info["config_name"] in manifest.configs:
                del info["splits"]
        room = MOST_BYTES - len(_join(metadata, "", compact=True).encode())
    body = page(manifest, chosen if chosen in willing else _natural(manifest), section, room)
    if chosen in drop:
        body += f"<!-- default config, being replaced: {chosen} -->\n"
    parts = (before.strip(), f"{_START}\n{body}{_END}", after.strip())
    return _join(metadata, "\n\n".join(filter(None, parts)) + "\n", compact=compact)


def default_of(card: str) -> str | None:
    """The config that a card makes the default, by a mark, by its name or by being alone."""
    metadata, text = split_card(card)
    entries = entries_of(metadata, "configs")
    if "default" in entries:  # datasets counts this name as a mark.
        return "default"
    if marked := _defaults(entries):
        # Of two, one is the mark that we set and the other is the user's.
        ours = "all" if "all" in entries else next(iter(entries))
        return next((name for name in marked if name != ours), ours)
    if awaited := _AWAITED.search(text):
        return awaited[1]
    alone = [name for name, entry in entries.items() if entry.get("default") is not False]
    return alone[0] if len(entries) == len(alone) == 1 else None


def split_card(card: str) -> tuple[dict[str, Any], str]:
    """A card's YAML and its text."""
    card = card.removeprefix("\ufeff")
    found = _FRONT_MATTER.match(card)
    if not found:
        return {}, card
    try:
        metadata = yaml.safe_load(found[1]) or {}
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise InputError(f"The YAML in README.md cannot be read: {cause}") from None
    if not isinstance(metadata, dict):
        raise InputError("The YAML in README.md is not a mapping.")
    return metadata, card[found.end() :]


def entries_of(metadata: dict[str, Any], key: str) -> Entries:
    """The card's `configs` or `dataset_info` by config name. A lone entry may be bare."""
    found = metadata.get(key) or []
    entries = found if isinstance(found, list) else [found]
    if not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"`{key}` in README.md is not a list of mappings.")
    named = [{"config_name": "default", **entry} for entry in entries]
    return {str(entry["config_name"]): entry for entry in named}


def card_problems(folder: Path, manifest: Manifest) -> list[str]:
    """What in a folder's card would keep datasets from loading the manifest's rows."""
    try:
        metadata, _ = split_card((folder / CARD).read_text(encoding="utf-8"))
        entries = entries_of(metadata, "configs")
    except FileNotFoundError:
        return [f"{CARD} is missing, so datasets cannot find the configs."]
    except (InputError, UnicodeDecodeError) as error:
        return [f"{CARD} is damaged. {error}"]
    problems = [
        f"{CARD} does not list the manifest's files for {name}."
        for name, config in manifest.configs.items()
        if _where(entries.get(name, {})) not in [_where(_files(config, c)) for c in (False, True)]
    ]
    if len(defaults := _defaults(entries)) > 1:
        problems.append(f"{CARD} has more than one default config: {', '.join(defaults)}.")
    return problems + info_problems(folder, manifest)


def _defaults(entries: Entries) -> list[str]:
    return [name for name, entry in entries.items() if name == "default" or entry.get("default")]


def _natural(manifest: Manifest) -> str:
    return "all" if "all" in manifest.configs else next(iter(manifest.configs), "CONFIG")


def _where(entry: dict[str, Any]) -> object:
    files = entry.get("data_files")
    items = files if isinstance(files, list) else [files]
    return entry.get("data_dir"), sorted(json.dumps(i, sort_keys=True, default=str) for i in items)


def _listing(files: Entries, infos: Entries, manifest: Manifest, compact: bool) -> dict[str, Any]:
    """`configs` and `dataset_info`. The compact form writes equal lists once, as YAML anchors."""
    files, infos, first = dict(files), dict(infos), next(iter(files), None)
    for name, config in manifest.configs.items():
        # datasets tells the file type by the first config's patterns, and ignores its `data_dir`.
        files[name] = _without(files[name], "data_dir") | _files(config, compact and name != first)
        sizes = ("download_size", "dataset_size")
        infos[name] = _without(infos.get(name, {}), *sizes) | _info(config, compact)
    seen: dict[str, Any] = {}
    for name in manifest.configs if compact else ():
        for entry, key in ((files, "data_files"), (infos, "features"), (infos, "splits")):
            entry[name][key] = seen.setdefault(json.dumps(entry[name][key]), entry[name][key])
    return {"configs": list(files.values()), "dataset_info": list(infos.values())}


def _without(entry: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in keys}


def _files(config: Config, compact: bool) -> dict[str, Any]:
    files = [{"split": split, "path": config.pattern(split)} for split in config.splits]
    if not compact:
        return {"data_files": files}
    folder = f"data/{config.name}"
    # `**` also matches from the top, should `push_to_hub` sort this config into first place.
    inside = [file | {"path": f"**{file['path'].removeprefix(folder)}"} for file in files]
    return {"data_dir": folder, "data_files": inside}


def _info(config: Config, compact: bool) -> dict[str, Any]:
    features = json.loads(json.dumps(config.columns))  # A copy, or YAML writes aliases.
    sizes = {name: sum(s.bytes for s in split.shards) for name, split in config.splits.items()}
    splits = [
        {"name": name, **({} if compact else {"num_bytes": sizes[name]}), "num_examples": s.rows}
        for name, s in config.splits.items()
    ]
    totals = dict.fromkeys(("download_size", "dataset_size"), sum(sizes.values()))
    info = {"config_name": config.name, "features": features, "splits": splits}
    return info if compact else info | totals


def _size_category(manifest: Manifest) -> str:
    rows = sum(split.rows for c in manifest.configs.values() for split in c.splits.values())
    place = len(str(rows)) - 3
    if place < 1:
        return "n<1K"
    return f"{_POWERS[place - 1]}<n<{_POWERS[place]}" if place < len(_POWERS) else "n>1T"


def _join(metadata: dict[str, Any], text: str, *, compact: bool = False) -> str:
    style = None if compact else False  # None puts each innermost mapping on one line.
    front = yaml.safe_dump(metadata, sort_keys=False, allow_unicode=True, default_flow_style=style)
    return f"---\n{front}---\n\n{text}"
