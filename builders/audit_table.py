"""Rewrites the tables of docs/audit.md and docs/audit-levels.md from the audit's JSON.

trace-tasks audit --workers 2 --json --seed SEED > standard.json
trace-tasks audit --workers 2 --json --seed SEED --level 1,3,4,5 --num-examples 300 > others.json
python builders/audit_table.py standard.json others.json

Tasks and levels that the files lack keep their rows, so the audit can be run by scene.
"""

import json
import sys
from pathlib import Path

from pages import ROOT, own_tasks, table, with_block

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
HEADER = ["task", "level", "chance", *COLUMNS.values()]
FULL_PAGE = "docs/audit-levels.md"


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


def row_of(audit):
    cells = [cell(audit, kind) for kind in COLUMNS]
    if not audit["passed"] and not misses(cells):
        sys.exit(f"{audit['task']} misses on balance or rejections, which have no column.")
    return [f"`{audit['task']}`", str(audit["level"]), f"{audit['chance'] * 100:.0f}", *cells]


def misses(row):
    return "**" in "".join(row)


def published():
    lines = (ROOT / FULL_PAGE).read_text("utf-8").splitlines()
    rows = ([part.strip() for part in line.split("|")[1:-1]] for line in lines)
    names = {f"`{task.name}`" for task in own_tasks()}
    return [row for row in rows if row and row[0] in names]


def summary(rows):
    """How many pass at each level, and the tasks that miss at level 2."""
    levels = sorted({row[1] for row in rows})
    verdicts = [[not misses(row) for row in rows if row[1] == level] for level in levels]
    counts = ["pass every check", *(f"{sum(one)} of {len(one)}" for one in verdicts)]
    missed = table(HEADER, [row for row in rows if row[1] == "2" and misses(row)])
    return f"{table(['level', *levels], [counts])}\n\nThese miss at level 2:\n\n{missed}"


if __name__ == "__main__":
    runs = (json.loads(Path(file).read_text())["audits"] for file in sys.argv[1:])
    fresh = [row_of(audit) for run in runs for audit in run]
    rows = sorted({(row[0], row[1]): row for row in published() + fresh}.values())
    for page, figures in (("docs/audit.md", summary(rows)), (FULL_PAGE, table(HEADER, rows))):
        (ROOT / page).write_text(with_block(page, "figures", figures), "utf-8")
