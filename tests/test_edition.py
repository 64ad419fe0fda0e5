"""The learner's edition: what it holds, and that it runs in a real kernel."""

import posixpath
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from rf_tutorial.cli.cells import directives, find_exercises
from rf_tutorial.cli.lab import copy_course, course_files
from support import CHAPTERS, cells

NOTE = "This check now gives a different answer"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    copy_course(course_files(), folder)
    return folder


@pytest.fixture(scope="module")
def editions(folder):
    paths = folder.rglob("*.ipynb")
    return {path.relative_to(folder).as_posix(): nbformat.read(path, 4) for path in paths}


def run(folder, name, edit=("", "")):
    "Run all of a chapter after one edit to its code, and return all that it printed."
    notebook = nbformat.read(folder / f"course/{name}.ipynb", as_version=4)
    for cell in notebook.cells:
        cell.source = re.sub(*edit, cell.source)
    NotebookClient(notebook, timeout=600).execute(cwd=folder / "course")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return "".join(output.get("text", "") for output in outputs)


def test_every_notebook_is_valid_and_has_no_markup_for_other_tools(editions):
    for path, notebook in editions.items():
        nbformat.validate(notebook)
        for cell in notebook.cells:
            assert not directives(cell) and not re.search("^:::", cell.source, re.M), path


def test_every_link_leads_to_a_file_and_a_cell_of_the_copy(editions, folder):
    broken = []
    for path, notebook in editions.items():
        prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), file))
            ids = [cell.id for cell in editions[target].cells] if target in editions else []
            if not (folder / target).exists() or anchor not in ["", *(f"cell-id={i}" for i in ids)]:
                broken.append(f"{path}: {file}#{anchor}")
    assert not broken


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_explains_itself_and_keeps_its_solutions_as_text(editions, name):
    path = f"course/{name}.ipynb"
    edition, source = editions[path].cells, cells(path)
    assert "pip install" in edition[1].source and "from the top" in edition[1].source

    folded = [cell.source for cell in edition if cell.metadata.get("jupyter")]
    assert folded and all(text.startswith("# ") for text in folded)
    assert not any(text.startswith("# Supporting code") for text in folded), "Add a code-summary."

    by_id = {cell.id: cell for cell in edition}
    for exercise in find_exercises(source):
        solution = by_id[source[exercise.solution]["id"]]
        assert solution.cell_type == "markdown" and solution.source.startswith("<details>")


# Every chapter's code runs in test_chapters.py; these add the kernel and the first cell.
@pytest.mark.parametrize("name", ["01_data", "07_forest", "12_explaining"])
def test_a_chapter_runs_as_it_comes(folder, name):
    printed = run(folder, name)
    assert NOTE not in printed and "Not yet" not in printed
    assert printed.count("Not tried yet") == len(find_exercises(cells(f"course/{name}.ipynb")))


def test_a_learner_who_changes_the_impurity_is_told_and_can_go_on(folder):
    printed = run(folder, "02_split", edit=(r"(?s)(def gini\(.*?\n    return )", r"\g<1>2 * "))
    assert NOTE in printed and "you have changed `gini`" in printed
    assert "Not tried yet" in printed.rpartition(NOTE)[2]


def test_the_copy_holds_the_files_that_its_pages_read():
    assert Path("reference/performance.json") in course_files()
