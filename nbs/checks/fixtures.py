"""What the checks share: one estimator of each kind, and one way to ask any of them."""

from io import StringIO

import pandas as pd
from numpy.testing import assert_raises_regex

import rf_tutorial as rf

TASKS = ["Classifier", "Regressor"]


def ensembles(n=3, **parameters):
    "Bagging and a forest, for each task."
    for kind in ["Bagging", "RandomForest"]:
        for task in TASKS:
            yield getattr(rf, kind + task)(**{"n_estimators": n, "random_state": 0} | parameters)


def all_six(n=3, **parameters):
    "A tree, a bag of trees and a forest, for each task. The parameters are the trees'."
    for task in TASKS:
        tree = getattr(rf, f"DecisionTree{task}")
        yield tree(random_state=0, **parameters)
        yield getattr(rf, f"Bagging{task}")(tree(**parameters), n, random_state=0)
        yield getattr(rf, f"RandomForest{task}")(n, random_state=0, **parameters)


def answers(model, X):
    "A classifier's probabilities, or a regressor's predictions."
    return getattr(model, "predict_proba", model.predict)(X)


def titanic():
    X = rf.load_titanic()
    return X, X.pop("Survived")


def through_csv(X, **options):
    return pd.read_csv(StringIO(X.to_csv(index=False)), **options)


def refused(pattern):
    return assert_raises_regex((ValueError, TypeError), pattern)
