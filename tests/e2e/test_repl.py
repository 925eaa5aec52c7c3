"""pzc explain and pzc repl."""

import os
import shlex
import shutil
import subprocess
import time
import unittest

from places import Place, box, hamlet
from support import PZC, ROOT, Case, digests

RULES = """map:feature "a" { roof = "red" }
map:feature "c" { skip = "burnt down" }
map:style "ground" "own" { like = "pavement", tiles = "floors_exterior_tilesandstone_01_2" }
map:road "highway=footway" { surface = "own", width = 3 }"""


def village():
    place = hamlet().line("walk", "highway=footway", [(200, 20), (200, 60)])
    for name, number, x in ("four", "4", 130), ("forty", "40", 160):
        tags = {"building": "house", "building:levels": "2", "addr:street": "Mill Lane", "addr:housenumber": number}
        place.area(name, tags, box(x, 78, 12, 10))
    place.area("moat", "wonder=moat", box(20, 150, 40, 40), box(30, 160, 10, 10))
    return place.point("x", {"wonder": "moat", "name": "\x1b[2J"}, (9, 9))


class Village(Case):
    @classmethod
    def setUpClass(cls):
        cls.space = cls.workspace()
        cls.built = cls.space.build(village(), RULES, out="out")

    def ask(self, *snippets, file="out/world.gpkg", status=0):
        process = self.space.pzc("repl", file, *(word for code in snippets for word in ("-e", code)), status=status)
        return process.stderr if status else process.stdout

    def ids(self, code):
        return self.ask(f"for _, found in ipairs({code}) do print(found.id) end").split()


class Explain(Village):
    def explain(self, name, status=0):
        return self.space.pzc("explain", "out/world.gpkg", name, status=status)

    def test_names_the_line_or_tag_behind_a_field(self):
        self.assertRegex(self.explain("a").stdout, r"roof +red +map\.lua:2\n")
        self.assertRegex(self.explain("geo-four").stdout, r"levels +2 +\S+\.lua:\d+, from the tag building:levels")

    def test_says_why_a_feature_is_missing_and_offers_a_rule(self):
        text = self.explain("c").stdout
        self.assertRegex(text, r"reason +skipped: burnt down")
        self.assertIn('map:feature "c" { skip = false }', text)

    def test_says_which_roof_field_is_in_use(self):
        built = self.build(hamlet(), 'map:feature "a" { roof = "red", roof_shape = "flat", wall = "logs" }', out="out")
        text = self.pzc("explain", built.out / "world.gpkg", "a").stdout
        self.assertRegex(text, r"roof +red +map\.lua:2; not in use: the roof is flat")
        self.assertIn('map:feature "a" { wall = "logs", flat_roof = "felt", roof_shape = "flat" }', text)
        self.assertRegex(self.explain("a").stdout, r"flat_roof +felt .*not in use: the roof is pitched")

    def test_a_plan_has_every_outline(self):
        place = Place(512, 256).areas("pair", "building=shed", box(20, 20, 5, 5), box(400, 20, 4, 4))
        world = self.build(place).out / "world.gpkg"
        self.assertEqual(self.pzc("repl", world, "-e", 'plan "pair"').stdout.count("pair, storey 0"), 2)

    def test_a_tag_cannot_drive_the_terminal(self):
        self.assertIn("name= [2J", self.explain("x").stdout)

    def test_refusals(self):
        self.assertIn("no feature has the id \"a' OR '1\"", self.explain("a' OR '1", status=1).stderr)
        self.space.write("cut.gpkg", (self.built.out / "world.gpkg").read_bytes()[:5000])
        for file in "map.lua", "cut.gpkg", "absent.gpkg":
            self.assertIn(file, self.space.pzc("explain", file, "a", status=1).stderr)
        self.space.pzc("explain", "out/world.gpkg", status=2)


class Questions(Village):
    def test_finds_by_selector_address_and_position(self):
        self.assertEqual(sorted(self.ids('find "building @area>100"')), ["forty", "four"])
        self.assertEqual(self.ids('address "mill 4"'), ["four"])
        self.assertEqual(self.ids("at(25645, 25684)"), ["a"])
        self.assertEqual(self.ids("at(25620, 25700)"), ["street"])
        self.assertEqual(self.ids("at(25620, 25720)"), [])

    def test_a_feature_knows_its_measures_and_fields(self):
        self.assertAlmostEqual(float(self.ask('get("moat").area')), 1500, delta=1)
        self.assertEqual(self.ask('a = get "a"', "a.building, a.fields.roof, a.shape"), "house\tred\tarea\n")

    def test_converts_coordinates(self):
        longitude, latitude = village().degrees(100.5, 50.5)
        self.assertEqual(self.ask(f"xy({longitude}, {latitude})", "xy(lonlat(25601, 25602))").split(),
                         ["25700", "25650", "25601", "25602"])

    def test_tiles_are_those_of_the_mod(self):
        squares = [(40, 80), (45, 84), (200, 40), (20, 97)]
        snippets = [f'table.concat(tiles({25600 + x}, {25600 + y}), " ")' for x, y in squares]
        for file in "map.lua", "out/world.gpkg":
            self.assertEqual([line.split() for line in self.ask(*snippets, file=file).splitlines()],
                             [list(self.built.map.tiles(*square)) for square in squares])

    def test_a_world_file_without_a_palette_cannot_tell_the_tiles_of_own_styles(self):
        bare = shutil.copy(self.built.out / "world.gpkg", self.folder)
        self.edit_world(bare, "DROP TABLE looks")
        self.assertIn("open the rule file", self.ask("tiles(25600, 25600)", file=bare, status=1))

    def test_draws_plans_and_patches(self):
        self.assertRegex(self.ask('plan "four"'), r"\n\+[-+o/]{23}\+\n(.*\n){19}\+[-+o/]{23}\+\n(.|\n)*\^ stairs")
        self.assertIn("bedroom", self.ask('plan("four", 1)'))
        self.assertIn("no rooms on storey 5", self.ask('plan("four", 5)', status=1))
        self.assertIn("=" * 16, self.ask("patch(25620, 25700, 8)"))
        self.assertIn("xy(longitude, latitude)", self.ask("patch(45.91, 55.55)", status=1))
        self.assertIn("outside the map", self.ask("patch(1, 1)", status=1))

    def test_styles_unhandled_tags_and_sql(self):
        self.assertIn('first = "walls_logs_96"', self.ask('styles("wall", "logs")'))
        self.assertRegex(self.ask("unhandled()"), r"^count +tag +example\n2 +wonder=moat +moat\n$")
        self.assertEqual(self.ask('sql("SELECT kind FROM ledger WHERE source_id = ?", "geo-a")'), "kind\nbuilding\n")
        self.assertIn("readonly", self.ask('sql "DELETE FROM ledger"', status=1))

    def test_piped_input_goes_on_after_errors(self):
        typed = 'local n = 2\nfnid "a"\nsql "nonsense"\nfor i = 1, n do\nprint(i)\nend\nn +\n1\nt = {}; t.t = t\nt'
        process = self.space.pzc("repl", "out/world.gpkg", input=typed, status=1)
        self.assertRegex(process.stdout, r"^1\n2\n3\n\{ t = .*\.\.\.")
        self.assertRegex(process.stderr, r'did you mean "find"\?\n.*syntax error\n2 of the inputs failed')


class Trying(Case):
    def test_try_reload_and_build(self):
        self.describe(hamlet(), 'map:building "*" { roof = "red" }')
        before = digests(self.folder)
        roof = 'print("roof " .. get("a").fields.roof)'
        typed = ['try [[map:feature "a" { roof = "green" }]]', 'try [[map:feature "a" { roof = "gren" }]]',
                 'try [[io.open("made", "w")]]', roof, "reload()", roof]
        process = self.pzc("repl", "map.lua", input="\n".join(typed), status=1)
        self.assertRegex(process.stdout, r"\n1 +building roof +green +a\nroof green\n(.*\n)+roof red\n$")
        self.assertRegex(process.stderr, r'try:2: .*did you mean "green"(.|\n)*sandbox')
        self.assertEqual(digests(self.folder), before)
        self.pzc("repl", "map.lua", "--out", "made", "-e", "build()")
        self.assertEqual(digests(self.folder / "made" / "mod"), digests(self.compile("map.lua").out / "mod"))


@unittest.skipUnless(shutil.which("tmux"), "tmux is not installed")
class Terminal(Village):
    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.space.folder / "tmux", *arguments]
        return subprocess.run(command, cwd=self.space.folder, capture_output=True, encoding="utf-8", check=True).stdout

    def press(self, *keys, until):
        self.tmux("send-keys", *keys)
        for _ in range(3000):
            screen = self.tmux("capture-pane", "-p").rstrip()
            if screen.endswith(until):
                return screen
            time.sleep(0.02)
        self.fail(f"the screen never ended with {until!r}:\n{screen}")

    def test_a_session(self):
        program = shlex.join(["env", f"HOME={self.space.folder}", f"PZC_HOME={ROOT}", "LC_ALL=C.UTF-8", str(PZC)])
        self.tmux("new-session", "-d", "-x", "120", "-y", "50", f"{program} repl out/world.gpkg; echo left $?; cat")
        self.addCleanup(self.tmux, "kill-session")
        self.press("", until="pzc>")
        self.press("unh", "Tab", until="pzc> unhandled")
        self.press("C-c", until="unhandled\npzc>")
        self.press("s", "Tab", until="string  styles\npzc> s")
        self.press("C-u", '#"домx', "BSpace", '"', "Enter", until="\n6\npzc>")
        self.press("Up", "C-a", "1 + ", "Enter", until="\n7\npzc>")
        self.press("do", "Enter", until="..>")
        self.press('print "running" while true do end end', "Enter", until="\nrunning")
        self.press("C-c", until="interrupted\npzc>")
        self.press("C-d", until="left 0")
        self.assertIn("running", (self.space.folder / ".pzc_history").read_text())
