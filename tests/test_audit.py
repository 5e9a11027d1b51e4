"""The audit passes sound tasks, and fails each kind of leak."""

import json
import sys
from dataclasses import dataclass, replace

import pytest

from tests.row_checks import SPEC_TASKS
from trace_tasks_dataset.audit import audit_task
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.generation import registry
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit, random_netlist

SOUND = registry.get_task("symbolic_internal_output")


def misses(task, rows=250):
    audit = audit_task(Recipe(task, "train", 0), rows)
    return {check.kind for check in audit.checks if not check.passed}


def sample_ones_as_the_answer(rng, plan):
    """The leak: as many inputs are 1 as the answer says."""
    netlist = random_netlist(rng, 4)
    values = tuple(rng.shuffled(int(i < plan.number) for i in range(netlist.input_count)))
    require(netlist.outputs(values).count(1) == plan.number == sum(values), "missed")
    return Circuit(netlist, values), plan.ask(value=1)


LEAKY = replace(SOUND, name="leaky", module="leaky", sample=sample_ones_as_the_answer)


def test_a_rule_and_the_classifier_catch_a_leaky_sampler():
    assert {"rule", "relabelled rule", "classifier"} <= misses(LEAKY)


def test_a_rule_that_is_always_wrong_is_a_miss():
    def one_off(view):
        return (SOUND.solve(view.scene, view.query).answer + 1) % 5

    assert misses(replace(SOUND, shortcuts=(one_off,)), 500) == {"rule", "relabelled rule"}


def test_a_prompt_that_hints_is_a_miss():
    def sample(rng, plan):
        scene, query = SOUND.sample(rng, plan)
        return scene, replace(query, words={"hint": "Look closely." if plan.number else ""})

    assert misses(replace(SOUND, sample=sample, rule="{hint}")) == {"prompt"}


@dataclass(frozen=True)
class TellingSize(Circuit):
    tall: bool = False

    def arrange(self, rng, style):
        return replace(super().arrange(rng, style), height=672 if self.tall else 448)


def test_a_style_that_hints_is_a_miss():
    def sample(rng, plan):
        scene, query = SOUND.sample(rng, plan)
        return TellingSize(scene.netlist, scene.values, tall=plan.number == 4), query

    assert "style" in misses(replace(SOUND, sample=sample))


@dataclass(frozen=True)
class StyleInContent(Circuit):
    paint: float = 0.0

    def content(self):
        return super().content(), self.paint


def test_repeats_and_overlap_between_splits_are_misses():
    def sample(rng, plan):
        netlist = random_netlist(rng, ["AND", "OR", "XOR", "NOT"])
        values = tuple(rng.below(2) for _ in range(4))
        require(netlist.outputs(values).count(1) == plan.number, "missed")
        return StyleInContent(netlist, values, paint=rng.random()), plan.ask(value=1)

    assert {"duplicates", "overlap"} <= misses(replace(SOUND, sample=sample), 800)


def test_the_command_exits_1_on_a_miss(monkeypatch, capsys):
    monkeypatch.setattr(registry, "_by_any_name", lambda: {"leaky": LEAKY})
    assert main(["audit", "leaky", "--num-examples", "150"]) == 1
    assert "MISSED: leaky (level 2)" in capsys.readouterr().out


@pytest.mark.parametrize("name", SPEC_TASKS)
def test_a_small_run_passes(name, capsys):
    status = main(["audit", name, "--num-examples", "300", "--json"])
    (audit,) = json.loads(capsys.readouterr().out)["audits"]
    assert [check for check in audit["checks"] if not check["passed"]] == []
    assert (status, audit["rows"]) == (0, 300)


@pytest.mark.slow
@pytest.mark.parametrize("name", registry.list_tasks())
def test_the_full_run_passes(name):
    assert misses(registry.get_task(name), 2000) == set()


def test_too_few_rows_and_a_missing_extra_are_bad_use(monkeypatch, capsys):
    assert main(["audit", SOUND.name, "--num-examples", "10"]) == 2
    assert "at least 50 rows" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert main(["audit", SOUND.name]) == 2
    assert "`audit` extra" in capsys.readouterr().err
