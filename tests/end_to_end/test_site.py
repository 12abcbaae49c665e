"""The files of `page --site`. The browser tests install and update them."""

import json
import re
from pathlib import Path

from program import run, write


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_site_has_all_that_it_names_and_works_at_any_path():
    run("page", "--site", "public/kavade")
    files = files_in("public/kavade")
    manifest = json.loads(files["manifest.json"])
    links = re.findall(r'<link data-site [^>]*href="([^"]*)"', files["index.html"].decode())
    assert "manifest.json" in links and "kavade-service-worker.js" in files
    assert {*links, *(icon["src"] for icon in manifest["icons"])} <= set(files)
    assert not any(manifest.get(key, "").startswith("/") for key in ("start_url", "scope"))


def test_the_single_file_links_to_nothing():
    assert "<link data-site" not in run("page").stdout.split("<style>")[0]


def test_a_site_is_written_again_as_it_was_and_other_files_stay():
    write("site/CNAME", "club.example")
    run("page", "--site", "site")
    first = files_in("site")
    write("site/index.html", "an older release")
    run("page", "--site", "site")
    assert files_in("site") == first and "CNAME" in first


def test_another_sites_files_are_never_replaced():
    write("site/manifest.json", "{}")
    assert "not part of this app" in run("page", "--site", "site", code=2).stderr
    assert files_in("site") == {"manifest.json": b"{}"}


def test_a_folder_that_cannot_be_made_is_refused():
    assert "cannot make the folder" in run("page", "--site", write("file", ""), code=2).stderr
    run("page", "--site", "site", "-o", "page.html", code=2)
