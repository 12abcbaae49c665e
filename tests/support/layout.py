"""Measures a page that has no script, as Chromium lays it out."""

import html
import json
import re
import subprocess
from pathlib import Path

from program import write

PHONE = 360


def chromium(page, flag):
    return subprocess.run(
        ["chromium", "--headless", "--no-sandbox", "--disable-background-networking",
         f"--user-data-dir={Path('profile').resolve()}", flag,
         write("page.html", page).resolve().as_uri()],
        check=True, capture_output=True, encoding="utf-8", timeout=120).stdout


def boxes_on_a_phone(page, selector):
    """A frame gives the width, since a headless window cannot be so narrow."""
    script = (f"document.title = JSON.stringify([...this.contentDocument.querySelectorAll("
              f"'{selector}')].map(each => each.getBoundingClientRect()))")
    frame = (f'<meta charset="utf-8"><iframe width="{PHONE}" srcdoc="{html.escape(page)}" '
             f'onload="{script}"></iframe>')
    return json.loads(re.search("<title>(.*?)</title>", chromium(frame, "--dump-dom"))[1])


def printed_sides(page):
    chromium(page, "--print-to-pdf=page.pdf")
    return len(re.findall(rb"/Type /Page\b", Path("page.pdf").read_bytes()))
