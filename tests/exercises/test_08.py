"""Chapter 8's checks judge fairly, and its score comes from the average on its page."""

import numpy as np
import pandas as pd
import pytest

from rf_tutorial import plain
from rf_tutorial.exercise import CORRECT


def jury(counts, said):
    return pd.DataFrame(said).where(counts == 0)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda counts, said: jury(counts, said).mean(axis=1), CORRECT),
        (lambda counts, said: jury(counts, said).median(axis=1), "not the median"),
        (lambda counts, said: jury(counts, said).mean(axis=1).fillna(0), "gets NaN"),
        (lambda counts, said: jury(counts == 0, said).mean(axis=1), "that saw the row"),
        (lambda counts, said: jury(counts, said).fillna(0).mean(axis=1), "own jury"),
        (lambda counts, said: jury(counts, said).where(said != 0).mean(axis=1), "Not yet"),
    ],
)
def test_from_tables(chapter, attempt, verdict):
    assert verdict in chapter("08_oob")["check_from_tables"].verdict(attempt)


def beliefs(votes, forest, y):
    return pd.Series(
        [row[forest.classes.index(label)] for row, label in zip(votes, y, strict=True)]
    )


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (
            lambda f, X, y, k: set(beliefs(plain.oob_vote(f, X), f, y).nsmallest(k, "last").index),
            CORRECT,
        ),
        (
            lambda f, X, y, k: beliefs(plain.forest_vote(f, X), f, y).nsmallest(k).index,
            "out-of-bag",
        ),
        (lambda f, X, y, k: beliefs(plain.oob_vote(f, X), f, y).nlargest(k).index, "lowest first"),
        (lambda f, X, y, k: plain.oob_vote(f, X).max(axis=1).argsort()[:k], "own label"),
        (lambda f, X, y, k: np.arange(len(y)), "different positions"),
    ],
)
def test_suspects(chapter, attempt, verdict):
    assert verdict in chapter("08_oob")["check_suspects"].verdict(attempt)


def test_an_edit_to_the_oob_average_changes_the_score(chapter):
    edited = chapter("08_oob", edit=("return total / ", "return 1 - total / "), until="heart_score")
    assert edited["heart_score"] < 0.25 < 0.75 < chapter("08_oob")["heart_score"]
