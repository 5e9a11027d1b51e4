"""Each scene belongs to one split, by a hash of its content, whatever the seed, task or level."""

from typing import Any

from ..core.rng import hashed
from ..core.types import SPLITS
from ..scenes.base import Scene

# A sampler's scenes for other splits are thrown away, so train, which must be fastest, gets most.
_BUCKETS = (*["train"] * 6, "validation", "test")
SHARES = {split: _BUCKETS.count(split) / len(_BUCKETS) for split in SPLITS}


def split_of(scene: Scene[Any]) -> str:
    return _BUCKETS[hashed(scene.scene_id, scene.content()) % len(_BUCKETS)]
