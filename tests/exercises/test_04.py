"""The checks of chapter 4 refuse the likely mistakes, and accept other right answers."""

from itertools import combinations

import pytest

from rf_tutorial.exercise import CORRECT
from rf_tutorial.split import gain


def climb(nodes, node, sides=("left", "right")):
    parents = nodes.index[(nodes[list(sides)] == node).any(axis=1)]
    return (*climb(nodes, parents[0], sides), node) if len(parents) else (node,)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (climb, CORRECT),
        (lambda nodes, node: climb(nodes, node)[::-1], "root first"),
        (lambda nodes, node: climb(nodes, node)[:-1], "node itself"),
        (lambda nodes, node: climb(nodes, node, ["left"]), "Not yet"),
        (lambda nodes, node: sorted({0, min(node, nodes.left[0]), node}), "Not yet"),
    ],
)
def test_path_to(chapter, attempt, verdict):
    assert verdict in chapter("04_estimators")["check_path_to"].verdict(attempt)


def every_subset(column, target):
    levels = set(column)
    subsets = [s for size in range(1, len(levels)) for s in combinations(levels, size)]
    low = [s for s in subsets if target[column.isin(s)].mean() < target.mean()]
    return set(max(low, key=lambda s: gain(target, column.isin(s), "squared_error")))


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (every_subset, CORRECT),
        (lambda c, t: set(c) - every_subset(c, t), "high side"),
        (lambda c, t: set(c[t.groupby(c).transform("mean") < t.mean()]), "overall mean"),
        (lambda c, t: [t.groupby(c).mean().idxmin()], "Not yet"),
    ],
)
def test_low_levels(chapter, attempt, verdict):
    assert verdict in chapter("04_estimators")["check_low_levels"].verdict(attempt)
