"""One data set repo on the Hub, through huggingface_hub, with errors in plain words."""

import hashlib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import EntryNotFoundError, HFValidationError, RepositoryNotFoundError
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils._headers import build_hf_headers
from huggingface_hub.utils._http import get_session, hf_raise_for_status
from huggingface_hub.utils._validators import validate_repo_id

from ..core.errors import OptionError, TraceTasksError
from .retry import LONGEST_WAIT, Result, asked_wait, patiently, response_of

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
        made = self._ask(
            "create",
            lambda: self._api.create_repo(
                self.id, repo_type="dataset", private=private or None, exist_ok=True
            ),
        )
        if "/" not in self.id:  # A bare name belongs to whoever is logged in.
            self.id = made.repo_id

    def refresh(self) -> None:
        """Read the repo's state. One that does not exist is empty."""
        self.public, self._head, self.files = self._ask("read", self._state)

    def read(self, path: str) -> bytes | None:
        if path not in self.files:
            return None
        with TemporaryDirectory() as cache:
            copy = self._ask(
                "read",
                lambda: self._api.hf_hub_download(
                    self.id, path, repo_type="dataset", revision=self._head, cache_dir=cache
                ),
            )
            return Path(copy).read_bytes()

    def holds(self, path: str, content: Path | bytes, sha256: str | None = None) -> bool:
        """Whether the repo has this very file. Give its SHA-256, if known, to save reading it."""
        return _is_same(self.files.get(path), content, sha256)

    def validate(self, card: bytes) -> None:
        """Have the Hub judge a card now, and not in the last commit of a long upload."""

        # The client's own check sends no token, and rewrites the YAML before it asks.
        def judge() -> Any:
            response = get_session().post(
                f"{self._api.endpoint}/api/validate-yaml",
                json={"content": card.decode(), "repoType": "dataset"},
                headers=build_hf_headers(token=self._token),
                timeout=60,
            )
            if response.status_code not in (400, 413):
                hf_raise_for_status(response)
            return response

        response = self._ask("check the card of", judge)
        if response.status_code == 413:
            raise HubError(
                f"The Hub finds README.md too large ({len(card):,} bytes), so nothing was "
                "uploaded. Shorten it, or spread the configs over several repos."
            )
        if response.status_code == 400:
            try:
                said = "; ".join(error["message"] for error in response.json()["errors"])
            except (ValueError, LookupError, TypeError):
                said = response.text
            raise self._error(f"The Hub refuses README.md, so nothing was uploaded: {said[:500]}")

    def commit(
        self,
        message: str,
        add: dict[str, Path | bytes],
        delete: Sequence[str] = (),
        *,
        if_unchanged: bool = False,
    ) -> None:
        """One commit. With `if_unchanged`, it fails if the repo has changed since `refresh`."""
        in_doubt = False

        def has_landed() -> bool:
            files = self._state()[2]
            return files.keys().isdisjoint(delete) and all(
                _is_same(files.get(path), content) for path, content in add.items()
            )

        def attempt() -> None:
            nonlocal in_doubt
            # A gateway can answer 5xx to a commit that the Hub has made, or is still making.
            if in_doubt and has_landed():
                return
            operations: list[Any] = [CommitOperationDelete(path) for path in delete]
            operations += [CommitOperationAdd(path, content) for path, content in add.items()]
            try:
                self._api.create_commit(
                    self.id,
                    operations,
                    repo_type="dataset",
                    commit_message=message,
                    parent_commit=self._head if if_unchanged else None,
                )
            except Exception as error:
                response = response_of(error)
                in_doubt = in_doubt or response is None or response.status_code >= 500
                with suppress(Exception):  # If this fails too, the commit's error says more.
                    if in_doubt and has_landed():
                        return
                raise

        self._ask("write to", attempt)

    def _state(self) -> tuple[bool, str | None, dict[str, RepoFile]]:
        """Whether the repo is public, its last commit and its files."""
        try:
            info = self._api.dataset_info(self.id)
        except RepositoryNotFoundError:
            return False, None, {}
        files = {}
        with suppress(EntryNotFoundError):
            entries = self._api.list_repo_tree(
                self.id, repo_type="dataset", revision=info.sha, recursive=True
            )
            files = {item.path: item for item in entries if isinstance(item, RepoFile)}
        return info.private is False, info.sha, files

    def _ask(self, action: str, call: Callable[[], Result]) -> Result:
        try:
            return patiently(call)
        # What a network failure raises depends on the release of huggingface_hub.
        except Exception as error:
            where = f"{self.id} at {self._api.endpoint}"
            raise self._error(f"Could not {action} {where}: {_cause(error)}") from None

    def _error(self, message: str) -> HubError:
        if self._token:
            message = message.replace(self._token, "***")
        return HubError(" ".join(re.sub(r"hf_\w{20,}", "***", message).split()))


def _is_same(there: RepoFile | None, content: Path | bytes, sha256: str | None = None) -> bool:
    size = len(content) if isinstance(content, bytes) else content.stat().st_size
    if there is None or there.size != size:
        return False
    if there.lfs and sha256:
        return there.lfs.sha256 == sha256
    data = content if isinstance(content, bytes) else content.read_bytes()
    if there.lfs:
        return there.lfs.sha256 == hashlib.sha256(data).hexdigest()
    blob = b"blob %d\0" % size + data
    return there.blob_id == hashlib.sha1(blob, usedforsecurity=False).hexdigest()


def _cause(error: BaseException) -> str:
    response = getattr(error, "response", None)
    if response is None:
        if error.__cause__:
            return _cause(error.__cause__)
        return f"{str(error).rstrip('.') or type(error).__name__}. {_AGAIN}"
    said = getattr(error, "server_message", None)
    status = f"{response.status_code} ({said})" if said else response.status_code
    if (wait := asked_wait(response.headers)) > LONGEST_WAIT:
        return f"the Hub answered {status}, and asks to wait {wait / 3600:,.1f} hours. {_AGAIN}"
    return f"the Hub answered {status}. {_ADVICE.get(response.status_code, _AGAIN)}"
