"""Rewrites the tables of docs/audit.md from the audit's JSON.

trace-tasks audit --workers 2 --json > standard.json
trace-tasks audit --workers 2 --json --level 1,3,4,5 --num-examples 500 > others.json
python builders/audit_table.py standard.json others.json
"""

import json
import sys
from pathlib import Path

from pages import ROOT, table, with_block

PAGE = "docs/audit.md"
KINDS = ("rule", "relabelled rule", "classifier", "prompt", "style", "duplicates")


def percent(share):
    return f"{share * 100:.1f}"


def worst(audit, kind):
    return max((c for c in audit["checks"] if c["kind"] == kind), key=lambda check: check["value"])


def standard_level(audits):
    header = ["task", "chance", "best rule", "relabelled", "classifier", "prompt", "style"]
    rows = [
        [
            f"`{audit['task']}`",
            percent(audit["chance"]),
            *(percent(worst(audit, kind)["value"]) for kind in KINDS),
            f"{sum(audit['rejections'].values()):.1f}",
            worst(audit, "rule")["name"],
        ]
        for audit in audits
        if audit["level"] == 2
    ]
    return table([*header, "duplicates", "rejected draws a row", "the best rule"], rows)


def misses(audits):
    rows = [
        [
            f"`{audit['task']}`",
            audit["level"],
            f"{check['kind']}: {check['name']}",
            percent(check["value"]),
            f"{percent(check['least'])} to {percent(check['most'])}",
        ]
        for audit in audits
        for check in audit["checks"]
        if not check["passed"]
    ]
    passed = sum(audit["passed"] for audit in audits)
    lead = f"{passed} of {len(audits)} pairs of a task and a level pass every check."
    header = ["task", "level", "check", "measured", "limits"]
    return f"{lead} The misses:\n\n{table(header, rows)}" if rows else lead


if __name__ == "__main__":
    runs = (json.loads(Path(file).read_text())["audits"] for file in sys.argv[1:])
    results = sorted((a for run in runs for a in run), key=lambda a: (a["task"], a["level"]))
    for name, block in (("level 2", standard_level), ("all levels", misses)):
        (ROOT / PAGE).write_text(with_block(PAGE, name, block(results)), "utf-8")
