"""Write one shard. The same job runs in this process, in a worker, or on a Ray cluster."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..generation.options import Options
from ..harnesses.chat import PLAIN, Chat
from ..rows.row import encoded_row
from .folder import Folder, key_of
from .formats import write_rows
from .manifest import Slot
from .reading import Row


@dataclass(frozen=True)
class ShardJob:
    root: Path
    options: Options
    slot: Slot
    chat: Chat = PLAIN

    @property
    def rows(self) -> int:
        return len(self.slot.indices)

    def __call__(self, tick: Callable[[], object]) -> None:
        """Write the shard whole or not at all, calling `tick` after each row."""
        folder, key = Folder(self.root), key_of(self.slot)
        with folder.scratch(key) as file, folder.scratch(key) as images:
            write_rows(self._generate(tick), self.options, self.chat, self.slot, file, images)
            folder.publish(self.slot, file, images)

    def _generate(self, tick: Callable[[], object]) -> Iterator[Row]:
        for index in self.slot.indices:
            yield encoded_row(self.options, self.slot.split, index)
            tick()
