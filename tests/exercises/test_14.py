"""The checks of chapter 14 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest

from rf_tutorial.exercise import CORRECT


def profit(combine, worth=lambda node: node.n_rows * node.split.gain, leaf=lambda price: 0):
    def attempt(node, price):
        if not node.children:
            return leaf(price)
        return combine(worth(node) - price, *(attempt(child, price) for child in node.children))

    return attempt


def whole_branch(own, left, right):
    return np.clip(left + right + own, 0, None)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (profit(whole_branch), CORRECT),
        (profit(whole_branch, leaf=lambda price: -price), "A leaf has no split"),
        (profit(whole_branch, worth=lambda node: node.split.gain), "times its rows"),
        (profit(lambda own, left, right: own + left + right), "never go below 0"),
        (profit(lambda own, left, right: own + left + right if own > 0 else 0), "a poor split"),
        (profit(lambda own, left, right: max(own, 0) + left + right), "before you compare"),
        (profit(lambda own, left, right: max(own + max(left, right), 0)), "both children"),
    ],
)
def test_profit(chapter, attempt, verdict):
    assert verdict in chapter("14_pruning")["check_profit"].verdict(attempt)


def say(share=lambda n, strength: n / (n + strength), sizes=slice(None, -1), root=1.0):
    def attempt(n_rows, strength):
        weights = [root]
        for n in n_rows[sizes]:
            weights[-1] -= share(n, strength)
            weights.append(share(n, strength))
        return weights

    return attempt


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (say(), CORRECT),
        (say(sizes=slice(1, None)), "the node above it"),
        (say(sizes=slice(None)), "no step leaves the leaf"),
        (say(root=0.0), "The root comes in whole"),
        (say(share=lambda n, strength: strength / (n + strength)), "Not yet"),
        (lambda n_rows, strength: n_rows / (n_rows + strength), "taken away"),
    ],
)
def test_say_of_nodes(chapter, attempt, verdict):
    assert verdict in chapter("14_pruning")["check_say_of_nodes"].verdict(attempt)
