"""Rebuild a lost or damaged manifest, and the card, from an export's shards. No shard changes."""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from ..core.errors import InputError
from ..core.types import SPLITS
from ..generation.registry import ALL
from .card import card_files
from .claims import DEALT, Claims, Origin, origin_of
from .dataset_info import DATASET_INFO, info_problems, local_info, updated_info
from .folder import Folder, measure
from .layout import Layout, layout_of
from .manifest import (
    CARD,
    MANIFEST,
    Config,
    Manifest,
    Shard,
    Slot,
    Split,
    read_manifest,
    shard_files,
)
from .plan import installed_versions, usual_shard_rows
from .reading import read_shard
from .recovery import with_options
from .regenerate import Regenerator
from .remains import Sizes, card_sizes, config_text, recorded_shards, recorded_versions, values_in
from .workers import Advance, progress_bar, run_jobs

UNKNOWN = "unknown"
_LIBRARIES = "library_versions"
_MOST_ORIGINS_A_SPLIT = 25_000
"""Two of the largest decks of tasks, and room to reach the start of one."""


def rebuild_manifest(root: Path, workers: int) -> list[str]:
    """Write a manifest that describes the shards, and say what was done."""
    old, card = _text(root / MANIFEST), _text(root / CARD)
    sizes = card_sizes(card)
    paths: dict[str, dict[str, dict[int, str]]] = defaultdict(lambda: defaultdict(dict))
    for config, split, number, path in sorted(shard_files(root)):
        paths[config][split][number] = path
    if not paths:
        raise InputError(f"{root} has no shards from which to rebuild a manifest.")
    recorded = recorded_shards(old)
    _refuse_to_forget(root, paths, recorded, sizes)
    # In the order of the old manifest or the card.
    order = [*values_in(old, "name"), *sizes, *paths]
    drafts = [
        _draft(root, name, paths[name], recorded, sizes.get(name, {}))
        for name in sorted(paths, key=order.index)
    ]
    configs: dict[str, Config] = {}
    shards: dict[str, Shard] = {}
    total = sum(split.rows for draft in drafts for split in draft.splits.values())
    with progress_bar("repair", total, "rows") as bar:
        for draft in drafts:
            found = _scan(root, draft, workers, bar.update)
            described = configs[draft.name] = _described(root, draft, found, old, card)
            for slot, one in found.items():
                shards[slot.path] = _entry(root, described, slot, one, recorded.get(slot.path))
    rebuilt = Manifest(configs).with_shards(shards).to_json()
    with suppress(InputError):
        if read_manifest(root).to_json() == rebuilt:
            return []
    said = _keep_a_copy(root, MANIFEST)
    Folder(root).rewrite(MANIFEST, rebuilt)
    said.append(f"Rebuilt {MANIFEST} from the shards.")
    if unvouched := sum(bool(s.bytes) and path not in recorded for path, s in shards.items()):
        said.append(
            f"The checksums of {unvouched:,} shards were lost, and are now those of the files as "
            "they are. --all compares every row with a regenerated one."
        )
    if any(_LIBRARIES in config.guessed for config in configs.values()):
        said.append(
            "The versions that made the rows were lost. The installed ones make the same rows, "
            "and are recorded as guessed."
        )
    return said + [
        f"The rows of {config.name} are too few to tell the weights of {name}: the manifest lists "
        "those that occur, and marks them as guessed."
        for config in configs.values()
        for name in config.guessed
        if name != _LIBRARIES
    ]


def rebuild_card(root: Path, manifest: Manifest) -> list[str]:
    """Make the card describe the manifest. A user's metadata and text stay."""
    said = _rebuild_info(root, manifest) if info_problems(root, manifest) else []
    try:
        files = card_files(root, manifest, (root / CARD).read_text(encoding="utf-8"))
    except (FileNotFoundError, InputError, UnicodeDecodeError):
        said, files = said + _keep_a_copy(root, CARD), card_files(root, manifest)
    for name, content in files.items():
        Folder(root).rewrite(name, content)
    return [*said, f"Rebuilt {CARD}."]


def _rebuild_info(root: Path, manifest: Manifest) -> list[str]:
    try:
        said, files = [], updated_info(local_info(root), manifest, root)
    except InputError:
        said, files = _keep_a_copy(root, DATASET_INFO), updated_info(None, manifest, root)
    Folder(root).rewrite(DATASET_INFO, files[DATASET_INFO])
    return [*said, f"Rebuilt {DATASET_INFO}."]


@dataclass
class _Found:
    """What a shard holds. `shard` is None if it is missing or cannot be read whole."""

    shard: Shard | None = None
    versions: set[tuple[str, str]] = field(default_factory=set)
    origins: list[Origin] = field(default_factory=list)


@dataclass(frozen=True)
class _Scan:
    root: Path
    slot: Slot
    every_origin: bool

    def __call__(self, tick: Callable[[], object]) -> _Found:
        found, slot = _Found(), self.slot
        try:
            for index, row in enumerate(read_shard(self.root, slot), slot.indices.start):
                tick()
                # A PNG has checksums of its own, so that damage is not sealed in as sound.
                with Image.open(BytesIO(row["image"]["bytes"])) as picture:
                    picture.verify()
                origin = origin_of(row)
                if (origin.split, origin.index) != (slot.split, index):
                    return _Found()
                version = (origin.task, row["task_version"])
                if self.every_origin or version not in found.versions:
                    found.origins.append(origin)
                found.versions.add(version)
            found.shard = measure(slot, self.root / slot.path, self.root / slot.image_folder)
        except (OSError, ValueError, LookupError, TypeError, SyntaxError):
            return _Found()
        return found


def _scan(root: Path, draft: Config, workers: int, advance: Advance) -> dict[Slot, _Found]:
    scans = [
        _Scan(root, slot, slot.number * split.shard_rows < _MOST_ORIGINS_A_SPLIT)
        for name, split in draft.splits.items()
        for slot in draft.slots(name)
    ]
    return dict(zip((scan.slot for scan in scans), run_jobs(scans, workers, advance), strict=True))


def _refuse_to_forget(
    root: Path, paths: dict[str, dict[str, Any]], recorded: dict[str, Shard], sizes: Sizes
) -> None:
    """A split with no shard left has no row to describe it, and must not vanish unsaid."""
    named = {tuple(path.split("/")[1:3]) for path in recorded if path.count("/") == 4}
    named |= {(name, split) for name in paths for split in sizes.get(name, ())}
    for name, split in sorted(named):
        if split not in paths.get(name, ()):
            raise InputError(
                f"{root} has no shard left of {name}/{split}, so nothing was changed. Restore "
                f"them, or move {MANIFEST} and {CARD} away to rebuild without that split."
            )


def _draft(
    root: Path,
    name: str,
    paths: dict[str, dict[int, str]],
    recorded: dict[str, Shard],
    listed: dict[str, int],
) -> Config:
    """A config with its format, columns and the extent of its splits, and nothing else yet."""
    splits: dict[str, Split] = {}
    layouts: list[Layout] = []
    for split in sorted(paths, key=[*listed, *SPLITS, *paths].index):
        readable = {n: one for n, path in paths[split].items() if (one := layout_of(root / path))}
        if not readable:
            raise InputError(
                f"No shard in {root / 'data' / name / split} can be read, so nothing was changed. "
                "Move that folder away to rebuild the rest."
            )
        layouts += readable.values()
        prefix = f"data/{name}/{split}/"
        once = sum(shard.rows for path, shard in recorded.items() if path.startswith(prefix))
        splits[split] = _extent(readable, max(paths[split]), max(once, listed.get(split, 0)))
    first = layouts[0]
    settings = [{"format": layout.format, **layout.chat}.items() for layout in layouts]
    _refuse_a_mixture(name, {key for one in settings for key, _ in one ^ settings[0]})
    return Config(name, first.format, {}, {}, {}, first.columns, splits, chat=first.chat)


def _extent(readable: dict[int, Layout], last: int, rows_recorded: int) -> Split:
    """The split that these shards belong to. Only a record shows that its last ones are lost."""
    (low, lowest), (high, highest) = min(readable.items()), max(readable.items())
    size = lowest.rows
    if low == high > 0:  # It may be the short last one. Then take the rows to start at 0.
        size = max(size, lowest.first_index // low)
    start = max(0, lowest.first_index - low * size)
    rows = high * size + highest.rows
    if highest.rows >= size:
        rows = max(rows, rows_recorded if rows_recorded > last * size else (last + 1) * size)
    return Split(start, rows, size)


def _described(root: Path, draft: Config, found: dict[Slot, _Found], old: str, card: str) -> Config:
    origins = [origin for one in found.values() for origin in one.origins]
    versions = {version for one in found.values() for version in one.versions}
    if not origins:
        raise InputError(f"No shard of {draft.name} can be read whole, so nothing was changed.")
    tasks = dict(sorted(versions))
    fixed = {name for origin in origins for name in origin.general} - set(DEALT)
    _refuse_a_mixture(
        draft.name,
        {n for n in fixed if any(o.general.get(n) != origins[0].general.get(n) for o in origins)}
        | ({"task versions"} if len(versions) > len(tasks) else set()),
    )
    if draft.name == ALL:  # Tasks that were dealt no row.
        listed = recorded_versions(config_text(old, draft.name), "task_versions") or {}
        tasks = dict(sorted((listed | tasks).items()))
    config = with_options(
        replace(draft, task_versions=tasks), origins, [config_text(old, draft.name), card]
    )
    mix = config.options["tasks"] or [draft.name]
    config = replace(config, task_versions={t: config.task_versions.get(t, UNKNOWN) for t in mix})
    claims = Claims(config)
    _refuse_a_mixture(draft.name, {name for o in origins for name in claims.disputed(o)})
    part = config_text(old, draft.name)
    config = replace(config, splits=_with_shard_rows(draft.splits, part))
    libraries = recorded_versions(part + card, _LIBRARIES)
    if libraries is not None:
        # A guess of an earlier repair is still a guess.
        still = [_LIBRARIES] * ([_LIBRARIES] in values_in(part, "guessed"))
        return replace(config, library_versions=libraries, guessed=config.guessed + still)
    # The installed versions stand in only if they make these very rows, since an export adds
    # missing shards on their word.
    libraries, whole = installed_versions(), [slot for slot, one in found.items() if one.shard]
    if config.guessed or not _regenerates(root, config, whole, every_row=False):
        return replace(config, library_versions=dict.fromkeys(libraries, UNKNOWN))
    return replace(config, library_versions=libraries, guessed=[_LIBRARIES])


def _refuse_a_mixture(config: str, differences: set[str]) -> None:
    if differences:
        raise InputError(
            f"The shards of {config} come from more than one export: they differ in "
            f"{', '.join(sorted(differences))}. Nothing was changed."
        )


def _with_shard_rows(splits: dict[str, Split], old: str) -> dict[str, Split]:
    """A lone shard does not show the size at which its split would have been cut."""
    recorded = [one for one in values_in(old, "splits") if isinstance(one, dict)]
    cut = [split for split in splits.values() if split.shard_rows < split.rows]
    # An unusual size came from --shard-rows, which holds for every split.
    asked = [split.shard_rows for split in cut if split.shard_rows != usual_shard_rows(split.rows)]
    found = dict(splits)
    for name, split in splits.items():
        if split not in cut:
            own = values_in(json.dumps([one.get(name) for one in recorded]), "shard_rows")
            sizes = (*own, *asked, usual_shard_rows(split.rows), split.rows)
            size = next(n for n in sizes if type(n) is int and n >= split.rows)
            found[name] = replace(split, shard_rows=size)
    return found


def _entry(root: Path, config: Config, slot: Slot, found: _Found, old: Shard | None) -> Shard:
    """A recorded checksum stays, so that damage still shows, unless the rows prove it wrong."""
    old = old and replace(old, rows=len(slot.indices))
    if found.shard and (old in (None, found.shard) or _regenerates(root, config, [slot])):
        return found.shard
    # No file matches the empty entry, so `verify` names the shard and `export` writes it.
    return old or Shard(slot.path, len(slot.indices), 0, "0" * 64)


def _regenerates(root: Path, config: Config, slots: list[Slot], every_row: bool = True) -> bool:
    """Whether this installation makes these rows: all of them, or else the first of each task."""
    regenerator = Regenerator(replace(config, library_versions=installed_versions()))
    waiting = set(config.task_versions)
    if any(map(regenerator.why_not, waiting)) and not every_row:
        return False
    for row in (row for slot in slots for row in read_shard(root, slot)):
        if row["task"] in waiting and (
            regenerator.why_not(row["task"]) or regenerator.compare(row)[0]
        ):
            return False
        if not every_row:
            waiting.discard(row["task"])
            if not waiting:
                break
    return True


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def _keep_a_copy(root: Path, name: str) -> list[str]:
    if not (root / name).is_file():
        return []
    names = (f"{name}.damaged{f'-{number}' * (number > 1)}" for number in count(1))
    free = next(one for one in names if not (root / one).exists())
    Folder(root).rewrite(free, (root / name).read_bytes())
    return [f"Kept the old {name} as {free}."]
