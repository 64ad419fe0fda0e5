"""Runs for `python -m rf_tutorial`."""

from rf_tutorial.cli.commands import main

if __name__ == "__main__":
    main()
