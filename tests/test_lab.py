"""`python -m rf_tutorial lab`, with the real JupyterLab in a real browser."""

import json
import os
import re
import subprocess
import sys
import time

import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from playwright.sync_api import expect

from rf_tutorial.cli.edition import learners_edition
from support import NBS, NOTEBOOKS, check_slider, count_sliders

OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port",
    "0",
    # These three keep JupyterLab from asking other hosts for news, updates and extensions.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("learner")


@pytest.fixture(scope="module")
def lab(folder):
    "Start the command as a new user, and give the server's own record of its address."
    homes = {f"JUPYTER_{kind}_DIR": str(folder / kind) for kind in ["CONFIG", "DATA", "RUNTIME"]}
    command = [sys.executable, "-m", "rf_tutorial", "lab", *OPTIONS]
    server = subprocess.Popen(command, cwd=folder, env=os.environ | homes)
    try:
        deadline = time.monotonic() + 120
        # Jupyter writes its launch page just after the record.
        while not list(folder.glob("RUNTIME/jpserver-*-open.html")):
            assert server.poll() is None and time.monotonic() < deadline, "JupyterLab did not start"
            time.sleep(0.2)
        yield json.loads(next(folder.glob("RUNTIME/jpserver-*.json")).read_bytes())
    finally:
        server.terminate()
        server.wait(60)


def visit(page, lab, notebook, height):
    page.set_default_timeout(90_000)
    page.set_viewport_size({"width": 1200, "height": height})
    page.goto(f"{lab['url']}lab/tree/{notebook}?token={lab['token']}&reset")


def test_the_value_of_an_option_is_not_taken_for_the_folder(lab, folder):
    assert lab["root_dir"] == str(folder / "rf_course") and not (folder / "0").exists()


def test_a_slider_moves_and_a_solution_opens_at_a_click(lab, page):
    chapter = next(name for name in NOTEBOOKS if name.startswith("course/") and count_sliders(name))
    visit(page, lab, chapter, height=24_000)  # JupyterLab draws only the cells that are in view.
    slider = page.locator(".rf-slider").first
    slider.wait_for()
    check_slider(slider)

    solution = page.locator("details", has=page.locator("summary", has_text="Solution")).first
    expect(solution.locator("pre")).to_be_hidden()
    solution.locator("summary").click()
    expect(solution.locator("pre")).to_contain_text("return")


def test_a_link_to_a_section_opens_at_that_section(lab, page, folder):
    course = folder / "rf_course"
    chapter = "course/05_bootstrap.ipynb"
    sources = {chapter: json.loads((NBS / chapter).read_bytes())}
    link = new_markdown_cell(f"[Jump]({chapter}#exercises)")
    sources["link.ipynb"] = new_notebook(cells=[link], metadata=sources[chapter]["metadata"])
    (course / "link.ipynb").write_text(json.dumps(learners_edition("link.ipynb", sources)))

    visit(page, lab, "link.ipynb", height=900)
    page.get_by_role("link", name="Jump").click()
    heading = page.locator(".jp-Notebook h2", has_text=re.compile("^Exercises"))
    expect(heading).to_be_in_viewport(timeout=60_000)
