from pathlib import Path

HERE = Path(__file__).parent
# These make the rows, the icons and the faults that the readers are given.
MAKERS = {"seen.py", "faults.py", "planting.py", "icon_reader.py", "check.py"}


def test_no_reader_mentions_the_package():
    files = [file for file in HERE.rglob("*.py") if not file.name.startswith("test_")]
    assert {file.name for file in files if "trace_tasks_dataset" in file.read_text()} == MAKERS
