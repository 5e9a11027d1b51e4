"""The classic loading script, for datasets 3.6. It needs trace-tasks-dataset installed.

load_dataset("builders/trace_tasks", "graph_isolated_after_removal", trust_remote_code=True)
"""

import trace_tasks_dataset


class TraceTasks(trace_tasks_dataset.TraceTasks):
    """datasets looks for a builder that the script itself defines."""
