import os

import pytest
from playwright.sync_api import expect

from tests.live import KEY, PHONE, browser_path, chromium

expect.set_options(timeout=60_000)  # patience for a busy machine; these tests do not measure speed


@pytest.fixture(scope="session")
def browser():
    if not browser_path():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium or Chrome is on the PATH")
    with chromium() as opened:
        yield opened


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a browser profile of its own. A script error or a policy violation fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_navigation_timeout(180_000)  # the workers give way to the other tests
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def laptop(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/login?key={KEY}")
    return page
