"""Exercises run in the page, on the real Pyodide."""

import pytest
from playwright.sync_api import expect

from rf_tutorial.cli.cells import code_of, find_exercises, solution_text
from rf_tutorial.cli.website.runtime import missing_in_browser
from rf_tutorial.exercise import BLANK, CORRECT
from site_support import CHAPTERS, LOADING, url_of
from support import cells

FOREST = [
    name for name in CHAPTERS if int(name.removeprefix("course/")[:2]) in {2, 3, *range(5, 10)}
]
TREE = "course/03_tree.ipynb"


def exercises(notebook):
    "The check, blank and solution cells of each exercise, by the name of its check."
    found = cells(notebook)
    return {name: [found[at] for at in positions] for name, *positions in find_exercises(found)}


def missing(exercise):
    return missing_in_browser("\n".join(map(code_of, exercise)))


def run(cell, code=None):
    "Press Run, and return the verdict."
    if code is not None:
        cell.locator("textarea").fill(code)
    cell.get_by_role("button", name="Run").click()
    cell.locator(".rf-verdict:not([data-state=running])").wait_for(timeout=LOADING)
    return cell.locator(".rf-verdict").inner_text()


@pytest.fixture
def cell(page):
    page.goto(url_of(TREE))
    return page.locator(".rf-attempt").first


@pytest.mark.parametrize("notebook", FOREST)
def test_every_exercise_that_builds_the_forest_stands_alone(notebook):
    needs = {name: missing(exercise) for name, exercise in exercises(notebook).items()}
    assert needs and not any(needs.values()), needs


@pytest.mark.parametrize("notebook", list(filter(exercises, CHAPTERS)))
def test_each_exercise_runs_or_says_that_it_needs_the_notebook(page, faults, notebook):
    every = exercises(notebook).values()
    runnable = [exercise for exercise in every if not missing(exercise)]
    page.goto(url_of(notebook))
    expect(page.locator(".rf-attempt textarea")).to_have_count(len(runnable))
    expect(page.locator(".rf-needs-notebook")).to_have_count(len(every) - len(runnable))
    for cell, (_, blank, solution) in zip(page.locator(".rf-attempt").all(), runnable, strict=True):
        assert cell.locator("textarea").input_value() == code_of(blank)
        assert run(cell) == BLANK
        *given, call = code_of(blank).splitlines()
        assert run(cell, "\n".join([*given, solution_text(solution), call])).endswith(CORRECT)
        expect(cell.locator(".rf-verdict")).to_have_attribute("data-state", "correct")
    assert not faults


def test_python_loads_on_first_use_and_says_so(page, cell):
    held = []
    page.context.route("**/python/sizes.json", lambda route: held.append(route))
    page.reload(wait_until="networkidle")
    assert not held and not page.workers
    cell.get_by_role("button", name="Run").click()
    expect(cell.locator(".rf-verdict")).to_contain_text("Loading Python")


def test_a_failed_download_is_reported_and_can_be_tried_again(page, cell):
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=404), times=1)
    assert "pyodide.asm.wasm was not found. Press Run to try again" in run(cell)
    assert run(cell) == BLANK


def test_mistakes_get_a_hint_or_their_line(cell):
    wrong = cell.locator("textarea").input_value().replace("    ...", "    return 1")
    assert run(cell, wrong).startswith("Not yet: ")
    assert run(cell, "x = 1\nprint('<b>')\nx / 0").startswith("<b>\nLine 3: x / 0\nZeroDivision")
    assert "RecursionError" in run(cell, "def f(): return sum(f() for _ in [1])\nf()")
    advice = run(cell, "import pandas")
    assert "use the notebook" in advice and "micropip" not in advice


def test_an_endless_loop_can_be_stopped(page, faults, cell):
    def start_looping():
        cell.locator("textarea").fill("while True: pass")
        cell.locator("textarea").press("Shift+Enter")
        expect(cell.locator(".rf-verdict")).to_have_text("Running…")

    assert run(cell) == BLANK
    start_looping()
    cell.get_by_role("button", name="Stop").click()
    expect(cell.locator(".rf-verdict")).to_have_text("Stopped.")
    assert run(cell, "print(6 * 7)") == "42"

    start_looping()
    assert run(page.locator(".rf-attempt").nth(1)) == BLANK
    expect(cell.locator(".rf-verdict")).to_have_text("Stopped.")
    assert not faults


def test_an_attempt_survives_a_reload_until_the_reader_starts_again(page, cell):
    area, other = cell.locator("textarea"), page.locator(".rf-attempt textarea").nth(1)
    blank, other_blank = area.input_value(), other.input_value()
    area.fill("mine = 1")
    page.reload()
    expect(area).to_have_value("mine = 1")
    expect(other).to_have_value(other_blank)

    cell.get_by_role("button", name="Start again").click()
    expect(area).to_have_value(blank)
    area.press("ControlOrMeta+z")
    expect(area).to_have_value("mine = 1")


def test_the_editor_indents_and_does_not_trap_the_keyboard(page, cell):
    area, button = cell.locator("textarea"), cell.get_by_role("button", name="Run")
    area.focus()
    page.keyboard.press("Tab")
    expect(button).to_be_focused()

    area.fill("")
    page.keyboard.type("if x:\ny\n")
    for key in ["Shift+Tab", "z", "Enter", "Tab", "w", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(area).to_have_value("if x:\n    y\nz\n    w")
    expect(button).to_be_focused()


def test_without_scripts_an_exercise_still_reads(browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(url_of(TREE))
        _, blank, _ = next(iter(exercises(TREE).values()))
        assert page.locator(".rf-attempt code").first.text_content() == code_of(blank)
