"""The compiled cache follows the engine's source, and the package imports without the compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import rf_tutorial

HELPER = "from .jit import inline\n\n@inline\ndef answer():\n    return {}\n"
KERNEL = """
from .helper import answer
from .jit import kernel

@kernel
def ask():
    return answer()
"""


def run(program, folder, **variables):
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"} | variables
    command = [sys.executable, "-c", program]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=True
    )


def test_an_edit_to_an_inlined_helper_drops_the_cache(tmp_path):
    engine = tmp_path / "engine"
    engine.mkdir()
    shutil.copy(Path(rf_tutorial.__file__).parent / "engine/jit.py", engine)
    (engine / "asking.py").write_text(KERNEL)
    seen = []
    for answer in (1, 1, 2):
        (engine / "helper.py").write_text(HELPER.format(answer))
        program = "from engine.asking import ask; print(ask())"
        done = run(program, tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "cache"))
        seen.append((int(done.stdout), "compiling" in done.stderr))
    assert seen == [(1, True), (1, False), (2, True)]


def test_the_package_imports_with_the_compiler_off(tmp_path):
    program = "from rf_tutorial.engine.grow import _grow; print(type(_grow).__name__)"
    assert run(program, tmp_path, NUMBA_DISABLE_JIT="1").stdout.strip() == "function"
