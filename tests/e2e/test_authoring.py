"""pzc init, map:expect and --watch, and the pages that teach them."""

import json
from pathlib import Path

from places import box, hamlet
from support import ROOT, Built, Case, digests


class Init(Case):
    def test_the_file_builds_and_so_do_its_examples(self):
        name, source = 'Село "%1" $name', 'data/it\'s "here".geojson'
        self.write(source, hamlet().geojson())
        self.pzc("init", name, "--source", self.folder / source)
        text = (self.folder / f"{name}.lua").read_text("utf-8")
        self.write(f"{name}.lua", text.replace("\n-- map:", "\nmap:"))
        built = self.compile(f"{name}.lua")
        self.assertEqual((built.report["name"], built.decided("street")["surface"]), (name, "gravel"))
        [library] = json.loads((self.folder / ".luarc.json").read_text("utf-8"))["workspace.library"]
        self.assertTrue((Path(library) / "pzc" / "globals.lua").is_file())

    def test_nothing_is_overwritten(self):
        self.write(".luarc.json", "{}")
        self.write("Mine.lua", "-- mine")
        before = digests(self.folder)
        self.assertIn("exists already", self.pzc("init", "Mine", "--bounds=1,1,2,2", status=1).stderr)
        self.assertIn("pzc fetch New.lua", self.pzc("init", "New", "--bounds=1,1,2,2").stdout)
        self.assertLess(before.items(), digests(self.folder).items())

    def test_refusals(self):
        self.pzc("init", "A", status=2)
        self.assertIn("--bounds", self.pzc("init", "A", "--bounds=2,2,1,1", status=1).stderr)
        self.assertIn("cannot name", self.pzc("init", "a/b", "--bounds=1,1,2,2", status=1).stderr)
        self.assertIn("no such file", self.pzc("init", "A", "--source", "absent.osm", status=1).stderr)
        self.assertIn("own folder", self.pzc("init", "A", "--source", ROOT / "README.md", status=1).stderr)
        self.assertEqual(digests(self.folder), {})


class Expect(Case):
    def test_what_holds_builds(self):
        built = self.build(hamlet(), """
            map:expect "building" { kind = "house", skip = false, yard = { front = 7 } }
            map:expect "@id=street" { width = 5 }
            map:building "*" { yard = { front = 7 } }
            map:road "*" { width = 10 / 2 }""")
        self.assertEqual(built.decided("a")["yard.front"], "7")

    def test_a_miss_names_both_lines(self):
        rules = 'map:building "*" { roof = "red" }\nmap:expect "building" { roof = "red" }\nmap:feature "b" { roof = "blue" }'
        self.assertIn("map.lua:3: b: expected roof = red, but map.lua:4 makes it blue", self.refusal(hamlet(), rules))

    def test_mistakes(self):
        for rules, problem in [
            ('map:expect "shop" {}', "no feature matches"),
            ('map:expect "building" { rof = "red" }', 'did you mean "roof"'),
            ('map:expect "highway" { roof = "red" }', "no rule sets it"),
            ('map:expect "building" (print)', "needs a table"),
        ]:
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), f"map.lua:2: .*{problem}")


class Watch(Case):
    def test_rebuilds_on_each_save_and_survives_mistakes(self):
        self.describe(hamlet(), 'map:use "./mine.lua"')
        watcher, said = self.watch()

        def save(name, text):
            self.write("saving", text).replace(self.folder / name)
            return said()

        def decided(name):
            return Built(watcher, self.folder / "out").decided(name)

        self.assertIn("there is no file", said())
        save("mine.lua", 'local map = ...\nmap:building "*" { roof = "blue" }')
        self.assertEqual(decided("a")["roof"], "blue")
        save("place.geojson", hamlet().area("new", "building=house", box(150, 80, 10, 8)).geojson())
        self.assertEqual(decided("new")["roof"], "blue")
        rules = (self.folder / "map.lua").read_text()
        self.assertIn("map.lua:1:", save("map.lua", "not Lua"))
        self.assertEqual(decided("new")["roof"], "blue")
        self.assertEqual(save("map.lua", rules + 'print "hello"').count("hello"), 1)
        self.assertIn("time limit", save("mine.lua", 'local _ = ("a"):rep(9999):find(("a-"):rep(9) .. "b")'))
        save("mine.lua", 'local map = ...\nmap:building "*" { roof = "red" }')
        self.assertEqual(decided("new")["roof"], "red")
