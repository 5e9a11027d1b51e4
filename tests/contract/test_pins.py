"""Rows are the same in every release of a task's version, and in every process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import trace_tasks_dataset as ttd
from tests.contract import pins
from tests.row_checks import check_against_oracle, check_row
from tests.sampling import ONE_A_SCENE

HOSTILE_RC = """
path.simplify: True
path.simplify_threshold: 1
path.snap: True
path.sketch: 5, 20, 3
agg.path.chunksize: 101
lines.antialiased: False
lines.solid_capstyle: projecting
patch.antialiased: False
font.family: serif
text.usetex: True
text.hinting: force_autohint
text.antialiased: False
figure.dpi: 300
"""
BACKWARDS = """
import decimal, json, sys
decimal.getcontext().prec = 2
from tests.contract.pins import pin
print(json.dumps({name: pin(name, lambda rows: rows[::-1]) for name in sys.argv[:0:-1]}))
"""


@pytest.mark.parametrize("name", ttd.list_tasks())
def test_rows_are_right_and_match_their_pins(name):
    rows = pins.rows_of(name)
    for row, case in zip(rows, pins.CASES, strict=True):
        check = check_against_oracle if case.get("look") == "rough" else check_row
        check(row, json.loads(row["trace"]))
    assert pins.hashes(rows) == pins.recorded().get(name), "see tests/contract/pins.py"


@pytest.mark.slow
@pytest.mark.parametrize(
    "names", [ONE_A_SCENE, pytest.param(ttd.list_tasks(), marks=pytest.mark.slow)]
)
def test_another_process_order_hash_seed_and_library_settings_change_nothing(names, tmp_path):
    (tmp_path / "matplotlibrc").write_text(HOSTILE_RC)
    output = subprocess.check_output(
        [sys.executable, "-c", BACKWARDS, *names],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "4242", "MATPLOTLIBRC": str(tmp_path)},
    )
    assert json.loads(output) == {name: pins.recorded()[name] for name in names}
