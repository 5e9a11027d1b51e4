"""The audit passes sound tasks, and fails each kind of leak."""

import json
import sys
from dataclasses import dataclass, replace

import pytest

from tests.programs.toy import COLOURS, Beads, beads_task, prior, program
from trace_tasks_dataset.audit import audit_task
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.generation import registry
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.programs import Sampler

SOUND = beads_task()
CIRCUIT = registry.get_task("symbolic_internal_output")


def misses(task, rows=240):
    audit = audit_task(Recipe(task, "train", 0), rows)
    return {check.kind for check in audit.checks if not check.passed}


def built_around(fill):
    """A sampler of the old kind, which starts from the named colour and the answer."""

    def sample(rng, plan):
        colour, *others = rng.shuffled(COLOURS)
        return Beads(tuple(fill(rng, [colour] * plan.number, others))), plan.ask(colour=colour)

    return replace(SOUND, sample=sample)


def test_a_sound_task_passes_and_marking_everything_earns_its_share():
    audit = audit_task(Recipe(SOUND, "train", 0), 240)
    assert audit.passed
    assert audit.worst("marking").value == pytest.approx(3 / 12, abs=0.01)


def test_a_named_thing_that_stands_out_is_found():
    task = built_around(
        lambda rng, named, rest: named + [rng.choice(rest) for _ in range(12 - len(named))]
    )
    assert misses(task) == {"operand hidden"}


def test_a_step_that_makes_no_difference_and_telling_counts_are_found():
    task = built_around(
        lambda rng, named, rest: rng.shuffled(named + [rng.choice(rest) for _ in range(9)])
    )
    assert {"step skipped", "classifier"} <= misses(task)


def test_a_prompt_that_hints_is_a_miss():
    def words(beads, colour):
        return {"hint": "Look closely." * (beads.colours.count(colour) == 1)}

    assert misses(beads_task(words=words, rule="{hint}")) == {"prompt"}


@pytest.mark.parametrize("from_the_right_one", (True, False))
def test_options_that_are_changes_of_the_right_one_are_a_miss(from_the_right_one):
    """The first four beads are the sample, and each four after them an option."""

    def options(beads):
        return {letter: beads.colours[4 * k : 4 * k + 4] for k, letter in enumerate("ABCD", 1)}

    def changed(rng, row, place):
        return (
            *row[:place],
            rng.choice([c for c in COLOURS if c != row[place]]),
            *row[place + 1 :],
        )

    def lineup(rng, setting):
        first = tuple(rng.choice(COLOURS) for _ in range(4))
        rows = rng.shuffled([first, *(changed(rng, first, k) for k in rng.sample(range(4), 3))])
        return Beads(sum(rows, first if from_the_right_one else rng.choice(rows)))

    def match(see, beads):
        rows = options(beads)
        kept = see.look("Look.", rows, str).where("Match.", lambda k: rows[k] == beads.colours[:4])
        return kept.answer("name", "It is {result}.", kept.only())

    task = beads_task(
        program=match,
        sampler=Sampler(lineup),
        operands={},
        answers=dict.fromkeys(SOUND.answers, tuple("ABCD")),
        marks="the match",
        phrasings=("Which matches?",),
        options_alone=lambda beads: {
            letter: dict(zip("wxyz", row, strict=True)) for letter, row in options(beads).items()
        },
    )
    assert misses(task) == ({"options"} if from_the_right_one else set())


@dataclass(frozen=True)
class Painted(Beads):
    paint: float = 0.0

    def content(self):
        return self.colours, self.paint

    def canonical(self):
        return tuple(sorted(self.colours))


def test_repeats_and_overlap_in_canonical_form_are_misses():
    painted = Sampler(
        lambda rng, setting: Painted(prior(rng, setting).colours, rng.random()), spread=3
    )
    task = beads_task(sampler=painted, program=program, knobs={"length": (9,)})
    assert {"duplicates", "overlap"} <= misses(task, 900)


@pytest.mark.slow
def test_declared_shortcuts_are_tried_too():
    def one_off(view):
        return (CIRCUIT.solve(view.scene, view.query).answer + 1) % 5

    assert {"rule", "relabelled rule"} <= misses(
        replace(CIRCUIT, shortcuts=(one_off,), program=None), 400
    )


@pytest.mark.slow
def test_a_style_that_hints_is_a_miss():
    @dataclass(frozen=True)
    class Telling(CIRCUIT.scene):
        tall: bool = False

        def arrange(self, rng, style):
            return replace(super().arrange(rng, style), height=672 if self.tall else 448)

    def sample(rng, plan):
        scene, query = CIRCUIT.sample(rng, plan)
        return Telling(scene.netlist, scene.values, tall=plan.number == 4), query

    assert "style" in misses(replace(CIRCUIT, sample=sample, program=None))


def test_the_command_exits_1_on_a_miss(monkeypatch, capsys):
    leaky = built_around(lambda rng, named, rest: named + [rng.choice(rest) for _ in range(9)])
    monkeypatch.setattr(registry, "_by_any_name", lambda: {"beads": leaky})
    assert main(["audit", "beads", "--num-examples", "150"]) == 1
    assert "MISSED: beads (level 2)" in capsys.readouterr().out


@pytest.mark.slow
def test_the_command_passes_a_real_task(capsys):
    status = main(["audit", "icons_shape_run", "--num-examples", "300", "--json"])
    (audit,) = json.loads(capsys.readouterr().out)["audits"]
    assert {"operand hidden", "step skipped"} < {check["kind"] for check in audit["checks"]}
    assert (status, audit["rows"], audit["passed"]) == (0, 300, True)


def test_too_few_rows_and_a_missing_extra_are_bad_use(monkeypatch, capsys):
    assert main(["audit", CIRCUIT.name, "--num-examples", "10"]) == 2
    assert "at least 50 rows" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert main(["audit", CIRCUIT.name]) == 2
    assert "`audit` extra" in capsys.readouterr().err
