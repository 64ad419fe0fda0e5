"""What it costs to pass a table as people have it, against the same table as an array."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pandas as pd

from benchmarks.clock import best_time
from benchmarks.peers import OURS, SKLEARN, make_forest
from benchmarks.speed import Row
from benchmarks.tables import labels


def _times(library: str, X: Any, y: Any) -> dict[str, float]:
    forest = make_forest(library, classify=True).fit(X, y)
    forest.predict(X)
    return {
        "fit": best_time(partial(forest.fit, X, y), 1),
        "predict": best_time(partial(forest.predict, X), 0.3),
        "one row": best_time(partial(forest.predict, X[:1]), 0.2),
    }


def beside_arrays() -> Iterator[Row]:
    """`get_dummies` at three widths, and text columns of few and of many levels."""
    for n_columns in (6, 60, 300):
        table = labels(3000, n_columns, n_levels=10)
        frame = pd.get_dummies(table.X)
        form = {"form": f"{frame.shape[1]:,} dummy columns"}
        yield form | {"given as": "array"} | _times(OURS, frame.to_numpy(float), table.y)
        yield form | {"given as": "DataFrame"} | _times(OURS, frame, table.y)
        if n_columns == 60:
            yield form | {"given as": SKLEARN} | _times(SKLEARN, frame, table.y)
    for n_levels in (5, 25, 300):
        table, form = labels(10_000, 8, n_levels), {"form": f"text of {n_levels} levels"}
        yield form | {"given as": "array"} | _times(OURS, table.coded(), table.y)
        yield form | {"given as": "DataFrame"} | _times(OURS, table.X, table.y)
