"""Mistakes in the notebooks that nbdev lets pass in silence."""

import re
import shutil
import subprocess
import sys
from collections import Counter

import nbformat
import pytest
from nbclient import NotebookClient
from nbdev.test import nb_test_cells

from support import NBS, NOTEBOOKS, ROOT, cells, is_hidden


def sources(notebook):
    return ["".join(cell["source"]) for cell in cells(notebook) if cell["cell_type"] == "code"]


def test_the_package_is_exactly_what_the_notebooks_export(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(NBS, tmp_path / "nbs")
    (tmp_path / "rf_tutorial").mkdir()
    for hand_written in ["__init__.py", "__main__.py"]:
        shutil.copy(ROOT / "rf_tutorial" / hand_written, tmp_path / "rf_tutorial")
    export = "from nbdev.doclinks import nbdev_export; nbdev_export()"
    subprocess.run([sys.executable, "-c", export], cwd=tmp_path, check=True)

    def modules(root):
        return {
            str(path.relative_to(root)): path.read_text("utf-8")
            for path in root.glob("rf_tutorial/**/*.py")
        }

    fresh, kept = modules(tmp_path), modules(ROOT)
    orphans = kept.keys() - fresh.keys()
    assert not orphans, f"No notebook exports these, so delete them: {sorted(orphans)}"
    stale = [name for name in fresh if fresh[name] != kept.get(name)]
    assert not stale, f"Run nbdev-export; these are out of date: {stale}"


def test_no_two_notebooks_export_one_module():
    code = "\n".join(source for notebook in NOTEBOOKS for source in sources(notebook))
    modules = Counter(re.findall(r"^#\| default_exp (\S+)", code, re.MULTILINE))
    assert modules and not [module for module, count in modules.items() if count > 1]


def test_nbdev_test_skips_no_cell():
    for notebook in NOTEBOOKS:
        assert not any(part.startswith("_") for part in notebook.split("/")), notebook
        assert len(nb_test_cells(NBS / notebook, ["notest"])) == len(sources(notebook)), notebook


def test_the_title_cell_holds_nothing_that_the_site_would_drop():
    for notebook in NOTEBOOKS:
        title = "".join(cells(notebook)[0]["source"]).strip()
        assert re.fullmatch(r"# .+\n\n> .+", title), notebook


def test_the_stored_api_reference_matches_the_docstrings():
    def text(notebook):
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        return [output.data["text/markdown"] for output in outputs if "data" in output]

    notebook = nbformat.read(NBS / "reference/api.ipynb", as_version=4)
    stored = text(notebook)
    fresh = text(NotebookClient(notebook).execute())
    assert stored == fresh != [], "Refresh it: nbdev_test nbs/reference/api.ipynb --save"


def test_stored_outputs_hold_no_warning_error_or_notice():
    for notebook in NOTEBOOKS:
        for output in (output for cell in cells(notebook) for output in cell.get("outputs", [])):
            assert output["output_type"] != "error" and output.get("name") != "stderr", notebook


@pytest.mark.parametrize("directive", ["export", "export plain", "hide", "echo: false", "exports"])
def test_each_way_to_hide_a_cell_is_noticed(directive):
    cell = {"cell_type": "code", "source": f"#| {directive}\nimport re"}
    assert is_hidden(cell) == (directive != "exports")
