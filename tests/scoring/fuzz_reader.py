"""Coverage-guided fuzzing of `score`. Needs `pip install atheris`.

Run from the repository's root: python -m tests.scoring.fuzz_reader -max_total_time=60
"""

import sys
import warnings

import atheris

with atheris.instrument_imports(include=["trace_tasks_dataset"]):
    from tests.scoring.invariants import FRAGMENTS, check


def one_input(data):
    # High bytes stand for whole fragments, since coverage cannot see inside a pattern.
    pieces = (chr(byte) if byte < 128 else FRAGMENTS[byte % len(FRAGMENTS)] for byte in data)
    check("".join(pieces))
    check(data)


if __name__ == "__main__":
    warnings.simplefilter("error", RuntimeWarning)
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
