"""The mod's files, the palette behind them, and their being the same on every run."""

import re
import shutil

from cells import squares
from pictures import Picture
from places import Place, box, hamlet
from support import ROOT, Case, digests, needs_shared


def info(path):
    return [tuple(line.split("=", 1)) for line in path.read_text("utf-8").splitlines()]


def spawn_points(built):
    found = re.findall(r"posX = (\d+), posY = (\d+)", (built.map_folder / "spawnpoints.lua").read_text())
    return [(int(x) - built.map.origin[0], int(y) - built.map.origin[1]) for x, y in found]


class Files(Case):
    @classmethod
    def setUpClass(cls):
        place = hamlet().area("pond", "natural=water", box(150, 150, 60, 60))
        cls.built = cls.workspace().build(place, name="Little Test", description="Three houses.")

    def test_the_game_finds_what_it_needs(self):
        needed = """map.info 100_100.lotheader world_100_100.lotpack chunkdata_100_100.bin maps/biomemap_100_100.png
            spawnpoints.lua spawnregions.lua objects.lua worldmap.xml worldmap.xml.bin thumb.png""".split()
        self.assertEqual(self.built.mod.name, "LittleTest")
        self.assertLessEqual(set(needed), set(digests(self.built.map_folder)))
        mod = dict(info(self.built.mod / "42" / "mod.info"))
        self.assertEqual((mod["name"], mod["id"]), ("Little Test", "LittleTest"))
        self.assertGreater(Picture(self.built.mod / "42" / mod["poster"]).width, 0)
        self.assertIn(("fixed2x", "true"), info(self.built.map_folder / "map.info"))

    def test_openstreetmap_is_credited(self):
        mod = self.built.mod
        for path in (mod / "CREDITS.txt", mod / "42" / "mod.info", self.built.map_folder / "map.info"):
            self.assertRegex(path.read_text(), "OpenStreetMap contributors, ODbL")

    def test_an_author_s_credit_joins_it(self):
        credits = (self.build(hamlet(), credit="Surveyed on foot").mod / "CREDITS.txt").read_text()
        self.assertRegex(credits, "ODbL.*Surveyed on foot")

    def test_players_start_indoors(self):
        self.assertTrue(spawn_points(self.built))
        for point in spawn_points(self.built):
            self.assertIsNotNone(self.built.map.room_at(*point), point)

    def test_a_marked_house_takes_every_start(self):
        built = self.build(hamlet(), 'map:feature "b" { spawn = true }')
        self.assertEqual({built.map.building_at(*point).box() for point in spawn_points(built)}, {(70, 80, 10, 8)})

    def test_without_buildings_players_start_on_a_road(self):
        place = Place().area("lake", "natural=water", box(60, 60, 140, 140))
        built = self.build(place.line("lane", "highway=service surface=asphalt", [(20, 20), (200, 20)]))
        self.assertIn("players start outdoors", built.notes)
        self.assertTrue(built.map.has(*spawn_points(built)[0], "blends_street_01"))

    def test_the_preview_shows_the_place(self):
        picture = Picture(self.built.out / "preview.png")
        scale = picture.width / 256
        spots = (180, 180), (20, 200), (200, 98)
        water, grass, road = (picture.pixel(int(x * scale), int(y * scale)) for x, y in spots)
        self.assertEqual((max(water), max(grass)), (water[2], grass[1]))
        self.assertLess(max(road) - min(road), 20)

    @needs_shared
    def test_the_independent_checker_agrees(self):
        self.assert_checker_passes("check_mod.py", self.built)


class Text(Case):
    """Names from a rule file or a source are never taken for paths, keys, code or terminal commands."""

    def test_a_name_cannot_add_keys_or_leave_the_output_folder(self):
        text = '../../x"]] id=Evil\nrequire=Other\r\x1b[2J %s%n'
        built = self.build(hamlet(), name=text, description=text, credit=text)
        plain = self.build(hamlet())
        self.assertRegex(built.report["mod_id"], r"^[\w-]+$")
        self.assertEqual(built.report["name"], text)
        self.assertNotIn("\x1b", built.stdout + built.stderr)
        for folder, name in (("mod", "42/mod.info"), ("map_folder", "map.info")):
            lines = info(getattr(built, folder) / name)
            self.assertEqual([key for key, _ in lines], [key for key, _ in info(getattr(plain, folder) / name)])
            self.assertEqual([value for _, value in lines if "=" in value], [])

    def test_a_name_in_another_alphabet_is_kept_and_gets_an_id_of_its_own(self):
        first, second = (self.build(hamlet(), name=name) for name in ("Пильна", "Сергач"))
        self.assertIn(("name", "Пильна"), info(first.mod / "42" / "mod.info"))
        self.assertRegex(first.report["mod_id"], "^[A-Za-z0-9_]+$")
        self.assertNotEqual(first.report["mod_id"], second.report["mod_id"])

    def test_ids_and_tags_stay_data(self):
        text = "'); DROP TABLE ledger; -- \"]] %s%n \\ \x1b[2J\n<b>&"
        place = hamlet().area(text, {"building": "house", "roof:colour": text, "name": text}, box(150, 80, 10, 8))
        built = self.build(place)
        self.assertEqual(built.ledger(text)[:2], ("building", "placed-section"))
        self.assertIn(text, built.notes)
        self.assertNotIn("\x1b", built.stderr)
        for path in built.map_folder.glob("*.lua"):
            code = re.sub(r'"(\\.|[^"\\\n])*"', "", path.read_text("ascii"))
            self.assertNotIn("DROP", code)


class Palette(Case):
    def test_a_changed_line_changes_the_mod_with_no_recompile(self):
        home = self.folder / "home"
        for name in ("lua", "palettes", "rules", "viewer"):
            shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("osm.json"))
        place = Place().area("wood", "natural=wood", box(10, 10, 50, 50))
        before = self.build(place, env={"PZC_HOME": home}).map
        plants = home / "palettes" / "zomboid" / "plant.lua"
        plants.write_text(plants.read_text().replace("vegetation_trees_01", "other_trees_01"))
        after = self.build(place, env={"PZC_HOME": home}).map
        trees = [at for at in squares(10, 10, 50, 50) if before.has(*at, "vegetation_trees_01")]
        self.assertTrue(trees)
        self.assertEqual([at for at in squares(10, 10, 50, 50) if after.has(*at, "other_trees_01")], trees)

    def test_a_rule_file_adds_styles_and_padded_tile_numbers_are_trimmed(self):
        built = self.build(hamlet(), """
            map:road "highway" { surface = "yellow_brick" }
            map:style "ground" "yellow_brick" { tiles = { "my_road_01_007", "my_road_01_8" } }""")
        self.assertEqual({built.map.floor(x, 100) for x in range(20, 200)}, {"my_road_01_7", "my_road_01_8"})


class Reproducibility(Case):
    @staticmethod
    def town():
        place = Place(512, 512).area("wood", "natural=wood", box(20, 300, 470, 150))
        place.area("town", "landuse=residential", box(10, 220, 490, 75))
        place.line("street", "highway=residential", [(0, 250), (512, 262)])
        for number in range(20):
            place.area(f"h{number}", "building=yes", box(15 + 24 * number, 230 + number % 2 * 42, 11, 9))
        return place

    def test_every_output_is_the_same_for_any_number_of_jobs(self):
        one, two, many = (self.build(self.town(), 'map:use "rural-ru"', "--jobs", jobs) for jobs in (1, 2, 7))
        self.assertEqual(digests(two.out), digests(one.out))
        self.assertEqual(digests(many.out), digests(one.out))

    def test_another_seed_gives_another_map(self):
        first, second = self.build(hamlet(), seed=1), self.build(hamlet(), "", "--seed=2", seed=1)
        self.assertNotEqual(digests(first.mod, "*.lotpack"), digests(second.mod, "*.lotpack"))
        self.assertEqual(digests(self.build(hamlet(), seed=2).mod), digests(second.mod))
