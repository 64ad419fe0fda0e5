"""A random forest, built step by step in a course of notebooks."""

__version__ = "0.1.0"
