"""A random forest, built step by step in a course of notebooks."""

from rf_tutorial.datasets import (
    load_ames,
    load_bank,
    load_heart,
    load_iris,
    load_penguins,
    load_titanic,
)
from rf_tutorial.forest import (
    BaggingClassifier,
    BaggingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from rf_tutorial.tree import DecisionTreeClassifier, DecisionTreeRegressor

__version__ = "0.1.0"
__all__ = [
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "BaggingClassifier",
    "BaggingRegressor",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "load_iris",
    "load_titanic",
    "load_heart",
    "load_bank",
    "load_ames",
    "load_penguins",
]
