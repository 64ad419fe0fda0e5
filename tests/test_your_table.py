"""The study "Your own table" runs to its end on files of many kinds."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from rf_tutorial import load_ames, load_bank, load_iris, load_titanic
from rf_tutorial.cli.cells import code_of
from support import cells


def awkward(n_rows=160):
    "A table with an ID, dates, money, gaps, an empty column, and targets of several kinds."
    rng = np.random.default_rng(0)
    size = rng.uniform(1, 9, n_rows).round(2)
    return pd.DataFrame(
        {
            "id": [f"case {number}" for number in rng.permutation(n_rows)],
            "day": pd.Timestamp("2020-01-01")
            + pd.to_timedelta(rng.integers(900, size=n_rows), "D"),
            "cost in $ or $": [f"${value:,.2f}" for value in 1000 * size],
            "empty": np.nan,
            "shop": rng.choice(list("abcdefghijklmnop"), n_rows),
            "truth": np.where(rng.random(n_rows) < 0.1, "?", (3 * size).round(1).astype(str)),
            "pain": np.where(np.arange(n_rows) == 7, "$_$", np.where(size < 5, "None", "Mild")),
            "large": np.where(rng.random(n_rows) < 0.1, None, size > 4),
            "stars": np.where(rng.random(n_rows) < 0.1, np.nan, size // 2),
        }
    )


@pytest.fixture
def study(tmp_path):
    def run(table, target, sep=",", encoding="utf-8", **settings):
        table.to_csv(tmp_path / "table.csv", index=False, sep=sep, encoding=encoding)
        first, *rest = filter(None, map(code_of, cells("studies/your_table.ipynb")))
        names = {}
        exec(first, names)
        names |= {"PATH": str(tmp_path / "table.csv"), "TARGET": target} | settings
        for code in rest:
            exec(code, names)
            for number in plt.get_fignums():
                plt.figure(number).draw_without_rendering()
            plt.close("all")
        return names

    with plt.rc_context({"backend": "agg"}):
        yield run


@pytest.mark.parametrize(
    "table, target, options, is_number",
    [
        (load_titanic()[:300], "Survived", {}, False),
        (load_titanic()[:300], "Fare", {"sep": "\t"}, True),
        (load_ames()[::15], "Sale_Price", {}, True),
        (load_ames()[::15], "Neighborhood", {}, False),
        (load_bank()[:400], "loan", {"sep": ";", "DROP": ["duration"]}, False),
        (load_iris()[["species", "petal_width"]][::6], "species", {"encoding": "utf-8-sig"}, False),
        (awkward(), "truth", {}, True),
        (awkward(), "pain", {}, False),
        (awkward(), "large", {}, False),
        (awkward(), "stars", {}, False),
        (awkward(), "stars", {"IS_NUMBER": True}, True),
    ],
)
def test_it_runs_and_beats_the_guess(study, table, target, options, is_number):
    names = study(table, target, **options)
    assert names["is_number"] == is_number
    assert len(names["y"]) + len(names["y_test"]) == (table[target].dropna() != "?").sum()
    assert not {target, *options.get("DROP", [])} & set(names["final"].feature_names_in_)
    if target != "loan":  # Nothing in that table predicts it.
        assert names["measured"].estimate["forest"] < names["measured"].estimate["guess"]


@pytest.mark.parametrize("target", ["truth", "pain"])
def test_no_group_is_on_both_sides(study, target):
    names = study(awkward(), target, GROUP="shop")
    shops = awkward().shop
    assert not set(shops[names["y"].index]) & set(shops[names["y_test"].index])


@pytest.mark.parametrize(
    "target, message",
    [("Truth", "must be one of"), ("id", "classes that repeat"), ("empty", "0 usable values")],
)
def test_a_target_that_cannot_work_is_named(study, target, message):
    with pytest.raises(ValueError, match=message):
        study(awkward(), target)
