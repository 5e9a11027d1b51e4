"""What must hold for any reply at all. Shared by the property tests and the fuzzer."""

from tests.scoring.rows import BOX, BOXES, EMPTY, POINTS
from trace_tasks_dataset.scoring import score

FRAGMENTS = [
    *"{}[]():,\"'\\\n .-/#*24AD",
    *("<think>", "</think>", "<answer>", "</answer>", "\\boxed{", "```json\n", "```", "/*", "*/"),
    *('{"answer":', '"answer":', '"annotation":', '{"annotation":[', "Answer: ", "annotation: "),
    *("[200,150]", "[80,60,160,120]", '{"x":', '"point_2d":', '"value":', "null", "NaN", "1e999"),
    *(" or ", "not ", "wait, ", "There are ", "two", "Example: ", "\u201c", "\uff12", "\u0130"),
]


def check(reply):
    for row in (POINTS, BOXES, BOX, EMPTY):
        result = score(reply, row)
        assert result.answer in (0, 1)
        assert result.format in (0, 1)
        assert 0 <= result.annotation <= 1
        assert abs(result.reward - result.answer * (0.5 + 0.5 * result.annotation)) < 1e-12
