"""Fit, predict, size and memory beside the peers. Each function yields rows of results."""

import ctypes
import os
import pickle
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score, r2_score

from benchmarks import peers
from benchmarks.clock import best_time, in_new_process, seconds, time_and_memory
from benchmarks.peers import OURS, RAW, SKLEARN, make_forest
from benchmarks.tables import Table, continuous

Row = dict[str, Any]


def score(table: Table, y: np.ndarray, said: np.ndarray) -> float:
    return float((accuracy_score if table.classify else r2_score)(y, said))


def _first_fit(forest: Any, X: Any, y: np.ndarray) -> tuple[float, float]:
    """Time and memory, with the library's code loaded and no freed memory left to reuse."""
    with warnings.catch_warnings(action="ignore"):  # forty rows may be few for their classes
        forest.fit(X[:40], y[:40]).predict(X[:40])
    ctypes.CDLL(None).malloc_trim(0)
    return time_and_memory(partial(forest.fit, X, y))


def _measure(library: str, table: Table) -> Row:
    X, X_test, y, y_test = table.split(raw=library == RAW)
    if library == "oneDAL":  # it is at its fastest on these
        X, X_test = X.astype(np.float32), X_test.astype(np.float32)
    forest = make_forest(library, table.classify)
    first, memory = _first_fit(forest, X, y)
    row = {
        "fit": best_time(partial(forest.fit, X, y), 1, first),
        "memory": memory,
        "predict": best_time(partial(forest.predict, X_test), 0.3),
        "one row": best_time(partial(forest.predict, X_test[:1]), 0.2),
        "score": score(table, y_test, forest.predict(X_test)),
    }
    if library in (OURS, RAW, SKLEARN):
        row["size"] = len(pickle.dumps(forest, protocol=5))
    if library == OURS:
        row["fit, two threads"] = best_time(partial(forest.set_params(n_jobs=2).fit, X, y), 1)
    return row


def beside_peers(table: Table, patience: float) -> Iterator[Row]:
    about = {"table": table.name, "rows": len(table.y), "columns": table.X.shape[1]}
    has_text = table.X.select_dtypes(exclude="number").shape[1] > 0
    for library in peers.python_libraries():
        if has_text or library != RAW:
            yield about | {"library": library} | in_new_process(_measure, library, table)
    for library in peers.r_libraries():
        row = about | {"library": library}
        if result := peers.run_r(library, table, patience):
            y_test = table.split(raw=True)[3]
            yield row | {
                "fit": result[0],
                "predict": result[1],
                "score": score(table, y_test, result[2]),
            }
        else:
            yield row | {"stopped after": patience}


def _fit_generated(n_rows: int) -> Row:
    from rf_tutorial import tree_table

    table = continuous(n_rows)
    forest, X = make_forest(OURS, True, n_estimators=20), table.coded()
    first, memory = _first_fit(forest, X, table.y)
    fit = best_time(partial(forest.fit, X, table.y), 3, first)
    visits = sum(
        int(tree_table(tree).query("not is_leaf").rows.sum()) for tree in forest.estimators_
    )
    return {"rows": n_rows, "fit": fit, "memory": memory, "rows searched": visits}


def scaling(n_rows: int) -> Iterator[Row]:
    """Twenty trees on a hundredth, a tenth, and all of `n_rows`."""
    for share in (100, 10, 1):
        yield in_new_process(_fit_generated, n_rows // share)


IRIS = "import pandas; X = pandas.read_csv('data/iris.csv'); y = X.pop('species')\n"
FIT = "from {} import RandomForestClassifier as F; F().fit(X, y).predict(X)"
ONLY_NUMBA = "import numba, sklearn.metrics; numba.njit(cache=True)(lambda x: x + 1)(1)"
README = """import rf_tutorial as rf
X = rf.load_titanic(); y = X.pop("Survived"); forest = rf.RandomForestClassifier().fit(X, y)
rf.oob_summary(forest, X, y), rf.importance_table(forest, X, y)"""


def startup() -> Iterator[Row]:
    """New processes: each library on iris, numba with a cached addition, and the README's job."""
    programs = {name: FIT.format(peers.MODULES[name]) for name in (OURS, SKLEARN)}
    programs |= {"numba alone": ONLY_NUMBA, "README": README}
    with tempfile.TemporaryDirectory() as folder:
        scripts = {name: Path(folder, f"script{n}.py") for n, name in enumerate(programs)}
        for name, script in scripts.items():
            script.write_text(IRIS + programs[name])
        # Without stored bytecode, both libraries would mostly be timing Python's own compiler.
        variables = {"NUMBA_CACHE_DIR": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def run(name: str) -> float:
            command = [sys.executable, scripts[name]]
            return seconds(partial(subprocess.run, command, check=True, env=os.environ | variables))

        yield {"library": "README, first ever", "seconds": run("README")}
        turns = pd.DataFrame({name: run(name) for name in programs} for _ in range(7))
    for name, best in turns.min().items():
        yield {"library": name, "seconds": best}
