"""Drives Firefox. Debian has no geckodriver, so this speaks Marionette, as that would."""

import contextlib
import json
import os
import socket
import subprocess
import time

# It listens on a free port, which it notes in the profile, looks up no name, and starts no process
# before it needs one.
PREFERENCES = """user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"""


class Marionette:
    """Each message is JSON, after its length and a colon."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # The greeting.

    def receive(self):
        length = b""
        while (character := self.stream.read(1)).isdigit():
            length += character
        return json.loads(self.stream.read(int(length)))

    def __call__(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None
        return result

    def click(self, selector):
        (element,) = self("FindElement", using="css selector", value=selector)["value"].values()
        self("ElementClick", id=element)

    def press(self, keys):
        self("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": [
            {"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]}])

    def run(self, script, *arguments):
        return self("ExecuteScript", script=script, args=arguments)["value"]

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)


def port_of(process, profile):
    note = profile / "MarionetteActivePort"
    deadline = time.monotonic() + 120
    while not (note.exists() and note.read_text()):
        assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(note.read_text())


@contextlib.contextmanager
def start_firefox(home):
    profile = home / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    with subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--no-remote",
                           "--profile", profile], env={**os.environ, "HOME": str(home)}) as process:
        try:
            with socket.create_connection(("127.0.0.1", port_of(process, profile)), 120) as link:
                marionette = Marionette(link.makefile("rwb"))
                marionette("NewSession")
                yield marionette
        finally:
            process.terminate()
