"""What a stream's rows are, and how they are cut into shards. Uses nothing of datasets."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import pyarrow as pa

from ..core.rng import hashed
from ..core.types import VARIED, Fields
from ..generation.options import Options
from ..harnesses.chat import Chat
from ..harnesses.stored import shared_types
from ..rows.row import encoded_row
from ..rows.schema import arrow_schema

# Each count divides by the usual numbers of nodes and workers, and by every count before it.
_SHARD_COUNTS = (1, 2, 4, 8, 24, 48, 96, 192, 960, 3840, 15360)
# Pushing a stream writes a file a shard, so past this count a shard must be worth a file.
_FEW_SHARDS, _WORTH_A_FILE = 24, 100


def split_into_shards(rows: range, *, twins: bool) -> list[range]:
    """Cut the rows into consecutive runs of nearly equal length, never between two twins."""
    unit = 2 if twins else 1
    first = rows.start // unit
    units = -(-rows.stop // unit) - first
    most = max(1, min(units, max(_FEW_SHARDS, len(rows) // _WORTH_A_FILE)))
    count = max(count for count in _SHARD_COUNTS if count <= most)
    # Longer shards come first: dealt out in turn, they leave the nodes at most one unit apart.
    size, longer = divmod(units, count)
    cuts = [(first + k * size + min(k, longer)) * unit for k in range(1, count)]
    return [range(a, b) for a, b in pairwise([rows.start, *cuts, rows.stop])]


@dataclass(frozen=True)
class Source:
    """The rows of one split, by index."""

    stages: tuple[Options, ...]
    split: str
    stage_starts: range = range(1)
    """The index at which each stage takes over."""
    chat: Chat | None = None
    """Makes each prompt a conversation."""

    def place(self, index: int) -> tuple[Options, int]:
        """The options and the index that make this row of the stream."""
        stage = min(
            (index - self.stage_starts.start) // self.stage_starts.step, len(self.stages) - 1
        )
        return self.stages[stage], index

    def row(self, index: int) -> Fields:
        options, index = self.place(index)
        row = encoded_row(options, self.split, index)
        if self.chat:  # TRL puts the image ahead of the text itself.
            row["prompt"] = self.chat.asking(row)
        return row

    @property
    def twins(self) -> bool:
        return self.stages[0].twins

    @cached_property
    def schema(self) -> pa.Schema:
        schema = arrow_schema(self.stages[0])
        if not self.chat:
            return schema
        return schema.set(schema.get_field_index("prompt"), pa.field("prompt", shared_types()[0]))

    @cached_property
    def identity(self) -> str:
        """Changes with whatever changes the puzzles, and not with how they are put."""
        puzzles = [(o.seed, o.levels, o.query_id, o.pins, o.weights, o.twins) for o in self.stages]
        # A look may have to draw another puzzle. The default adds nothing, so old states load.
        looks = [options.looks for options in self.stages if options.looks != (VARIED,)]
        versions = [self.stages[0].task(name).version for name in self.stages[0].task_names]
        return f"{hashed(puzzles, versions, self.split, self.stage_starts, *looks):016x}"
