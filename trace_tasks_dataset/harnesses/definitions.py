"""Task definitions for lm-eval and lmms-eval, written from the registry."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .. import __version__
from ..core.errors import InputError
from ..core.types import Fields
from ..generation.options import Options
from ..generation.registry import ALL, get_task
from .figures import check_scoring, figure_names

HARNESSES = ("lm-eval", "lmms-eval")
GROUP = "trace_tasks"

_HEADER = "# Written by `trace-tasks harness`, which replaces this file when it runs again.\n"
_HOOKS = "trace_tasks_dataset.harnesses.hooks"
# A definition can name a function, but cannot give it arguments.
_SCORING_MODULE = f"{GROUP}_scoring"
_SCORING_SOURCE = """\
from {hooks} import row_results


def process_results(doc, results):
    return row_results(doc, results[0], **{scoring!r})
"""
_REPLY_TOKENS = 4096


@dataclass(frozen=True)
class Plan:
    """What to evaluate. `options` are those of the config `all`, and so select the tasks."""

    harness: str
    options: Options
    split: str
    indices: range
    scoring: Mapping[str, Any]
    image_placeholder: bool = False


def definitions(plan: Plan) -> dict[str, str]:
    """Each file's name and text: the tasks, their mix, a group a domain, and a group of all."""
    check_scoring(plan.scoring)
    parts = plan.options.by_task()
    found = {_name(part.config): _task(plan, part) for part in (*parts, plan.options)}
    groups = defaultdict(list)
    for part in parts:
        for group in (GROUP, _name(get_task(part.config).domain)):
            groups[group].append(_name(part.config))
    found |= {group: _group(plan, group, members) for group, members in groups.items()}
    files = {f"{n}.yaml": yaml.dump(d, Dumper=_Dumper, sort_keys=False) for n, d in found.items()}
    files[f"{_SCORING_MODULE}.py"] = _SCORING_SOURCE.format(hooks=_HOOKS, scoring=plan.scoring)
    return {name: _HEADER + text for name, text in files.items()}


def write_definitions(plan: Plan, folder: Path) -> None:
    """Replace the definitions that an earlier run left in the folder, and touch nothing else."""
    files = definitions(plan)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder.")
    earlier = [path for path in folder.glob(f"{GROUP}*") if _is_ours(path)]
    for name in files:
        if (folder / name).exists() and folder / name not in earlier:
            raise InputError(f"{folder / name} was not written by this command. Nothing changed.")
    folder.mkdir(parents=True, exist_ok=True)
    # Python trusts bytecode whose source has the same size and second of change.
    for path in (*earlier, *folder.glob(f"__pycache__/{_SCORING_MODULE}.*.pyc")):
        path.unlink()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _is_ours(path: Path) -> bool:
    if path.suffix not in (".yaml", ".py") or not path.is_file():
        return False
    return path.read_text(encoding="utf-8", errors="replace").startswith(_HEADER)


def _name(config: str) -> str:
    return f"{GROUP}_{config}"


def _task(plan: Plan, options: Options) -> Fields:
    given = {name: value for name, value in options.as_dict().items() if value is not None}
    # Naming the one split keeps the others from being generated.
    extent = {"num_examples": {plan.split: len(plan.indices)}, "start_index": plan.indices.start}
    means = dict.fromkeys(figure_names(options.mode), "mean")
    pairs = {"pair_accuracy": _Function(f"{_HOOKS}.pair_accuracy")} if options.twins else {}
    version = __version__ if options.config == ALL else get_task(options.config).version
    return {
        "task": _name(options.config),
        "dataset_path": "trace_tasks",
        "dataset_name": options.config,
        "dataset_kwargs": given | extent,
        "test_split": plan.split,
        "output_type": "generate_until",
        "doc_to_text": "<image>{{prompt}}" if plan.image_placeholder else "prompt",
        "doc_to_target": "answer",
        **_particulars(plan.harness),
        "process_results": _Function(f"{_SCORING_MODULE}.process_results"),
        "metric_list": [
            {"metric": name, "aggregation": aggregation, "higher_is_better": True}
            for name, aggregation in (means | pairs).items()
        ],
        "metadata": {"version": version},
    }


def _particulars(harness: str) -> Fields:
    # Without an `until` of our own, a reply would be cut at its first blank line.
    greedy = {"until": [], "do_sample": False, "temperature": 0.0}
    if harness == "lm-eval":
        return {
            "process_docs": _Function(f"{_HOOKS}.keep_images_compressed"),
            "doc_to_image": _Function(f"{_HOOKS}.images_of"),
            "generation_kwargs": greedy | {"max_gen_toks": _REPLY_TOKENS},
        }
    return {
        "doc_to_visual": "image",
        "generation_kwargs": greedy | {"max_new_tokens": _REPLY_TOKENS},
        # The scorer drops reasoning itself, and must see the reply whole to agree with ours.
        "reasoning_tags": "none",
    }


def _group(plan: Plan, name: str, members: list[str]) -> Fields:
    names = figure_names(plan.options.mode) + ["pair_accuracy"] * plan.options.twins
    return {
        "group": name,
        "task": members,
        "aggregate_metric_list": [
            {"metric": name, "aggregation": "mean", "weight_by_size": True} for name in names
        ],
        "metadata": {"version": __version__},
    }


class _Function(str):
    """The dotted name of a function, which both harnesses read from a `!function` tag."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Function, lambda out, name: out.represent_scalar("!function", str(name)))
