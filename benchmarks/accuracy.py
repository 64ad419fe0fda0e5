"""Held-out scores over seeds, and Breiman's protocol on small tables. Nothing here is timed."""

from collections.abc import Iterator
from math import log2

import numpy as np

from benchmarks.peers import OURS, RAW, SKLEARN, make_forest, r_libraries, run_r
from benchmarks.speed import Row
from benchmarks.tables import Table


def over_seeds(table: Table) -> Iterator[Row]:
    """Five seeds for each library, on at most 5,000 rows."""
    table = table.sample(5000)
    has_text = table.X.select_dtypes(exclude="number").shape[1] > 0
    for library in [SKLEARN, OURS] + [RAW] * has_text:
        X, X_test, y, y_test = table.split(raw=library == RAW)
        forests = (make_forest(library, table.classify, random_state=seed) for seed in range(5))
        scores = [forest.fit(X, y).score(X_test, y_test) for forest in forests]
        yield {"table": table.name, "library": library, "scores": scores}


def breiman(table: Table) -> Iterator[Row]:
    """Test error in %: a tenth held out, 100 times, with `max_features` chosen out of bag."""
    choices = (1, int(log2(table.X.shape[1]) + 1))
    for library in (RAW, SKLEARN):
        errors = []
        for seed in range(100):
            X, X_test, y, y_test = table.split(raw=library == RAW, held_out=0.1, seed=seed)
            forests = [
                make_forest(library, True, max_features=m, oob_score=True, random_state=seed)
                for m in choices
            ]
            best = max(forests, key=lambda forest: forest.fit(X, y).oob_score_)
            errors.append(100 * (1 - best.score(X_test, y_test)))
        row = {"table": table.name, "library": library}
        yield row | {"error": np.mean(errors), "standard error": np.std(errors) / 10}


def _squared_error(said: np.ndarray, table: Table, seed: int) -> float:
    """The mean squared error on the held-out rows: for classes, the Brier score."""
    _, _, y, y_test = table.split(raw=True, seed=seed)
    truth = y_test[:, None] == np.unique(y) if table.classify else y_test[:, None]
    return float(((said.reshape(truth.shape, order="F") - truth) ** 2).sum(axis=1).mean())


def held_out_error(library: str, table: Table, seed: int, **parameters: object) -> float:
    if library == "ranger":
        return _squared_error(run_r(library, table, None, seed, smooth=True)[2], table, seed)
    X, X_test, y, _ = table.split(raw=False, seed=seed)
    forest = make_forest(library, table.classify, random_state=seed, **parameters).fit(X, y)
    return _squared_error(getattr(forest, "predict_proba", forest.predict)(X_test), table, seed)


def smoothing(table: Table) -> Iterator[Row]:
    """`shrinkage="oob"` beside the peers' defaults, on at most 10,000 rows; ten splits if few."""
    table = table.sample(10_000)
    seeds = range(10 if len(table.y) < 3000 else 1)
    models = {OURS: (OURS, {}), "shrunk": (OURS, {"shrinkage": "oob"}), SKLEARN: (SKLEARN, {})}
    models |= {"ranger": ("ranger", {})} if "ranger" in r_libraries() else {}
    yield {"table": table.name} | {
        name: np.mean([held_out_error(library, table, seed, **parameters) for seed in seeds])
        for name, (library, parameters) in models.items()
    }
