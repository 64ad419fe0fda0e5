"""What the test files share."""

import json
from pathlib import Path

from rf_tutorial.cli.cells import directives

ROOT = Path(__file__).resolve().parents[1]
NBS = ROOT / "nbs"
NOTEBOOKS = sorted(
    path.relative_to(NBS).as_posix()
    for path in NBS.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)


CHAPTERS = [Path(name).stem for name in NOTEBOOKS if name.startswith("course/")]


def cells(notebook):
    return json.loads((NBS / notebook).read_bytes())["cells"]


def is_hidden(cell):
    "Does the site leave the code of `cell` off the page?"
    found = directives(cell)
    turned_off = "false" in (found.get("echo"), found.get("include"))
    return turned_off or not found.keys().isdisjoint({"export", "exporti", "hide"})


def count_sliders(notebook):
    outputs = [output for cell in cells(notebook) for output in cell.get("outputs", [])]
    html = "".join("".join(output.get("data", {}).get("text/html", "")) for output in outputs)
    return html.count('<div class="rf-slider"')


def check_slider(slider):
    "Each control must change the picture, first by keyboard and then by mouse."

    def picture():
        shown = slider.locator("img:visible")
        assert shown.count() == 1
        return shown.get_attribute("src")

    controls = slider.locator("input").all()
    assert controls
    for control in controls:
        control.press("Home")
        first = picture()
        control.press("ArrowRight")
        assert picture() != first, "an arrow key did not change the figure"
        control.press("Home")
        assert picture() == first
        box = control.bounding_box()
        control.click(position={"x": box["width"] - 3, "y": box["height"] / 2})
        assert control.input_value() == control.get_attribute("max")
        assert picture() != first, "a click did not change the figure"
