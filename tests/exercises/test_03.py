"""The checks of chapter 3 refuse the likely mistakes, and accept other right answers."""

import pytest

from rf_tutorial.exercise import CORRECT


def nodes(node):
    return [node, *(below for child in node.children for below in nodes(child))]


def twice_the_left(node):
    return 2 * twice_the_left(node.children[0]) if node.split else 1


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda node: (len(nodes(node)) + 1) // 2, CORRECT),
        (lambda node: 1 if node.split is None else 4, "both children"),
        (lambda node: len(nodes(node)), "nothing else"),
        (lambda node: node.n_rows, "not rows"),
        (twice_the_left, "Not yet"),
    ],
)
def test_count_leaves(chapter, attempt, verdict):
    assert verdict in chapter("03_tree")["check_count_leaves"].verdict(attempt)


def path(goes_right):
    def attempt(node, row):
        while node.split:
            yield node.split.column
            node = node.children[int(goes_right(row[node.split.column], node.split.threshold))]

    return attempt


right_path = path(lambda value, threshold: value > threshold)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (right_path, CORRECT),
        (lambda node, row: tuple(right_path(node, row)), CORRECT),
        (path(lambda value, threshold: value >= threshold), "On the threshold"),
        (path(lambda value, threshold: value <= threshold), "] but got ["),
        (lambda node, row: list(right_path(node, row))[::-1], "Start at the root"),
        (lambda node, row: list(dict.fromkeys(right_path(node, row))), "Not yet"),
        (lambda node, row: [n.split.column for n in nodes(node) if n.split], "only the row's side"),
    ],
)
def test_columns_asked(chapter, attempt, verdict):
    assert verdict in chapter("03_tree")["check_columns_asked"].verdict(attempt)
