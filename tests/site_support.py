"""What the tests of the site in _docs/ share. Build it first."""

import re
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from support import NOTEBOOKS, ROOT

SITE = ROOT / "_docs"
PAGES = [notebook for notebook in NOTEBOOKS if not notebook.startswith("checks/")]
CHAPTERS = [notebook for notebook in PAGES if notebook.startswith("course/")]
PHONE = {"width": 375, "height": 800}
LOADING = 120_000  # Milliseconds: enough for Python to load on a busy machine.


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@cache
def site_address():
    "Serve the site below the server's root, as it is on GitHub Pages."
    assert (SITE / "index.html").exists(), "Build the site first: python -m rf_tutorial site"
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=ROOT))
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/{SITE.name}/"


def html_of(notebook):
    "nbdev drops a chapter's number from its address."
    return re.sub(r"/\d+_", "/", notebook).removesuffix(".ipynb") + ".html"


def url_of(notebook):
    return site_address() + html_of(notebook)
