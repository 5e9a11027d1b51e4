"""Check an export: its manifest, its card, every checksum, and rows against regenerated ones."""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import InputError, OptionError
from .card import unlisted_configs
from .folder import Folder, measure
from .manifest import CARD, MANIFEST, DamagedManifest, Manifest, Shard, Slot, read_manifest
from .reading import DamagedShard, read_shard
from .regenerate import Regenerator
from .workers import progress_bar, run_jobs, worker_count

USUAL_SAMPLE = 200


@dataclass
class Findings:
    """`problems` are damage. `notes` count the rows that could not be compared in full, and why."""

    problems: list[str] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)
    shards: int = 0
    rows: int = 0
    regenerated: int = 0
    damaged_shards: int = 0

    def add(self, other: "Findings") -> None:
        self.problems += other.problems
        self.notes += other.notes
        self.shards += other.shards
        self.rows += other.rows
        self.regenerated += other.regenerated
        self.damaged_shards += bool(other.problems)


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
        return Findings([str(error)])
    if not manifest.configs:
        return Findings([f"{MANIFEST} lists no configs."])
    findings = Findings([*_card_problems(folder, manifest), *_strays(folder, manifest)])
    checks = list(_shard_checks(folder, manifest, sample))
    with progress_bar("verify", sum(check.shard.rows for check in checks), "rows") as bar:
        for found in run_jobs(checks, workers, bar.update):
            findings.add(found)
    return findings


@dataclass(frozen=True)
class _ShardCheck:
    folder: Path
    slot: Slot
    shard: Shard
    regenerator: Regenerator
    sampled: Sequence[int]

    def __call__(self, tick: Callable[[], object]) -> Findings:
        found = Findings(shards=1, rows=self.shard.rows)
        try:
            problem = self._check_bytes() or self._check_rows(found, tick)
        except DamagedShard as error:
            problem = str(error).removeprefix(f"{self.folder / self.slot.path} ")
        if problem:
            found.problems.append(f"{self.slot.path} {problem}")
        return found

    def _check_bytes(self) -> str | None:
        file, listed = self.folder / self.slot.path, self.shard
        try:
            actual = measure(self.slot, file, self.folder / self.slot.image_folder)
        except FileNotFoundError as error:
            return f"lacks its image {error.filename}." if file.exists() else "is missing."
        except OSError as error:
            return f"cannot be read: {error}."
        if actual.bytes != listed.bytes:
            return f"is damaged: it has {actual.bytes:,} bytes, not {listed.bytes:,}."
        if actual.sha256 != listed.sha256:
            return "is damaged: its checksum is not the manifest's."
        if actual != listed:
            return f"is damaged: an image in {self.slot.image_folder} fails the checksum."
        return None

    def _check_rows(self, found: Findings, tick: Callable[[], object]) -> str | None:
        sampled = set(self.sampled)
        rows = read_shard(self.folder, self.slot, None if sampled else ("task", "task_version"))
        recorded = self.regenerator.config.task_versions
        for index, row in enumerate(rows, self.slot.indices.start):
            tick()
            task, version = str(row.get("task")), row.get("task_version")
            if recorded.get(task) != version:
                return f"has rows of {task} version {version}, which the manifest does not list."
            if reason := self.regenerator.why_not(task):
                found.notes[reason] += 1
            elif index in sampled:
                found.regenerated += 1
                difference, excused = self.regenerator.compare(row, self.slot.split, index)
                if excused:
                    found.notes[difference] += 1
                elif difference:
                    return f"is damaged: row {index} {difference}"
        return None


def _shard_checks(folder: Path, manifest: Manifest, sample: int | None) -> Iterator[_ShardCheck]:
    total = sum(shard.rows for _, shard in manifest.shards())
    for config in manifest.configs.values():
        regenerator = Regenerator(config)
        for name, split in config.splits.items():
            chosen: Sequence[int] = range(split.start_index, split.start_index + split.rows)
            if sample is not None and sample < total:
                # Rounded up, so that every split has a row in the sample.
                share = -(-sample * split.rows // total)
                chosen = sorted(random.Random(f"{config.name}/{name}").sample(chosen, share))
            for slot, shard in zip(config.slots(name), split.shards, strict=True):
                first, end = (bisect_left(chosen, i) for i in (slot.indices[0], slot.indices.stop))
                yield _ShardCheck(folder, slot, shard, regenerator, chosen[first:end])


def _unfinished(folder: Path, plan: Manifest) -> list[str]:
    slots = list(plan.slots())
    done = Folder(folder).done(slots)
    missing = [f"{slot.path} is missing." for slot in slots if slot.path not in done]
    return [
        f"The export is unfinished, with {len(done):,} of {len(slots):,} shards written. "
        "Run the same export command to finish it.",
        *missing[:10],
    ]


def _card_problems(folder: Path, manifest: Manifest) -> list[str]:
    try:
        unlisted = unlisted_configs((folder / CARD).read_text(encoding="utf-8"), manifest)
    except FileNotFoundError:
        return [f"{CARD} is missing, so datasets cannot find the configs."]
    except (InputError, UnicodeDecodeError) as error:
        return [f"{CARD} is damaged. {error}"]
    return [f"{CARD} does not list the manifest's files for {name}." for name in unlisted]


def _strays(folder: Path, manifest: Manifest) -> Iterator[str]:
    listed = {folder / slot.path for slot in manifest.slots()}
    for config in manifest.configs.values():
        for split in config.splits:
            for path in sorted(set(folder.glob(config.pattern(split))) - listed):
                if not path.name.startswith("."):  # datasets passes over hidden files.
                    name = path.relative_to(folder).as_posix()
                    yield f"{name} is not in the manifest, but datasets would load it."
