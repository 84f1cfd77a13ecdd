import itertools
import os
import shutil
from functools import partial

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

from report.marionette import start_firefox
from report.webkit import start_webkit
from support.folder import Folder
from support.needs import need

FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
         "--disable-smooth-scrolling", "--disable-extensions", "--force-prefers-reduced-motion",
         # These save processes, and the drawing of an address bar that nobody sees.
         "--in-process-gpu", "--disable-renderer-accessibility",
         "--disable-field-trial-config", "--disable-site-isolation-trials",
         "--disable-features=RenderDocument,SpareRendererForSitePerProcess,WebUIOmniboxPopup,"
         "WebUIOmniboxAimPopup")
VISITS = itertools.count()

# If this file is open, it readies it for a reload, which is quicker than a new visit.
REWIND = """if (location.href.split("?")[0] !== arguments[0]) return false;
history.replaceState(null, "", location.href.split("#")[0]);
scrollTo(0, 0);
return true"""

# The start of a script about the element that its first argument selects.
ELEMENT = """const [element, another] = document.querySelectorAll(arguments[0]);
const at = (depth) => {
  const {x, y, width, height} = element.getBoundingClientRect();
  return {x: x + width / 2, y: y + height * depth};
};
const middle = () => at(0.5);
const sees = (depths = [0.1, 0.5, 0.9]) =>
  depths.map(at).every(({x, y}) => element.contains(document.elementFromPoint(x, y)));
"""


class Page:
    """A report, open in the browser."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, path, address="", width=1280, height=800, scheme="light"):
        self.set_screen(width, height, scheme)
        if address or not self.run(REWIND, path.as_uri()):
            # Without the number, a change of the part after "#" would load nothing.
            self.browser.get(f"{path.as_uri()}?{next(VISITS)}{address}")
        else:
            self.browser.refresh()
        return self

    def set_screen(self, width, height, scheme):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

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

    def click(self, *selectors, edge=None):
        """With the mouse, after scrolling if need be, or to an edge of the window if given."""
        for selector in selectors:
            place = self.run(ELEMENT + """if (arguments[1] || !sees())
                    element.scrollIntoView({block: arguments[1] || "center"});
                return !another && sees([0.5]) && middle()""", selector, edge)
            assert place, f"{selector} is not one element, with nothing over it"
            self.click_on(selector, place)

    def click_on(self, selector, place):
        self.click_at(place)  # WebDriver's own click takes twice as long.

    def click_at(self, place, count=1):
        for kind in ("mousePressed", "mouseReleased"):
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": kind, "button": "left", "clickCount": count, **place})

    def show(self, selector, block="start"):
        self.run(ELEMENT + "element.scrollIntoView({block: arguments[1]})", selector, block)

    def sees(self, selector):
        """Is it on the screen from its top to its bottom, with nothing over it?"""
        return not self.unseen(selector)

    def unseen(self, *selectors):
        return self.run("return arguments[0].filter(function () {" + ELEMENT + "return !sees()})",
                        selectors)

    def place(self, selector):
        """Its middle, on the screen."""
        return self.run(ELEMENT + "return middle()", selector)

    def work(self):
        return self.run("""return ["#generation option", "#generation :checked", "#play-digits b",
            "#rules-command"].map(part =>
                [...document.querySelectorAll(part)].map(one => one.textContent))""")

    def address(self):
        return self.run("return location.hash")

    def paste(self, text):
        """Into "Open a link". It returns the page's answer."""
        self.click("#design .open-link input")
        self.browser.execute_cdp_cmd("Input.insertText", {"text": text})
        self.press(webdriver.Keys.ENTER)
        return self.text("#design .keep .answer")

    def allow_copying(self):
        self.browser.execute_cdp_cmd("Browser.grantPermissions", {
            "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})

    def choose(self, opponent):
        self.browser.find_element("xpath", f"//select/option[. = '{opponent}']").click()

    def toggle(self, board, cells):
        """Clicks cells of a board of the editor, such as "#template-9"."""
        self.click(*(f"{board} > :nth-child({cell})" for cell in cells))

    def wait_for(self, condition):
        WebDriverWait(self.browser, 30, poll_frequency=0.05).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)


class WebKitPage(Page):
    NARROWEST = 450  # The window's toolbar needs this much.

    def set_screen(self, width, height, scheme):
        size = [max(width, self.NARROWEST), height]
        self.browser.set_window_size(size[0], height + self.run("return outerHeight - innerHeight"))
        self.wait_for(lambda: self.run("return [innerWidth, innerHeight]") == size)

    def click_on(self, selector, place):
        self.one(selector).click()


def write_report(ttt, *arguments):
    ttt("study", "report", "-o", "report.html", *arguments)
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
def firefox(tmp_path_factory):
    need("firefox-esr")
    with start_firefox(tmp_path_factory.mktemp("firefox")) as marionette:
        yield marionette


@pytest.fixture(scope="session")
def webkit(tmp_path_factory):
    need("Xvfb")
    need("WebKitWebDriver")
    with start_webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


@pytest.fixture(scope="session")
def standard_report(tmp_path_factory):
    return write_report(Folder(tmp_path_factory.mktemp("standard")))


@pytest.fixture
def open_standard(browser, standard_report):
    return partial(Page(browser).open, standard_report)


@pytest.fixture(params=["chromium", "webkit"])
def open_in_each(request, standard_report):
    """Like open_standard, and the test runs in both engines."""
    kind, name = {"chromium": (Page, "browser"), "webkit": (WebKitPage, "webkit")}[request.param]
    return partial(kind(request.getfixturevalue(name)).open, standard_report)


@pytest.fixture
def page(open_standard):
    return open_standard()


@pytest.fixture
def still_page(browser, open_standard):
    """For a test that only reads. If the test before it was one too, its page serves again."""
    if not browser.execute_script("return window.isStill"):
        open_standard().run("window.isStill = true")
    return Page(browser)


@pytest.fixture
def open_file(browser):
    return Page(browser).open


@pytest.fixture(scope="session")
def report_with_games(tmp_path_factory):
    ttt = Folder(tmp_path_factory.mktemp("played"))
    ttt.play("5173" + "52439")
    return write_report(ttt, "--runs", 3, "--games", 100)


@pytest.fixture
def open_report(open_file, ttt):
    """Writes the report of the test's own folder, with a short race, and opens it."""
    return lambda *arguments: open_file(write_report(ttt, "--runs", 3, "--games", 100, *arguments))
