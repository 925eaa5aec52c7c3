"""Drives a browser as a user does, with real pointer and key events, through the WebDriver protocol."""

import base64
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request

from support import ROOT

DESKTOP, PHONE = (1400, 900), (390, 800)
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Shift": "\ue008", "Control": "\ue009", "Escape": "\ue00c",
        "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PATIENCE = float(os.environ.get("PZC_PATIENCE", 90))  # seconds
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def chromium(size):
    arguments = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-proxy-server",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=%d,%d" % size,
                 *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    phone = {"deviceMetrics": {"width": size[0], "height": size[1], "pixelRatio": 2, "touch": True}}
    options = {"args": arguments, **({"mobileEmulation": phone} if size == PHONE else {})}
    return shutil.which("chromedriver"), {"goog:chromeOptions": options}


def firefox(size):
    driver = shutil.which("geckodriver") or ROOT / "build-tools/gecko/bin/geckodriver"
    offline = {"network.proxy.type": 0, "network.dns.disabled": True}
    options = {"args": ["-headless", f"--width={size[0]}", f"--height={size[1]}"], "prefs": offline,
               "binary": os.path.realpath(shutil.which("firefox-esr") or shutil.which("firefox"))}
    return driver, {"moz:firefoxOptions": options}


def wait_for(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.02)
    return value


class Browser:
    def __init__(self, add_cleanup, size=DESKTOP, make=chromium):
        program, capabilities = make(size)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = subprocess.Popen([program, f"--port={port}"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        add_cleanup(driver.wait)
        add_cleanup(driver.terminate)
        self.url, self.pointer = f"http://127.0.0.1:{port}", "touch" if size == PHONE else "mouse"
        wait_for(self._is_listening, "the browser's driver")
        self.url += "/session/" + self.call("session", capabilities={"alwaysMatch": capabilities})["sessionId"]
        add_cleanup(self.call, "", "DELETE")

    def _is_listening(self):
        try:
            return self.call("status", "GET")
        except OSError:
            return False

    def call(self, path, method="POST", **values):
        body = json.dumps(values).encode() if method == "POST" else None
        request = urllib.request.Request(f"{self.url}/{path}".rstrip("/"), body, {"Content-Type": "application/json"},
                                         method=method)
        try:
            return json.load(DIRECT.open(request))["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(json.load(error)["value"]["message"]) from None

    def open(self, address):
        self.call("url", url="about:blank")
        self.call("url", url=address)

    @property
    def address(self):
        return self.call("url", "GET")

    def evaluate(self, expression, *arguments):
        """The expression sees the page's own variables, and may give a promise."""
        script = """const script = document.createElement("script");
            script.textContent = "window.evaluated = (...given) => " + arguments[0];
            document.head.append(script);
            script.remove();
            return (window.wrappedJSObject ?? window).evaluated(...arguments[1]);"""
        return self.call("execute/sync", script=script, args=[expression, arguments])

    def text(self, selector):
        return self.evaluate("document.querySelector(given[0])?.innerText ?? ''", selector)

    def await_text(self, selector, wanted):
        wait_for(lambda: wanted in self.text(selector),
                 lambda: f"{wanted!r} in {selector}, which has {self.text(selector)[:500]!r}; {self.text('#message')}")
        return self.text(selector)

    def _on(self, selector, action, **values):
        """The page may make the element anew at any moment."""
        def attempt():
            found = self.evaluate("document.querySelector(given[0])", selector)
            try:
                return found and [self.call(f"element/{found[ELEMENT]}/{action}", **values)]
            except AssertionError as error:
                if "stale" not in str(error):
                    raise
        wait_for(attempt, selector)

    def click(self, selector):
        self._on(selector, "click")

    def press_button(self, name):
        self.click(f'button[name="{name}"]')

    def pick(self, select, value):
        self.click(f'{select} option[value="{value}"]')

    def fill(self, selector, text):
        if "file" not in selector:
            self._on(selector, "clear")
        self._on(selector, "value", text=text)

    def keys(self, *chords):
        """Each is a key, or keys held together as in "Shift+Left"."""
        actions = []
        for chord in chords:
            held = [KEYS.get(key, key) for key in ([chord] if len(chord) == 1 else chord.split("+"))]
            actions += [{"type": "keyDown", "value": key} for key in held]
            actions += [{"type": "keyUp", "value": key} for key in reversed(held)]
        self.call("actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def tab_to(self, selector):
        for _ in range(80):
            if self.evaluate("document.activeElement.matches(given[0])", selector):
                return
            self.keys("Tab")
        raise AssertionError(f"Tab never leads to {selector}")

    def strokes(self, *paths):
        """Each path is one pointer's: it goes down at the first pixel and up at the last."""
        def actions(path):
            moves = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 40 if i else 0}
                     for i, (x, y) in enumerate(path)]
            return [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], {"type": "pointerUp", "button": 0}]
        self.call("actions", actions=[
            {"type": "pointer", "id": f"{self.pointer}{i}", "parameters": {"pointerType": self.pointer}, "actions": actions(path)}
            for i, path in enumerate(paths)])

    def screenshot(self):
        return base64.b64decode(self.call("screenshot", "GET"))
