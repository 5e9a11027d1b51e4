"""Running the commands, and looking at the folders they make."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from trace_tasks_dataset.cli import main
from trace_tasks_dataset.export.folder import measure
from trace_tasks_dataset.export.manifest import MANIFEST, read_manifest

FORMATS = ("parquet", "jsonl", "verl")
"""Those of the first release. test_trainers.py has the others."""
REPO = "someone/rows"
# Never rewrite these files: they stand for the exports that users already have. Their rows claim
# task version 0, so they are older than any release's.
FORMAT_1 = Path(__file__).parent / "format_1"


@dataclass
class Result:
    status: int
    out: str
    err: str


def command_runner(capsys):
    def run(*words):
        capsys.readouterr()
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


def contents(folder):
    """Every file's bytes, by its path in the folder."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def shard_files(folder):
    return sorted(folder.glob("data/*/*/*/*"))


def stamps(paths):
    """Equal as long as no file is written again."""
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in paths}


def reseal(folder, **changes):
    """Make the manifest agree with the files as they are now, with changes to each config."""
    manifest = read_manifest(folder)
    shards = {
        slot.path: measure(slot, folder / slot.path, folder / slot.image_folder)
        for slot in manifest.slots()
    }
    configs = {name: replace(config, **changes) for name, config in manifest.configs.items()}
    sealed = replace(manifest, configs=configs).with_shards(shards)
    (folder / MANIFEST).write_bytes(sealed.to_json())


def failures(result):
    assert result.status == 1, result.out + result.err
    return [line for line in result.out.splitlines() if line.startswith("FAILED")]


def edit_manifest(folder, edit):
    """Call `edit` on the first config's JSON."""
    record = json.loads((folder / MANIFEST).read_text())
    edit(record["configs"][0])
    (folder / MANIFEST).write_text(json.dumps(record))


def edit_card(folder, old, new):
    card = folder / "README.md"
    assert old in card.read_text()
    card.write_text(card.read_text().replace(old, new, 1))
