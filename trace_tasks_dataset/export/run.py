"""Carry out an export, or whatever is left of one."""

import errno
import shutil
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..core.errors import InputError, OptionError
from ..generation.options import Options
from ..harnesses.chat import Chat
from ..rows.row import encoded_row
from ..rows.schema import FEWEST_BYTES_A_ROW
from ..scoring import score
from .cluster import Cluster
from .folder import Folder
from .manifest import Manifest, Slot
from .plan import option_differences, version_differences
from .reading import Row
from .shard import ShardJob
from .workers import progress_bar, run_jobs, worker_count


@dataclass(frozen=True)
class Outcome:
    written: int
    """Shards that this run wrote."""
    kept: int
    """Shards of this run's part that were there already."""
    missing: int
    """Shards that other parts have yet to write."""


def export(
    plan: Manifest,
    out: Path,
    *,
    workers: int | None = None,
    part: tuple[int, int] = (1, 1),
    ray_address: str | None = None,
) -> Outcome:
    """Write the missing shards of part K of N, and finish the folder if no others are missing."""
    number, parts = part
    if not 1 <= number <= parts:
        raise OptionError(f"--part counts from 1, so K/N needs 1 <= K <= N, not {number}/{parts}.")
    local_workers = worker_count(workers)
    cluster = None if ray_address is None else Cluster(ray_address)
    folder = Folder(out.absolute())
    existing = folder.existing()
    if existing:
        _refuse_other_options(existing, plan, out)
    agreed = existing or plan
    mine = list(islice(agreed.slots(), number - 1, None, parts))
    done = folder.done(mine) if existing else {}
    todo = [slot for slot in mine if slot.path not in done]
    try:
        if todo:
            _refuse_other_versions(agreed, plan, out)
            _refuse_what_cannot_fit(todo, folder.root)
            jobs = _jobs(todo, plan, folder.root)
            with cluster or nullcontext():
                # Another command may have claimed the folder since we looked.
                claimed = folder.claim(agreed)
                _refuse_other_options(claimed, plan, out)
                _refuse_other_versions(claimed, plan, out)
                total = sum(len(slot.indices) for slot in mine)
                before = total - sum(job.rows for job in jobs)
                with (
                    folder.reserved(f"part-{number}-of-{parts}"),
                    progress_bar("export", total, "rows", before) as bar,
                ):
                    folder.clear_scratch(todo)
                    if cluster:
                        cluster.run(jobs, plan, workers, bar.update)
                    else:
                        run_jobs(jobs, local_workers, bar.update)
        missing = _finish_if_whole(folder, agreed)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise InputError(
            f"No room to write in {out} ({error.strerror}). Free some space and run the same "
            "command again: finished shards are kept."
        ) from None
    if missing and parts == 1:
        raise InputError(f"{missing} shards have vanished from {out}. Run the same command again.")
    return Outcome(len(todo), len(done), missing)


def _jobs(slots: list[Slot], plan: Manifest, root: Path) -> list[ShardJob]:
    options: dict[str, Options] = {}
    for slot in slots:
        if slot.config not in options:
            options[slot.config] = Options.parse(slot.config, **plan.configs[slot.config].options)
            # Impossible params fail here, before they have claimed the folder.
            row = encoded_row(options[slot.config], slot.split, slot.indices[0])
            _refuse_a_reply_that_fails(row, Chat(**plan.configs[slot.config].chat))
    chats = {name: Chat(**plan.configs[name].chat) for name in options}
    return [ShardJob(root, options[slot.config], slot, chats[slot.config]) for slot in slots]


def _refuse_a_reply_that_fails(row: Row, chat: Chat) -> None:
    if chat.reply_template and not (found := score(chat.answering(row), row)).answer:
        raise OptionError(
            f"Replies in this --reply-template would earn nothing ({found.problem}). Put {{json}} "
            "last, outside any reasoning tags."
        )


def _finish_if_whole(folder: Folder, plan: Manifest) -> int:
    slots = list(plan.slots())
    done = folder.done(slots)
    if len(done) == len(slots):
        folder.finish(plan.with_shards(done))
    return len(slots) - len(done)


def _refuse_other_options(there: Manifest, here: Manifest, out: Path) -> None:
    if change := next(option_differences(there, here), None):
        raise InputError(
            f"{out} holds an export with other options: {change}. Repeat its options, or give "
            "--out another folder. Nothing was changed."
        )


def _refuse_other_versions(there: Manifest, here: Manifest, out: Path) -> None:
    for name, config in there.configs.items():
        if changes := list(version_differences(config, here.configs[name])):
            raise InputError(
                f"{out} was started with other versions: {'; '.join(changes[:5])}. Its rows must "
                "not be mixed: install those versions, or give --out another folder."
            )


def _refuse_what_cannot_fit(slots: list[Slot], root: Path) -> None:
    rows = sum(len(slot.indices) for slot in slots)
    disk = shutil.disk_usage(next(path for path in (root, *root.parents) if path.exists()))
    # Some network mounts report no size at all.
    if disk.total and rows * FEWEST_BYTES_A_ROW > disk.free:
        raise InputError(
            f"No room to write in {root}: {rows:,} rows need more than "
            f"{rows * FEWEST_BYTES_A_ROW / 1e6:,.0f} MB, and {disk.free / 1e6:,.0f} MB are free."
        )
