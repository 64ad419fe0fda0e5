"""Someone who has only the site can get the package and the notebooks."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest

from rf_tutorial.cli.cells import code_of
from rf_tutorial.cli.lab import course_files
from site_support import CHAPTERS, url_of
from support import NBS, ROOT

edition = cache(lambda: course_files(NBS))


def download(page, notebook, link):
    page.goto(url_of(notebook))
    with page.expect_download() as started:
        page.get_by_role("link", name=link).first.click()
    return started.value


@pytest.mark.parametrize("notebook", [CHAPTERS[2], "studies/iris.ipynb"])
def test_a_page_hands_out_the_learners_edition(page, notebook):
    file = download(page, notebook, "Download this notebook").path()
    assert file.read_bytes() == edition()[Path(notebook)]


def test_the_performance_page_runs_with_no_file_beside_it(page, tmp_path):
    file = download(page, "reference/performance.ipynb", "Download this notebook").path()
    cells = [code_of(cell) for cell in json.loads(file.read_bytes())["cells"]]
    reading = next(code for code in cells if "performance.json" in code)
    subprocess.run([sys.executable, "-c", reading], cwd=tmp_path, check=True)


def test_the_landing_page_offers_the_whole_package_and_names_it_in_its_command(page):
    wheel = download(page, "index.ipynb", "the package")
    assert wheel.suggested_filename in page.locator("#run-it-yourself pre").first.inner_text()
    with ZipFile(wheel.path()) as archive:
        shipped = set(archive.namelist())
    modules = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("rf_tutorial/**/*.py")}
    chapters = {f"rf_tutorial/nbs/{chapter}" for chapter in CHAPTERS}
    assert not (modules | chapters | {"rf_tutorial/data/iris.csv"}) - shipped
