"""What only the Windows download does. `make test-windows` runs this, under Wine."""

import os
import pty
import re
import select
import shutil
import subprocess
import termios
import unittest
import uuid

from packs import definitions
from places import hamlet
from serving import Server
from support import ON_WINDOWS, PZC, ROOT, SHARED, Case, digests, needs_shared, start_pzc
from webdriver import wait_for


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Console:
    """pzc in a console of its own, as when it is double-clicked."""

    def __init__(self, case, *arguments):
        self.keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (50, 200))
        self.process = start_pzc(*arguments, cwd=case.folder, stdin=screen, stdout=screen, stderr=screen, start_new_session=True)
        self.shown = b""
        case.addCleanup(os.close, screen)
        case.addCleanup(os.close, self.keyboard)
        case.addCleanup(self.process.wait)
        case.addCleanup(self.process.kill)

    def await_text(self, pattern):
        def look():
            if select.select([self.keyboard], [], [], 0.1)[0]:
                self.shown += os.read(self.keyboard, 65536)
            return re.search(pattern, re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", self.shown.decode(errors="replace")))
        return wait_for(look, lambda: f"{pattern} in {self.shown}")

    def type(self, text):
        self.shown = b""
        os.write(self.keyboard, text.encode())

    def server(self):
        return Server.at(self.await_text(r"http://[\d.:]+/\w{32}/")[0])


@unittest.skipUnless(ON_WINDOWS, "it is for make test-windows")
class Windows(Case):
    def assert_same_as_on_linux(self, *options):
        self.pzc(PZC.parent / "rules/pilna.lua", "--out=windows", *options)
        self.pzc(ROOT / "rules/pilna.lua", "--out=linux", *options, program=os.environ["PZC_LINUX"])
        self.assertEqual(digests(self.folder / "windows/mod"), digests(self.folder / "linux/mod"))

    def test_the_sample_has_the_same_bytes_as_on_linux(self):
        self.assert_same_as_on_linux("--source", ROOT / "rules/sample/village.geojson")

    def test_and_so_has_a_tibia_map(self):
        windows = self.build(hamlet(), "", "--target=tibia", out="windows")
        self.pzc("map.lua", "--out=linux", "--target=tibia", program=os.environ["PZC_LINUX"])
        self.assertEqual(digests(windows.out / "tibia"), digests(self.folder / "linux/tibia"))

    @needs_shared
    def test_and_so_has_the_real_pilna(self):
        self.assert_same_as_on_linux("--source", SHARED / "data/places/pilna.overpass.json")

    def test_the_download_holds_the_manual_and_the_licences(self):
        self.assertIn('href="docs/', (PZC.parent / "README.html").read_text("utf-8"))
        for page in PZC.parent.glob("docs/**/*.html"):
            for link in re.findall(r'href="([^":#]+\.html)', page.read_text("utf-8")):
                self.assertTrue((page.parent / link).is_file(), f"{page} links to {link}")
        self.assertLessEqual({"pzc", "lua5.4", "libmicrohttpd", "leaflet"}, {path.stem for path in PZC.parent.glob("licences/*")})

    def test_paths_may_have_drives_backslashes_spaces_and_cyrillic(self):
        self.describe(hamlet(), 'map:use "./ещё.lua"')
        self.write("ещё.lua", 'local map = ...\nmap:feature "a" { roof = "red" }')
        project = self.folder / "Моё село"
        project.mkdir()
        for name in "map.lua", "place.geojson", "ещё.lua":
            shutil.move(self.folder / name, project)
        self.pzc(windows_path(project / "map.lua"), "--out", windows_path(project / "вы ход"), "--zip", "--workshop",
                 "--install", "--zomboid", windows_path(project / "Зомбоид"))
        self.assertRegex(self.pzc("explain", "Моё село\\вы ход\\world.gpkg", "a").stdout, r"roof +red +.*ещё.lua:2")
        self.assertEqual(len(list(project.glob("**/42/mod.info"))), 4)

    def test_a_file_that_is_held_open_is_named_and_nothing_is_lost(self):
        before = digests(self.build(hamlet(), out="out").out)
        holder = start_pzc("repl", "out/world.gpkg", cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        print("6 * 7", file=holder.stdin, flush=True)
        self.assertEqual(holder.stdout.readline().strip(), "42")
        self.assertRegex(self.refusal(hamlet(), "", "--out=out", "--seed=2"), r"world.gpkg.*close the game, the GIS")
        holder.communicate()
        self.assertEqual(digests(self.folder / "out"), before)

    def test_the_game_is_found_through_the_registry(self):
        self.write("Игры/steamapps/common/ProjectZomboid/media/a.tiles", definitions(only_sheet=[""] * 64))
        self.write("Steam/steamapps/libraryfolders.vdf", '"path" "%s"' % windows_path(self.folder / "Игры").replace("\\", "\\\\"))
        key = ["HKCU\\Software\\Valve\\Steam", "/f"]
        subprocess.run(["wine", "reg", "add", *key, "/v", "SteamPath", "/d", windows_path(self.folder / "Steam")], capture_output=True)
        self.addCleanup(subprocess.run, ["wine", "reg", "delete", *key], capture_output=True)
        self.assertIn("blends_natural_01", self.pzc("check", self.build(hamlet()).mod, "--game", status=1).stdout)

    def test_the_server_is_started_by_its_batch_file(self):
        self.write("my server/StartServer64.bat", "@echo SERVER STARTED\r\n@set /p order=\r\n")
        self.assertIn("started and stopped", self.pzc("check", self.build(hamlet()).mod, "--server", "my server").stdout)

    def test_the_repl_edits_recalls_and_completes(self):
        console = Console(self, "repl", self.describe(hamlet()))
        console.await_text("pzc>")
        console.type('("ж"):rep(3\x7f4)\r')
        console.await_text("(?s)жжжж.*pzc>")
        console.type("\x1b[A\r")
        console.await_text("(?s)жжжж.*pzc>")
        console.type("math.maxi\t")
        console.await_text("maxinteger")
        console.type("\r")
        console.await_text("9223372036854775807")

    def test_a_dropped_rule_file_opens_the_live_page(self):
        server = Console(self, windows_path(self.describe(hamlet()))).server()
        self.assertEqual([server.settle()[key] for key in ("rules", "problem")], ["map.lua", ""])

    def test_so_does_a_double_click_and_dropped_data_is_offered_there(self):
        self.assertEqual(Console(self).server().get("state")["rules"], "")
        name = f"село {uuid.uuid4().hex}.geojson"
        server = Console(self, windows_path(self.write(name, hamlet().geojson()))).server()
        self.assertEqual((server.get("state")["data"], name in server.get("files")), (name, True))
