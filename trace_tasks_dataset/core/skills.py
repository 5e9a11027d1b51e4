"""The skill that each operation of a traced step takes."""

SKILLS = {
    "group": "grouping",
    "filter": "filtering",
    "count": "counting",
    "compare": "comparing",
    "rank": "ranking",
    "trace": "tracing",
    "suppose": "supposing",
    "measure": "measuring",
    "compute": "arithmetic",
    "evaluate": "logic",
    "transform": "transforming",
}
"""By operation. Two more, "look" and "name", take no skill."""
