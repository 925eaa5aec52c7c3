"""A rebuild takes what it can from the last one, and gives the bytes of a clean build."""

import os
import random
import re
import shutil
import zipfile

from places import Place, box
from support import Case, digests, thorough

HOUSES = {"a": 40, "b": 70, "seam": 251, "c": 380, "far": 900}


def village():
    """Four cells in a row, along one street."""
    place = Place(1024, 256).line("street", "highway=residential", [(10, 100), (1010, 100)])
    for name, x in HOUSES.items():
        place.area(name, "building=house", box(x, 80, 10, 8))
    return place.area("wood", "natural=wood", box(560, 150, 120, 80))


def cell_files(built):
    """By name, what tells one file on disk from another with the same bytes."""
    return {path.name: path.stat().st_ino for path in built.map_folder.glob("*.lotpack")}


class Rebuilding(Case):
    def setUp(self):
        super().setUp()
        self.last = self.build(village(), out="out")
        self.plans = f"{len(HOUSES)} floor plans"

    def rebuild(self, rules="", *options, place=None, **settings):
        """Builds over the last output, and compares all of it with a build from nothing."""
        before = cell_files(self.last)
        self.last = self.build(place or village(), rules, *options, out="out", **settings)
        fresh = self.build(place or village(), rules, *options, **settings)
        self.assertNotIn("reused", fresh.stdout)
        self.assertEqual(digests(self.last.out), digests(fresh.out))
        self.rewritten = sorted(name for name, file in cell_files(self.last).items() if before.get(name) != file)
        self.reused = "".join(re.findall(r"reused +(.*)", self.last.stdout))
        return self.last


class Straightening(Rebuilding):
    def setUp(self):
        super().setUp()
        self.place = village().line("lane", "highway=residential", [(100, 100), (109, 240)])
        self.place.area("by", "building=house", box(114, 180, 10, 8))
        self.record = self.rebuild(place=self.place, straighten=24).out / ".pzc-streets"

    def test_it_is_taken_from_the_last_build_again_and_again(self):
        first = self.record.read_bytes()
        for rules in 'map:feature "by" { move = { 3, 1 } }', 'map:feature "lane" { width = 9 }', "":
            self.rebuild(rules, place=self.place, straighten=24)
            self.assertEqual(self.record.read_bytes(), first)

    def test_it_is_done_anew_for_another_limit_another_role_or_other_data(self):
        records = {self.record.read_bytes()}
        for rules, limit in ("", 2), ('map:straighten { kept = "@id=lane" }', 2):
            self.rebuild(rules, place=self.place, straighten=limit)
            records.add(self.record.read_bytes())
        self.rebuild(place=self.place.line("more", "highway=service", [(600, 100), (603, 20)]), straighten=2)
        self.assertEqual(len(records | {self.record.read_bytes()}), 4)

    def test_a_damaged_record_is_ignored_and_a_needless_one_cleared_away(self):
        self.record.write_bytes(self.record.read_bytes()[:-20])
        self.rebuild(place=self.place, straighten=24)
        self.rebuild(place=self.place)
        self.assertFalse(self.record.exists())


class Overrides(Rebuilding):
    def test_a_new_roof_rewrites_one_cell_and_explain_names_its_line(self):
        self.rebuild('-- the red one\nmap:feature "a" { roof = "red" }')
        self.assertEqual((self.reused, self.rewritten), (f"3 cells and {self.plans}", ["world_100_100.lotpack"]))
        self.assertRegex(self.pzc("explain", "out/world.gpkg", "a").stdout, r"roof +red +map.lua:3\n")

    def test_a_house_on_a_seam_rewrites_both_its_cells(self):
        self.rebuild('map:feature "seam" { wall = "logs", roof_shape = "flat" }')
        self.assertEqual(self.rewritten, ["world_100_100.lotpack", "world_101_100.lotpack"])

    def test_taking_an_override_back_restores_the_first_build(self):
        first = digests(self.last.out)
        self.rebuild('map:feature "c" {\n  wall = "logs",\n  spawn = true,\n}')
        self.assertNotEqual(digests(self.last.out), first)
        self.rebuild()
        self.assertEqual((self.reused, digests(self.last.out)), (f"3 cells and {self.plans}", first))

    def test_the_spelling_of_an_override_changes_nothing(self):
        outputs = [digests(self.build(village(), rule % '{ wall = "logs", roof = "red" }').out)
                   for rule in ('map:feature "a" %s', 'map:feature("a")(%s)')]
        self.assertEqual(*outputs)

    def test_the_last_override_of_a_field_wins(self):
        named, by_tile = 'map:feature "a" { wall = "logs" }\n', 'map:feature "a" { wall = "walls_logs_0" }\n'
        for rules, wall in (named + by_tile, "walls_logs_0"), (by_tile + named, "logs"), (by_tile, "walls_logs_0"):
            with self.subTest(rules):
                self.assertEqual(self.rebuild(rules).decided("a")["wall"], wall)

    def test_the_mod_of_a_replaced_style_is_not_required(self):
        rules = 'map:style "wall" "own" { like = "brick", mod = "Bricks" }\nmap:building "@id=a" { wall = "own" }\n'
        for more, required in ("", True), ('map:feature "a" { wall = "logs" }', False):
            [info, *_] = self.rebuild(rules + more).mod.rglob("mod.info")
            self.assertEqual("Bricks" in info.read_text(), required)

    def test_a_new_wall_for_all_keeps_every_floor_plan(self):
        self.rebuild('map:building "*" { zombies = 1 }')
        plans = self.reused.split()[-3]
        self.assertGreaterEqual(int(plans), len(HOUSES))
        self.rebuild('map:building "*" { wall = "logs", roof = "red" }\nmap:building "@id=a" { trim = false }')
        self.assertEqual(self.reused.split()[-3], plans)

    @thorough
    def test_no_field_leaves_a_stale_floor_plan(self):
        lines = []
        for field in (
            'levels = 2', 'roof_shape = "flat"', 'door = "metal"', 'window = "sliding"', 'window_spacing = 2',
            'rooms = { "kitchen", "bathroom", more = { "bedroom" } }', 'upper_rooms = { "office" }', 'cellar = { "clothingstorage" }',
            'finishes = { kitchen = { floor = "grey_tiles", wall = "logs" } }', 'inner_wall = "brick"', 'floor = "grey_tiles"',
            'hall = "clothingstorage"', 'spare_room = "office"', 'home = false', 'kind = "shop"',
        ):
            lines.append(f'map:building "building=house" {{ {field} }}')
            with self.subTest(field):
                self.rebuild("\n".join(lines))
        self.rebuild("\n".join(lines) + '\nmap:room "bathroom" { furniture = { "toilet" }, windows = 0 }')

    def test_what_changes_a_floor_plan_redraws_only_that_one(self):
        self.rebuild('map:feature "far" { levels = 2 }')
        self.assertRegex(self.reused, r"^[23] cells and \d+ floor plans$")
        self.assertGreaterEqual(int(self.reused.split()[3]), len(HOUSES) - 1)

    def test_the_note_of_a_vanished_feature_comes_and_goes(self):
        self.assertIn("gone", self.rebuild('map:feature "gone" { roof = "red" }').notes)
        self.assertIn("gone", self.rebuild('map:feature "gone" { roof = "red" }').notes)
        self.assertNotIn("gone", self.rebuild().notes)
        self.assertIn("gone", self.rebuild('map:feature "gone" { }').notes)

    def test_a_misspelt_style_is_refused_as_in_a_clean_build(self):
        rules = 'map:feature "a" { roof = "rde" }'
        self.assertRegex(self.refusal(village(), rules, "--out=out"), r'^map.lua:2: .*did you mean "red"')

    def test_an_expectation_is_tested_again(self):
        rules = 'map:expect "@id=a" { roof = "red" }\nmap:feature "a" { roof = "%s" }'
        self.rebuild(rules % "red")
        self.assertIn("map.lua:2", self.refusal(village(), rules % "brown", "--out=out"))

    def test_rules_that_print_do_so_every_time(self):
        rules = 'map:building "@id=a" (function(house) print("saw " .. house.id) end)'
        for _ in range(2):
            self.assertIn("saw a", self.rebuild(rules).stderr)


class OtherChanges(Rebuilding):
    def test_nothing(self):
        self.rebuild()
        self.assertEqual((self.reused, self.rewritten), (f"4 cells and {self.plans}", []))

    def test_a_rule_rewrites_the_cells_that_it_reaches(self):
        self.rebuild('map:land "natural=wood" { trees = 1 }')
        self.assertEqual(self.rewritten, ["world_102_100.lotpack"])

    def test_so_does_the_source(self):
        self.rebuild(place=village().area("pond", "natural=water", box(820, 180, 30, 20)))
        self.assertEqual(self.rewritten, ["world_103_100.lotpack"])

    @thorough
    def test_the_start_screen_follows_a_change_in_a_map_too_large_to_show_every_square(self):
        wide = Place(1792, 768).area("house", "building=house", box(40, 80, 10, 8))
        self.rebuild(place=wide)
        for x, y in (500, 200), (1030, 520), (1750, 740):
            self.rebuild(place=wide.area(f"pond{x}", "natural=water", box(x, y, 30, 20)))
            self.assertRegex(self.reused, r"^(19|20) cells")

    def test_the_start_screen_follows_a_map_that_grows(self):
        for width in 768, 1792:
            self.rebuild(place=Place(width, 768).area("house", "building=house", box(40, 80, 10, 8)))
        self.assertIn("cells", self.reused)

    def test_a_style_whose_tiles_change_is_painted_again(self):
        rules = 'map:style "ground" "own" { like = "pavement", tiles = "%s" }\nmap:land "natural=wood" { ground = "own" }'
        for tile in "floors_exterior_tilesandstone_01_2", "floors_exterior_tilesandstone_01_3":
            self.assertTrue(self.rebuild(rules % tile).map.has(600, 200, tile))

    def test_an_own_preset(self):
        for surface in "gravel", "dirt":
            self.write("own.lua", f'local map = ...\nmap:road "highway" {{ surface = "{surface}" }}')
            self.assertEqual(self.rebuild('map:use "./own.lua"').decided("street")["surface"], surface)

    def test_a_preset_that_only_a_rule_s_function_uses(self):
        for note in "first", "second":
            self.write("own.lua", f'local map = ...\nmap:note "{note}"')
            self.assertIn(note, self.rebuild('map:building "@id=a" (function() map:use "./own.lua" end)').notes)

    def test_a_rule_that_a_generator_adds_applies_to_what_it_emits(self):
        rules = '''map:generate "@id=a" (function(house, site)
          map:land "mine=plot" { ground = "pavement" }
          site:emit("plot", { mine = "plot" }, { x0 = site.box.x0, y0 = site.box.y0 - 9, x1 = site.box.x1, y1 = site.box.y0 - 4 })
        end)'''
        built = self.rebuild(rules, place=village().point("0", "created_by=x", (5, 5)))
        self.assertEqual(built.decided("gen-a-plot-1")["ground"], "pavement")

    def test_a_preset_whose_lines_end_in_carriage_returns(self):
        for surface in "gravel", "dirt":
            self.write("own.lua", f'-- streets\rlocal map = ...\rmap:road "highway" {{ surface = "{surface}" }}\r')
            self.assertEqual(self.rebuild('map:use "./own.lua"').decided("street")["surface"], surface)

    def test_a_neighbour_in_the_next_cell_that_shares_a_room_s_corner(self):
        ell = [(250, 40), (278, 40), (278, 31), (284, 31), (284, 46), (250, 46)]
        place = Place(512, 256).area("school", "building=school building:levels=2", ell)
        place.area("notch", "building=house", box(272, 31, 6, 9))
        rules = 'map:feature "school" { rooms = { "office" }, upper_rooms = { "office" } }\nmap:feature "notch" { levels = %d }'
        headers = [(self.rebuild(rules % levels, place=place).map_folder / "100_100.lotheader").read_bytes() for levels in (1, 2)]
        self.assertNotEqual(*headers)

    def test_settings(self):
        for option in "--seed=3", "--origin=101,100", "--section-size=256", "--rotation=2", "--metres-per-tile=2":
            with self.subTest(option):
                self.rebuild("", option)
        self.rebuild(name="Renamed")

    def test_seeded_runs_of_edits(self):
        edits = [
            'map:feature "{house}" {{ roof = "red" }}', 'map:feature "{house}" {{ wall = "brick", spawn = true }}',
            'map:feature "{house}" {{ roof_shape = "flat", levels = 2 }}', 'map:feature "{house}" {{ skip = true }}',
            'map:feature "{house}" {{ zombies = 9 }} -- crowded', 'map:feature "{house}" {{ kind = "shed" }}',
            'map:feature "street" {{ width = 9 }}', 'map:feature "wood" {{ roof = "red" }}', "-- a comment",
            'map:building "*" {{ wall = "planks" }}', 'map:feature "{house}" {{ wall = "walls_logs_0" }}',
        ]
        chance, lines = random.Random(1), []
        for _ in range(12):
            if lines and chance.random() < 0.3:
                del lines[chance.randrange(len(lines))]
            else:
                lines.append(chance.choice(edits).format(house=chance.choice(list(HOUSES))))
            with self.subTest(rules=list(lines)):
                self.rebuild("\n".join(lines))


class Doubt(Rebuilding):
    def test_clean_reuses_nothing(self):
        self.rebuild("", "--clean")
        self.assertEqual((self.reused, len(self.rewritten)), ("", 4))

    def test_a_cell_that_was_edited_cut_short_or_removed_is_written_again(self):
        edited, cut, removed = (self.last.map_folder / name
                                for name in ("world_100_100.lotpack", "101_100.lotheader", "chunkdata_102_100.bin"))
        edited.write_bytes(edited.read_bytes()[::-1])
        sealed = cut.stat().st_mtime_ns
        cut.write_bytes(b"LOTH")
        os.utime(cut, ns=(sealed, sealed))
        removed.unlink()
        self.rebuild()
        self.assertEqual(self.reused, f"1 cell and {self.plans}")

    def test_an_older_copy_that_was_put_back_is_not_taken_for_the_last_build(self):
        rules = 'map:land "natural=wood" { ground = "%s" }'
        older = shutil.copytree(self.rebuild(rules % "sand").out, self.folder / "older")
        for name, reused in ("mod", f"3 cells and {self.plans}"), ("preview.png", self.plans):
            with self.subTest(name):
                out = self.rebuild(rules % "dirt").out
                (out / name).rename(self.folder / f"newer {name}")
                (older / name).rename(out / name)
                self.rebuild(rules % "dirt")
                self.assertEqual(self.reused, reused)

    def test_a_damaged_record_of_the_last_build_is_ignored(self):
        for name in ".pzc-plans", ".pzc-cells", "preview.png":
            for damage in (lambda data: data[:len(data) // 2], lambda data: data[:99] + b"?!" + data[101:]):
                with self.subTest(name):
                    path = self.last.out / name
                    path.write_bytes(damage(path.read_bytes()))
                    self.rebuild()
                    self.assertNotEqual(self.reused, f"4 cells and {self.plans}")

    def test_the_layout_that_an_earlier_release_saved_is_cleared_away(self):
        self.write("out/.pzc-layout", "what an earlier release saved")
        self.assertFalse((self.rebuild().out / ".pzc-layout").exists())

    @thorough
    def test_so_is_a_start_screen_that_was_edited_or_damaged(self):
        path = self.last.map_folder / "spawnSelectImagePyramid.zip"
        whole = path.read_bytes()
        with zipfile.ZipFile(path, "w") as edited:
            edited.writestr("0/tile0x0.png", "a picture of one's own")
        self.rebuild()
        for place in range(0, len(whole), len(whole) // 5):
            for damaged in whole[:place], whole[:place] + b"?!" + whole[place + 2:]:
                sealed = path.stat().st_mtime_ns
                path.write_bytes(damaged)
                os.utime(path, ns=(sealed, sealed))
                self.rebuild()

    def test_an_installed_copy_does_not_share_the_files_of_the_output(self):
        (self.folder / "home" / "Zomboid").mkdir(parents=True)
        built = self.build(village(), "", "--install", out="out", env={"HOME": self.folder / "home"})
        installed = {path.stat().st_ino for path in (self.folder / "home").rglob("*.lotpack")}
        self.assertEqual((len(installed), installed & set(cell_files(built).values())), (4, set()))


class Timings(Case):
    def test_they_name_the_stages_on_stderr(self):
        built = self.build(village(), "", "--timings")
        stages = dict((name, float(seconds)) for seconds, name in re.findall(r"^ *([\d.]+) s  (.*)", built.stderr, re.M))
        self.assertLessEqual({"Loading the rules", "Writing cells", "In all"}, set(stages))
        self.assertEqual(max(stages, key=stages.get), "In all")
        self.assertNotIn("In all", self.build(village()).stderr)
