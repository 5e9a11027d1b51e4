"""Which release can still make the rows of a task's earlier version."""

RETIRED: dict[tuple[str, str], str] = {
    ("charts_line_crossings", "1"): "0.1.0",
    ("graph_common_neighbors", "1"): "0.1.0",
    ("graph_cut_vertices", "1"): "0.1.0",
    ("graph_degree_count", "1"): "0.1.0",
    ("graph_shortest_path_length", "1"): "0.1.0",
    ("icons_stops_between", "1"): "0.1.0",
    ("puzzles_shortest_route", "1"): "0.1.0",
    ("symbolic_matching_assignment", "1"): "0.1.0",
}
"""By task and version, the last release that had it: `("icons_shape_run", "1"): "0.1.0"`."""


def why_outdated(task: str, version: str, here: str) -> str:
    """What to tell of rows that cannot be made again, to follow "N rows"."""
    release = RETIRED.get((task, version))
    maker = f"trace-tasks-dataset {release}" if release else "another release or package"
    return (
        f"are version {version} of {task}, made by {maker}, and {here}. "
        "Their export still scores (--data DIR), and so does that release."
    )
