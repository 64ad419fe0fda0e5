"""The tables to measure on: CSV files, or generated rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from sklearn.datasets import make_classification, make_friedman1
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.model_selection import train_test_split


@dataclass
class Table:
    """A table as it was read, and its target: class numbers, or floats."""

    name: str
    X: pd.DataFrame
    y: np.ndarray

    @property
    def classify(self) -> bool:
        return self.y.dtype.kind != "f"

    def coded(self) -> np.ndarray:
        """The array that every library accepts: text as sorted codes, gaps as the median."""
        text = self.X.select_dtypes(exclude="number")
        X = self.X.assign(**{name: pd.factorize(text[name], sort=True)[0] for name in text})
        return np.ascontiguousarray(X.fillna(X.median()).fillna(0), float)

    def split(self, raw: bool, held_out: float = 0.2, seed: int = 0) -> list:
        """X_train, X_test, y_train, y_test."""
        X = self.X if raw else self.coded()
        return train_test_split(X, self.y, test_size=held_out, random_state=seed)

    def sample(self, n_rows: int) -> "Table":
        rows = np.random.default_rng(0).permutation(len(self.y))[:n_rows]
        return Table(self.name, self.X.iloc[rows], self.y[rows])


def read_tables(folder: Path) -> Iterator[Table]:
    """Each CSV file of `folder`. The last column is the target; over 50 numbers mean regression."""
    for path in sorted(folder.glob("*.csv*")):
        X = pd.read_csv(path)
        y = X.pop(X.columns[-1])
        regress = y.dtype.kind in "if" and y.nunique() > 50
        target = y.to_numpy(float) if regress else pd.factorize(y, sort=True)[0]
        yield Table(path.name.split(".")[0], X, target)


def _named(name: str, X: np.ndarray, y: np.ndarray) -> Table:
    return Table(name, pd.DataFrame(X).add_prefix("x"), y)


def continuous(n_rows: int, n_columns: int = 10, n_classes: int = 2) -> Table:
    """Overlapping clouds of points, in which no value repeats."""
    X, y = make_classification(
        n_rows, n_columns, n_informative=6, n_classes=n_classes, random_state=0
    )
    return _named(f"generated {n_rows:,} x {n_columns}", X, y)


def friedman(n_rows: int) -> Table:
    """Friedman's first regression problem."""
    return _named("generated regression", *make_friedman1(n_rows, noise=1, random_state=0))


def mixed(n_rows: int) -> Table:
    """Numbers with gaps, a text column of 7 levels, and one with a level for every 25 rows."""
    table, rng = continuous(n_rows), np.random.default_rng(0)
    X = table.X.mask(rng.random(table.X.shape) < 0.1)
    X["day"] = "day " + pd.Series(rng.integers(7, size=n_rows)).astype(str)
    X["shop"] = "shop " + pd.Series(rng.integers(n_rows // 25, size=n_rows)).astype(str)
    return Table("generated mixed", X, table.y)


def ratings(n_rows: int) -> Table:
    """A number to predict from twelve columns of two to thirty values."""
    rng = np.random.default_rng(1)
    X = rng.integers([2, 2, 3, 3, 5, 5, 7, 7, 10, 12, 24, 30], size=(n_rows, 12))
    y = np.sin(X[:, 10] / 4) * X[:, 4] + X[:, :4].sum(axis=1) + rng.normal(size=n_rows)
    return _named("generated ratings", X, y)


def labels(n_rows: int, n_columns: int, n_levels: int) -> Table:
    """Text columns alone, of which the first three decide the class."""
    rng = np.random.default_rng(2)
    codes = rng.integers(n_levels, size=(n_rows, n_columns))
    y = rng.normal(size=n_levels)[codes[:, :3]].sum(axis=1) + rng.normal(size=n_rows) > 0
    names = np.array([f"level {chr(97 + c % 26)}{chr(97 + c // 26)}" for c in range(n_levels)])
    return _named("generated labels", names[codes], y.astype(int))


def words(n_rows: int) -> tuple[csr_array, np.ndarray]:
    """TF-IDF of documents of 60 words, from as many words as there are documents, and a topic."""
    rng = np.random.default_rng(3)
    y, drawn = rng.integers(2, size=n_rows), rng.zipf(1.2, (n_rows, 60))
    drawn[:, :6] = 2 * rng.integers(20, 200, (n_rows, 6)) + y[:, None]
    places = np.arange(n_rows).repeat(60), drawn.ravel() % n_rows
    counts = csr_array((np.ones(60 * n_rows), np.int32(places)), (n_rows, n_rows))
    return TfidfTransformer().fit_transform(counts), y


def survey(n_rows: int) -> Table:
    """Forty answers from 1 to 5 that follow four hidden traits, and one of four parties."""
    rng = np.random.default_rng(4)
    traits = rng.normal(size=(n_rows, 4))
    answers = 3 + traits @ rng.normal(0, 0.5, (4, 40)) + rng.normal(size=(n_rows, 40))
    return _named("generated survey", answers.round().clip(1, 5), traits.argmax(axis=1))


def claims(n_rows: int) -> Table:
    """Skewed counts and sums of money, and a class that one row in twenty has."""
    rng = np.random.default_rng(5)
    counts = rng.poisson(np.geomspace(0.05, 40, 14), (n_rows, 14))
    money = rng.lognormal(5, 1, (n_rows, 10)).round(2) * (rng.random((n_rows, 10)) < 0.6)
    risk = counts[:, 3:7].sum(axis=1) + np.log1p(money[:, :2]).prod(axis=1) / 8
    risk += rng.normal(size=n_rows)
    return _named("generated claims", np.c_[counts, money], 1 * (risk > np.quantile(risk, 0.95)))


def sensors(n_rows: int) -> Table:
    """A number to predict from sixteen related readings, each to one decimal."""
    rng = np.random.default_rng(6)
    X = (rng.normal(size=(n_rows, 16)) @ rng.normal(0, 2, (16, 16))).round(1)
    y = np.hypot(X[:, 0], X[:, 1]) + 4 * np.tanh(X[:, 2]) + rng.normal(size=n_rows)
    return _named("generated sensors", X, y)


def generated_tables() -> list[Table]:
    untuned = [survey(12_000), claims(30_000), sensors(9000)]
    return [continuous(8000, 60, 8), ratings(10_000), mixed(10_000), *untuned]
