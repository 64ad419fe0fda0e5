"""Measure rf_tutorial beside other forests, and write the results as JSON. Needs Linux."""

import argparse
import json
import os
import platform
import re
from collections.abc import Callable, Iterable
from datetime import date
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path
from typing import Any

import psutil

from benchmarks import accuracy, peers, speed, tables, wide

PACKAGES = {
    "rf_tutorial",
    "numba",
    "numpy",
    "pandas",
    "scikit-learn",
    "scikit-learn-intelex",
    "ydf",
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
    def given() -> Iterable[tables.Table]:
        return tables.read_tables(options.tables) if options.tables else tables.generated_tables()

    def small() -> Iterable[tables.Table]:
        return tables.read_tables(options.uci) if options.uci else []

    def on_each_table(
        measure: Callable[[tables.Table], Iterable[speed.Row]],
    ) -> Iterable[speed.Row]:
        return chain.from_iterable(map(measure, chain(given(), [tables.continuous(options.rows)])))

    return {
        "peers": lambda: on_each_table(lambda table: speed.beside_peers(table, options.patience)),
        "scaling": lambda: speed.scaling(options.rows),
        "startup": speed.startup,
        "importance": lambda: on_each_table(speed.importance),
        "wide": wide.every_call,
        "accuracy": lambda: on_each_table(accuracy.over_seeds),
        "smoothing": lambda: chain.from_iterable(map(accuracy.smoothing, chain(given(), small()))),
        "breiman": lambda: chain.from_iterable(map(accuracy.breiman, small())),
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--tables", type=Path, help="a folder of CSV files, target last (default: generated data)")
    add("--rows", type=int, default=1_000_000, help="rows in the large generated table")
    add("--uci", type=Path, help="a folder of small CSV files for Breiman's protocol")
    add("--patience", type=float, default=30, help="seconds after which an R forest is stopped")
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
