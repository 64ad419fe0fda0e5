"""Run the code that a page shows, as a reader who copies it from top to bottom would."""

import ast
import linecache
import os
from contextlib import suppress
from unittest import mock

import matplotlib.pyplot as plt
from IPython.display import display

from rf_tutorial.cli.cells import code_of
from support import cells, is_hidden


def run_page(name, edit=None, until=None):
    """The names that the visible code of a chapter ("03_tree") or page ("studies/iris") defines.

    `edit=(old, new)` first replaces text that the code holds once; the page's own assertions may
    then fail. `until="name"` stops after the first cell that defines that name.
    """
    notebook = f"{name}.ipynb" if "/" in name else f"course/{name}.ipynb"
    sources = [code_of(cell) for cell in cells(notebook) if not is_hidden(cell)]
    if edit:
        count = sum(source.count(edit[0]) for source in sources)
        assert count == 1, f"{notebook} holds {edit[0]!r} {count} times"
        sources = [source.replace(*edit) for source in sources]
    forgiven = [AssertionError] if edit else []
    names = {"__name__": "__main__", "display": display}
    plt.switch_backend("agg")
    with (
        plt.rc_context(),
        mock.patch.dict(os.environ, IN_TEST="1"),
        mock.patch("matplotlib.pyplot.show"),
    ):
        for position, source in enumerate(sources):
            file = f"{notebook}, visible cell {position}"
            linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
            for statement in ast.parse(source).body:
                with suppress(*forgiven):
                    exec(compile(ast.Module([statement], []), file, "exec"), names)
            plt.close("all")
            if until in names:
                break
    assert until is None or until in names, f"{notebook} never defines {until}"
    return names
