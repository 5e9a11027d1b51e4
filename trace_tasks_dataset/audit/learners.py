"""Held-out accuracy of models that see only part of a row."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from ..core.errors import TraceTasksError
from ..core.types import Answer, Fields

FOLDS = 3
FEWEST_ROWS = 30


def require_sklearn() -> None:
    try:
        import sklearn  # noqa: F401
    except ImportError as error:
        raise TraceTasksError(
            "The audit needs scikit-learn: install this package with its `audit` extra."
        ) from error


class Rival(NamedTuple):
    """One of the questions that might have been asked."""

    features: Fields
    answer: Answer
    was_asked: bool


def accuracy_from_features(features: Sequence[Fields], answers: Sequence[Answer]) -> float:
    """The better of a random forest and a linear model. Text values are categories."""
    from sklearn.preprocessing import scale

    linear = _held_out(_linear(), scale(_table(features)), answers)
    return max(linear, accuracy_from_forest(features, answers))


def accuracy_from_forest(features: Sequence[Fields], answers: Sequence[Answer]) -> float:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(40, min_samples_leaf=3, random_state=0)
    return _held_out(forest, _table(features), answers)


def accuracy_among_rivals(rows: Sequence[Sequence[Rival]], answers: Sequence[Answer]) -> float:
    """Boosted trees weigh each row's rivals, and the answer with the most weight is the guess."""
    from sklearn.ensemble import HistGradientBoostingClassifier
    from threadpoolctl import threadpool_limits

    rivals = [rival for row in rows for rival in row]
    owner = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    table, asked = _table([r.features for r in rivals]), np.array([r.was_asked for r in rivals])
    # How a rival stands out from its row says more than its own size does.
    sums = np.zeros((len(rows), table.shape[1]))
    np.add.at(sums, owner, table)
    table = np.hstack([table, table - sums[owner] / np.bincount(owner)[owner, None]])
    table, weights = table[:, table.std(axis=0) > 1e-9], np.ones(len(rivals))
    for fold in range(FOLDS) if table.size else ():
        taught = owner % FOLDS != fold
        trees = HistGradientBoostingClassifier(learning_rate=0.15, max_iter=40, max_leaf_nodes=15)
        with threadpool_limits(1):
            trees.set_params(early_stopping=False).fit(table[taught], asked[taught])
            weights[~taught] = trees.predict_proba(table[~taught])[:, -1]
    votes: list[dict[Answer, float]] = [defaultdict(float) for _ in rows]
    for rival, row, weight in zip(rivals, owner, weights, strict=True):
        votes[row][rival.answer] += weight
    # Ties share the point: which of them comes first could depend on the question.
    leaders = ([a for a in vote if vote[a] == max(vote.values())] for vote in votes)
    return fmean(top.count(a) / max(1, len(top)) for top, a in zip(leaders, answers, strict=True))


def accuracy_from_text(texts: Sequence[str], answers: Sequence[Answer]) -> float:
    """A linear model on the words and pairs of words, single letters and digits included."""
    from sklearn.feature_extraction.text import CountVectorizer

    words = CountVectorizer(
        token_pattern=r"\w+", lowercase=False, ngram_range=(1, 2), binary=True, min_df=5
    )
    return _held_out(_linear(), words.fit_transform(texts), answers)


def accuracy_from_lookup(keys: Sequence[object], answers: Sequence[Answer]) -> float:
    """A table from each key to its commonest answer. A key that is new gets a blind guess."""
    hits = []
    for fold in range(FOLDS):
        table: dict[object, Counter[Answer]] = defaultdict(Counter)
        for place, (key, answer) in enumerate(zip(keys, answers, strict=True)):
            table[key][answer] += place % FOLDS != fold
        for key, answer in zip(keys[fold::FOLDS], answers[fold::FOLDS], strict=True):
            most = max(table[key].values())
            leaders = [a for a in table[key] if table[key][a] == most] if most else answers
            hits.append(leaders.count(answer) / len(leaders))
    return fmean(hits)


def _table(features: Sequence[Fields]) -> Any:
    from sklearn.feature_extraction import DictVectorizer

    return DictVectorizer(sparse=False).fit_transform(features)


def _linear() -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(max_iter=100)


def _held_out(model: Any, table: Any, answers: Sequence[Answer]) -> float:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.model_selection import KFold, cross_val_score
    from threadpoolctl import threadpool_limits

    folds = KFold(FOLDS, shuffle=True, random_state=0)
    # The problems are tiny: threads only slow them down.
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        labels = [str(answer) for answer in answers]
        return float(cross_val_score(model, table, labels, cv=folds, error_score="raise").mean())
