"""Suppose that a task of a Gantt chart overruns, and find how late the project finishes.

Slack along the way may take up some of the overrun, or all of it. At least one other task has to
move; from level 3 at least two.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.project import Job, pushed
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.planner import Gantt

PHRASINGS = (
    '"{task}" overruns by {overrun} {units}. How many {units} late is the project?',
    'If "{task}" takes {overrun} {units} longer than shown, how many {units} late does the project '
    "finish?",
    'Suppose "{task}" overruns by {overrun} {units}. By how many {units} does the project slip?',
    'Extend "{task}" by {overrun} {units}. By how many {units} is the project delayed?',
    'We have just heard that "{task}" will take {overrun} {units} longer than this chart allows, '
    "and I have to tell the client. How many {units} late will the project be?",
)
HELD_OUT = (
    'State the delay to the project, in {units}, should "{task}" overrun by {overrun} {units}.',
    'Stretch the bar of "{task}" by {overrun} {units}. Report the {units} that the project loses.',
)
RULE = (
    "A task cannot begin until those in its After column have finished.{lags} Tasks keep their "
    "lengths, and move later just as far as they must. The project ends when all are done."
)
LAGS = " A number there is a wait: C+2 means that 2 whole {}s must pass once C has finished."


def program(see: Trail, gantt: Gantt, task: str, overrun: int) -> Solution:
    def spell(job: Job) -> str:
        if job.end == job.start + 1:
            return f"{gantt.unit} {job.end}"
        return f"{gantt.unit}s {job.start + 1} to {job.end}"

    def called(job: Job) -> str:
        return f"{job.letter} ({job.name}, {spell(job)})"

    jobs = see.look("Look at the tasks.", gantt.jobs, Job.id, name=called)
    slow = jobs.where('Find "{task}".', lambda job: job.name == task).only()
    longer = [job._replace(end=job.end + overrun) if job is slow else job for job in jobs]
    see.work("suppose", "Suppose that it takes {overrun} {units} longer.", None, [slow.id()])
    see.tell(lambda: f"{slow.letter} then finishes in {gantt.unit} {slow.end + overrun}.")
    new = {job.letter: job for job in pushed(longer)}

    def why(job: Job) -> str:
        late = [link for link in job.after if new[link.job] not in gantt.jobs]
        if not late:
            return ""
        link, now = max(late, key=lambda link: new[link.job].end + link.lag), new[job.letter]
        ready = f"{gantt.unit} {new[link.job].end + link.lag + 1}"
        moves = f"it moves to {spell(now)}" if now != job else "it stays"
        pointer = at(job.id()) if now != job else ""
        return f"{called(job)}{pointer} waits for {link}, which now allows {ready}, so {moves}."

    say = "Follow the overrun through the tasks that wait."
    moved = jobs.where(say, lambda job: new[job.letter].start > job.start, "trace", why).told(tuple)
    require(see.skip or len(moved) >= 1 + (len(jobs) > 8), "too few tasks move")
    last = gantt.jobs[-1]
    end = last.end + overrun if see.skip == say else new[last.letter].end
    say = "Subtract the planned finish from the new one: {result}."
    return moved.answer("compute", say, end - last.end, how=lambda: f"{end} - {last.end}")


def prior(rng: Rng, setting: Setting) -> Gantt:
    return Gantt.at_random(rng, setting["task_count"], lags=setting.level >= 4)


TASK = question(
    name="pages_project_delay",
    scene=Gantt,
    program=program,
    sampler=Sampler(prior, spread=3),
    operands={
        "task": lambda gantt: [job.name for job in gantt.jobs[:-1]],
        "overrun": lambda gantt: span(3, 8),
    },
    words=lambda gantt, task, overrun: {
        "units": f"{gantt.unit}s",
        "lags": LAGS.format(gantt.unit) * gantt.has_lags,
    },
    answers=by_level(span(0, 3), span(0, 4), span(0, 4), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks="the bar, as drawn, of each task that has to begin later",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "task_count": by_level((6,), (7, 8), (9, 10), (10, 11), (12,)),
        "overrun": by_level((3, 4), span(4, 7), span(4, 7), span(5, 7), span(6, 8)),
    },
)
