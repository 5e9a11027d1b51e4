"""Count how often a run of a flowchart comes to the decision that closes its loop."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.flowchart import LARGEST, Formula
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

from . import _runs as runs

PHRASINGS = (
    "For x = {x}, how often is the loop's test made?",
    "Run the flowchart on x = {x}. How many times does it come to the loop's test?",
    "With the input x = {x}, count the times that the loop's test is carried out.",
    "The program reads x = {x}. How many visits does the loop's test get?",
    "I have put a breakpoint on the loop's test, and I am about to run this program on x = {x}. "
    "How many times will the debugger stop there?",
)
HELD_OUT = (
    "State the number of evaluations of the loop's test when x = {x}.",
    "A profiler watches a run on x = {x}. Report its tally for the loop's test.",
)
ROUNDS = by_level(span(1, 4), span(2, 6), span(2, 7), span(3, 8), span(4, 9))


def program(see: Trail, chart: Flowchart, x: int) -> Solution:
    visits = [cell for cell, _ in runs.dry_run(see, chart, x) if cell == chart.loop]
    return Things(see, visits, box_id).count("The number of visits to the loop's test is {result}.")


def prior(rng: Rng, setting: Setting) -> Flowchart:
    return runs.prior(rng, setting, rng.choice(ROUNDS[setting.level]))


def relimited(rng: Rng, chart: Flowchart) -> Flowchart:
    assert chart.loop
    node, old = chart.nodes[chart.loop], chart.tallies()["limit"]
    limit = min(LARGEST // 2, max(chart.inputs + 1, round(old * rng.uniform(0.6, 1.6))))
    return chart.having({chart.loop: node._replace(formula=Formula("x", "<", limit))})


TASK = question(
    name="graph_flowchart_loop_rounds",
    scene=Flowchart,
    program=program,
    sampler=Sampler(prior, relimited, turns=8, spread=3, passes=3),
    operands={"x": runs.each_input},
    answers=ROUNDS,
    annotation_type="bbox",
    marks="the diamond of the loop's test",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"The loop's test is the decision from which an arrow leads back up. {runs.MOD}",
    knobs=runs.LOOPED | {"x": {level: span(1, most) for level, most in runs.INPUTS.items()}},
)
