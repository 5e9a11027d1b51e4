"""What docs/loading.md shows and promises."""

import re

import datasets

from tests.hf.support import ROOT, TASK, expected, stream


def test_the_examples_run():
    page, names = (ROOT / "docs" / "loading.md").read_text("utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["splits"].num_rows == {"train": 10, "validation": 10, "test": 10}
    assert names["first"]["task"] in ("icons_shape_run", "icons_path_neighbor")
    assert len(names["rows"]) == 5


def test_a_mix_of_one_task_passes_through_map_and_arrow():
    mapped = stream("all", tasks=[TASK], num_examples=10).map(lambda row: {"seen": True})
    [table] = mapped.remove_columns("image").with_format("arrow").iter(batch_size=10)
    rows = expected(range(10), "all", tasks=[TASK])
    assert table["annotation"].to_pylist() == [row["annotation"] for row in rows]
    assert "[]" in table["annotation"].to_pylist()


def test_the_line_for_streams_that_were_joined():
    page = (ROOT / "docs" / "loading.md").read_text("utf-8")
    rows = stream(num_examples=5)
    (line,) = re.findall(r"`(rows.map\(function, features=.*?)`", page)
    mapped = eval(line, {"rows": rows, "function": lambda row: {"question": "?"}})
    joined = datasets.interleave_datasets([mapped, rows])
    assert [row["question"] == "?" for row in joined.take(8)] == [True, False] * 4
