"""Every public function and plot, on a small and a large input, with scikit-learn where it can."""

import pickle
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import sklearn.ensemble
import sklearn.tree
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB

import rf_tutorial as rf
from benchmarks.clock import best_time
from benchmarks.speed import Row
from benchmarks.tables import continuous, friedman, mixed
from rf_tutorial import plots

Calls = dict[str, Callable[[], object]]
N_TREES = 20


def _shared_calls(n_rows: int, ours: bool) -> Calls:
    """What both libraries can do. scikit-learn gets text as codes."""
    library, trees = (rf, rf) if ours else (sklearn.ensemble, sklearn.tree)
    forest = partial(library.RandomForestClassifier, N_TREES, random_state=0)
    table, numbers, messy = continuous(n_rows), friedman(n_rows), mixed(n_rows)
    X, y, grid = table.coded(), table.y, {"max_features": [2, 6]}
    gaps, text = messy.X.select_dtypes("number"), messy.X if ours else messy.coded()
    classes = np.digitize(numbers.y, np.quantile(numbers.y, np.linspace(0, 1, 27)[1:-1]))
    weights = np.random.default_rng(0).random(n_rows)
    fitted, on_text = forest().fit(X, y), forest().fit(text, y)
    return {
        "one tree": lambda: trees.DecisionTreeClassifier().fit(X, y),
        "fit, entropy": lambda: forest(criterion="entropy").fit(X, y),
        "fit, regression": lambda: library.RandomForestRegressor(N_TREES).fit(numbers.X, numbers.y),
        "fit, 26 classes": lambda: forest().fit(numbers.X, classes),
        "fit, leaves of 5": lambda: forest(min_samples_leaf=5).fit(X, y),
        "fit, gaps": lambda: forest().fit(gaps, y),
        "fit, text of many levels": lambda: forest().fit(text, y),
        "fit, weights": lambda: forest().fit(X, y, weights),
        "fit, with OOB": lambda: forest(oob_score=True).fit(X, y),
        "bagging, trees": lambda: library.BaggingClassifier().fit(X, y),
        "bagging, naive Bayes": lambda: (
            library.BaggingClassifier(GaussianNB()).fit(X, y).predict(X)
        ),
        "predict_proba": lambda: fitted.predict_proba(X),
        "predict, text of many levels": lambda: on_text.predict(text),
        "apply": lambda: fitted.apply(X),
        "feature_importances_": lambda: fitted.feature_importances_,
        "pickle and load": lambda: pickle.loads(pickle.dumps(fitted)),
        "tune_forest": lambda: (
            rf.tune_forest(forest(), X, y, grid=grid, cv=3)
            if ours
            else GridSearchCV(forest(), grid, cv=3).fit(X, y)
        ),
    }


def _drawn(plot: Callable[..., Any], *arguments: Any) -> None:
    plot(*arguments).figure.canvas.draw()
    plt.close("all")


def _own_calls(n_rows: int) -> Calls:
    """The diagnostics, on a raw table. A proximity matrix gets 10,000 rows at most."""
    table, numbers = mixed(n_rows), friedman(n_rows)
    X, y = table.X, table.y
    forest = rf.RandomForestClassifier(N_TREES, random_state=0).fit(X, y)
    regressor = rf.RandomForestRegressor(N_TREES, random_state=0).fit(numbers.X, numbers.y)
    tree, some, labels = forest.estimators_[0], X[:10_000], y[:10_000]
    proximity = rf.proximity_matrix(forest, some)
    calls = [
        (rf.bootstrap_statistic, numbers.y, np.median),
        (rf.tree_table, tree),
        (rf.tree_rules, tree),
        (rf.oob_summary, forest, X, y),
        (rf.oob_curve, forest, X, y),
        (rf.importance_table, forest, X, y),
        (rf.cv_by_feature_count, forest, X, y),
        (rf.proximity_matrix, forest, some),
        (rf.nearest_rows, forest, X, X),
        (rf.class_centers, proximity, some, labels),
        (rf.outlier_scores, proximity, labels),
        (rf.contributions, forest, X),
        (rf.predict_quantiles, regressor, numbers.X, numbers.y, numbers.X, [0.05, 0.95]),
    ]
    pictures = [
        (plots.plot_tree, tree),
        (plots.plot_oob_curve, rf.oob_curve(forest, X, y)),
        (plots.plot_importance, rf.importance_table(forest, X, y)),
        (plots.plot_tuning, rf.tune_forest(forest, X, y, cv="oob")),
        (plots.plot_proximity, proximity, labels),
        (plots.plot_partial_dependence, forest, X, "x0"),
        (plots.plot_contributions, forest, X[:1]),
    ]
    return {call[0].__name__: partial(*call) for call in calls} | {
        call[0].__name__: partial(_drawn, *call) for call in pictures
    }


def every_call() -> Iterator[Row]:
    plt.switch_backend("agg")
    for n_rows in (1000, 100_000):
        theirs = _shared_calls(n_rows, ours=False)
        for name, call in (_shared_calls(n_rows, ours=True) | _own_calls(n_rows)).items():
            if n_rows == 1000:
                call()  # some diagnostics compile a kernel of their own
            row = {"call": name, "rows": n_rows, "rf_tutorial": best_time(call, 0.5)}
            yield row | ({"scikit-learn": best_time(theirs[name], 0.5)} if name in theirs else {})
