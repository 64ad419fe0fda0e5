"""The playground shows what plain.py computes."""

import pytest
from playwright.sync_api import expect

from rf_tutorial.browser.playground import PATTERNS, Playground, make_points
from site_support import LOADING, PHONE, url_of


def wait_for(page, words):
    expect(page.locator(".rf-caption")).to_contain_text(words, timeout=LOADING)


def errors_shown(page):
    return [page.locator(f"output[name={name}]").inner_text() for name in ["oob", "test"]]


def computed(pattern, n_trees, seed=0, **settings):
    playground = Playground(make_points(pattern, seed), **settings)
    return [playground.add_tree() for _ in range(n_trees)]


def errors_of(step):
    errors = step["oob_error"], step["test_error"]
    return ["none" if error is None else f"{error:.1%}" for error in errors]


def colour_at(page, across, up):
    "Whether the picture is more blue or more orange there."
    read = """(canvas, [x, y]) => [...canvas.getContext("2d")
        .getImageData(x * canvas.width, (1 - y) * canvas.height, 1, 1).data]"""
    red, _, blue, _ = page.locator(".rf-field").evaluate(read, [across, up])
    return "blue" if blue > red + 30 else "orange" if red > blue + 30 else "neither"


def test_each_setting_reaches_the_forest_and_a_tree_can_be_picked(page, faults):
    page.goto(url_of("playground.ipynb"))
    options = page.eval_on_selector_all("[name=pattern] option", "all => all.map(o => o.value)")
    assert options == [*PATTERNS, ""]
    wait_for(page, "The vote of 50 trees")
    assert errors_shown(page) == errors_of(computed("wave", 50)[-1])
    assert (colour_at(page, 0.2, 0.05), colour_at(page, 0.2, 0.95)) == ("blue", "orange")

    # Each change comes while the last forest is still growing.
    page.get_by_label("Data", exact=True).select_option("spiral")
    page.get_by_role("button", name="Fresh points").click()
    page.locator("[name=depth]").fill("3")
    page.locator("[name=columns]").select_option("2")
    page.locator("[name=trees]").fill("7")
    wait_for(page, "The vote of 7 trees")
    steps = computed("spiral", 7, seed=1, max_depth=3, max_features=2)
    assert errors_shown(page) == errors_of(steps[-1])
    expect(page.locator(".rf-grove canvas")).to_have_count(7)

    picture = "canvas => canvas.toDataURL()"
    vote = page.locator(".rf-field").evaluate(picture)
    page.get_by_role("radio", name="Tree 3").check()
    wait_for(page, f"Tree 3: {len(steps[2]['boxes'])} leaves, and {steps[2]['tree_error']:.1%}")
    assert page.locator(".rf-field").evaluate(picture) != vote

    page.get_by_label("Bootstrap the rows").uncheck()
    wait_for(page, "The vote of 7 trees")
    assert errors_shown(page)[0] == "none"
    assert not faults


def stroke_by_mouse(page, places):
    page.mouse.move(*places[0])
    page.mouse.down()
    page.mouse.move(*places[-1], steps=len(places))
    page.mouse.up()


def stroke_by_touch(page, places):
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart"] + ["touchMove"] * (len(places) - 1)
    for kind, (x, y) in zip(kinds, places, strict=True):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("stroke", [stroke_by_mouse, stroke_by_touch])
def test_painted_points_grow_a_forest(page, faults, stroke):
    page.set_viewport_size(PHONE)
    page.goto(url_of("playground.ipynb"))
    page.locator("[name=trees]").fill("20")
    page.locator("[name=columns]").select_option("2")
    page.get_by_role("button", name="Clear").click()
    wait_for(page, "Drag on the square")

    for colour, across in [("Blue", 0.2), ("Orange", 0.8)]:
        page.get_by_label(colour).check()
        page.locator(".rf-field").scroll_into_view_if_needed()
        box = page.locator(".rf-field").bounding_box()
        x = box["x"] + across * box["width"]
        stroke(page, [(x, box["y"] + step / 12 * box["height"]) for step in range(2, 11)])
    wait_for(page, "The vote of 20 trees")
    assert (colour_at(page, 0.05, 0.5), colour_at(page, 0.95, 0.5)) == ("blue", "orange")
    assert errors_shown(page)[1] == "0.0%"

    page.get_by_role("button", name="Undo").click()
    wait_for(page, "The vote of 20 trees")
    assert colour_at(page, 0.95, 0.5) == "blue"

    page.get_by_role("button", name="Clear").click()
    for key in ["ArrowUp", "Space", "ArrowLeft", "Space"]:
        page.locator(".rf-field").press(key)
    wait_for(page, "on 2 training points")
    assert not faults
