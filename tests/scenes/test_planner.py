"""No name is too wide for some font, which would skew the data."""

from dataclasses import replace
from itertools import cycle, product

import pytest

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.fonts import FAMILIES, STIX, Face
from trace_tasks_dataset.draw.pen import Pen
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.models.diary import Booking, Hours
from trace_tasks_dataset.models.diary_subjects import DIARIES, PROJECTS
from trace_tasks_dataset.models.project import Job, Link
from trace_tasks_dataset.scenes.base import Style
from trace_tasks_dataset.scenes.planner import Gantt, Planner

FACES = [Face(family, True, True, 1.08 if family == STIX else 1.0) for family in FAMILIES]
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("face", FACES, ids=str)]


def written(scene, face, **knobs):
    usual = {name: values[0] for name, values in scene.style_knobs.items()}
    style = Style(5, THEMES["paper"], usual | knobs, Pen(face, 1.25, 6, True))
    drawing = scene.draw(scene.arrange(Rng(), style), style).finished()
    return {label["text"] for label in drawing.canvas.texts}


def test_every_title_fits_the_shortest_booking_and_every_name_its_lane(face):
    grids = Hours(480, 1080, 30), Hours(480, 900, 15)
    for subject, hours in product(DIARIES, grids):
        for first, view, bars in product(
            range(0, len(subject.lanes), 9), ("calendar", "timeline"), ("tinted", "tabbed")
        ):
            lanes = subject.lanes[first : first + 9]
            starts = range(hours.opens, hours.closes - hours.shortest + 1, hours.shortest)
            spots = zip(product(lanes, starts), cycle(subject.titles))
            bookings = tuple(
                Booking(lane, start, start + hours.shortest, title, False, number)
                for number, ((lane, start), title) in enumerate(spots)
            )
            planner = Planner(subject._replace(lanes=lanes), hours, bookings)
            assert written(planner, face, view=view, bar_style=bars) >= {*lanes, *subject.titles}


def test_every_task_and_the_longest_links_fit_the_gantt_chart(face):
    job = Job("M", "", 0, 1, (Link("G", 2), Link("H"), Link("K")))
    for heading, names in PROJECTS.items():
        gantt = Gantt(heading, "week", 28, tuple(job._replace(name=name) for name in names))
        assert written(gantt, face) >= {*names, "G+2,H,K", "28"}
        assert "18" in written(replace(gantt, columns=18), face)
