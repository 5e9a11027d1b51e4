"""What can still be read from a damaged manifest, and from the card beside it."""

import json
import re
from contextlib import suppress
from typing import Any

from .card import entries_of, split_card
from .claims import has_checksum
from .manifest import Shard

Sizes = dict[str, dict[str, int]]


def values_in(text: str, name: str) -> list[Any]:
    """Each readable value of a key in broken JSON, or of an option as a card shows it."""
    found, decoder = {}, json.JSONDecoder()
    for key in re.finditer(rf'"{name}"\s*:\s*|`{name}=', text):
        with suppress(ValueError, RecursionError):
            value = decoder.raw_decode(text, key.end())[0]
            found[json.dumps(value)] = value
    return list(found.values())


def config_text(old: str, config: str) -> str:
    """The text of one config in the old manifest, which may be broken JSON."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return json.dumps([c for c in json.loads(old)["configs"] if c["name"] == config])
    parts = re.split(r'(?="name"\s*:\s*"[^"]*",\s*"format")', old)
    return next((part for part in parts if values_in(part, "name")[:1] == [config]), "")


def recorded_versions(text: str, key: str) -> dict[str, str] | None:
    for value in values_in(text, key):
        if value and isinstance(value, dict) and all(isinstance(v, str) for v in value.values()):
            return value
    return None


def recorded_shards(old: str) -> dict[str, Shard]:
    shards = {}
    for text in re.findall(r'\{[^{}]*"sha256"[^{}]*\}', old):
        with suppress(ValueError, TypeError):
            entry = json.loads(text)
            shard = Shard(**{name: entry[name] for name in Shard.__annotations__ if name in entry})
            typed = all(type(getattr(shard, n)) is t for n, t in Shard.__annotations__.items())
            if typed and shard.bytes and has_checksum(shard):
                shards[shard.path] = shard
    return shards


def card_sizes(card: str) -> Sizes:
    """The rows of each config and split, as the card has them."""
    try:
        return {
            name: {split["name"]: int(split["num_examples"]) for split in info.get("splits", ())}
            for name, info in entries_of(split_card(card)[0], "dataset_info").items()
        }
    except (ValueError, LookupError, TypeError):
        return {}
