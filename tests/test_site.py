"""The pages of the site, as a reader's browser meets them."""

import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from rf_tutorial.cli.cells import directives
from site_support import CHAPTERS, PAGES, PHONE, SITE, html_of, site_address, url_of
from support import ROOT, cells, check_slider, count_sliders


def file_at(url):
    path = ROOT / unquote(urlsplit(url).path).lstrip("/")
    return path / "index.html" if path.is_dir() else path


@cache
def anchors(path):
    return set(map(unescape, re.findall(r'\sid="([^"]*)"', path.read_text("utf-8"))))


def link_faults(page):
    for link in set(page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)")):
        address, target = urlsplit(link), file_at(link)
        if address.hostname != "127.0.0.1":
            continue
        if not link.startswith(site_address()) or not target.is_file():
            yield f"broken link: {link}"
        elif address.fragment and unquote(address.fragment) not in anchors(target):
            yield f"broken anchor: {link}"


def image_faults(page, html):
    size = html.stat().st_size
    describe = "all => all.map(img => [img.src.slice(0, 200), img.naturalWidth, img.alt.trim()])"
    for source, width, alt in page.eval_on_selector_all("img", describe):
        if not width:
            yield f"broken image: {source}"
        elif source.startswith(site_address()):
            size += file_at(source).stat().st_size
        if not alt:
            yield f"no alt text: {source}"
    if size >= 1_500_000:
        yield f"the page and its figures take {size:,} bytes"


@pytest.mark.parametrize("notebook", PAGES)
def test_page_is_sound(page, faults, notebook):
    assert page.goto(url_of(notebook)).ok
    faults += link_faults(page)
    faults += image_faults(page, SITE / html_of(notebook))
    if page.locator("span.math").count():
        faults.append(f"maths left as TeX: {page.locator('span.math').all_text_contents()}")

    page.set_viewport_size(PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    if (width := page.evaluate("document.documentElement.scrollWidth")) > 375:
        faults.append(f"{width} pixels wide on a phone")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("notebook", CHAPTERS)
def test_chapter_names_the_file_of_each_export_and_links_to_the_playground(page, notebook):
    page.goto(url_of(notebook))
    taught = sum("exports" in directives(cell) for cell in cells(notebook))
    files = page.locator(".code-with-filename-file").all_text_contents()
    assert len(files) == taught and all((ROOT / file.strip()).is_file() for file in files)
    page.get_by_role("link", name="Open the playground").first.click()
    expect(page).to_have_url(url_of("playground.ipynb"))


def test_sidebar_lists_every_page_with_the_course_first(page):
    page.goto(url_of("index.ipynb"))
    links = page.eval_on_selector_all(".sidebar-link[href]", "all => all.map(a => a.href)")
    listed = [file_at(link) for link in links]
    assert sorted(listed) == sorted(SITE / html_of(notebook) for notebook in PAGES)
    assert listed[1 : len(CHAPTERS) + 1] == [SITE / html_of(chapter) for chapter in CHAPTERS]
    assert not (SITE / "checks").exists()


def test_sidebar_opens_on_the_course_with_the_internals_folded(page):
    page.goto(url_of("index.ipynb"))
    expect(page.locator(".sidebar-link[href*='course/']").first).to_be_in_viewport()
    assert page.locator(".sidebar-link[href*='internals/']:visible").count() == 0
    page.locator("#quarto-sidebar summary", has_text="Internals").press("Enter")
    assert page.locator(".sidebar-link[href*='internals/']:visible").count() > 0

    page.goto(url_of("internals/engine/grow.ipynb"))
    expect(page.locator(".sidebar-link.active")).to_be_visible()


def test_the_first_tab_offers_to_skip_to_the_text(page):
    page.goto(url_of(CHAPTERS[2]))
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Skip to the text")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_text("Download this notebook")


@pytest.mark.parametrize("size", [{"width": 1280, "height": 800}, PHONE], ids=["laptop", "phone"])
def test_the_way_in_is_on_the_first_screen(page, size):
    page.set_viewport_size(size)
    page.goto(url_of("index.ipynb"))
    for name in ["Start with chapter 1", "Open the playground"]:
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)


def test_the_landing_page_links_to_every_chapter_and_study(page):
    page.goto(url_of("index.ipynb"))
    links = page.eval_on_selector_all("main a[href]", "all => all.map(a => a.href)")
    wanted = [notebook for notebook in PAGES if notebook.startswith(("course/", "studies/"))]
    assert not set(map(url_of, wanted)) - set(links)


def test_next_and_previous_follow_the_chapters(page):
    page.goto(url_of("index.ipynb"))
    for chapter in CHAPTERS[:2]:
        page.click(".nav-page-next a")
        expect(page).to_have_url(url_of(chapter))
    page.click(".nav-page-previous a")
    expect(page).to_have_url(url_of(CHAPTERS[0]))


def test_copy_button_copies_the_code(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url_of(CHAPTERS[0]))
    block = page.locator(".code-copy-outer-scaffold:visible").first
    block.hover()
    block.locator(".code-copy-button").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.split() == block.locator("code").inner_text().split() != []


def test_the_course_has_at_least_six_sliders():
    assert sum(map(count_sliders, CHAPTERS)) >= 6


@pytest.mark.parametrize("notebook", list(filter(count_sliders, PAGES)))
def test_sliders_move(page, faults, notebook):
    page.goto(url_of(notebook))
    sliders = page.locator(".rf-slider").all()
    assert len(sliders) == count_sliders(notebook)
    for slider in sliders:
        check_slider(slider)
    assert not faults


@pytest.mark.parametrize("figure", [".rf-slider", ".cell-output-display:has(img.figure-img)"])
def test_a_figure_enlarges_on_a_phone(page, figure):
    page.goto(url_of("course/07_forest.ipynb"))
    assert page.get_by_role("button", name="Enlarge").count() == 0
    page.set_viewport_size(PHONE)
    button = page.locator(f"{figure} + .rf-enlarge:visible").first
    image = button.locator("xpath=preceding-sibling::*[1]").locator("img:visible").first
    button.click()
    assert image.bounding_box()["width"] > 1.25 * PHONE["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    image.click(position={"x": 20, "y": 20})
    assert image.bounding_box()["width"] < PHONE["width"]


def test_on_a_phone_wide_tables_say_that_they_scroll_and_names_stay_whole(page):
    page.set_viewport_size(PHONE)
    page.goto(url_of("reference/from_r.ipynb"))
    expect(page.locator(".rf-scroll-hint:visible").first).to_be_visible()
    describe = """all => all.map(table =>
        [table.scrollWidth > table.clientWidth + 1, !table.previousElementSibling.hidden])"""
    assert all(wide == said for wide, said in page.eval_on_selector_all("main table", describe))
    broken = r"""all => all.filter(code => /^\w+$/.test(code.textContent))
        .filter(code => code.getClientRects().length > 1).map(code => code.textContent)"""
    assert page.eval_on_selector_all("main :not(pre) > code", broken) == []


# The contrast, as WCAG defines it, of each piece of text with the nearest opaque ground behind it.
FAINT_TEXT = """all => {
    const parts = color => color.match(/[\\d.]+/g).map(Number);
    const linear = c => c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4;
    const light = ([r, g, b]) =>
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const ground = element => {
        const color = parts(getComputedStyle(element).backgroundColor);
        return (color[3] ?? 1) > 0.5 ? color : ground(element.parentElement);
    };
    return all.filter(element => {
        const text = [...element.childNodes].some(node => node.nodeType == 3 && node.data.trim());
        const ratio = light(parts(getComputedStyle(element).color)) / light(ground(element));
        return text && element.checkVisibility() && Math.max(ratio, 1 / ratio) < 4.5;
    }).map(element => element.outerHTML.slice(0, 120));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("notebook", ["course/08_oob", "studies/titanic", "reference/api"])
def test_text_is_legible_in_the_theme_that_the_reader_prefers(page, notebook, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto(url_of(notebook))
    expect(page.locator(f"body.quarto-{scheme}")).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.eval_on_selector_all("body *", FAINT_TEXT)[:5] == []


def test_the_chosen_theme_is_remembered(page):
    page.goto(url_of("index.ipynb"))
    page.get_by_label("Switch between light and dark").press("Enter")
    page.goto(url_of(CHAPTERS[0]))
    expect(page.locator("body.quarto-dark")).to_be_visible()
