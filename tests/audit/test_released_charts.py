"""The audit finds, by itself, the leak of the released sampler of grouped bars."""

import re

from tests.audit.released import misses_of
from trace_tasks_dataset.models.table import Scale
from trace_tasks_dataset.models.table_names import Names
from trace_tasks_dataset.scenes.bars import BarChart


def chart(record):
    text = record["scene_text"]
    top, step = map(int, re.search(r"from 0 to (\d+) in steps of (\d+)", text).groups())
    rows = dict(re.findall(r'Values of "(.*)": (.*)', text))
    categories = tuple(re.search(r"left to right: (.*)\.", text)[1].split(", "))
    values = [tuple(int(v) for v in re.findall(r"= (\d+)", row)) for row in rows.values()]
    names = Names("", "", "", categories, tuple(rows))
    table = names, Scale(step, top // step), tuple(values), range(step, top + 1, step), step
    return BarChart(*table, "upright", "on_grid", (896, 672), needs_grid=True)


def test_the_named_series_stood_out_by_seldom_coming_last():
    assert misses_of("charts_series_wins", chart)["operand hidden", "series"] > 0.85
