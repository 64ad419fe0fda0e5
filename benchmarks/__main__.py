"""Measure rf_tutorial beside other forests, and write the results as JSON. Needs Linux."""

import argparse
import json
import os
import platform
import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from importlib import import_module
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path
from typing import Any

import psutil

from benchmarks import accuracy, forms, peers, speed, tables

PACKAGES = {
    "rf_tutorial",
    "numba",
    "numpy",
    "pandas",
    "scikit-learn",
    "scikit-learn-intelex",
    "ydf",
    "pyfru",
    "quantile-forest",
    "shap",
    "shapiq",
}


def machine() -> dict[str, Any]:
    versions = {found.name: found.version for found in distributions() if found.name in PACKAGES}
    return {
        "date": date.today().isoformat(),
        "processor": re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[:1],
        "cores": os.cpu_count(),
        "memory, GiB": round(psutil.virtual_memory().total / 2**30),
        "versions": {"Python": platform.python_version()} | versions | peers.r_libraries(),
    }


def sections(options: argparse.Namespace) -> dict[str, Callable[[], Iterable[speed.Row]]]:
    def read(folder: Path | None) -> list[tables.Table]:
        return list(tables.read_tables(folder)) if folder else []

    def on(
        measure: Callable[..., Iterable[speed.Row]], *lists: list[tables.Table]
    ) -> Iterable[speed.Row]:
        return chain.from_iterable(map(measure, chain(*lists)))

    def timed() -> list[tables.Table]:
        files = [table.sample(options.most_rows) for table in read(options.tables)]
        return [*files, *tables.generated_tables(), tables.continuous(options.rows // 10)]

    return {
        "peers": lambda: on(partial(speed.beside_peers, patience=options.patience), timed()),
        "scaling": lambda: speed.scaling(options.rows),
        "startup": speed.startup,
        "forms": forms.beside_arrays,
        "wide": lambda: import_module(
            "benchmarks.wide"
        ).every_call(),  # its peers are slow to import
        "accuracy": lambda: on(
            accuracy.over_seeds, read(options.tables), tables.generated_tables()
        ),
        "smoothing": lambda: on(accuracy.smoothing, read(options.tables), read(options.uci)),
        "breiman": lambda: on(accuracy.breiman, read(options.uci)),
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--tables", type=Path, help="a folder of CSV files, target last, besides generated data")
    add("--most-rows", type=int, default=8000, help="the most rows of a file to time on")
    add("--rows", type=int, default=1_000_000, help="rows in the largest generated table")
    add("--uci", type=Path, help="a folder of small CSV files for Breiman's protocol")
    add("--patience", type=float, default=4, help="seconds after which an R forest is stopped")
    add("--out", type=Path, default=Path("benchmark.json"), help="other sections in it are kept")
    add("--only", nargs="+", choices=sections(argparse.Namespace()), help="default: all")
    options = parser.parse_args()
    for folder in filter(None, [options.tables, options.uci]):
        if not any(folder.glob("*.csv*")):
            parser.error(f"there is no CSV file in {folder}")

    for name, section in sections(options).items():
        if name in (options.only or [name]):
            rows = []
            for row in section():
                rows.append(
                    json.loads(json.dumps(row), parse_float=lambda x: float(f"{float(x):.5g}"))
                )
                print(name, rows[-1], flush=True)
            results = json.loads(options.out.read_text()) if options.out.exists() else {}
            results |= {"machine": machine(), name: rows}
            options.out.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
