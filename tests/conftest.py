import shutil

import pytest

from tests import sampling


def pytest_addoption(parser):
    parser.addoption("--scene", action="append", help="run only the tests of this scene's tasks")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if scenes := config.getoption("scene"):
        items[:] = sampling.of_scenes(items, scenes)
    else:
        sampling.leave_most_to_the_slow_run(items)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the extra `browser`")
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-quic", "--no-proxy-server"]
        yield driver.chromium.launch(executable_path=chromium, args=offline)
