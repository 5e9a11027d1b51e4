"""Check an export: its manifest, its card, every checksum, and rows against regenerated ones."""

import json
import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from .. import __version__
from ..core.errors import InputError, OptionError
from ..harnesses.chat import Chat
from .card import card_problems
from .claims import Claims, has_checksum, is_understood, option_problem, option_problems, origin_of
from .folder import Folder, measure
from .layout import layout_of
from .manifest import (
    MANIFEST,
    Config,
    DamagedManifest,
    Manifest,
    Shard,
    Slot,
    read_manifest,
    repair_advice,
    shard_files,
)
from .reading import DamagedShard, Row, read_parquet, read_shard
from .regenerate import Regenerator
from .repair import rebuild_card, rebuild_manifest
from .trainers import TRAINERS
from .workers import progress_bar, run_jobs, worker_count

USUAL_SAMPLE = 200
_ROWS_HELD_AGAINST_THE_MANIFEST = 100
"""Of each shard, beside the sample."""


@dataclass
class Findings:
    """`problems` are damage. `notes` count the rows that could not be compared in full, and why."""

    problems: list[str] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)
    shards: int = 0
    rows: int = 0
    regenerated: int = 0
    damaged_shards: int = 0
    bad_manifest: bool = False
    bad_card: bool = False
    repairs: list[str] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.problems += other.problems
        self.notes += other.notes
        self.shards += other.shards
        self.rows += other.rows
        self.regenerated += other.regenerated
        self.damaged_shards += other.damaged_shards
        self.bad_manifest |= other.bad_manifest


def verify(folder: Path, sample: int | None = USUAL_SAMPLE, workers: int | None = None) -> Findings:
    """Check every file, and regenerate about `sample` rows, or all of them if it is None."""
    if sample is not None and sample < 0:
        raise OptionError(f"--sample must be 0 or more, not {sample}.")
    workers = worker_count(workers)
    try:
        if folder.is_dir() and not (folder / MANIFEST).exists() and (plan := Folder(folder).plan()):
            return Findings(_unfinished(folder, plan))
        manifest = read_manifest(folder)
    except DamagedManifest as error:
        problem = str(error).removesuffix(f" {repair_advice(folder)}")
        return Findings([problem], bad_manifest=any(shard_files(folder)))
    if not manifest.configs:
        return Findings([f"{MANIFEST} lists no configs."], bad_manifest=True)
    malformed, of_the_card = list(option_problems(manifest)), card_problems(folder, manifest)
    left_out = _left_out(folder, manifest)
    findings = Findings(
        [*malformed, *left_out, *of_the_card, *_strays(folder, manifest)],
        bad_manifest=bool(malformed or left_out),
        bad_card=bool(of_the_card),
    )
    checks = list(_shard_checks(folder, manifest, sample))
    with progress_bar("verify", sum(check.shard.rows for check in checks), "rows") as bar:
        results = run_jobs(checks, workers, bar.update)
    disputed = set()
    for check, found in zip(checks, results, strict=True):
        if found.bad_manifest:  # Said once for a config, not for each of its shards.
            if check.slot.config in disputed:
                found.problems = []
            disputed.add(check.slot.config)
        findings.add(found)
    return findings


def repair(folder: Path, sample: int | None = USUAL_SAMPLE, workers: int | None = None) -> Findings:
    """Rebuild the manifest and the card if they need it, and verify the result."""
    found, repairs = verify(folder, sample, workers), []
    if found.bad_manifest:
        repairs += rebuild_manifest(folder, worker_count(workers))
    elif found.damaged_shards:
        # A shard may fail only because its checksum in the manifest is wrong.
        with suppress(InputError):
            repairs += rebuild_manifest(folder, worker_count(workers))
    if repairs or found.bad_card:
        manifest = read_manifest(folder)
        if card_problems(folder, manifest):
            repairs += rebuild_card(folder, manifest)
        found = verify(folder, sample, workers)
    return replace(found, repairs=repairs)


class _Dispute(Exception):
    """A shard is as it was written, and the manifest says something else about it."""


@dataclass(frozen=True)
class _ShardCheck:
    folder: Path
    slot: Slot
    shard: Shard
    regenerator: Regenerator | None
    """None if the config is malformed, so that only the checksum can be checked."""
    claims: Claims | None
    sampled: Sequence[int]

    def __call__(self, tick: Callable[[], object]) -> Findings:
        found = Findings(shards=1, rows=self.shard.rows)
        try:
            problem = self._check_bytes() if has_checksum(self.shard) else None
            if self.regenerator and not problem:
                self._check_layout(self.regenerator.config)
                problem = self._check_rows(self.regenerator, found, tick)
                problem = problem or self._check_trainers_columns(self.regenerator)
        except DamagedShard as error:
            problem = str(error).removeprefix(f"{self.folder / self.slot.path} ")
        except _Dispute as dispute:
            said = f"{MANIFEST} disagrees with the rows of {self.slot.config}: {dispute}"
            return replace(found, problems=[said], bad_manifest=True)
        if problem:
            return replace(found, problems=[f"{self.slot.path} {problem}"], damaged_shards=1)
        return found

    def _check_layout(self, config: Config) -> None:
        layout, slot = layout_of(self.folder / self.slot.path), self.slot
        if layout is None:
            return
        for what, there, listed in (
            ("format", layout.format, slot.format),
            ("system prompt or templates", layout.chat, config.chat),
            ("first row", layout.first_index, slot.indices.start),
            ("number of rows", layout.rows, len(slot.indices)),
            ("columns", *([c["name"] for c in one.columns] for one in (layout, config))),
        ):
            if there != listed:
                raise _Dispute(f"{slot.path} differs in its {what}: {there}, not {listed}.")

    def _check_bytes(self) -> str | None:
        file, listed = self.folder / self.slot.path, self.shard
        try:
            actual = measure(self.slot, file, self.folder / self.slot.image_folder)
        except FileNotFoundError as error:
            # The manifest's numbering of the rows names the images.
            layout = layout_of(file)
            if layout and layout.first_index != self.slot.indices.start:
                raise _Dispute(
                    f"{self.slot.path} differs in its first row: {layout.first_index}, not "
                    f"{self.slot.indices.start}."
                ) from None
            return f"lacks its image {error.filename}." if file.exists() else "is missing."
        except OSError as error:
            return f"cannot be read: {error}."
        if not listed.bytes:
            return "is damaged: it could not be read when the manifest was rebuilt."
        if actual.bytes != listed.bytes:
            return f"is damaged: it has {actual.bytes:,} bytes, not {listed.bytes:,}."
        if actual.sha256 != listed.sha256:
            return "is damaged: its checksum is not the manifest's."
        if actual != listed:
            return f"is damaged: an image in {self.slot.image_folder} fails the checksum."
        return None

    def _check_rows(
        self, regenerator: Regenerator, found: Findings, tick: Callable[[], object]
    ) -> str | None:
        sampled, config = set(self.sampled), regenerator.config
        columns = None if sampled else self._all_but_the_image()
        for place, row in enumerate(read_shard(self.folder, self.slot, columns)):
            tick()
            index = self.slot.indices.start + place
            task, version = str(row.get("task")), row.get("task_version")
            held = index in sampled or place < _ROWS_HELD_AGAINST_THE_MANIFEST
            if held and (problem := self._check_origin(config, row, index)):
                return f"is damaged: row {index} {problem}"
            if config.task_versions.get(task) != version:
                raise _Dispute(
                    f"{self.slot.path} has rows of {task} version {version}, which the manifest "
                    "does not list."
                )
            if reason := regenerator.why_not(task):
                found.notes[reason] += 1
            elif index in sampled:
                found.regenerated += 1
                difference, excused = regenerator.compare(row)
                if excused:
                    found.notes[difference] += 1
                elif difference:
                    return f"is damaged: row {index} {difference}"
        return None

    def _check_trainers_columns(self, regenerator: Regenerator) -> str | None:
        """They are what a model is trained on, and must follow from the row kept beside them."""
        trainer, sampled = TRAINERS.get(self.slot.format), set(self.sampled)
        # Another release may lay the same row out otherwise, and rightly.
        made_by = regenerator.config.library_versions.get("trace-tasks-dataset")
        if not (trainer and sampled and made_by == __version__):
            return None
        stored_rows = read_parquet(self.folder, self.slot, None)
        for index, stored in zip(self.slot.indices, stored_rows, strict=True):
            row = trainer.restored(stored) if index in sampled else None
            if row and not regenerator.why_not(row["task"]):
                fresh = trainer.stored(row, Chat(**regenerator.config.chat))
                if columns := [name for name in fresh if fresh[name] != stored.get(name)]:
                    return f"is damaged: row {index} differs in {', '.join(columns)}."
        return None

    def _all_but_the_image(self) -> list[str]:
        # From a row, as the manifest lists a trainer's columns and not the row's.
        [first] = islice(read_shard(self.folder, self.slot), 1)
        return [name for name in first if name != "image"]

    def _check_origin(self, config: Config, row: Row, index: int) -> str | None:
        if self.claims is None:
            return None
        try:
            origin = origin_of(row)
        except InputError as error:
            return f"does not say how it was made. {error}"
        if (origin.split, origin.index) != (self.slot.split, index):
            return f"is row {origin.index} of {origin.split}."
        for name, value in self.claims.disputed(origin).items():
            listed = config.name if name == "name" else config.options.get(name)
            raise _Dispute(
                f"the option {name} differs. The manifest has {json.dumps(listed):.80}, and row "
                f"{index} of {origin.split} was made with {json.dumps(value)}."
            )
        return None


def _shard_checks(folder: Path, manifest: Manifest, sample: int | None) -> Iterator[_ShardCheck]:
    total = sum(shard.rows for _, shard in manifest.shards())
    for config in manifest.configs.values():
        regenerator = None if option_problem(config) else Regenerator(config)
        claims = Claims(config) if regenerator and is_understood(config) else None
        for name, split in config.splits.items():
            chosen: Sequence[int] = range(split.start_index, split.start_index + split.rows)
            if sample is not None and sample < total:
                # Rounded up, so that every split has a row in the sample.
                share = -(-sample * split.rows // total)
                chosen = sorted(random.Random(f"{config.name}/{name}").sample(chosen, share))
            for slot, shard in zip(config.slots(name), split.shards, strict=True):
                first, end = (bisect_left(chosen, i) for i in (slot.indices[0], slot.indices.stop))
                yield _ShardCheck(folder, slot, shard, regenerator, claims, chosen[first:end])


def _unfinished(folder: Path, plan: Manifest) -> list[str]:
    slots = list(plan.slots())
    done = Folder(folder).done(slots)
    missing = [f"{slot.path} is missing." for slot in slots if slot.path not in done]
    return [
        f"The export is unfinished, with {len(done):,} of {len(slots):,} shards written. "
        "Run the same export command to finish it.",
        *missing[:10],
    ]


def _left_out(folder: Path, manifest: Manifest) -> list[str]:
    listed = {(name, split) for name, config in manifest.configs.items() for split in config.splits}
    there = {(config, split) for config, split, _, _ in shard_files(folder)}
    return [f"{MANIFEST} leaves out the shards in data/{c}/{s}." for c, s in sorted(there - listed)]


def _strays(folder: Path, manifest: Manifest) -> Iterator[str]:
    listed = {folder / slot.path for slot in manifest.slots()}
    for config in manifest.configs.values():
        for split in config.splits:
            for path in sorted(set(folder.glob(config.pattern(split))) - listed):
                if not path.name.startswith("."):  # datasets passes over hidden files.
                    name = path.relative_to(folder).as_posix()
                    yield f"{name} is not in the manifest, but datasets would load it."
