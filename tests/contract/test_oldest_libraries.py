"""Rows are the same with the oldest libraries that we allow. This needs a package index."""

import tomllib

import pytest

from tests.hf.support import ROOT
from tests.hf.test_installs import call, new_environment


@pytest.mark.slow
def test_rows_match_their_pins_with_the_oldest_libraries(tmp_path):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    oldest = [f"{need.replace('>=', '==')}.*" for need in needs]
    python = new_environment(tmp_path, "pytest", "networkx", *oldest)
    call(python, "-m", "pytest", "-q", "tests/contract/test_pins.py", "-k", "match", cwd=ROOT)
