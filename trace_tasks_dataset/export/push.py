"""Publish an export to a Hub repo, beside whatever else the repo holds."""

from dataclasses import dataclass
from pathlib import Path

from ..core.errors import InputError
from .claims import option_problems
from .folder import measure
from .hub import HubError, Repo
from .manifest import CARD, Manifest, read_manifest, repair_advice
from .merge import Merge
from .workers import progress_bar

# The Hub advises 50 to 100 files a commit. A push that small is all or nothing.
FILES_A_COMMIT = 100
MOST_CARD_BYTES = 1_000_000
"""A larger card is refused without asking. The Hub has the last word on a smaller one."""


@dataclass(frozen=True)
class Changes:
    """What a push does to a repo."""

    url: str
    upload: list[str]
    upload_bytes: int
    unchanged: int
    delete: list[str]
    replaced: list[str]
    """Each config/split whose rows in the repo give way to ours."""
    kept: list[str]
    """The repo's other configs."""
    unread: str | None = None
    """Why a dry run could not compare with the repo."""


def push(folder: Path, repo_id: str, *, private: bool = False, dry_run: bool = False) -> Changes:
    """Upload what the repo lacks. The card and the manifest go last, once the rows are there."""
    ours = read_manifest(folder)
    repo = Repo(repo_id)
    if not repo.logged_in and not dry_run:
        raise HubError(
            "No Hugging Face token was found. Log in with `hf auth login`, or set HF_TOKEN to a "
            "token that may write."
        )
    _refuse_damage(folder, ours)
    unread = None
    if dry_run:
        unread = _try_to_read(repo)
    else:
        repo.create(private=private)
        repo.refresh()
    if private and repo.public:
        raise HubError(
            f"{repo.id} exists and is public, so nothing was uploaded. Make it private in its "
            "settings, or leave out --private."
        )
    merge = Merge(repo, folder, ours)
    if card := merge.documents().get(CARD):
        _refuse_a_huge_card(card)
        if not dry_run:
            repo.validate(card)
    files = ours.files()
    upload = [path for path, sha in files.items() if not repo.holds(path, folder / path, sha)]
    size = sum((folder / path).stat().st_size for path in upload)
    stale = merge.stale_files()
    if not dry_run:
        _send(repo, merge, upload, stale, size)
    unchanged = len(files) - len(upload)
    return Changes(repo.url, upload, size, unchanged, stale, merge.replaced, merge.kept, unread)


def _send(repo: Repo, merge: Merge, upload: list[str], stale: list[str], size: int) -> None:
    folder, message = merge.folder, f"Upload {', '.join(merge.ours.configs)}"[:200]
    steps = [(path, False) for path in stale] + [(path, True) for path in upload]
    batches = [steps[k : k + FILES_A_COMMIT] for k in range(0, len(steps), FILES_A_COMMIT)] or [[]]
    if len(batches) > 1 and merge.replaced:
        # Otherwise the card would offer a mix of old and new shards until the last commit.
        repo.commit("Withdraw the rows to be replaced", {**merge.withdrawal()}, if_unchanged=True)
    with progress_bar("push", size, "bytes") as bar:
        for number, batch in enumerate(batches, 1):
            add: dict[str, Path | bytes] = {path: folder / path for path, new in batch if new}
            delete = [path for path, new in batch if not new]
            if number < len(batches):
                repo.commit(f"{message} ({number} of {len(batches)})", add, delete)
            else:
                if number > 1:  # Hours may have passed, and others may have added configs.
                    repo.refresh()
                    merge = Merge(repo, folder, merge.ours)
                add |= merge.documents()
                if add or delete:
                    repo.commit(message, add, delete, if_unchanged=True)
            bar.update(sum((folder / path).stat().st_size for path, new in batch if new))


def _try_to_read(repo: Repo) -> str | None:
    if not repo.logged_in:
        return "No Hugging Face token was found."
    try:
        repo.refresh()
    except HubError as error:
        return str(error)
    return None


def _refuse_a_huge_card(card: bytes) -> None:
    if len(card) > MOST_CARD_BYTES:
        raise InputError(
            f"{CARD} would be too large for the Hub ({len(card):,} bytes, over the limit of "
            f"{MOST_CARD_BYTES:,}), so nothing was uploaded. Shorten it, or spread the configs "
            "over several repos."
        )


def _refuse_damage(folder: Path, manifest: Manifest) -> None:
    for problem in option_problems(manifest):
        raise InputError(f"{problem} Nothing was uploaded. {repair_advice(folder)}")
    shards = list(manifest.shards())
    if not shards:
        raise InputError(f"The manifest in {folder} lists no shards.")
    with progress_bar("check", len(shards), "shards") as bar:
        for slot, shard in shards:
            try:
                whole = measure(slot, folder / slot.path, folder / slot.image_folder) == shard
            except FileNotFoundError:
                whole = False
            if not whole:
                raise InputError(
                    f"{folder / slot.path} is missing or damaged, so nothing was uploaded. "
                    f"Run `trace-tasks verify {folder}`."
                )
            bar.update()
