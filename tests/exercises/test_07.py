"""Chapter 7's checks judge fairly, and its forest comes from the code on its page."""

import math
from itertools import count

import numpy as np
import pytest

from rf_tutorial import plain
from rf_tutorial.exercise import CORRECT


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda rho: next(b for b in count(1) if rho + (1 - rho) / b <= 2 * rho), CORRECT),
        (lambda rho: math.ceil(1 / rho - 1), CORRECT),
        (lambda rho: (1 - rho) / rho, "round up"),
        (lambda rho: int((1 - rho) / rho), "not down"),
        (lambda rho: round((1 - rho) / rho), "Not yet"),
        (lambda rho: math.ceil(1 / rho), "1 - rho on top"),
    ],
)
def test_trees_needed(chapter, attempt, verdict):
    assert verdict in chapter("07_forest")["check_trees_needed"].verdict(attempt)


def test_the_solution_is_right_on_the_border(chapter):
    needed = chapter("07_forest")["trees_needed_solution"]
    assert [needed(1 / n) for n in range(1, 60)] == [1, *range(1, 59)]


def forest(
    rows=lambda n, rng: rng.choice(n, n),
    columns=lambda p, m, rng: lambda X: rng.choice(p, m, replace=False),
    criterion="squared_error",
    combine=np.mean,
):
    def attempt(X, y, X_new, n_trees, m, rng):
        samples = [rows(len(X), rng) for _ in range(n_trees)]
        trees = [
            plain.grow(X[sample], y[sample], criterion, candidates=columns(X.shape[1], m, rng))
            for sample in samples
        ]
        return combine([plain.predict(tree, X_new) for tree in trees], axis=0)

    return attempt


def with_the_chapters_code(X, y, X_new, n_trees, m, rng):
    grown = plain.grow_forest(X, y, plain.random_draws(X, n_trees, rng), m, "squared_error")
    return plain.forest_predict(grown, X_new)


def once_a_tree(p, m, rng):
    drawn = rng.permutation(p)[:m]
    return lambda X: drawn


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (forest(), CORRECT),
        (with_the_chapters_code, CORRECT),
        (forest(criterion="gini"), "squared_error"),
        (forest(combine=np.median), "Not yet"),
        (forest(combine=np.sum), "the mean"),
        (forest(rows=lambda n, rng: np.arange(n)), "fresh bootstrap"),
        (forest(rows=lambda n, rng: np.random.default_rng(1).choice(n, n)), "Not yet"),
        (forest(columns=lambda p, m, rng: plain.varying_columns), "just m columns"),
        (forest(columns=lambda p, m, rng: lambda X: range(m)), "at random"),
        (forest(columns=lambda p, m, rng: lambda X: [rng.integers(p)]), "m = 2"),
        (forest(columns=once_a_tree), "not once a tree"),
    ],
)
def test_my_forest(chapter, attempt, verdict):
    assert verdict in chapter("07_forest")["check_my_forest"].verdict(attempt)


def test_an_edit_to_the_draw_of_columns_changes_the_trees(chapter):
    edited = chapter(
        "07_forest", edit=("return order[:max_features] if", "return order if"), until="differ"
    )
    assert {tree.split.column for tree in edited["groves"][1]} == {0}
    assert len({tree.split.column for tree in chapter("07_forest")["groves"][1]}) == 6
