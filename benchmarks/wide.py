"""Every public function and plot, on a small and a large input, beside a peer if there is one."""

import pickle
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import quantile_forest
import shap
import shapiq
import sklearn.ensemble
import sklearn.tree
from sklearn.exceptions import ConvergenceWarning
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer
from sklearn.inspection import PartialDependenceDisplay, permutation_importance
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB

import rf_tutorial as rf
from benchmarks.clock import best_time
from benchmarks.peers import OURS, SKLEARN
from benchmarks.speed import Row
from benchmarks.tables import continuous, friedman, mixed, words
from rf_tutorial import plots

Calls = dict[str, Callable[[], object]]
N_TREES, SIZES = 20, (1000, 20_000)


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
    (sparse, topic), tree = words(n_rows), trees.DecisionTreeClassifier()
    on_words, on_classes = forest().fit(sparse, topic), forest().fit(numbers.X, classes)
    return {
        "one tree": lambda: tree.fit(X, y),
        "fit, entropy": lambda: forest(criterion="entropy").fit(X, y),
        "fit, regression": lambda: library.RandomForestRegressor(N_TREES).fit(numbers.X, numbers.y),
        "fit, 26 classes": lambda: forest().fit(numbers.X, classes),
        "fit, leaves of 5": lambda: forest(min_samples_leaf=5).fit(X, y),
        "fit, gaps": lambda: forest().fit(gaps, y),
        "fit, text of many levels": lambda: forest().fit(text, y),
        # With a bootstrap, weights would give the two libraries samples of different sizes.
        "fit, weights": lambda: forest(bootstrap=False).fit(X, y, weights),
        "fit, max_leaf_nodes=32": lambda: forest(max_leaf_nodes=32).fit(X, y),
        "fit, ccp_alpha": lambda: forest(ccp_alpha=1e-3).fit(X, y),
        "fit, monotonic_cst": lambda: forest(monotonic_cst=[1, -1] + [0] * 8).fit(X, y),
        "fit, extra trees": lambda: library.ExtraTreesClassifier(N_TREES).fit(X, y),
        "fit, sparse TF-IDF": lambda: forest().fit(sparse, topic),
        "predict, sparse TF-IDF": lambda: on_words.predict(sparse),
        "cost_complexity_pruning_path": lambda: tree.cost_complexity_pruning_path(X, y),
        "bagging, half the columns": lambda: library.BaggingClassifier(max_features=0.5).fit(X, y),
        "decision_path": lambda: fitted.decision_path(X),
        "fit, with OOB": lambda: forest(oob_score=True).fit(X, y),
        "bagging, trees": lambda: library.BaggingClassifier().fit(X, y),
        "bagging, naive Bayes": lambda: (
            library.BaggingClassifier(GaussianNB()).fit(X, y).predict(X)
        ),
        "predict_proba": lambda: fitted.predict_proba(X),
        "predict, text of many levels": lambda: on_text.predict(text),
        "apply": lambda: fitted.apply(X),
        "feature_importances_": lambda: fitted.feature_importances_,
        "feature_importances_, 26 classes": lambda: on_classes.feature_importances_,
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
    """The diagnostics, on a raw table. A proximity matrix gets 3,000 rows at most."""
    table, numbers = mixed(n_rows), friedman(n_rows)
    X, y = table.X, table.y
    forest = rf.RandomForestClassifier(N_TREES, random_state=0).fit(X, y)
    regressor = rf.RandomForestRegressor(N_TREES, random_state=0).fit(numbers.X, numbers.y)
    tree, some, labels = forest.estimators_[0], X[:3000], y[:3000]
    proximity = rf.proximity_matrix(forest, some)
    calls = [
        (rf.bootstrap_statistic, numbers.y, np.median),
        (rf.tree_table, tree),
        (rf.tree_rules, tree),
        (rf.oob_summary, forest, X, y),
        (rf.oob_curve, forest, X, y),
        (rf.to_sklearn, regressor),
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
        (plots.plot_shap, rf.shap_values(forest, X[:300]), X[:300]),
        (plots.plot_contributions, forest, X[:1]),
    ]
    return {call[0].__name__: partial(*call) for call in calls} | {
        call[0].__name__: partial(_drawn, *call) for call in pictures
    }


Race = tuple[Callable[[], object], str, Callable[[], object]]  # our call, a peer's name, its call


def _explaining(n_rows: int) -> dict[str, Race]:
    table = friedman(n_rows)
    X, y, few = table.coded(), table.y, table.coded()[: max(100_000 // n_rows, 16)]
    ours = rf.RandomForestRegressor(N_TREES, random_state=0).fit(X, y)
    shallow = rf.RandomForestRegressor(N_TREES, max_depth=6, random_state=0).fit(X, y)
    theirs = rf.to_sklearn(ours)

    def their_dependence(**options: Any) -> None:
        PartialDependenceDisplay.from_estimator(theirs, X, [0], **options).figure_.canvas.draw()
        plt.close("all")

    races = {
        "importance_table": (
            partial(rf.importance_table, ours, X, y),
            SKLEARN,
            partial(permutation_importance, theirs, X, y, n_repeats=1),
        ),
        "plot_partial_dependence": (
            partial(_drawn, plots.plot_partial_dependence, ours, X, 0),
            SKLEARN,
            partial(their_dependence, kind="both", subsample=40),
        ),
        "plot_partial_dependence (again)": (
            partial(_drawn, plots.plot_partial_dependence, ours, X, 0),
            f"{SKLEARN}, without rows' curves",
            their_dependence,
        ),
    }
    for name, forest, rows in [("full trees", ours, few), ("depth 6", shallow, X[:500])]:
        converted, own = rf.to_sklearn(forest), partial(rf.shap_values, forest, rows)
        by_shap = partial(shap.TreeExplainer(converted).shap_values, rows, check_additivity=False)
        by_shapiq = shapiq.TreeExplainer(converted, max_order=1, index="SV").explain_X
        races[f"shap_values, {name}"] = own, "shap", by_shap
        races[f"shap_values, {name} (again)"] = own, "shapiq", partial(by_shapiq, rows)
    return races


def _other_estimators(n_rows: int) -> dict[str, Race]:
    table, levels = friedman(n_rows), [0.05, 0.5, 0.95]
    X, y, classes = table.coded(), table.y, continuous(n_rows)
    ours, theirs = (
        library.RandomForestQuantileRegressor(N_TREES, random_state=0).fit(X, y)
        for library in (rf, quantile_forest)
    )
    holes = np.where(np.random.default_rng(0).random(X.shape) < 0.1, np.nan, X)[: n_rows // 10, :5]
    their_forest = sklearn.ensemble.RandomForestRegressor(N_TREES, max_features=0.7)
    plain, shrunk = (rf.RandomForestClassifier(N_TREES, shrinkage=s) for s in (0, "oob"))
    races = {
        'fit, shrinkage="oob"': (
            partial(shrunk.fit, classes.X, classes.y),
            "our plain fit",
            partial(plain.fit, classes.X, classes.y),
        ),
        "ForestImputer, three rounds": (
            partial(rf.ForestImputer(N_TREES, max_iter=3).fit_transform, holes),
            SKLEARN,
            partial(IterativeImputer(their_forest, max_iter=3).fit_transform, holes),
        ),
    }
    for name, rows in [("one row", X[:1]), ("a batch", X[:2000])]:
        own, other = (partial(model.predict, rows, quantiles=levels) for model in (ours, theirs))
        races[f"quantile forest, {name}"] = own, "quantile-forest", other
    return races


def every_call() -> Iterator[Row]:
    plt.switch_backend("agg")
    warnings.simplefilter("ignore", ConvergenceWarning)
    for n_rows in SIZES:
        ours, theirs = (_shared_calls(n_rows, ours) for ours in (True, False))
        races: dict[str, Any] = {name: (ours[name], SKLEARN, theirs[name]) for name in ours}
        races |= _explaining(n_rows) | _other_estimators(n_rows)
        races |= {name: (call, None, None) for name, call in _own_calls(n_rows).items()}
        for name, (call, peer, other) in races.items():
            if n_rows == SIZES[0]:
                call()  # some calls compile a kernel of their own
            row = {
                "call": name.removesuffix(" (again)"),
                "rows": n_rows,
                OURS: best_time(call, 0.3),
            }
            yield row | {"peer": peer or "", "theirs": other and best_time(other, 0.3)}
