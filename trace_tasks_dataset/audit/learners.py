"""Held-out accuracy of models that see only part of a row."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..core.errors import TraceTasksError
from ..core.types import Answer, Fields

FOLDS = 5


def require_sklearn() -> None:
    try:
        import sklearn  # noqa: F401
    except ImportError as error:
        raise TraceTasksError(
            "The audit needs scikit-learn: install this package with its `audit` extra."
        ) from error


def accuracy_from_features(features: Sequence[Fields], answers: Sequence[Answer]) -> float:
    """The better of a random forest and a linear model. Text values are categories."""
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.preprocessing import scale

    table = DictVectorizer(sparse=False).fit_transform(features)
    forest = RandomForestClassifier(60, min_samples_leaf=3, random_state=0)
    return max(_held_out(forest, table, answers), _held_out(_linear(), scale(table), answers))


def accuracy_from_text(texts: Sequence[str], answers: Sequence[Answer]) -> float:
    """A linear model on the words and pairs of words, single letters and digits included."""
    from sklearn.feature_extraction.text import CountVectorizer

    words = CountVectorizer(
        token_pattern=r"\w+", lowercase=False, ngram_range=(1, 2), binary=True, min_df=5
    )
    return _held_out(_linear(), words.fit_transform(texts), answers)


def accuracy_from_lookup(keys: Sequence[object], answers: Sequence[Answer]) -> float:
    """A table from each key to its commonest answer."""
    from sklearn.naive_bayes import CategoricalNB

    kinds, codes = np.unique([str(key) for key in keys], return_inverse=True)
    table = CategoricalNB(alpha=1e-6, min_categories=len(kinds))
    return _held_out(table, codes.reshape(-1, 1), answers)


def _linear() -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(max_iter=100)


def _held_out(model: Any, table: Any, answers: Sequence[Answer]) -> float:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.model_selection import StratifiedKFold, cross_val_score
    from threadpoolctl import threadpool_limits

    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    # The problems are tiny: threads only slow them down.
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.simplefilter("ignore", ConvergenceWarning)
        labels = [str(answer) for answer in answers]
        return float(cross_val_score(model, table, labels, cv=folds, error_score="raise").mean())
