"""pzc fetch, against a mock on loopback. Every run goes through `Fetch.fetch`, which names the mock."""

import json
import os
import pty
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

from places import Place, box
from support import ROOT, Case, digests


def reply_with(ring, **extra):
    house = {"type": "way", "id": 7, "tags": {"building": "house"},
             "geometry": [{"lon": lon, "lat": lat} for lon, lat in [*ring, ring[0]]]}
    return json.dumps({"generator": "invented", "elements": [house], **extra})


RING = [Place().degrees(*corner) for corner in box(40, 80, 10, 8)]
GOOD = (200, reply_with(RING), {})


class Mock(BaseHTTPRequestHandler):
    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.server.requests.append((self.path, self.headers["User-Agent"], form["data"][0]))
        status, body, headers = self.server.replies.pop(0)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class Fetch(Case):
    def setUp(self):
        super().setUp()
        self.server = HTTPServer(("127.0.0.1", 0), Mock)
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        self.describe(Place(), sources=["data/osm.json", "place.geojson"])
        self.saved = self.folder / "data/osm.json"

    def fetch(self, replies, *arguments, rules="map.lua", **options):
        """The mock is also the proxy for every other host, so not even a fault in pzc can reach one."""
        self.server.replies, self.server.requests = list(replies), []
        env = {"PZC_SERVER": self.url, "no_proxy": "127.0.0.1", "http_proxy": self.url, "https_proxy": self.url}
        process = self.pzc("fetch", rules, "--pause=0.01", *arguments, env=env | {"TERM": "xterm"}, **options)
        self.assertEqual(len(self.server.requests), len(replies))
        return process

    def test_the_reply_becomes_the_first_source(self):
        self.assertIn("Saved data/osm.json: 0.0 MB, 1 feature.", self.fetch([GOOD]).stdout)
        self.assertEqual((os.listdir(self.saved.parent), self.saved.read_text()), (["osm.json"], GOOD[1]))
        self.assertEqual(self.compile("map.lua").ledger("osm-way-7")[:2], ("building", "placed-section"))

    def test_pilna_is_real_after_it(self):
        shutil.copy(ROOT / "rules/pilna.lua", self.folder)
        self.fetch([GOOD], rules="pilna.lua")
        self.assertIn("(55.5354000,45.8817000,55.5790000,45.9437000)", self.server.requests[0][2])
        built = self.compile("pilna.lua", "--bounds=45.91,55.548,45.913,55.55")
        self.assertEqual(built.ledger("osm-way-7")[0], "building")
        self.assertNotIn("INVENTED", built.notes)

    def test_the_request_names_pzc_and_asks_for_every_tag_in_the_box(self):
        self.fetch([GOOD], "--bounds=-58.41,-34.61,-58.4,-34.6", "--out=far.json", f"--server={self.url}/mirror/")
        [(path, agent, query)] = self.server.requests
        self.assertEqual((path, agent[:4]), ("/mirror/api/interpreter", "pzc/"))
        area = "(-34.6100000,-58.4100000,-34.6000000,-58.4000000)"
        for part in ("[out:json]", f"node{area}(if:count_tags()>0);", f"way{area};", f"relation{area}", "out geom;"):
            self.assertIn(part, query)
        self.assertEqual((self.folder / "far.json").read_text(), GOOD[1])

    def test_a_busy_server_is_asked_again_after_ever_longer_pauses(self):
        said = self.fetch([(429, "", {}), (504, "", {}), (429, "", {"Retry-After": 1}), GOOD]).stderr
        self.assertRegex(said, r"HTTP 429.* 0\.01 s\n.*HTTP 504.* 0\.02 s\n.*HTTP 429.* 1 s\n")
        self.assertEqual(self.saved.read_text(), GOOD[1])

    def test_a_failure_says_why_and_leaves_the_last_download(self):
        page = "<html><p>Licence</p><p><strong>Error</strong>: line 2:\n parse error</p></html>"
        cases = [
            ("runtime error: Query timed out", [(200, reply_with(RING, remark="runtime error: Query timed out"), {})]),
            ("HTTP 429.*try again later", [(429, "", {})] * 4),
            (r"busy: HTTP 504 \(Error: line 2: parse error\); try again later", [(504, page, {})] * 4),
            ("HTTP 429.*try again later", [(429, "", {"Retry-After": 86400})]),
            (r"HTTP 400 \(Error: line 2: parse error\)", [(400, page, {})]),
            ("HTTP 406", [(406, "", {})]),
            ("cut short", [(200, GOOD[1][:90], {"Content-Length": len(GOOD[1])})]),
            ("cut short", [(200, GOOD[1][:90], {})]),
            ('reply: this is a web page.*"Error: line 2: parse error"', [(200, page, {})]),
            ('says "Sign in & "pay""', [(200, '<?xml version="1.0"?>\n<!DOCTYPE html><style>p{}</style>'
                                              "<body>Sign in &amp; &quot;pay&quot;", {})]),
            (r"failed: HTTP 500 \(Out of disk\)", [(500, "Out of disk\n", {})] * 4),
            ("redirects .HTTP 301. to .*/moved.*--server", [(301, "", {"Location": "/moved"})]),
            ("nothing inside the bounds", [(200, '{"elements": []}', {})]),
        ]
        self.write("data/osm.json", "the last download")
        before = digests(self.folder)
        for cause, replies in cases:
            with self.subTest(cause):
                self.assertRegex(self.fetch(replies, "--replace", status=1).stderr, cause)
                self.assertEqual(digests(self.folder), before)

    def test_a_file_is_replaced_only_when_asked(self):
        self.write("data/osm.json", "mine")
        self.assertIn("--replace", self.fetch([], status=1).stderr)
        self.assertEqual(self.saved.read_text(), "mine")
        self.fetch([GOOD], "--replace")
        self.assertEqual(self.saved.read_text(), GOOD[1])

    def test_nothing_is_asked_for_a_map_that_cannot_be_built_or_saved(self):
        for cause, settings in {
            "no bounds": {"bounds": None}, "no sources": {"sources": None},
            "outside the rule file's folder": {"sources": ["../osm.json"]},
            "the limit is 10000": {"bounds": {"west": 5, "south": 47, "east": 15, "north": 55}},
        }.items():
            with self.subTest(cause):
                self.describe(Place(), **settings)
                self.assertIn(cause, self.fetch([], status=1).stderr)

    def test_a_terminal_is_shown_how_much_has_come(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.fetch([(200, GOOD[1] + " " * 300_000, {})], stderr=terminal)
        os.write(terminal, b"$")
        shown = b""
        while not shown.endswith(b"$"):
            shown += os.read(screen, 65536)
        os.close(terminal)
        self.assertIn(b"Downloading: 0.3 MB", shown)
