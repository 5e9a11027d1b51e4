"""One request to the endpoint, with its deadline and retries. The key never leaves this file."""

import asyncio
import json
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import openai

from ..core.errors import OptionError
from ..core.types import Fields
from ..scoring.message import Unreadable, text_of

FIRST_WAIT = 0.5
_LONGEST_WAIT = 120.0
_CONNECT_SECONDS = 30.0
_MAX_ERROR = 500
_SECRET_LENGTH = 12
"""A shorter key is a placeholder such as "none", which a reply may hold by right."""
_PASSING = (408, 409, 429)
_ADVICE = {
    401: "Check the key in the environment.",
    404: "Check --model, and that --base-url ends as the server expects, often in /v1.",
}


@dataclass
class _Failure(Exception):
    cause: str
    may_pass: bool = True
    status: int | None = None
    wait: float = 0
    """The seconds that the server asked for."""


class Client:
    """The library's own retries are off: its time-out restarts with each byte that trickles in,
    and it takes any status 200 for a reply."""

    def __init__(self, base_url: str, key: str | None, timeout: float, retries: int) -> None:
        self._key, self._timeout, self._retries = key, timeout, retries
        self._library = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=key or "none",  # The library wants one, and a local server does not.
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            max_retries=0,
        )
        self._is_secret = len(key or "") >= _SECRET_LENGTH
        self._has_replied = False
        self.has_connected = False
        self.retried = 0

    async def close(self) -> None:
        await self._library.close()

    async def ask(self, request: Fields) -> Fields:
        """A line's `reply` and what came with it, or its `error`."""
        tries = 0
        while True:
            start = time.monotonic()
            try:
                outcome = await self._try(request)
            except _Failure as failure:
                cause = " ".join(self._hidden(failure.cause).split())[:_MAX_ERROR]
                if failure.status in _ADVICE and not self._has_replied:
                    raise OptionError(
                        f"The endpoint said {cause!r}. {_ADVICE[failure.status]}"
                    ) from None
                if not failure.may_pass or tries == self._retries:
                    return {"reply": None, "error": cause}
                backoff = FIRST_WAIT * 2 ** min(tries, 6) * random.uniform(0.75, 1.25)
                tries += 1
                self.retried += 1
                await asyncio.sleep(min(max(backoff, failure.wait), _LONGEST_WAIT))
            else:
                self._has_replied = True
                return outcome | {"seconds": round(time.monotonic() - start, 3)}

    async def _try(self, request: Fields) -> Fields:
        rest = {name: value for name, value in request.items() if name not in ("model", "messages")}
        try:
            async with asyncio.timeout(self._timeout):
                response = await self._library.chat.completions.with_raw_response.create(
                    model=request["model"], messages=request["messages"], extra_body=rest
                )
        except TimeoutError:
            self.has_connected = True
            raise _Failure(f"no reply within {self._timeout:g} s") from None
        except openai.APIStatusError as error:
            self.has_connected = True
            raise _refusal(error) from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            self.has_connected |= not type(cause).__name__.startswith("Connect")
            raise _Failure(f"connection failed: {str(cause) or type(cause).__name__}") from None
        self.has_connected = True
        return _outcome(self._hidden(response.text) if self._is_secret else response.text)

    def _hidden(self, text: str) -> str:
        """Servers quote requests in their errors, as they are or as JSON."""
        if self._key:
            quoted = json.dumps(self._key)[1:-1]
            for written in dict.fromkeys((self._key, quoted, quoted.replace("/", "\\/"))):
                pattern = re.escape(written)
                if not self._is_secret:  # The key "x" is not in "exceeded".
                    pattern = rf"(?<!\w){pattern}(?!\w)"
                text = re.sub(pattern, "[key]", text)
        return text


def _refusal(error: openai.APIStatusError) -> _Failure:
    status, wait = error.status_code, 0.0
    with suppress(ValueError):
        wait = float(error.response.headers.get("retry-after", 0))
    said = error.body.get("message") if isinstance(error.body, dict) else None
    # A refusal of the key tends to quote a part of it, which no search would find.
    said = "Unauthorized" if status == 401 else said or error.response.text
    return _Failure(f"HTTP {status}: {said}", status in _PASSING or status >= 500, status, wait)


def _outcome(body: str) -> Fields:
    try:
        completion: Any = json.loads(body)
        choice = completion["choices"][0]
        message = choice["message"]
        if choice.get("error") or choice.get("finish_reason") in ("error", "abort"):
            raise _Failure(f"the server gave up: {body}")
        outcome = {
            # A model that spent its tokens on reasoning has replied, with nothing.
            "reply": text_of(message.get("content") or message.get("refusal") or ""),
            "reasoning": message.get("reasoning_content") or message.get("reasoning"),
            "finish_reason": choice.get("finish_reason"),
            "usage": completion.get("usage"),
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, Unreadable):
        raise _Failure(f"not a chat completion: {body}") from None
    return {name: value for name, value in outcome.items() if value is not None}
