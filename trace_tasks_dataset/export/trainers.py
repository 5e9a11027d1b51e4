"""The formats that hold a trainer's columns, and keep our row beside them as JSON text."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from ..core.errors import OptionError
from ..core.types import Fields
from ..harnesses.chat import Chat
from ..harnesses.easyr1 import easyr1_row, easyr1_schema
from ..harnesses.messages import messages_row, messages_schema
from ..harnesses.stored import restored
from ..harnesses.verl import row_from_verl, verl_row, verl_schema

_CHAT_KEY = b"trace_tasks_chat"


@dataclass(frozen=True)
class Trainer:
    schema: Callable[[], pa.Schema]
    stored: Callable[[Mapping[str, Any], Chat], Fields]
    restored: Callable[[Mapping[str, Any]], Fields]
    row_column: str
    """Where our row is kept."""
    own_column: str
    """No other format has a column of this name."""
    takes: tuple[str, ...]
    """The settings of a `Chat` that it has a place for."""
    reads_one_folder: bool = True


_ASKING = ("system", "template")
TRAINERS = {
    "verl": Trainer(verl_schema, verl_row, row_from_verl, "extra_info", "ability", _ASKING, False),
    "messages": Trainer(
        messages_schema, messages_row, restored, "row", "messages", (*_ASKING, "reply_template")
    ),
    "easyr1": Trainer(easyr1_schema, easyr1_row, restored, "row", "problem", ("template",)),
}


def format_with(columns: Collection[str]) -> str:
    """The format of a Parquet file."""
    return next((name for name, one in TRAINERS.items() if one.own_column in columns), "parquet")


def chat_for(format: str, settings: Mapping[str, Any]) -> Chat:
    """Refuses a setting that the format would have to drop."""
    for name in settings:
        able = [other for other, trainer in TRAINERS.items() if name in trainer.takes]
        if format not in able:
            advice = f" Those that do: {', '.join(able)}." * bool(able)
            if (format, name) == ("easyr1", "system"):
                advice += " For EasyR1, put the words in --template."
            flag = f"--{name.replace('_', '-')}"
            raise OptionError(f"The format {format} has no place for {flag}.{advice}")
    return Chat(**settings)


def with_chat(schema: pa.Schema, chat: Mapping[str, str]) -> pa.Schema:
    """Each shard records its settings, as its rows record their options, for a repair to find."""
    if not chat:
        return schema
    return schema.with_metadata({**(schema.metadata or {}), _CHAT_KEY: json.dumps(chat)})


def chat_in(schema: pa.Schema) -> dict[str, str]:
    return dict(json.loads((schema.metadata or {}).get(_CHAT_KEY, "{}")))
