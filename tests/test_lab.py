"""`python -m rf_tutorial lab`, with the real JupyterLab and a real kernel."""

import json
import os
import subprocess
import sys
import time

import nbformat
import pytest
from nbclient import NotebookClient

from support import NOTEBOOKS, check_slider, count_sliders

OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    # These three keep JupyterLab from asking other hosts for news, updates and extensions.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@pytest.fixture
def with_slider():
    "The first chapter that has a slider."
    return next(name for name in NOTEBOOKS if name.startswith("course/") and count_sliders(name))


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


def test_a_slider_moves_in_jupyterlab(lab, page, chapter):
    page.set_default_timeout(90_000)
    # JupyterLab draws only the cells that are in view.
    page.set_viewport_size({"width": 1200, "height": 12_000})
    page.goto(f"{lab['url']}lab/tree/{chapter}?token={lab['token']}")
    slider = page.locator(".rf-slider").first
    slider.wait_for()
    check_slider(slider)


@pytest.mark.usefixtures("lab")
def test_a_copied_chapter_runs_in_a_kernel(folder, chapter):
    path = folder / "rf_course" / chapter
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=300).execute(cwd=path.parent)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert any("rf-slider" in output.get("data", {}).get("text/html", "") for output in outputs)
    assert any("Not tried yet" in output.get("text", "") for output in outputs)
