"""One data set repo on the Hub, through huggingface_hub, with errors in plain words."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import EntryNotFoundError, HFValidationError, RepositoryNotFoundError
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils._validators import validate_repo_id

from ..core.errors import OptionError, TraceTasksError

_AGAIN = "Run the same command again: what has arrived is kept."
_ADVICE = {
    401: "The token is wrong or has expired: log in again.",
    403: "The token may not write to this repo: check its permissions and the repo's owner.",
    412: f"Someone else changed the repo meanwhile. {_AGAIN}",
    429: f"That is its rate limit, so wait a while. {_AGAIN}",
}


class HubError(TraceTasksError):
    """The Hub refused, or could not be reached."""


class Repo:
    """A repo, and what it held when `refresh` was last called."""

    def __init__(self, repo_id: str) -> None:
        try:
            validate_repo_id(repo_id)
        except HFValidationError:
            # Not quoted, in case a token was pasted in its place.
            raise OptionError(
                "REPO_ID must look like owner/name, in letters, digits, '-', '_' and '.'."
            ) from None
        if re.fullmatch(r"hf_[A-Za-z0-9]{30,}", repo_id):
            raise OptionError("REPO_ID looks like a token. Give owner/name, and log in first.")
        self.id = repo_id
        self._token = get_token()
        self._api = HfApi(token=self._token)
        self.public = False
        self.files: dict[str, RepoFile] = {}
        self._head: str | None = None

    @property
    def logged_in(self) -> bool:
        return bool(self._token)

    @property
    def url(self) -> str:
        return f"{self._api.endpoint}/datasets/{self.id}"

    def create(self, *, private: bool) -> None:
        """Create the repo unless it exists."""
        with self._explained("create"):
            made = self._api.create_repo(
                self.id, repo_type="dataset", private=private or None, exist_ok=True
            )
        if "/" not in self.id:  # A bare name belongs to whoever is logged in.
            self.id = made.repo_id

    def refresh(self) -> None:
        """Read the repo's state. One that does not exist is empty."""
        self.files = {}
        with self._explained("read"):
            try:
                info = self._api.dataset_info(self.id)
                self.public, self._head = info.private is False, info.sha
                entries = self._api.list_repo_tree(
                    self.id, repo_type="dataset", revision=self._head, recursive=True
                )
                self.files = {item.path: item for item in entries if isinstance(item, RepoFile)}
            except (RepositoryNotFoundError, EntryNotFoundError):
                pass

    def read(self, path: str) -> bytes | None:
        if path not in self.files:
            return None
        with self._explained("read"), TemporaryDirectory() as cache:
            copy = self._api.hf_hub_download(
                self.id, path, repo_type="dataset", revision=self._head, cache_dir=cache
            )
            return Path(copy).read_bytes()

    def holds(self, path: str, local: Path, sha256: str | None) -> bool:
        """Whether the repo has this very file. Give its SHA-256, if known, to save reading it."""
        there = self.files.get(path)
        if there is None or there.size != local.stat().st_size:
            return False
        if there.lfs:
            return there.lfs.sha256 == (sha256 or hashlib.sha256(local.read_bytes()).hexdigest())
        blob = b"blob %d\0" % there.size + local.read_bytes()
        return there.blob_id == hashlib.sha1(blob, usedforsecurity=False).hexdigest()

    def commit(
        self,
        message: str,
        add: dict[str, Path | bytes],
        delete: Sequence[str] = (),
        *,
        if_unchanged: bool = False,
    ) -> None:
        """One commit. With `if_unchanged`, it fails if the repo has changed since `refresh`."""
        operations: list[Any] = [CommitOperationDelete(path) for path in delete]
        operations += [CommitOperationAdd(path, content) for path, content in add.items()]
        with self._explained("write to"):
            self._api.create_commit(
                self.id,
                operations,
                repo_type="dataset",
                commit_message=message,
                parent_commit=self._head if if_unchanged else None,
            )

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        # What a network failure raises depends on the release of huggingface_hub.
        except Exception as error:
            message = f"Could not {action} {self.id} at {self._api.endpoint}: {_cause(error)}"
            if self._token:
                message = message.replace(self._token, "***")
            raise HubError(" ".join(re.sub(r"hf_\w{20,}", "***", message).split())) from None


def _cause(error: BaseException) -> str:
    response = getattr(error, "response", None)
    if response is None:
        if error.__cause__:
            return _cause(error.__cause__)
        return f"{str(error).rstrip('.') or type(error).__name__}. {_AGAIN}"
    said = getattr(error, "server_message", None)
    status = f"{response.status_code} ({said})" if said else response.status_code
    return f"the Hub answered {status}. {_ADVICE.get(response.status_code, _AGAIN)}"
