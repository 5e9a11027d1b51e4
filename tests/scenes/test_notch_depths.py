"""New depths for a polygon's notches change its perimeter, and none of its counts."""

from contextlib import suppress

from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.polygon import extent, is_simple_rectilinear, side_lengths
from trace_tasks_dataset.models.polygon_figure import PolygonFigure
from trace_tasks_dataset.models.polygon_priors import rectilinear_polygon, redug


def counts(figure):
    return extent(figure.polygon), len(figure.polygon), sum(figure.inward()), figure.notches()


def test_one_notch_takes_every_depth_that_the_box_allows():
    rng = Rng("one notch")
    figure = PolygonFigure(((0, 0), (2, 0), (2, 1), (4, 1), (4, 0), (6, 0), (6, 5), (0, 5)))
    assert {sum(side_lengths(redug(rng, figure).polygon)) for _ in range(60)} == {24, 26, 28, 30}


def test_the_outline_stays_simple_and_keeps_its_counts():
    rng, changed = Rng("notches"), 0
    for _ in range(150):
        with suppress(Rejected):
            figure = PolygonFigure(rectilinear_polygon(rng, 12, 9, rng.choice((12, 18, 24))))
            other = redug(rng, figure)
            assert is_simple_rectilinear(other.polygon) and counts(other) == counts(figure)
            changed += other != figure
    assert changed > 80
