"""Repeat a call to the Hub while it answers 429 or 5xx.

huggingface_hub's own back-off wraps single requests, leaves commits out, and reads no dates.
"""

import json
import re
import sys
import time
from collections.abc import Callable, Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from tqdm import tqdm

Result = TypeVar("Result")

BACK_OFF = (1, 2, 4, 8, 16, 32)
"""Seconds before each further try, unless the Hub asks for more."""
LONGEST_WAIT = 3900
"""The Hub counts commits by the hour, so a little over an hour is worth waiting."""


def patiently(call: Callable[[], Result]) -> Result:
    """The call's result, or its error once that is lasting or the tries are used up."""
    for number, least in enumerate(BACK_OFF, 1):
        try:
            return call()
        except Exception as error:
            response = response_of(error)
            if response is not None and (
                response.status_code == 429 or response.status_code >= 500
            ):
                answer, wait = response.status_code, max(least, asked_wait(response.headers))
            elif isinstance(error, json.JSONDecodeError):
                # The client parses the verdict on a card before it looks at the status.
                answer, wait = "with an error page", least
            else:
                raise
            if wait > LONGEST_WAIT:
                raise
        tqdm.write(
            f"The Hub answered {answer}. Waiting {wait:,.0f} s "
            f"before retry {number} of {len(BACK_OFF)}.",
            file=sys.stderr,
        )
        time.sleep(wait)
    return call()


def response_of(error: BaseException | None) -> Any:
    """The HTTP response behind an error, which the client may have wrapped, or None."""
    if error is None:
        return None
    response = getattr(error, "response", None)
    return response_of(error.__cause__) if response is None else response


def asked_wait(headers: Mapping[str, str]) -> float:
    """The seconds that `Retry-After` asks for, or else the Hub's `RateLimit`, or else 0."""
    asked = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked):
        return float(asked)
    if (until := _timestamp(asked)) is not None:
        # By the Hub's clock, as ours may be wrong.
        return max(0, until - (_timestamp(headers.get("Date", "")) or time.time()))
    spent = re.search(r"\br=0\s*;\s*t=([0-9]+)", headers.get("RateLimit", ""))
    return float(spent[1]) if spent else 0


def _timestamp(date: str) -> float | None:
    try:
        moment = parsedate_to_datetime(date)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
