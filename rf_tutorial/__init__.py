"""A random forest, built step by step in a course of notebooks."""

from rf_tutorial.datasets import (
    load_ames,
    load_bank,
    load_heart,
    load_iris,
    load_penguins,
    load_titanic,
)
from rf_tutorial.diagnostics.contributions import contributions, shap_values
from rf_tutorial.diagnostics.convert import to_sklearn
from rf_tutorial.diagnostics.draws import forest_draws, forest_shuffles
from rf_tutorial.diagnostics.importance import importance_table
from rf_tutorial.diagnostics.oob import oob_curve, oob_summary
from rf_tutorial.diagnostics.proximity import (
    class_centers,
    nearest_rows,
    outlier_scores,
    proximity_matrix,
)
from rf_tutorial.diagnostics.quantiles import predict_quantiles
from rf_tutorial.diagnostics.resampling import bootstrap_statistic
from rf_tutorial.diagnostics.tree_table import tree_table
from rf_tutorial.diagnostics.tree_text import tree_rules
from rf_tutorial.forest import (
    BaggingClassifier,
    BaggingRegressor,
    ExtraTreesClassifier,
    ExtraTreesRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from rf_tutorial.imputer import ForestImputer
from rf_tutorial.quantile_forest import RandomForestQuantileRegressor
from rf_tutorial.tree import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ExtraTreeClassifier,
    ExtraTreeRegressor,
)
from rf_tutorial.tuning import cv_by_feature_count, tune_forest

__version__ = "0.2.0"
__all__ = [
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "ExtraTreeClassifier",
    "ExtraTreeRegressor",
    "BaggingClassifier",
    "BaggingRegressor",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "ExtraTreesClassifier",
    "ExtraTreesRegressor",
    "RandomForestQuantileRegressor",
    "ForestImputer",
    "load_iris",
    "load_titanic",
    "load_heart",
    "load_bank",
    "load_ames",
    "load_penguins",
    "oob_summary",
    "oob_curve",
    "importance_table",
    "shap_values",
    "contributions",
    "predict_quantiles",
    "tune_forest",
    "cv_by_feature_count",
    "proximity_matrix",
    "nearest_rows",
    "class_centers",
    "outlier_scores",
    "tree_table",
    "tree_rules",
    "to_sklearn",
    "bootstrap_statistic",
    "forest_draws",
    "forest_shuffles",
]
