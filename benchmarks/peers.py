"""Each library's forest, with the same trees, columns per split, depth and threads."""

import shutil
import subprocess
import tempfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.tables import Table

N_TREES = 100
OURS, RAW, SKLEARN = "rf_tutorial", "rf_tutorial, raw table", "scikit-learn"
MODULES = {
    OURS: "rf_tutorial",
    RAW: "rf_tutorial",
    SKLEARN: "sklearn.ensemble",
    "oneDAL": "sklearnex.ensemble",
    "YDF": "ydf",
    "pyfru": "pyfru",
}


def columns_per_split(n_columns: int, classify: bool) -> int:
    """scikit-learn's default."""
    return int(n_columns**0.5) if classify else n_columns


class YDFForest:
    """YDF behind `fit` and `predict`."""

    def __init__(self, classify: bool) -> None:
        self.classify = classify

    @staticmethod
    def _columns(X: np.ndarray) -> dict[str, np.ndarray]:
        return {f"x{number}": column for number, column in enumerate(X.T)}

    def fit(self, X: np.ndarray, y: np.ndarray) -> "YDFForest":
        ydf = import_module("ydf")
        self.model = ydf.RandomForestLearner(
            label="y",
            task=ydf.Task.CLASSIFICATION if self.classify else ydf.Task.REGRESSION,
            num_trees=N_TREES,
            num_candidate_attributes=columns_per_split(X.shape[1], self.classify),
            max_depth=-1,
            min_examples=1,
            winner_take_all=False,
            compute_oob_performances=False,
            num_threads=1,
        ).train(self._columns(X) | {"y": y}, verbose=0)
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        predict = self.model.predict_class if self.classify else self.model.predict
        return predict(self._columns(X), num_threads=1).astype(float)


class FruForest:
    """pyfru behind `fit` and `predict`. It takes only Arrow tables, and has no setting of depth."""

    def __init__(self, classify: bool) -> None:
        self.classify = classify

    def fit(self, X: np.ndarray, y: np.ndarray) -> "FruForest":
        name = "RandomForestClassifier" if self.classify else "RandomForestRegressor"
        tries = columns_per_split(X.shape[1], self.classify)
        self.model = getattr(import_module("pyfru"), name)(N_TREES, tries, seed=0, threads=1)
        target = pd.Series(y.astype(str), dtype="category") if self.classify else pd.Series(y)
        self.model.fit(pd.DataFrame(X).add_prefix("x"), target)
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return np.asarray(self.model.predict(pd.DataFrame(X).add_prefix("x"))).astype(float)


def make_forest(library: str, classify: bool, **parameters: Any) -> Any:
    if adapter := {"YDF": YDFForest, "pyfru": FruForest}.get(library):
        return adapter(classify)
    name = "RandomForestClassifier" if classify else "RandomForestRegressor"
    defaults = {"n_estimators": N_TREES, "n_jobs": 1, "random_state": 0}
    return getattr(import_module(MODULES[library]), name)(**defaults | parameters)


def python_libraries() -> list[str]:
    return [name for name, module in MODULES.items() if find_spec(module.split(".")[0])]


def _r(*arguments: Any, timeout: float | None = None) -> str:
    command = ["Rscript", *map(str, arguments)]
    return subprocess.check_output(command, text=True, timeout=timeout)


def r_libraries() -> dict[str, str]:
    """The installed R forests, with their versions."""
    if not shutil.which("Rscript"):
        return {}
    listing = _r("-e", "p <- installed.packages(); cat(paste(p[, 1], p[, 3]), sep='\\n')")
    versions = dict(line.split() for line in listing.splitlines())
    return {name: versions[name] for name in ("ranger", "randomForest") if name in versions}


def run_r(
    library: str, table: Table, patience: float | None, seed: int = 0, smooth: bool = False
) -> tuple[float, float, np.ndarray] | None:
    """Seconds to fit, seconds to predict, and the predictions; None if `patience` runs out.

    With `smooth`, ranger keeps its default leaves and gives probabilities, class after class.
    """
    X, X_test, y, _ = table.split(raw=False, seed=seed)
    with tempfile.TemporaryDirectory() as folder:
        np.concatenate([X.ravel(), X_test.ravel(), y]).tofile(Path(folder, "data"))
        sizes = [*X.shape, len(X_test), columns_per_split(X.shape[1], table.classify), N_TREES]
        script = Path(__file__).with_name("forest.R")
        try:
            _r(script, library, folder, int(table.classify), *sizes, int(smooth), timeout=patience)
        except subprocess.TimeoutExpired:
            return None
        result = np.fromfile(Path(folder, "result"))
    return result[0], result[1], result[2:]
