"""The package as a user installs it: with no extras, in an empty environment, elsewhere."""

import os
import subprocess
import sys

import pytest

from rf_tutorial.cli.lab import course_files
from support import NBS, ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]
HIDDEN = {"PYTHONPATH", "VIRTUAL_ENV", "NUMBA_CACHE_DIR", "DISPLAY"}


def install(source, folder):
    "Install `source` in a new environment, and return a function that runs its commands."
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([*UV, "venv", "--python", sys.executable, "venv"], cwd=folder, check=True)
    subprocess.run([*UV, "pip", "install", "--python", "venv", source], cwd=folder, check=True)
    env = {name: value for name, value in os.environ.items() if name not in HIDDEN}

    def run(program, *arguments):
        command = [scripts / program, *arguments]
        return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)

    return run


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # This builds the wheel from the source archive, and so tests both.
    subprocess.run([*UV, "build", "--out-dir", folder], cwd=ROOT, check=True)
    return install(next(folder.glob("*.whl")), folder)


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    "Installs the last commit, not the files as they are now."
    return install(f"git+{ROOT.as_uri()}", tmp_path_factory.mktemp("git"))


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_every_module_of_every_sub_package_is_installed(request, source):
    paths = [path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("rf_tutorial/**/*.py")]
    modules = [".".join(path.parts) for path in paths if not path.name.startswith("__")]
    assert "rf_tutorial.engine.grow" in modules
    # Found, not imported: the site's builder needs an extra.
    script = f"""import importlib.util, rf_tutorial
for module in {modules}: assert importlib.util.find_spec(module), module
print(len(rf_tutorial.load_iris()))"""
    job = request.getfixturevalue(source)("python", "-c", script)
    assert job.stdout.strip() == "150", job.stderr


def test_the_main_job_runs(from_wheel):
    job = from_wheel("python", "-m", "rf_tutorial")
    assert job.returncode == 0, job.stderr
    for word in ["iris", "titanic", "scikit-learn", "oob", "permutation"]:
        assert word in job.stdout.lower()


def test_the_wheel_holds_the_whole_course_and_names_the_lab_extra(from_wheel, tmp_path):
    lab = from_wheel("python", "-m", "rf_tutorial", "lab", tmp_path)
    assert lab.returncode == 1 and '".[lab]"' in lab.stderr and "Traceback" not in lab.stderr
    copies = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.relative_to(tmp_path): path.read_bytes() for path in copies} == course_files(NBS)


def test_the_test_command_names_its_extra(from_wheel):
    test = from_wheel("nbdev_test")
    assert test.returncode == 1 and '".[test]"' in test.stderr and "Traceback" not in test.stderr


def test_importing_the_package_loads_no_plotting_or_notebook_tools(from_wheel):
    loaded = from_wheel("python", "-c", "import sys, rf_tutorial; print(*sys.modules)")
    modules = set(loaded.stdout.split())
    assert "rf_tutorial" in modules, loaded.stderr
    assert not modules & {"matplotlib", "seaborn", "nbdev", "IPython"}
