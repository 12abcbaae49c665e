import collections
import os

import pytest


def pytest_collection_modifyitems(config, items):
    """KAVADE_MOST_CASES limits each test to that many of its cases, evenly spread."""
    most = int(os.environ.get("KAVADE_MOST_CASES", 0))
    if most == 0:
        return
    cases = collections.defaultdict(list)
    for item in items:
        cases[item.function].append(item)
    kept = {own[part * len(own) // most] for own in cases.values() for part in range(most)}
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = [item for item in items if item in kept]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("KAVADE_TABLES", str(tmp_path / "tables"))
