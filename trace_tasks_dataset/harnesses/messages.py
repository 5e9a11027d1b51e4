"""Worked solutions as whole conversations, for TRL's SFTTrainer, LLaMA-Factory and ms-swift."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError
from ..core.types import Fields
from .chat import IMAGE, PLAIN, Chat
from .stored import images_of, kept, schema_with, shared_types

if TYPE_CHECKING:
    import pyarrow as pa


def messages_row(row: Mapping[str, Any], chat: Chat = PLAIN) -> Fields:
    """A row with a solution and an undecoded image, as `messages` and `images`."""
    if not row.get("solution"):
        raise InputError("A conversation ends in the row's solution: load it with solution=True.")
    messages = [*chat.asking(row, IMAGE), chat.answering(row)]
    return {"messages": messages, "images": images_of(row), **kept(row)}


def messages_schema() -> "pa.Schema":
    return schema_with({"messages": shared_types()[0]})
