"""Search puts a definition first."""

import re

import pytest
from playwright.sync_api import expect

import rf_tutorial
from rf_tutorial import plots
from site_support import CHAPTERS, PHONE, url_of
from support import cells

GLOSSARY = "\n".join("".join(cell["source"]) for cell in cells("reference/glossary.ipynb"))
TERMS = re.findall(r"^\*\*(.+?)\.\*\*", GLOSSARY, re.MULTILINE)
NAMES = [
    name
    for owner in [rf_tutorial, plots]
    for name in owner.__all__
    if callable(getattr(owner, name))
]


def open_search(page, notebook="index.ipynb"):
    page.goto(url_of(notebook))
    page.locator(".rf-open-search:visible").first.click()
    return page.get_by_role("textbox", name="Search the course")


def first_result(page):
    return page.locator(".rf-search li a").first


def test_every_term_and_public_name_finds_its_definition_first(page):
    assert len(TERMS) > 50 and len(NAMES) > 20
    box = open_search(page)
    for name in TERMS + NAMES:
        box.fill(name)
        expect(first_result(page).locator("strong")).to_have_text(name.replace("'", "’"))
        place = "glossary" if name in TERMS else "api"
        assert f"reference/{place}.html#" in first_result(page).get_attribute("href"), name


@pytest.mark.parametrize(
    ("query", "where", "opening"),
    [
        ("Gini", "reference/glossary", "Gini impurity"),
        ("out of bag", "reference/glossary", "Out-of-bag"),
        ("max_features", "reference/api", "max_features"),
        ("RandomForestClassifier", "reference/api", "RandomForestClassifier"),
        ("forest.predict_proba()", "reference/api", "predict_proba"),
        ("in_bag_counts", "course/05_bootstrap", "rf_tutorial/bootstrap.py"),
    ],
)
def test_enter_goes_to_the_definition(page, faults, query, where, opening):
    box = open_search(page, CHAPTERS[0])
    box.fill(query)
    box.press("Enter")
    page.wait_for_url(f"{url_of(where)}#*")
    expect(page.locator(":target")).to_be_in_viewport()
    assert page.locator(":target").inner_text().strip().startswith(opening)
    assert not faults


def test_the_index_is_fetched_once_and_no_results_waits_for_it(page):
    held = []
    page.route("**/search.json", lambda route: held.append(route))
    open_search(page).press_sequentially("forest")
    expect(page.locator(".rf-search p")).to_have_text("Loading the index…")
    held[0].continue_()
    expect(first_result(page)).to_be_visible()
    page.keyboard.type(" zzzz")
    expect(page.locator(".rf-search p")).to_have_text("No results.")
    assert len(held) == 1


def test_on_a_phone_prose_is_found_and_shown_without_code(page):
    page.set_viewport_size(PHONE)
    open_search(page).fill("numpy")
    expect(first_result(page)).to_be_in_viewport()
    assert "import numpy" not in page.locator(".rf-search ol").inner_text()
    page.keyboard.press("ArrowDown")
    expect(first_result(page)).to_be_focused()
