import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from support.folder import Folder
from support.needs import need

FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage")


class Page:
    """A report, open in the browser."""

    def __init__(self, browser, path, width=1280, scheme="light"):
        self.browser = browser
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})
        browser.get(path.as_uri())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(one => one.textContent)",
            selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)


def write_report(ttt, *arguments):
    ttt("study", "report", "-o", "report.html", "--runs", 3, "--games", 100, *arguments)
    return ttt.path / "report.html"


@pytest.fixture(scope="session")
def chromium():
    need("chromium")
    need("chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    # Chromium will not start as root with its sandbox on.
    for flag in FLAGS + (("--no-sandbox",) if os.geteuid() == 0 else ()):
        options.add_argument(flag)
    service = Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    """Fails a test in which the page throws, or tries to load anything."""
    yield chromium
    assert chromium.get_log("browser") == []


@pytest.fixture(scope="session")
def standard_report(tmp_path_factory):
    return write_report(Folder(tmp_path_factory.mktemp("standard")))


@pytest.fixture
def open_standard(browser, standard_report):
    return lambda **screen: Page(browser, standard_report, **screen)


@pytest.fixture
def page(open_standard):
    return open_standard()


@pytest.fixture
def open_report(browser, ttt):
    """Writes the report of the test's own folder, and opens it."""
    return lambda *arguments: Page(browser, write_report(ttt, *arguments))
