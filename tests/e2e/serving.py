"""pzc serve, started as a user would, and pzc's page in a browser. Squares count from the map's corner."""

import http.client
import json
import signal
import subprocess
from urllib.parse import urlencode, urlsplit

from support import ON_WINDOWS, start_pzc
from webdriver import Browser, wait_for


class Server:
    def __init__(self, add_cleanup, folder, *arguments, **options):
        self.process = start_pzc("serve", "--no-open", *map(str, arguments), cwd=folder, stdout=subprocess.PIPE,
                                 stderr=subprocess.DEVNULL, text=True, **options)
        add_cleanup(self.stop)
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)

    @classmethod
    def at(cls, address):
        """One that something else has started."""
        server = cls.__new__(cls)
        server.address, server.url = address, urlsplit(address)
        return server

    def stop(self):
        """Any other end is a crash, or a sanitiser's finding."""
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT if ON_WINDOWS else signal.SIGTERM)
            self.process.communicate()
            assert ON_WINDOWS or self.process.returncode == -signal.SIGTERM, self.process.returncode

    def ask(self, method, path, body=None, headers=(), **query):
        """The status and the bytes of the answer. A path that starts with a slash has no secret."""
        connection = http.client.HTTPConnection(self.url.netloc, timeout=120)
        path = path if path.startswith("/") else self.url.path + path
        connection.request(method, f"{path}?{urlencode(query)}", body, dict(headers))
        with connection.getresponse() as response:
            answer = response.status, response.read()
        connection.close()
        return answer

    def get(self, path, **query):
        return json.loads(self.ask("GET", path, **query)[1])

    def await_state(self, condition):
        state = self.get("state")
        while not condition(state):
            state = wait_for(lambda: (new := self.get("state", after=state["version"])) != state and new, state)
        return state

    def settle(self, changes=1):
        return self.await_state(lambda state: state["changes"] >= changes and not state["busy"])

    def save(self, text):
        """Replaces the edits, and gives the number of that change."""
        status, number = self.ask("PUT", "edits", text.encode(), version=self.get("edits")["version"], use="yes")
        assert status == 200, number
        return int(number)


class Page(Browser):
    def show(self, address):
        self.open(address)
        self.await_text("#position", "Square")
        self.corner = self.evaluate("scene.any.box")[:2]
        return self

    def look_at(self, x, y, zoom=4):
        self.evaluate("void map.setView(latLngOf(given[0]), given[1], { animate: false })", self.absolute(x, y), zoom)

    def absolute(self, x, y):
        return [self.corner[0] + x, self.corner[1] + y]

    def pixel_of(self, x, y):
        """That of a square's middle."""
        return self.evaluate("Object.values(map.latLngToContainerPoint(latLngOf(given[0])))", self.absolute(x + .5, y + .5))

    def click_square(self, x, y):
        self.strokes([self.pixel_of(x, y)])

    def choose_at(self, x, y, name):
        self.look_at(x, y)
        self.click_square(x, y)
        return self.await_text("#details", f"{name} · ")

    def search(self, text):
        """The ids that are found, or else what the page says."""
        self.fill("#search", text)
        self.evaluate("showMatches()")
        return self.evaluate("[...document.querySelectorAll('#found a')].map(link => decodeURIComponent(link.hash.slice(1)))") \
            or self.text("#found")

    def settle(self):
        wait_for(lambda: not self.evaluate("!!document.querySelector('dialog')"), "an answer")
        self.evaluate("edits.queue")
        self.await_text("#progress", "Up to date")

    def set_field(self, label, value):
        if not self.evaluate("document.querySelector(given[0])?.open", f'[data-fold="{label}"]'):
            self.click(f'[data-fold="{label}"] summary')
        self.press_button(f"{label} {value}")
