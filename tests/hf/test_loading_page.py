"""What docs/loading.md shows and promises."""

import re

import pyarrow as pa
import pytest

from tests.hf.support import DATASETS, ROOT, TASK, expected, stream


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


@pytest.mark.skipif(DATASETS[0] == 4, reason="typed tables would break its `skip`")
def test_mapping_over_tables_after_shard():
    tables = stream(num_examples=10).shard(1, 0).with_format("arrow")
    mapped = tables.map(lambda table: table, batched=True)
    assert pa.concat_tables(mapped).to_pylist() == expected(range(10))
