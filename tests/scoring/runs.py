"""Files as `trace-tasks eval` writes them, of made-up tasks."""

import json

from tests.scoring.rows import COUNT


def line(index, is_right, sample=0, task="t", twins=False, run=(), **more):
    series = f"{task}-test-s0-l{more.get('level', 2)}{more.pop('drawn', '')}"
    row = COUNT | {
        "id": f"{series}-{index}",
        "task": task,
        "query_id": "q",
        "question": "How many?",
    }
    row |= {"domain": "d", "level": 2, "look": "varied", "skills": ["counting"], "chance": 0.25}
    row |= {"pair_id": f"{series}-pair{index // 2}"} if twins else {}
    reply = more.pop("reply", {True: "2", False: "3", None: None}[is_right])
    return {
        "trace_tasks_eval": 1,
        "id": row["id"],
        "sample": sample,
        "reply": reply,
        "run": {"model": "m", "input": "image", **dict(run)},
        "planned": 1,
        "row": row | more,
    }


def write(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{json.dumps(one)}\n" for one in lines))
    return path
