"""The words around a row's prompt and solution, when it becomes a conversation."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ..core.errors import OptionError

IMAGE = "<image>"
"""Where verl, EasyR1, LLaMA-Factory and ms-swift put the picture."""
_MEDIA = re.compile("<(?:image|video|audio)>")
_REPLY_SLOT = re.compile(r"\{(steps|json)\}")
_SLOTS = {"system": "", "template": "{prompt}", "reply_template": "{json}"}
_LONGEST = 20_000

Message = dict[str, str]


@dataclass(frozen=True)
class Chat:
    """Only the named slots are filled, so any other braces, such as JSON's, stay as they are."""

    system: str | None = None
    template: str | None = None
    """The user's turn, with `{prompt}` in it."""
    reply_template: str | None = None
    """The assistant's turn, with the solution's `{json}` and, if wanted, its `{steps}`."""

    def __post_init__(self) -> None:
        for name, text in self.as_dict().items():
            if not isinstance(text, str) or not text.strip():
                raise OptionError(f"{name} must be some text, not {text!r:.80}.")
            if len(text) > _LONGEST:
                raise OptionError(f"{name} has {len(text):,} characters. The most is {_LONGEST:,}.")
            if re.search("[\ud800-\udfff]", text):
                raise OptionError(f"{name} is not valid UTF-8 text.")
            if (slot := _SLOTS[name]) and text.count(slot) != 1:
                raise OptionError(f"{name} must have {slot} in it once, and {text!r:.80} does not.")
            if media := _MEDIA.search(text):
                raise OptionError(
                    f"{name} has {media[0]}, for which a trainer would want one more file. Leave "
                    "it out: the picture is put ahead of the user's text."
                )

    def as_dict(self) -> dict[str, str]:
        """The settings that were given."""
        return {name: text for name, text in asdict(self).items() if text is not None}

    def asking(self, row: Mapping[str, Any], marker: str = "") -> list[Message]:
        """The turns before the model's own. The user's starts with `marker`."""
        text = (self.template or "{prompt}").replace("{prompt}", row["prompt"])
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": marker + text}]

    def answering(self, row: Mapping[str, Any]) -> Message:
        """The assistant's turn, from the row's solution, whose last line is its JSON."""
        text = row["solution"]
        if self.reply_template:
            steps, _, final = text.rpartition("\n")
            parts = {"steps": steps.strip(), "json": final}
            text = _REPLY_SLOT.sub(lambda slot: parts[slot[1]], self.reply_template)
        return {"role": "assistant", "content": text}


PLAIN = Chat()
