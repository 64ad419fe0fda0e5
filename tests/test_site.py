"""The site in _docs/, as a reader's browser meets it. Build it first."""

import re
from functools import cache, partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from support import NBS, NOTEBOOKS, ROOT, cells, check_slider, count_sliders

SITE = ROOT / "_docs"
PAGES = [notebook for notebook in NOTEBOOKS if not notebook.startswith("checks/")]
CHAPTERS = [notebook for notebook in PAGES if notebook.startswith("course/")]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    "The address of the site, below the server's root as it is on GitHub Pages."
    assert (SITE / "index.html").exists(), "Build the site first: python -m rf_tutorial site"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=ROOT)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SITE.name}/"
        server.shutdown()


def html_of(notebook):
    "nbdev drops a chapter's number from its address."
    return re.sub(r"/\d+_", "/", notebook).removesuffix(".ipynb") + ".html"


def file_at(url):
    path = ROOT / unquote(urlsplit(url).path).lstrip("/")
    return path / "index.html" if path.is_dir() else path


@cache
def anchors(path):
    return set(map(unescape, re.findall(r'\sid="([^"]*)"', path.read_text("utf-8"))))


def link_faults(page, site):
    for link in set(page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)")):
        address, target = urlsplit(link), file_at(link)
        if address.hostname != "127.0.0.1":
            continue
        if not link.startswith(site) or not target.is_file():
            yield f"broken link: {link}"
        elif address.fragment and unquote(address.fragment) not in anchors(target):
            yield f"broken anchor: {link}"


def image_faults(page, site, html):
    size = html.stat().st_size
    describe = "all => all.map(img => [img.src.slice(0, 200), img.naturalWidth, img.alt.trim()])"
    for source, width, alt in page.eval_on_selector_all("img", describe):
        if not width:
            yield f"broken image: {source}"
        elif source.startswith(site):
            size += file_at(source).stat().st_size
        if not alt:
            yield f"no alt text: {source}"
    if size >= 1_500_000:
        yield f"the page and its figures take {size:,} bytes"


@pytest.mark.parametrize("notebook", PAGES)
def test_page_is_sound(page, faults, site, notebook):
    assert page.goto(site + html_of(notebook)).ok
    faults += link_faults(page, site)
    faults += image_faults(page, site, SITE / html_of(notebook))
    if page.locator("span.math").count():
        faults.append(f"maths left as TeX: {page.locator('span.math').all_text_contents()}")

    page.set_viewport_size({"width": 375, "height": 800})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    if (width := page.evaluate("document.documentElement.scrollWidth")) > 375:
        faults.append(f"{width} pixels wide on a phone")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("notebook", CHAPTERS)
def test_chapter_shows_its_code_and_offers_its_notebook(page, site, notebook):
    page.goto(site + html_of(notebook))
    taught = sum("#| exports" in "".join(cell["source"]).splitlines() for cell in cells(notebook))
    assert page.locator(".code-with-filename").count() == taught
    with page.expect_download() as download:
        page.get_by_text("Download this notebook").click()
    assert download.value.path().read_bytes() == (NBS / notebook).read_bytes()


def test_sidebar_lists_every_page_with_the_course_first(page, site):
    page.goto(site + "index.html")
    links = page.eval_on_selector_all(".sidebar-link[href]", "all => all.map(a => a.href)")
    listed = [file_at(link) for link in links]
    assert sorted(listed) == sorted(SITE / html_of(notebook) for notebook in PAGES)
    assert listed[1 : len(CHAPTERS) + 1] == [SITE / html_of(chapter) for chapter in CHAPTERS]
    assert not (SITE / "checks").exists()


def test_next_and_previous_follow_the_chapters(page, site):
    page.goto(site + "index.html")
    for chapter in CHAPTERS[:2]:
        page.click(".nav-page-next a")
        expect(page).to_have_url(site + html_of(chapter))
    page.click(".nav-page-previous a")
    expect(page).to_have_url(site + html_of(CHAPTERS[0]))


def test_copy_button_copies_the_code(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(site + html_of(CHAPTERS[0]))
    block = page.locator(".code-copy-outer-scaffold:visible").first
    block.hover()
    block.locator(".code-copy-button").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.split() == block.locator("code").inner_text().split() != []


def test_search_finds_out_of_bag(page, faults, site):
    page.goto(site + "index.html")
    page.locator(".aa-DetachedSearchButton:visible").click()
    page.locator(".aa-Input").fill("out-of-bag")
    page.locator(".search-result-link", has_text="out-of-bag").first.click()
    # The page that opens marks the words that were searched for.
    expect(page.locator("main mark").first).to_have_text("out-of-bag", ignore_case=True)
    assert not faults


def test_the_course_has_at_least_six_sliders():
    assert sum(map(count_sliders, CHAPTERS)) >= 6


@pytest.mark.parametrize("notebook", list(filter(count_sliders, PAGES)))
def test_sliders_move(page, faults, site, notebook):
    page.goto(site + html_of(notebook))
    sliders = page.locator(".rf-slider").all()
    assert len(sliders) == count_sliders(notebook)
    for slider in sliders:
        check_slider(slider)
    assert not faults
