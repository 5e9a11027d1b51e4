"""Rewrites the tables of docs/audit.md and docs/audit-levels.md from the audit's JSON.

trace-tasks audit --workers 2 --json --seed SEED > standard.json
trace-tasks audit --workers 2 --json --seed SEED --level 1,3,4,5 --num-examples 300 > others.json
python builders/audit_table.py standard.json others.json
"""

import json
import sys
from pathlib import Path

from pages import ROOT, table, with_block

COLUMNS = {
    "operand hidden": "operand hidden",
    "step skipped": "step skipped",
    "classifier": "counts",
    "options": "options",
    "prompt": "prompt",
    "style": "style",
    "duplicates": "repeats",
    "overlap": "overlap",
    "marking": "marking all",
}


def cell(audit, kind):
    """The check of this kind that comes nearest to its limit."""
    checks = [check for check in audit["checks"] if check["kind"] == kind]
    if not checks:
        return ""
    check = max(checks, key=lambda check: check["value"] - check["most"])
    figure = f"{check['value'] * 100:.0f}" + "²" * (
        kind == "operand hidden" and check["most"] >= 0.75
    )
    return figure if check["passed"] else f"**{figure}**"


def listing(audits):
    rows = [
        [f"`{a['task']}`", a["level"], f"{a['chance'] * 100:.0f}"]
        + [cell(a, kind) for kind in COLUMNS]
        for a in audits
    ]
    return table(["task", "level", "chance", *COLUMNS.values()], rows)


def summary(audits):
    """How many pass at each level, and the tasks that miss at level 2."""
    levels = sorted({audit["level"] for audit in audits})
    verdicts = [[a["passed"] for a in audits if a["level"] == level] for level in levels]
    counts = ["pass every check", *(f"{sum(one)} of {len(one)}" for one in verdicts)]
    missed = listing(a for a in audits if a["level"] == 2 and not a["passed"])
    return f"{table(['level', *levels], [counts])}\n\nThese miss at level 2:\n\n{missed}"


if __name__ == "__main__":
    runs = (json.loads(Path(file).read_text())["audits"] for file in sys.argv[1:])
    results = sorted((a for run in runs for a in run), key=lambda a: (a["task"], a["level"]))
    for page, figures in (("docs/audit.md", summary), ("docs/audit-levels.md", listing)):
        (ROOT / page).write_text(with_block(page, "figures", figures(results)), "utf-8")
