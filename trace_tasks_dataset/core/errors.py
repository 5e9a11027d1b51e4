"""The package's errors."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 24


class TraceTasksError(Exception):
    """A failure with a message written for the user. The command prints it and exits 2."""


class OptionError(TraceTasksError, ValueError):
    """An unknown, malformed or impossible option."""


class InputError(TraceTasksError, ValueError):
    """A file, folder or row that cannot be used as it is."""


class GenerationError(TraceTasksError, RuntimeError):
    """A row could not be made within its constraints, or a task contradicted itself."""


class LegibilityWarning(UserWarning):
    """`max_pixels` has shrunk text or icons below the sizes that every drawn picture keeps."""


class Rejected(Exception):
    """This draw breaks a rule, so draw again. The only exception that the pipeline retries.

    The reason is a short fixed phrase, because the audit counts rejections by it.
    """


class Exhausted(Rejected):
    """A sampler has tried these knobs long enough, so draw others."""


def require(condition: object, reason: str) -> None:
    """Reject the current draw unless the condition holds."""
    if not condition:
        raise Rejected(reason)


def unknown(what: str, given: object, choices: Iterable[object], listing: str = "") -> OptionError:
    """The error for a value outside a closed set, with the nearest choices and the whole set.

    A long set is not spelled out if the command `listing` shows it.
    """
    names = [str(choice) for choice in choices]
    is_long = listing and len(names) > _MOST_LISTED
    near = get_close_matches(given, names, 3 if is_long else 1) if isinstance(given, str) else []
    hint = f" Did you mean {' or '.join(map(repr, near))}?" if near and near[0] != given else ""
    rest = f"`{listing}` shows the choices." if is_long else f"Valid choices: {', '.join(names)}."
    return OptionError(f"Unknown {what} {given!r}.{hint} {rest}")
