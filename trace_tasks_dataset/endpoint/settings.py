"""What is asked of the model: the settings of a run, and the request that they make of a row."""

import base64
from dataclasses import asdict, dataclass, field

from ..core.types import Fields

_TEXT_INTRO = "You cannot see the picture, but this describes it in full."
_BLIND_INTRO = "You cannot see the picture. Give your best guess all the same."


@dataclass(frozen=True)
class Settings:
    """All that bears on a reply and that no id tells. A file holds replies under one of these."""

    model: str
    input: str
    mode: str
    frame: str
    y_first: bool
    system: str | None = None
    template: str | None = None
    temperature: float | None = None
    top_p: float | None = None
    max_tokens: int | None = None
    sampling_seed: int | None = None
    extra_body: Fields = field(default_factory=dict)

    def as_dict(self) -> Fields:
        """Only what is set, so that a file still resumes when a later release has more."""
        return {name: value for name, value in asdict(self).items() if value not in (None, {})}

    def request(self, row: Fields, sample: int) -> Fields:
        """The body of a chat completion."""
        messages: list[Fields] = [{"role": "user", "content": self._content(row)}]
        if self.system:
            messages.insert(0, {"role": "system", "content": self.system})
        sampling = {
            "temperature": self.temperature,
            "top_p": self.top_p,
            "max_tokens": self.max_tokens,
            "seed": None if self.sampling_seed is None else self.sampling_seed + sample,
        }
        given = {name: value for name, value in sampling.items() if value is not None}
        return {"model": self.model, "messages": messages, **given, **self.extra_body}

    def _content(self, row: Fields) -> str | list[Fields]:
        text = (self.template or "{prompt}").replace("{prompt}", row["prompt"])
        if self.input == "text":
            return f"{_TEXT_INTRO}\n\n{row['scene_text']}\n\n{text}"
        if self.input == "none":
            return f"{_BLIND_INTRO}\n\n{text}"
        url = f"data:image/png;base64,{base64.b64encode(row['image']['bytes']).decode()}"
        image = {"type": "image_url", "image_url": {"url": url}}
        return [image, {"type": "text", "text": text}]
