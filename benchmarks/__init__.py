"""Timing and accuracy beside other forest libraries: `python -m benchmarks --help`."""
