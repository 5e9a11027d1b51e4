"""What an export holds and where. Needs no tasks: an export outlives the code that made it."""

import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from ..core.errors import InputError

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CARD = "README.md"
UNFINISHED = ".unfinished"
SUFFIXES = {
    "parquet": ".parquet",
    "jsonl": ".jsonl",
    "verl": ".parquet",
    "messages": ".parquet",
    "easyr1": ".parquet",
}
# The Hub takes at most 10,000 entries in a folder.
SHARDS_A_FOLDER = 1000
_NAME = re.compile(r"\w[\w.-]*")
_SHARD_PATH = re.compile(r"data/(\w[\w.-]*)/(\w[\w.-]*)/\d{4}/(\d{7})\.(?:parquet|jsonl)")


class DamagedManifest(InputError):
    """The manifest is lost, cannot be read, or contradicts itself."""


@dataclass(frozen=True)
class Slot:
    """Which rows a shard holds, and where it lies in the folder."""

    config: str
    split: str
    number: int
    indices: range
    format: str

    @property
    def _stem(self) -> str:
        group = self.number // SHARDS_A_FOLDER
        return f"{self.config}/{self.split}/{group:04d}/{self.number:07d}"

    @property
    def path(self) -> str:
        return f"data/{self._stem}{SUFFIXES[self.format]}"

    @property
    def image_folder(self) -> str:
        return f"images/{self._stem}"

    def image_path(self, index: int) -> str:
        return f"{self.image_folder}/{index:09d}.png"

    def image_paths(self) -> list[str]:
        """The image files of a JSONL shard. Other formats hold their images inside."""
        return [self.image_path(i) for i in self.indices] if self.format == "jsonl" else []


@dataclass(frozen=True)
class Shard:
    """A written shard. The image fields cover a JSONL shard's PNG files, joined in row order."""

    path: str
    rows: int
    bytes: int
    sha256: str
    image_bytes: int = 0
    image_sha256: str = ""


@dataclass(frozen=True)
class Split:
    """A run of rows, cut into shards of `shard_rows`. `shards` is empty while it is only a plan."""

    start_index: int
    rows: int
    shard_rows: int
    shards: list[Shard] = field(default_factory=list)


@dataclass(frozen=True)
class Config:
    """One config of an export. It stands alone, so that a Hub repo can hold several exports."""

    name: str
    format: str
    options: dict[str, Any]
    task_versions: dict[str, str]
    library_versions: dict[str, str]
    columns: list[dict[str, Any]]
    """The files' columns, as a data set card declares them."""
    splits: dict[str, Split]
    guessed: list[str] = field(default_factory=list)
    """What a rebuilt manifest could not tell: the shares of an option, or `library_versions`."""
    chat: dict[str, str] = field(default_factory=dict)
    """In a trainer's format: the `system`, `template` and `reply_template` that were given."""

    def slots(self, split: str) -> Iterator[Slot]:
        plan = self.splits[split]
        rows = range(plan.start_index, plan.start_index + plan.rows)
        for number, offset in enumerate(range(0, plan.rows, plan.shard_rows)):
            indices = rows[offset : offset + plan.shard_rows]
            yield Slot(self.name, split, number, indices, self.format)

    def pattern(self, split: str) -> str:
        """The glob by which the card names a split's files."""
        return f"data/{self.name}/{split}/*/*{SUFFIXES[self.format]}"


@dataclass(frozen=True)
class Manifest:
    configs: dict[str, Config]

    def slots(self) -> Iterator[Slot]:
        for config in self.configs.values():
            for split in config.splits:
                yield from config.slots(split)

    def shards(self) -> Iterator[tuple[Slot, Shard]]:
        for config in self.configs.values():
            for name, split in config.splits.items():
                yield from zip(config.slots(name), split.shards, strict=False)

    def files(self) -> dict[str, str | None]:
        """Each data file, with its own SHA-256 if it has one. Images come before their shard."""
        files: dict[str, str | None] = {}
        for slot, shard in self.shards():
            files |= dict.fromkeys(slot.image_paths())
            files[slot.path] = shard.sha256
        return files

    def with_shards(self, written: dict[str, Shard]) -> "Manifest":
        """This plan with every slot filled from `written`, which is keyed by path."""

        def filled(config: Config) -> Config:
            splits = {
                name: replace(split, shards=[written[slot.path] for slot in config.slots(name)])
                for name, split in config.splits.items()
            }
            return replace(config, splits=splits)

        return Manifest({name: filled(config) for name, config in self.configs.items()})

    def to_json(self) -> bytes:
        configs = [asdict(config, dict_factory=_set_fields) for config in self.configs.values()]
        record = {"format_version": FORMAT_VERSION, "configs": configs}
        return json.dumps(record, indent=1).encode() + b"\n"


def read_manifest(folder: Path) -> Manifest:
    """The manifest of a finished export."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    if not (folder / MANIFEST).is_file():
        if (folder / UNFINISHED).is_dir():
            raise InputError(
                f"The export in {folder} is unfinished. Run the same export command to finish it."
            )
        if any(shard_files(folder)):
            raise DamagedManifest(f"{folder} has lost its {MANIFEST}. {repair_advice(folder)}")
        raise InputError(f"{folder} is not an export: it has no {MANIFEST}.")
    try:
        return parse_manifest((folder / MANIFEST).read_bytes(), str(folder / MANIFEST))
    except DamagedManifest as error:
        if any(shard_files(folder)):
            raise DamagedManifest(f"{error} {repair_advice(folder)}") from None
        raise


def repair_advice(folder: Path) -> str:
    command = f"trace-tasks verify {shlex.quote(str(folder))} --repair"
    return f"`{command}` rebuilds the manifest and the card, and changes no shard."


def shard_files(folder: Path) -> Iterator[tuple[str, str, int, str]]:
    """The config, split, number and path of each file that is named as a shard is."""
    for file in folder.glob("data/*/*/*/*"):
        if found := _SHARD_PATH.fullmatch(file.relative_to(folder).as_posix()):
            yield found[1], found[2], int(found[3]), found[0]


def parse_manifest(text: bytes, source: str, *, finished: bool = True) -> Manifest:
    """Check a manifest or a plan. Every path in the result lies inside the export."""
    try:
        record = json.loads(text)
        version = record["format_version"]
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise InputError(
                f"{source} has format {version}, and this release reads up to {FORMAT_VERSION}. "
                "Upgrade trace-tasks-dataset."
            )
        _expect(version == FORMAT_VERSION, "format_version is wrong")
        configs = [_parse_config(entry, finished) for entry in record["configs"]]
        manifest = Manifest({config.name: config for config in configs})
        _expect(len(manifest.configs) == len(configs), "a config is listed twice")
    except InputError:
        raise
    except (
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise DamagedManifest(f"{source} is damaged, or is not ours: {cause}.") from None
    return manifest


def _parse_config(entry: dict[str, Any], finished: bool) -> Config:
    splits = {
        name: _build(Split, split, shards=[_build(Shard, shard) for shard in split["shards"]])
        for name, split in entry["splits"].items()
    }
    config: Config = _build(Config, entry, splits=splits)
    _expect(config.format in SUFFIXES, f"the format {config.format!r} is unknown")
    for name in (config.name, *splits):
        _expect(_NAME.fullmatch(name), f"{name!r} is not a name")
    for name, split in splits.items():
        where = f"{config.name}/{name}"
        _expect(
            split.start_index >= 0 and split.rows > 0 and split.shard_rows > 0,
            f"the sizes of {where} are impossible",
        )
        if finished:
            slots = islice(config.slots(name), len(split.shards) + 1)
            _expect(
                [(slot.path, len(slot.indices)) for slot in slots]
                == [(shard.path, shard.rows) for shard in split.shards],
                f"the shards of {where} do not cover its {split.rows:,} rows",
            )
    return config


def _build(kind: Any, entry: dict[str, Any], **parsed: Any) -> Any:
    """A record from its JSON. Unknown keys are passed over, so that format 1 can gain some."""
    values = {name: entry[name] for name in kind.__annotations__ if name in entry} | parsed
    for name, value in values.items():
        declared = kind.__annotations__[name]
        plain = getattr(declared, "__origin__", declared)
        _expect(type(value) is plain, f"{name} is not of type {plain.__name__}")
    return kind(**values)


def _set_fields(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    optional = ("image_bytes", "image_sha256", "guessed", "chat")
    return {name: value for name, value in fields if value or name not in optional}


def _expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
