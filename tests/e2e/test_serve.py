"""pzc serve, asked as its page asks it. browser_live.py drives the page itself."""

import socket
import zipfile
import zlib

from packs import Sprite, definitions, pack
from places import box, hamlet
from serving import Server
from support import Case, digests

HEAD = "local map = ...\n"
HOUSE_TILE = {"view": "above", "storey": 32, "z": 3}


def image_data(png):
    """That of all its IDAT chunks."""
    data, at = b"", 8
    while at < len(png):
        length = int.from_bytes(png[at:at + 4], "big")
        data += png[at + 8:at + 8 + length] if png[at + 4:at + 8] == b"IDAT" else b""
        at += 12 + length
    return data


class Serving(Case):
    def serve(self, rules="", *options, **settings):
        self.describe(hamlet().area("far", "building=house", box(200, 200, 10, 8)), rules, **settings)
        self.server = Server(self.addCleanup, self.folder, "map.lua", *options)
        return self.server.settle()

    def corner(self):
        return self.server.get("piece", edition=self.server.get("state")["whole"]["number"], name="head")[2:4]

    def tile(self, x, y, /, **query):
        """The one that shows a square."""
        left, top = self.corner()
        status, png = self.server.ask("GET", "tile", **HOUSE_TILE | {"x": (left + x) // 32, "y": (top + y) // 32} | query)
        self.assertEqual((status, png[:4]), (200, b"\x89PNG"))
        return png

    def await_job(self, *request, **query):
        number = int(self.server.ask(*request, **query)[1])
        return self.server.await_state(lambda state: state["job"]["number"] == number and not state["job"]["running"])["job"]


class Editions(Serving):
    def test_an_edit_shows_where_it_is_and_nothing_is_built(self):
        self.serve('map:feature "a" { roof = "green", roof_shape = "gabled" }')
        house, elsewhere = self.tile(45, 84), self.tile(205, 204)
        self.server.settle(self.server.save(HEAD + 'map:feature "a" { roof = "red" }'))
        self.assertNotEqual(self.tile(45, 84), house)
        self.assertEqual(self.tile(205, 204), elsewhere)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"map.lua", "map.edits.lua", "place.geojson"})

    def test_a_draft_shows_what_is_in_view_as_the_whole_map_will(self):
        slow = 'map:building "@id=far" (function() for _ = 1, 4e7 do end end)'
        self.serve('map:use "rural-ru"\n' + slow, straighten=24)
        left, top = self.corner()
        self.server.ask("POST", "focus", x0=left, y0=top + 64, x1=left + 96, y1=top + 128)
        for edit in ('map:feature "a" { levels = 2 }', 'map:feature "a" { move = { 2, -1 } }'):
            change = self.server.save(HEAD + edit)
            draft = self.server.await_state(lambda state, change=change: state["draft"]["change"] == change)["draft"]
            index, drafted = self.server.get("piece", edition=draft["number"], name="index"), self.tile(45, 84)
            self.assertEqual(("a" in index, "far" in index), (True, False))
            self.server.settle(change)
            self.assertEqual(self.tile(45, 84), drafted)

    def test_what_it_settles_on_is_what_a_fresh_start_shows(self):
        self.serve('map:use "rural-ru"')
        self.tile(45, 84)
        self.server.settle(self.server.save(HEAD + 'map:feature "a" { kind = "shop" }'))
        edited = [self.tile(x, 84) for x in (20, 45, 70)]
        self.server = Server(self.addCleanup, self.folder, "map.lua")
        self.server.settle()
        self.assertEqual([self.tile(x, 84) for x in (20, 45, 70)], edited)

    def test_the_game_s_sprites_show_the_tiles_that_would_be_exported(self):
        red = (255, 0, 0)
        floor = self.build(hamlet()).map.floor(100, 100)
        self.write("game/media/invented.tiles", definitions())
        self.write("game/media/texturepacks/Tiles2x.pack", pack([Sprite(floor, red, diamond=True)]))
        self.assertTrue(self.serve("", "--game", "game")["sprites"])
        x, y = (corner + 100 for corner in self.corner())
        for view, has_sprite in ("sprites", True), ("isometric", False):
            png = self.tile(0, 0, view=view, z=5, x=(x - y) // 8, y=(x + y + 1) // 16)
            self.assertEqual(bytes(red) in zlib.decompress(image_data(png)), has_sprite)

    def test_new_data_is_read(self):
        self.serve()
        before = self.tile(205, 204)
        self.write("place.geojson", hamlet().geojson())
        self.server.settle(2)
        self.assertNotEqual(self.tile(205, 204), before)

    def test_the_last_good_map_outlives_rules_that_fail_hang_or_use_up_memory(self):
        self.serve()
        good, picture = (self.folder / "map.lua").read_text(), self.tile(45, 84)
        faults = {'map:feature "a" { roof = "rde" }': r"map\.lua:3: .*red",
                  'local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e6) .. i end': "memory limit"}
        for change, (fault, message) in enumerate(faults.items(), 2):
            self.write("map.lua", good + fault)
            self.assertRegex(self.server.settle(change)["problem"], message)
            self.assertEqual(self.tile(45, 84), picture)
        self.write("map.lua", good + "while true do end")
        self.server.await_state(lambda state: state["changes"] == 4)
        self.assertEqual(self.tile(45, 84), picture)
        self.write("map.lua", good + 'map:feature "a" { skip = true }')
        self.assertEqual(self.server.await_state(lambda state: not state["busy"] and not state["problem"])["changes"], 5)
        self.assertNotEqual(self.tile(45, 84), picture)


class Edits(Serving):
    def test_the_rule_file_gets_one_line_and_only_when_asked(self):
        self.serve()
        rules = self.write("map.lua", (self.folder / "map.lua").read_bytes().replace(b"local map", b"local town")
                           .replace(b"\n", b"\r\n") + b'-- town:use "./map.edits.lua"').read_bytes()
        self.server.ask("PUT", "edits", HEAD, version=self.server.get("edits")["version"])
        self.assertEqual((self.folder / "map.lua").read_bytes(), rules)
        for _ in range(2):
            self.server.save(HEAD)
        self.assertEqual((self.folder / "map.lua").read_bytes(), rules + b'\r\ntown:use "./map.edits.lua"\r\n')

    def test_a_rule_file_that_the_line_would_break_is_left_alone(self):
        self.serve("return map")
        rules = (self.folder / "map.lua").read_bytes()
        status, message = self.server.ask("PUT", "edits", HEAD, version=self.server.get("edits")["version"], use="yes")
        self.assertEqual((status, (self.folder / "map.lua").read_bytes()), (400, rules))
        self.assertIn(b"add this line yourself", message)

    def test_a_change_made_meanwhile_is_not_overwritten(self):
        self.serve()
        version = self.server.get("edits")["version"]
        self.write("map.edits.lua", "-- mine")
        self.assertEqual(self.server.ask("PUT", "edits", HEAD, version=version)[0], 409)
        self.assertEqual(self.server.get("edits")["text"], "-- mine")

    def test_its_build_is_that_of_the_command_line(self):
        self.serve()
        self.server.save(HEAD + 'map:feature "a" { wall = "brick" }')
        job = self.await_job("POST", "build", zip="yes")
        self.assertRegex(job["log"], r"(?s)stage: Writing cells.*Built Test")
        self.assertEqual(digests(self.folder / "out/Test/mod/Test"), digests(self.compile("map.lua").mod))
        self.assertTrue(zipfile.is_zipfile(next(self.folder.glob("out/Test/**/*.zip"))))


class Safety(Serving):
    def test_every_request_needs_the_secret_and_the_page_s_own_host(self):
        self.serve()
        secret, own = self.server.url.path, self.server.url.netloc
        wrong = secret[:-2] + ("0" if secret[-2] != "0" else "1") + "/"
        refused = [("/", {}), ("/state", {}), (wrong + "state", {}), (secret[:-1], {}),
                   ("state", {"Host": "example.test"}), ("state", {"Origin": "http://example.test"}),
                   ("state", {"Origin": "null"}), ("state", {"Origin": f"http://{own}.example.test"})]
        self.assertEqual({self.server.ask("GET", path, headers=headers)[0] for path, headers in refused}, {403})
        self.assertEqual(self.server.ask("GET", "state", headers={"Origin": f"http://{own}"})[0], 200)
        self.assertNotEqual(Server(self.addCleanup, self.folder, "map.lua").url.path, secret)

    def test_it_listens_on_one_loopback_address(self):
        self.serve()
        with self.assertRaises(OSError):
            socket.create_connection(("127.0.0.2", self.server.url.port), timeout=2)

    def test_a_port_in_use_is_named(self):
        self.serve()
        self.assertIn(f"port {self.server.url.port}", self.pzc("serve", "map.lua", "--port", self.server.url.port, status=1).stderr)

    def test_too_much_and_nonsense_are_refused(self):
        self.serve()
        self.assertEqual(self.server.ask("PUT", "edits", headers={"Content-Length": 9 << 20})[0], 413)
        self.assertEqual(self.server.ask("POST", "build", headers={"Transfer-Encoding": "chunked"})[0], 413)
        for query in {"z": 99}, {"x": "1e9"}, {"storey": -2}:
            self.assertEqual(self.server.ask("GET", "tile", **HOUSE_TILE | {"x": 0, "y": 0} | query)[0], 400)
        self.assertEqual(self.server.ask("GET", "tile", **HOUSE_TILE, x=-(1 << 20), y=1 << 20), (200, b""))

    def test_nothing_outside_the_project_is_read_or_written(self):
        outside = self.write("outside.json", "[1]")
        (self.folder / "project").mkdir()
        server = Server(self.addCleanup, self.folder / "project")
        for name in "../new.osm", str(self.folder / "new.osm"), ".hidden", "":
            self.assertEqual(server.ask("PUT", "file", b"x", name=name)[0], 400)
        self.assertEqual(server.ask("POST", "open", name="../outside.json")[0], 400)
        self.write("project/map.lua", "")
        self.assertEqual(server.ask("PUT", "file", b"x", name="map.lua"), (200, b'"map-2.lua"'))
        (self.folder / "project/map.edits.lua").symlink_to(outside)
        server.ask("POST", "open", name="map.lua")
        self.assertEqual([server.ask(method, "edits")[0] for method in ("GET", "PUT")], [400, 400])
        self.assertEqual(server.ask("GET", "piece", edition=1, name="../../.." + str(outside)[:-5])[0], 404)
        self.assertEqual([path.name for path in self.folder.iterdir() if path.is_file()], ["outside.json"])

    def test_it_leaves_nothing_behind(self):
        (self.folder / "temporary").mkdir()
        self.describe(hamlet())
        server = Server(self.addCleanup, self.folder, "map.lua", env={"TMPDIR": self.folder / "temporary"})
        server.settle()
        self.assertTrue(list((self.folder / "temporary").iterdir()))
        server.stop()
        self.assertEqual(list((self.folder / "temporary").iterdir()), [])
