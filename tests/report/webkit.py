"""Drives WebKitGTK, which has Safari's engine. It cannot run headless, so it gets an X server."""

import contextlib
import os
import shutil
import subprocess

from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service


@contextlib.contextmanager
def start_display():
    """Xvfb takes a free number, and prints it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Driver(Service):
    def command_line_args(self):
        return [f"--port={self.port}"]


@contextlib.contextmanager
def start_webkit(home):
    # Without a graphics card, animations and the compositor take most of its time.
    settings = home / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    options = Options()
    options.capabilities.pop("platform", None)  # Selenium warns of its own default.
    with start_display() as display:
        driver = Driver(shutil.which("WebKitWebDriver"), free_port(), env={
            **os.environ, "DISPLAY": display, "HOME": str(home), "GDK_BACKEND": "x11",
            "XDG_CONFIG_HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"})
        driver.start()
        try:
            with webdriver.Remote(driver.service_url, options=options) as browser:
                yield browser
        finally:
            driver.stop()
