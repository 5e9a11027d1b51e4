"""Fit an export's configs into a repo's card and manifest, keeping what else is there."""

import re
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from .card import entries_of, new_card, split_card, updated_card
from .hub import Repo
from .manifest import CARD, MANIFEST, SUFFIXES, Manifest, parse_manifest

_SHARD_FILE = re.compile(r"(?:data|images)/([^/]+)/[^/]+/\d{4}/\d{7}(?:\.\w+|/\d+\.png)")
_DATA_SUFFIXES = (".arrow", ".csv", ".json", ".jsonl", ".parquet", ".tar", ".tsv", ".zip")


class Merge:
    """The repo's card and manifest, with and without our configs."""

    def __init__(self, repo: Repo, folder: Path, ours: Manifest) -> None:
        self.repo, self.folder, self.ours = repo, folder, ours
        self._found = {CARD: repo.read(CARD), MANIFEST: repo.read(MANIFEST)}
        text = self._found[MANIFEST]
        theirs = parse_manifest(text, f"{MANIFEST} in {repo.id}") if text else Manifest({})
        card = _decode(self._found[CARD], repo.id)
        self._card = card or self._local_card()
        listed = entries_of(split_card(card)[0], "configs")
        self.kept = [name for name in listed if name not in ours.configs]
        self.replaced = [name for name in listed if name in ours.configs.keys() - theirs.configs]
        staying, final = dict(theirs.configs), theirs.configs | ours.configs
        for name in filter(theirs.configs.__contains__, ours.configs):
            old, new = theirs.configs[name], ours.configs[name]
            # Other splits stay only if the same options and tasks made them.
            alike = replace(old, splits=new.splits, library_versions=new.library_versions) == new
            splits = {s: v for s, v in old.splits.items() if alike and new.splits.get(s, v) == v}
            self.replaced += [f"{name}/{split}" for split in old.splits if split not in splits]
            staying[name] = replace(old, splits=splits)
            final[name] = replace(new, splits=splits | new.splits)
        self.staying = Manifest({name: c for name, c in staying.items() if c.splits})
        self.final = Manifest(final)
        self._refuse_to_break_other_data(has_configs=bool(listed))

    def documents(self, manifest: Manifest) -> dict[str, Path | bytes]:
        """The card and manifest that describe `manifest`, where they differ from the repo's."""
        card = updated_card(self._card, manifest, drop=self.ours.configs.keys() - manifest.configs)
        wanted = {CARD: card.encode(), MANIFEST: manifest.to_json()}
        return {name: content for name, content in wanted.items() if content != self._found[name]}

    def stale_files(self) -> list[str]:
        """Shards of our configs that an earlier push left and this one does not list."""
        wanted = self.final.files()
        ours = (path for path in self.repo.files if _config_of(path) in self.ours.configs)
        return [path for path in ours if path not in wanted]

    def _local_card(self) -> str:
        path = self.folder / CARD
        return _decode(path.read_bytes(), self.folder) if path.exists() else new_card(self.ours)

    def _refuse_to_break_other_data(self, *, has_configs: bool) -> None:
        data = [path for path in self.repo.files if path.endswith(_DATA_SUFFIXES)]
        foreign = [path for path in data if path != MANIFEST and not _SHARD_FILE.fullmatch(path)]
        if foreign and not has_configs:
            raise InputError(
                f"{self.repo.id} has data files, such as {foreign[0]}, that its card does not list "
                "under `configs`. Listing ours would hide them: list them, or use another repo."
            )
        suffix = SUFFIXES[next(iter(self.ours.configs.values())).format]
        others = foreign + [path for path in data if _config_of(path) in self.kept]
        if self.kept and others and not any(path.endswith(suffix) for path in others):
            raise InputError(
                f"{self.repo.id} has configs of another file type, such as {others[0]}, and "
                f"datasets reads one type in a repo. Push {suffix} files to another repo."
            )


def _config_of(path: str) -> str | None:
    found = _SHARD_FILE.fullmatch(path)
    return found[1] if found else None


def _decode(card: bytes | None, where: object) -> str:
    try:
        return (card or b"").decode()
    except UnicodeDecodeError:
        raise InputError(f"The {CARD} in {where} is not UTF-8 text.") from None
