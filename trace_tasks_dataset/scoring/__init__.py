"""Score a model's reply against a row. Imports neither matplotlib nor datasets."""

from ..core.frames import qwen_frame
from .scorer import Score, score

__all__ = ["Score", "qwen_frame", "score"]
