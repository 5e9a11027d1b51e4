from pathlib import Path

from tests import oracles


def test_no_oracle_mentions_the_package():
    files = list(Path(oracles.__file__).parent.glob("*.py"))
    assert len(files) > 1
    assert [file.name for file in files if "trace_tasks_dataset" in file.read_text()] == []
