import shutil

import pytest

import trace_tasks_dataset as ttd


def pytest_addoption(parser):
    parser.addoption("--scene", action="append", help="run only the tests of this scene's tasks")


def task_of(item):
    """The task, or scene, that a test is given."""
    params = item.callspec.params if hasattr(item, "callspec") else {}
    given = (params.get(key) for key in ("name", "task", "scene"))
    found = next((value for value in given if isinstance(value, str)), None)
    return found or getattr(params.get("plant"), "task", None)


def pytest_collection_modifyitems(config, items):
    if scenes := config.getoption("scene"):
        wanted = {name for scene in scenes for name in (scene, *ttd.list_tasks(scene))}
        files = {f"test_{scene}" for scene in scenes}
        items[:] = [item for item in items if task_of(item) in wanted or item.path.stem in files]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the extra `browser`")
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-quic", "--no-proxy-server"]
        yield driver.chromium.launch(executable_path=chromium, args=offline)
