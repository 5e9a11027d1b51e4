"""Which release can still make the rows of a task's earlier version."""

from .suites import SUITES

RETIRED = {(task, "1"): "0.1.0" for task in SUITES["core40"]}
"""By task and version, the last release that had it."""


def why_outdated(task: str, version: str, here: str) -> str:
    """What to tell of rows that cannot be made again, to follow "N rows"."""
    release = RETIRED.get((task, version))
    maker = f"trace-tasks-dataset {release}" if release else "another release or package"
    return (
        f"are version {version} of {task}, made by {maker}, and {here}. "
        "Their export still scores (--data DIR), and so does that release."
    )
