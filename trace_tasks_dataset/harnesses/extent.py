"""Which rows a harness runs: those of one split."""

from ..core.errors import unknown
from ..generation.options import Options, row_ranges


def indices_of(options: Options, split: str, num_examples: object, start_index: object) -> range:
    ranges = row_ranges(options, num_examples, start_index)
    if not isinstance(split, str) or split not in ranges:
        raise unknown("split", split, ranges)
    return ranges[split]
