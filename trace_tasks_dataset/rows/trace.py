"""The annotation and the trace of an example, both projected from the same drawn entities."""

from typing import Any

from ..core.types import Fields
from ..generation.choices import Choices
from ..generation.pipeline import Example, seed_namespaces
from ..generation.wordings import wording_of


def build_trace(example: Example) -> Fields:
    task, drawing, solution = example.recipe.task, example.drawing, example.solution
    by_id = {entity.id: entity for entity in drawing.entities}
    points = [list(by_id[witness].center) for witness in solution.witnesses]
    boxes = [list(by_id[witness].bbox) for witness in solution.witnesses]
    annotation: Any = points if task.annotation_type == "point_set" else boxes
    if task.annotation_type == "bbox":
        (annotation,) = boxes
    return {
        "scene_ir": _scene_ir(example),
        "query_spec": _query_spec(example),
        "render_spec": {
            "width": drawing.canvas.width,
            "height": drawing.canvas.height,
            **example.style.knobs,
            **({"half_distance": drawing.pitch / 2} if drawing.pitch else {}),
            **wording_of(example.recipe, example.query.id),
            **({"wear": wear} if (wear := example.recipe.wear) else {}),
            "figure_bbox": drawing.canvas.figure,
            "texts": drawing.canvas.texts,
        },
        "render_map": {
            "bbox_by_id": {entity.id: entity.bbox for entity in drawing.entities},
            **drawing.render_map,
            **example.notes.render_map,
        },
        "execution_trace": {**solution.steps, **example.notes.execution, "answer": solution.answer},
        "witness_symbolic": {"ids": list(solution.witnesses), **example.notes.witness},
        "projected_annotation": {
            "type": task.annotation_type,
            task.annotation_type: annotation,
            "pixel_point_set": points,
            "pixel_bbox_set": boxes,
        },
        "answer_gt": {"type": task.answer_type, "value": solution.answer},
        "annotation_gt": {"type": task.annotation_type, "value": annotation},
    }


def _scene_ir(example: Example) -> Fields:
    noted = example.notes.entities
    return {
        "scene_id": example.scene.scene_id,
        "entities": [
            {
                "id": entity.id,
                "kind": entity.kind,
                "bbox": entity.bbox,
                "center": entity.center,
                **entity.fields,
                **noted.get(entity.id, {}),
            }
            for entity in example.drawing.entities
        ],
        "relations": {**example.drawing.relations, **example.notes.relations},
    }


def _query_spec(example: Example) -> Fields:
    recipe, choices = example.recipe, example.recipe.choices
    spec = {
        "query_id": example.query.id,
        "params": {**example.plan.knobs, **example.query.operands, **example.notes.params},
        **_support(choices),
        "query_probabilities": dict.fromkeys(choices.query_ids, 1 / len(choices.query_ids)),
        "sampled_support": choices.knobs,
        "seed_namespaces": seed_namespaces(recipe),
        "recipe": recipe.as_arguments(),
    }
    if example.edit:
        spec["twin"] = {
            "pair_id": recipe.pair_id,
            "role": "edited" if recipe.index % 2 else "original",
            "edit": {"kind": example.edit.kind, **example.edit.details},
        }
    return spec


def _support(choices: Choices) -> Fields:
    """Answers that are dealt by group are not listed. `chance` is then that of a blind guess."""
    if not choices.task.groups:
        return {"answer_support": choices.answers}
    chance = 0.0 if choices.task.is_measured else 1 / len(choices.answers)
    return {"answer_support": [], "answer_groups": choices.answers, "chance": chance}
