"""Fit an export's configs into a repo's card and manifest, keeping what else is there."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from .card import blank_card, default_of, entries_of, example_for, split_card, updated_card
from .dataset_info import DATASET_INFO, updated_info
from .example import PICTURE
from .hub import Repo
from .manifest import CARD, MANIFEST, SUFFIXES, Manifest, parse_manifest
from .page import shown_example

_SHARD_FILE = re.compile(r"(?:data|images)/([^/]+)/[^/]+/\d{4}/\d{7}(?:\.\w+|/\d+\.png)")
_DATA_SUFFIXES = (".arrow", ".csv", ".json", ".jsonl", ".parquet", ".tar", ".tsv", ".zip")


class Merge:
    """The repo's card and manifest, with and without our configs."""

    def __init__(self, repo: Repo, folder: Path, ours: Manifest) -> None:
        self.repo, self.folder, self.ours = repo, folder, ours
        text = repo.read(MANIFEST)
        theirs = parse_manifest(text, f"{MANIFEST} in {repo.id}") if text else Manifest({})
        card = _decode(repo.read(CARD), repo.id)
        self._card = card or local_card(folder)
        self._default = None
        with suppress(InputError):  # The folder's card need not be sound if the repo has one.
            self._default = default_of(local_card(folder))
        # The repo's example stays unless this push brings its config.
        shown = shown_example(card)[0]
        stays = shown in theirs.configs.keys() - ours.configs.keys() and PICTURE in repo.files
        self._example = None if stays else example_for(folder, ours, self._card)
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
        self._info = repo.read(DATASET_INFO)
        self._refuse_to_break_other_data(has_configs=bool(listed))

    def withdrawal(self) -> dict[str, bytes]:
        """The card and manifest without the splits to be replaced, where they are news."""
        drop = self.ours.configs.keys() - self.staying.configs
        card = updated_card(self._card, self.staying, drop=drop, default=self._default)
        info = updated_info(self._info, self.staying, self.repo.id)
        return self._news({CARD: card.encode(), MANIFEST: self.staying.to_json(), **info})

    def documents(self) -> dict[str, bytes]:
        """The card, its picture and the manifest that end the push, where they are news."""
        card = updated_card(self._card, self.final, self._example, default=self._default)
        picture = {PICTURE: self._example.png} if self._example else {}
        info = updated_info(self._info, self.final, self.repo.id)
        return self._news({CARD: card.encode(), MANIFEST: self.final.to_json(), **picture, **info})

    def stale_files(self) -> list[str]:
        """Shards of our configs that an earlier push left and this one does not list."""
        wanted = self.final.files()
        ours = (path for path in self.repo.files if _config_of(path) in self.ours.configs)
        return [path for path in ours if path not in wanted]

    def _news(self, files: dict[str, bytes]) -> dict[str, bytes]:
        return {name: data for name, data in files.items() if not self.repo.holds(name, data)}

    def _refuse_to_break_other_data(self, *, has_configs: bool) -> None:
        data = [path for path in self.repo.files if path.endswith(_DATA_SUFFIXES)]
        about = (MANIFEST, DATASET_INFO)
        foreign = [path for path in data if path not in about and not _SHARD_FILE.fullmatch(path)]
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


def local_card(folder: Path) -> str:
    path = folder / CARD
    return _decode(path.read_bytes(), folder) if path.exists() else blank_card()


def _config_of(path: str) -> str | None:
    found = _SHARD_FILE.fullmatch(path)
    return found[1] if found else None


def _decode(card: bytes | None, where: object) -> str:
    try:
        return (card or b"").decode()
    except UnicodeDecodeError:
        raise InputError(f"The {CARD} in {where} is not UTF-8 text.") from None
