"""A real Chromium, as fixtures for the preview's tests and the editor's."""

import shutil
from importlib.util import find_spec

import pytest

from support import require

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PATIENCE_MS = 90_000  # Only a test that fails waits so long, however busy the machine.


@pytest.fixture(scope="module")
def browser():
    require(find_spec("playwright"), "Playwright")
    require(shutil.which("chromium"), "chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect
