"""The checks of chapter 12 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest

from rf_tutorial.exercise import CORRECT


def dependence(prepare=np.copy, summary=np.mean):
    def attempt(predict, X, column, values):
        X = prepare(X)
        for value in values:
            X[:, column] = value
            yield summary(predict(X))

    return attempt


def line_plus(rest):
    def attempt(forest, x, y, x_new):
        line = np.poly1d(np.polyfit(x, y, 1))
        return line(x_new) + forest(x[:, None], rest(y, line(x)), x_new[:, None])

    return attempt


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (dependence(), CORRECT),
        (dependence(prepare=lambda X: X), "Work on a copy"),
        (dependence(prepare=lambda X: X.mean(axis=0, keepdims=True)), "only then take the mean"),
        (dependence(summary=np.median), "take the mean"),
        (lambda predict, X, column, values: dependence()(predict, X, 0, values), "Set the column"),
    ],
)
def test_dependence_on(chapter, attempt, verdict):
    assert verdict in chapter("12_explaining")["check_dependence_on"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (line_plus(lambda y, line: y - line), CORRECT),
        (line_plus(lambda y, line: y), "Not yet"),
        (line_plus(lambda y, line: line - y), "Not yet"),
        (line_plus(lambda y, line: 0 * y), "Not yet"),
        (lambda forest, x, y, x_new: forest(x, y, x_new), "only the line can rise"),
    ],
)
def test_line_and_forest(chapter, attempt, verdict):
    assert verdict in chapter("12_explaining")["check_line_and_forest"].verdict(attempt)
