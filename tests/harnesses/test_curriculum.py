"""The curriculum, and what feeds it to a trainer that reads ahead."""

import json
import pickle
from collections import Counter
from itertools import islice

import numpy as np
import pytest

import trace_tasks_dataset as ttd
from tests.harnesses.learner import Learner, train
from tests.harnesses.support import recipes, true_reply, wrong_reply
from tests.hf.support import TASK, ids
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.harnesses.chat import PLAIN
from trace_tasks_dataset.harnesses.feed import Feed
from trace_tasks_dataset.harnesses.trl import curriculum_arguments, trace_tasks_reward
from trace_tasks_dataset.hf.opening import open_stream

OTHER = "icons_shape_run"


def dealt(course, count, accuracy=None):
    """Rows as far as `update` reads them, with no picture."""
    rows = []
    for _ in range(count):
        recipe = course.deal()
        rows.append({"id": recipe.row_id, "task": recipe.task.name, "level": recipe.level})
        if accuracy:
            course.update(rows[-1], accuracy(rows[-1]))
    return rows


def uneven(row):
    return sum(map(ord, row["id"])) % 5 / 4


@pytest.mark.parametrize("config", [TASK, "all"])
def test_rows_are_those_of_the_config_at_the_dealt_level(config):
    options = {"seed": 3, "split": "test", "frame": "thousand"}
    course, levels = ttd.Curriculum(config, start_index=7, level=2, window=1, **options), []
    for index, row in enumerate(islice(course, 3), 7):
        wanted = ttd.generate(config, index, level=row["level"], **options)
        course.update(row, 1)
        levels.append(row["level"])
        assert row.pop("image").tobytes() == wanted.pop("image").tobytes()
        assert row == wanted
    assert max(levels) > 2 or config == "all"


def test_each_task_finds_its_own_edge_and_follows_it_down():
    course, edge = ttd.Curriculum(tasks=[TASK, OTHER]), {TASK: 4, OTHER: 2}

    def accuracy(row):
        return 0.5 + 0.5 * np.sign(edge[row["task"]] - row["level"])

    assert course.levels == {OTHER: 1, TASK: 1}
    rows = dealt(course, 100, accuracy)
    assert course.levels == edge
    edge = {TASK: 2, OTHER: 3}
    rows += dealt(course, 100, accuracy)
    assert course.levels == edge
    assert len(set(ids(rows))) == 200


@pytest.mark.parametrize(("accuracy", "end"), [(1, 4), (0.7, 4), (0.69, 3), (0.31, 3), (0.3, 2)])
def test_a_level_moves_at_the_thresholds_and_stays_in_range(accuracy, end):
    course = ttd.Curriculum(TASK, lowest=2, level=3, highest=4, easier=0)
    dealt(course, 7, lambda _: accuracy)
    assert course.levels == {TASK: 3}
    dealt(course, 1, lambda _: accuracy)
    assert course.levels == {TASK: end}
    assert {row["level"] for row in dealt(course, 30, lambda _: accuracy)} == {end}


def test_old_results_are_forgotten():
    course = ttd.Curriculum(TASK, window=4)
    dealt(course, 200, lambda _: 0)
    dealt(course, 3, lambda _: 1)
    assert course.levels == {TASK: 2}


def test_some_rows_are_easier_and_move_nothing():
    course = ttd.Curriculum(TASK, level=4)
    rows = dealt(course, 2000, lambda row: 0.5 if row["level"] == 4 else 1)
    shares = {level: n / 2000 for level, n in Counter(row["level"] for row in rows).items()}
    assert shares == pytest.approx({4: 0.8, 3: 0.8 / 7, 2: 0.4 / 7, 1: 0.2 / 7}, abs=0.02)


def test_twins_share_a_level_across_updates_and_saves():
    def opened():
        return ttd.Curriculum(TASK, twins=True, window=1, easier=0.5)

    course, rows = opened(), []
    for _ in range(60):
        rows += dealt(course, 1, uneven)
        state, course = course.state_dict(), opened()
        course.load_state_dict(state)
    levels = [row["level"] for row in rows]
    assert levels[::2] == levels[1::2] and len(set(levels)) > 1


def test_it_resumes_exactly_from_json_or_a_pickle():
    def opened():
        return ttd.Curriculum(tasks="graph", seed=5, level=3, window=3)

    course, resumed = opened(), opened()
    dealt(course, 77, uneven)
    state, copy = course.state_dict(), pickle.loads(pickle.dumps(course))
    wanted = dealt(course, 200, uneven)
    resumed.load_state_dict(json.loads(json.dumps(state)))
    assert dealt(resumed, 200, uneven) == dealt(copy, 200, uneven) == wanted
    assert resumed.state_dict() == course.state_dict() != state


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (lambda _: ttd.Curriculum(TASK, seed=1).state_dict(), "other options"),
        (lambda _: ttd.Curriculum(TASK, highest=4).state_dict(), "range of levels"),
        (lambda _: ttd.Curriculum(OTHER).state_dict(), "other tasks"),
        (lambda _: {}, "it lacks 'rows'"),
        (lambda _: None, "not the state"),
        (lambda own: own | {"index": 9, "levels": {TASK: 6}}, "out of range"),
        (lambda own: own | {"index": 9, "recent": {TASK: [2]}}, "from 0 to 1"),
    ],
)
def test_a_foreign_state_is_refused_and_changes_nothing(state, message):
    course = ttd.Curriculum(TASK)
    before = course.state_dict()
    with pytest.raises(ttd.InputError, match=message):
        course.load_state_dict(state(before))
    assert course.state_dict() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"windo": 3}, "Did you mean 'window'"),
        ({"num_examples": 5}, "endless"),
        ({"level": [1, 2]}, "at which a curriculum starts"),
        ({"level": 1, "lowest": 2}, "in order"),
        ({"highest": 6}, "highest must be"),
        ({"window": 0}, "window must be"),
        ({"up_at": 0.2}, "below up_at"),
        ({"easier": 20}, "easier must be"),
        ({"split": "dev"}, "Unknown split"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ttd.OptionError, match=message):
        ttd.Curriculum(**options)


def test_bad_updates_are_named():
    course, row = ttd.Curriculum(TASK), {"task": TASK, "level": 1}
    for accuracy in (75, -0.1, float("nan"), "1", None, [1, 0]):
        with pytest.raises(ttd.OptionError, match="accuracy must be a number from 0 to 1"):
            course.update(row, accuracy)
    with pytest.raises(ttd.InputError, match="not in the curriculum"):
        course.update(row | {"task": OTHER}, 1)
    with pytest.raises(ttd.InputError, match="needs one row"):
        course.update(1, row)
    with pytest.raises(ttd.OptionError, match="Give a curriculum"):
        curriculum_arguments("all")
    for accuracy in (True, np.float32(0.5)):
        course.update(row, accuracy)
    assert json.dumps(course.state_dict()["recent"][TASK]) == "[1.0, 0.5]"


def test_it_wastes_fewer_groups_than_any_fixed_level():
    ours, *fixed = (train(Learner(), 0, 100, "core40", level) for level in (None, *LEVELS))
    assert ours.wasted < 0.8 * min(outcome.wasted for outcome in fixed)
    assert ours.gain > max(outcome.gain for outcome in fixed)


def test_the_loop_in_the_docs_ends():
    loop = recipes("training.md", "A curriculum")[1].replace('"graph"', f'"{TASK}", window=2')
    names = {"ttd": ttd, "accuracy_on": lambda row: 1}
    exec(loop, names)
    assert names["state"]["levels"] == {TASK: 3}


def fed(feed):
    return iter(open_stream(feed.source(PLAIN), [range(10**9)]))


def test_a_feed_learns_from_whole_groups_and_resumes_with_the_rows_read_ahead():
    feed, resumed = (Feed(ttd.Curriculum(TASK, window=1, easier=0, start_index=4)) for _ in "ab")
    rows = fed(feed)
    first, second, ahead = islice(rows, 3)
    batch = [first, first, second, second]
    replies = [true_reply(first), wrong_reply(first), true_reply(second), true_reply(second)]
    logged, columns = {}, {name: [row[name] for row in batch] for name in first}
    trace_tasks_reward({}, feed, completions=replies, log_metric=logged.__setitem__, **columns)
    assert logged["trace_tasks/level"] == 1
    feed.learn([*feed.results[:2], ("another data set's", 1)])
    assert feed.course.levels == {TASK: 1}
    feed.learn(feed.results[2:])

    resumed.load_state_dict(json.loads(json.dumps(feed.state_dict())))
    resumed.rewind()
    following = next(rows)
    assert (ahead["level"], following["level"]) == (1, 2)
    assert ids(islice(fed(resumed), 2)) == ids([ahead, following])
