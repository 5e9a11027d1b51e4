"""Small rows that hold just what scoring reads."""

from trace_tasks_dataset.scoring import evaluation
from trace_tasks_dataset.scoring.predictions import Prediction


def evaluate(replies, rows, *frame, **options):
    """From pairs of an id and a reply, or a list of them."""
    given = [Prediction(row_id, r if isinstance(r, list) else [r]) for row_id, r in replies]
    return evaluation.evaluate(given, rows, *frame, **options)


def row(answer, annotation, annotation_type, mode="answer_and_annotation", **more):
    return {
        "answer": answer,
        "answer_type": "integer" if isinstance(answer, int) else "option_letter",
        "annotation": annotation,
        "annotation_type": annotation_type,
        "mode": mode,
        "width": 800,
        "height": 600,
    } | more


# The diagonal is 1,000, so a point's score halves at 35 px.
POINTS = row(2, [[200, 150], [600, 300]], "point_set")
BOXES = row(2, [[80, 60, 160, 120], [400, 300, 480, 420]], "bbox_set")
BOX = row("D", [80, 60, 160, 120], "bbox")
EMPTY = row(0, [], "bbox_set")
COUNT = POINTS | {"mode": "answer_only"}
