"""Chapters that have been run, and a headless Chromium whose pages note what goes wrong."""

import os
import shutil
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from pages import run_page


@pytest.fixture(scope="session")
def chapter():
    "`run_page`, which runs each page once for all the tests that ask for it in the same way."
    return cache(run_page)


@pytest.fixture(scope="session")
def browser():
    names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if path is None:
        pytest.fail("Put chromium on the PATH, or set CHROMIUM to the browser's executable.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def faults():
    "What has gone wrong in `page` so far."
    return []


@pytest.fixture
def page(browser, faults):
    def block(route):
        faults.append(f"request to another host: {route.request.url}")
        route.abort()

    def note_error(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} {message.location['url']}")

    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.route(lambda url: urlsplit(url).hostname != "127.0.0.1", block)
    page.on("console", note_error)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    yield page
    page.close()
