"""The callback by which a TRL trainer moves a curriculum, and keeps it in its checkpoints."""

import warnings
from typing import Any

from accelerate.utils import gather_object  # type: ignore[import-not-found, unused-ignore]
from transformers import TrainerCallback  # type: ignore[import-not-found, unused-ignore]

from ..core.errors import OptionError
from .feed import Feed

_KEY = "trace_tasks_curriculum"


class CurriculumCallback(TrainerCallback):  # type: ignore[misc]
    def __init__(self, feed: Feed) -> None:
        self.feed = feed

    def on_init_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if args.shuffle_dataset:
            raise OptionError(
                "Give the trainer's config shuffle_dataset=False. Rows come in a random order "
                "already, and a buffer would keep the curriculum 1,000 rows behind the model."
            )
        # A resumed stream starts at the right row, so the trainer must not skip any.
        args.ignore_data_skip = True

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if saved := state.stateful_callbacks.get(_KEY):
            self.feed.load_state_dict(saved)
        elif state.global_step:
            warnings.warn(
                "This checkpoint has no curriculum, so the one given starts at row "
                f"{self.feed.course.next_index}. Give it a start_index past the rows seen.",
                stacklevel=1,
            )
        self.feed.rewind()

    def on_step_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.feed.results.clear()  # Those of an evaluation between two steps too.

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        # A process rewards only its share of a group. All learn from all, and so deal alike.
        self.feed.learn(gather_object(self.feed.results))
        state.stateful_callbacks[_KEY] = self.feed.state_dict()
