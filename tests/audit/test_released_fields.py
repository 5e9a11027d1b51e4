"""The audit finds, by itself, the leak of the released sampler of ranked distances."""

from tests.audit.released import misses_of
from tests.oracles.named_field import read_text
from trace_tasks_dataset.models.placed import Icon, Reference
from trace_tasks_dataset.scenes.named_field import Field


def field(record):
    scene = read_text(record["scene_text"])
    icons = [Icon(tuple(i["center"]), i["shape"], i["label"]) for i in scene.of_kind("icon")]
    (large,) = scene.of_kind("reference")
    return Field(
        (896, 672), tuple(icons), (Reference(tuple(large["center"]), large["shape"], "A"),)
    )


def test_each_rank_had_its_usual_radius():
    misses = misses_of("icons_kth_nearest", field)
    (usual,) = [value for (_, name), value in misses.items() if "take the usual size" in name]
    assert usual > 0.85
