"""A reader who has only a chapter's page has all that the chapter needs."""

import ast

import pytest

import rf_tutorial
from rf_tutorial.cli.cells import code_of, directives, find_exercises
from rf_tutorial.exercise import Check
from support import CHAPTERS, cells, is_hidden

FOR_CHAPTERS = {"plots", "look", "slider", "exercise"}
FROM_CHAPTERS = {
    directives(cell).get("default_exp")
    for name in CHAPTERS
    for cell in cells(f"course/{name}.ipynb")
}
ALLOWED = {"rf_tutorial"} | {f"rf_tutorial.{module}" for module in FOR_CHAPTERS | FROM_CHAPTERS}

pytestmark = pytest.mark.parametrize("name", CHAPTERS)


def imports(name):
    "The dotted name of everything that a chapter imports from the package."
    code = "\n".join(map(code_of, cells(f"course/{name}.ipynb")))
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            paths = [start + alias.name for alias in node.names]
            yield from (path for path in paths if path.split(".")[0] == "rf_tutorial")


def is_public(path):
    module, _, last = path.rpartition(".")
    if module == "rf_tutorial":
        return path in ALLOWED or last in rf_tutorial.__all__
    return path in ALLOWED or (module in ALLOWED and not last.startswith("_"))


def test_no_cell_is_hidden(name):
    assert not [code_of(cell)[:60] for cell in cells(f"course/{name}.ipynb") if is_hidden(cell)]


def test_nothing_comes_from_the_internals(name):
    assert not [path for path in imports(name) if not is_public(path)]


def test_the_visible_code_runs_from_top_to_bottom(name, chapter):
    names, exercises = chapter(name), find_exercises(cells(f"course/{name}.ipynb"))
    assert exercises and all(isinstance(names[exercise.name], Check) for exercise in exercises)


def test_no_other_cell_needs_a_solution(name):
    "In the learner's edition and on the site, a solution is text."
    page = cells(f"course/{name}.ipynb")
    solutions = {exercise.solution for exercise in find_exercises(page)}
    used, defined = set(), set()
    for position, cell in enumerate(page):
        tree = ast.parse(code_of(cell))
        if position in solutions:
            defined |= {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
        else:
            used |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assert defined and not defined & used
