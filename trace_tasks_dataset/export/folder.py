"""An export's folder while it is being written, by any number of processes and machines.

`.unfinished/` holds the plan, half-written files and a receipt for each shard. A shard is done when
its receipt and its files agree. Whoever finds every shard done writes the card and the manifest,
and removes `.unfinished/`.
"""

import hashlib
import json
import os
import shutil
import sys
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from ..core.errors import InputError
from .card import card_files
from .manifest import (
    CARD,
    MANIFEST,
    UNFINISHED,
    Manifest,
    Shard,
    Slot,
    parse_manifest,
    read_manifest,
    shard_files,
)

_LITTER = {UNFINISHED, ".DS_Store", "lost+found"}


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.work = root / UNFINISHED
        self._plan = self.work / "plan.json"

    def existing(self) -> Manifest | None:
        """The manifest or plan that is here, or None for a new folder. Refuses other folders."""
        if self.root.exists() and not self.root.is_dir():
            raise InputError(f"{self.root} is a file. Give --out a new or empty folder.")
        # In this order, because another part may be starting or finishing as we look.
        others = sorted(set(os.listdir(self.root)) - _LITTER) if self.root.exists() else []
        plan = self.plan()
        found = self.manifest() or plan
        if found is None and others:
            if any(shard_files(self.root)):
                return read_manifest(self.root)  # Says how to rebuild it.
            shown = ", ".join(others[:3]) + (", ..." if len(others) > 3 else "")
            raise InputError(
                f"{self.root} holds other files ({shown}). Give --out a new or empty folder."
            )
        return found

    def plan(self) -> Manifest | None:
        try:
            return parse_manifest(self._plan.read_bytes(), str(self._plan), finished=False)
        except FileNotFoundError:
            return None

    def manifest(self) -> Manifest | None:
        return read_manifest(self.root) if (self.root / MANIFEST).is_file() else None

    def claim(self, plan: Manifest) -> Manifest:
        """Record the plan, unless one is recorded already. Returns the one that holds."""
        self.work.mkdir(parents=True, exist_ok=True)
        with self.scratch("plan") as draft:
            _write_to_disk(draft, plan.to_json())
            try:
                os.link(draft, self._plan)
            except FileExistsError:
                pass
            except OSError:  # No hard links on this file system.
                if not self._plan.exists():
                    os.replace(draft, self._plan)
        return self.plan() or plan

    @contextmanager
    def reserved(self, name: str) -> Iterator[None]:
        """Keep the same command from running twice. The lock goes with its process."""
        with open(self.work / f"{name}.lock", "ab") as handle:
            if sys.platform != "win32":
                import fcntl

                try:
                    fcntl.lockf(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except (BlockingIOError, PermissionError):
                    raise InputError(f"Another export is writing to {self.root}.") from None
                except OSError:  # Some cluster file systems have no locks.
                    pass
            yield

    @contextmanager
    def scratch(self, owner: str) -> Iterator[Path]:
        """A fresh name for a file or folder, which is removed unless it has been moved."""
        path = self.work / f"{owner}.{uuid.uuid4().hex}.tmp"
        try:
            yield path
        finally:
            _remove(path)

    def clear_scratch(self, slots: Iterable[Slot]) -> None:
        """Free the space that a killed run left behind while writing these shards."""
        owners = set(map(key_of, slots))
        for path in self.work.glob("*.tmp"):
            if path.name.rsplit(".", 2)[0] in owners:
                _remove(path)

    def publish(self, slot: Slot, file: Path, images: Path) -> Shard:
        """Move a written shard into place. Its data file comes last, and all at once."""
        with open(file, "r+b") as handle:
            os.fsync(handle.fileno())
        shard = measure(slot, file, images)
        self._replace(self._receipt(slot), json.dumps(asdict(shard)).encode(), key_of(slot))
        if slot.format == "jsonl":
            target = self.root / slot.image_folder
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                for image in list(images.iterdir()):
                    os.replace(image, target / image.name)
            else:
                os.replace(images, target)
        (self.root / slot.path).parent.mkdir(parents=True, exist_ok=True)
        os.replace(file, self.root / slot.path)
        return shard

    def done(self, slots: Iterable[Slot]) -> dict[str, Shard]:
        """Those of these shards that are whole, by path. Sizes decide; `verify` reads the bytes."""
        # Receipts first: they are removed only after the manifest is written.
        receipts = {slot: self._read_receipt(slot) for slot in slots}
        manifest = self.manifest()
        listed = dict(manifest.shards()) if manifest else {}
        known = {slot: receipt or listed.get(slot) for slot, receipt in receipts.items()}
        return {
            slot.path: shard for slot, shard in known.items() if shard and self._has(slot, shard)
        }

    def finish(self, manifest: Manifest) -> None:
        """Write the card and the manifest. Several parts may do this at once."""
        try:
            # A card that is there may hold the user's edits.
            wanted = {} if (self.root / CARD).exists() else card_files(self.root, manifest)
            if self.manifest() != manifest:
                wanted[MANIFEST] = manifest.to_json()
            for name, content in wanted.items():
                self.work.mkdir(exist_ok=True)
                self._replace(self.root / name, content, name)
        except FileNotFoundError:
            if self.manifest() != manifest:  # Else another part finished, and cleared our draft.
                raise
        shutil.rmtree(self.work, ignore_errors=True)

    def rewrite(self, name: str, content: bytes) -> None:
        """Replace a file of a finished export, all at once."""
        draft = self.root / f".{name}.tmp"
        _write_to_disk(draft, content)
        os.replace(draft, self.root / name)

    def _has(self, slot: Slot, shard: Shard) -> bool:
        try:
            sizes = [(self.root / path).stat().st_size for path in (slot.path, *slot.image_paths())]
        except FileNotFoundError:
            return False
        return (sizes[0], sum(sizes[1:])) == (shard.bytes, shard.image_bytes)

    def _receipt(self, slot: Slot) -> Path:
        return self.work / f"{key_of(slot)}.json"

    def _read_receipt(self, slot: Slot) -> Shard | None:
        try:
            return Shard(**json.loads(self._receipt(slot).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def _replace(self, path: Path, content: bytes, owner: str) -> None:
        with self.scratch(owner) as draft:
            _write_to_disk(draft, content)
            os.replace(draft, path)


def key_of(slot: Slot) -> str:
    """A shard's name among the scratch files and receipts."""
    return f"{slot.config}-{slot.split}-{slot.number}"


def measure(slot: Slot, file: Path, images: Path) -> Shard:
    """The sizes and checksums of a shard's data file and of its folder of images."""
    with open(file, "rb") as handle:
        digest = hashlib.file_digest(handle, "sha256").hexdigest()
    whole = (slot.path, len(slot.indices), file.stat().st_size, digest)
    if slot.format != "jsonl":
        return Shard(*whole)
    joined, size = hashlib.sha256(), 0
    for path in slot.image_paths():
        png = (images / Path(path).name).read_bytes()
        joined.update(png)
        size += len(png)
    return Shard(*whole, size, joined.hexdigest())


def _write_to_disk(path: Path, content: bytes) -> None:
    with open(path, "wb") as handle:
        handle.write(content)
        handle.flush()
        os.fsync(handle.fileno())


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(FileNotFoundError):
            path.unlink()
