"""Measuring time and memory."""

import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Any


def seconds(call: Callable[[], object]) -> float:
    start = perf_counter()
    call()
    return perf_counter() - start


def best_time(call: Callable[[], object], budget: float = 2, first: float | None = None) -> float:
    """The quickest of as many calls as start within `budget` seconds."""
    times = [seconds(call) if first is None else first]
    while sum(times) < budget and len(times) < 200:
        times.append(seconds(call))
    return min(times)


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def time_and_memory(call: Callable[[], object]) -> tuple[float, float]:
    """Seconds taken, and the rise of the process's resident memory at its peak, in MB (Linux)."""
    Path("/proc/self/clear_refs").write_text("5")  # forget the earlier peak
    before = _megabytes("VmRSS")
    return seconds(call), _megabytes("VmHWM") - before


def in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call `function` where no other library has left threads or freed memory behind."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
