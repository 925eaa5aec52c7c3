"""pzc sections, --section and pzc assemble."""

import csv
import shlex
import shutil
import subprocess
import unittest

from places import Place, box
from support import PZC, ROOT, SHARED, Case, digests, needs_shared, thorough

SECTIONS = ["100,100", "101,100", "100,101", "101,101"]
WORLD = "parts/world.gpkg"


def crossroads():
    """Four cells, with a street, a house, a fence, a car park, a wood and a pond across their edges."""
    place = Place(512, 512).line("street", "highway=residential", [(10, 230), (500, 300)])
    place.line("lane", "highway=service", [(300, 20), (240, 490)])
    place.area("corner", "building=house building:levels=2", box(250, 200, 12, 10))
    place.area("house", "building=house", box(100, 252, 10, 8)).area("shop", "building=retail", box(400, 310, 16, 12))
    place.line("fence", "barrier=fence", [(200, 100), (290, 100), (290, 140)])
    place.area("cars", "amenity=parking", box(330, 240, 40, 25))
    return place.area("wood", "natural=wood", box(200, 380, 200, 90)).area("pond", "natural=water", box(420, 240, 50, 30))


class Parts(Case):
    """Each test gets a copy of four built sections in parts/."""

    @classmethod
    def setUpClass(cls):
        cls.space = cls.workspace()
        cls.whole = cls.space.build(crossroads(), section_size=256)
        cls.listed = cls.space.pzc("sections", "map.lua", "--strict", "--out=parts").stdout.split()
        for section in cls.listed:
            cls.space.pzc(WORLD, "--section", section)

    def setUp(self):
        super().setUp()
        shutil.copytree(self.space.folder / "parts", self.folder / "parts")

    def assert_assembles(self, *folders):
        self.pzc("assemble", WORLD, *folders, "--out=joined")
        self.assertEqual(digests(self.folder / "joined"), digests(self.whole.out))


class Building(Parts):
    def test_a_rule_file_and_its_world_file_list_the_same_sections(self):
        self.assertEqual(self.listed, SECTIONS)
        self.assertEqual(self.pzc("sections", WORLD).stdout.split(), SECTIONS)

    def test_they_assemble_into_the_bytes_of_a_single_build_without_the_rules(self):
        self.assert_assembles()

    def test_their_folders_may_be_anywhere_and_in_any_order(self):
        moved = [shutil.move(self.folder / "parts" / name, self.folder / f"job {name}") for name in SECTIONS]
        self.assert_assembles(*reversed(moved))

    @unittest.skipUnless(shutil.which("parallel"), "GNU Parallel is not installed")
    def test_the_manual_s_commands_for_gnu_parallel(self):
        script = (ROOT / "docs" / "sections.md").read_text("utf-8").split("```sh\n")[1].split("```")[0]
        self.assertIn("| parallel ", script)
        self.describe(crossroads(), section_size=256).rename(self.folder / "village.lua")
        setting = f"PATH={shlex.quote(str(PZC.parent))}:$PATH HOME=$PWD PZC_HOME={shlex.quote(str(ROOT))}"
        result = subprocess.run(["sh", "-ec", f"export {setting}\n{script}"], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(digests(self.folder / "out" / "Test" / "mod"), digests(self.whole.out / "mod"))

    def test_a_section_from_the_rule_file_is_the_same_and_can_be_assembled(self):
        self.describe(crossroads(), section_size=256)
        self.pzc("map.lua", "--section=101,100")
        own, shared = self.folder / "out/Test/sections/101,100", self.folder / "parts/101,100"
        self.assertEqual(digests(own / "mod"), digests(shared / "mod"))
        self.assertEqual([path.name for path in own.rglob("*.lotpack")], ["world_101_100.lotpack"])
        shutil.rmtree(shared)
        self.assert_assembles(own, *(f"parts/{name}" for name in SECTIONS if name != "101,100"))

    def test_a_later_build_reuses_what_was_assembled(self):
        self.assert_assembles()
        self.assertRegex(self.build(crossroads(), out="joined", section_size=256).stdout, r"4 cells and [1-9]\d* floor plans")

    def test_a_section_that_the_map_lacks_is_refused(self):
        self.assertIn("pzc sections lists", self.pzc(WORLD, "--section=7,7", status=1).stderr)
        self.assertIn("--section", self.pzc(WORLD, "--section=west", status=2).stderr)
        self.assertIn("add --section", self.pzc(WORLD, status=1).stderr)
        self.assertIn("in section 100,100", self.refusal(crossroads(), "", "--section=101,101"))

    def test_a_section_never_replaces_the_shared_world_file(self):
        before = digests(self.folder / "parts")
        self.assertIn("would replace", self.pzc(WORLD, "--section=100,100", "--out=parts", status=1).stderr)
        self.assertEqual(digests(self.folder / "parts"), before)

    def test_neither_laying_out_nor_a_section_replaces_a_finished_mod(self):
        before = digests(self.build(crossroads(), out="done").out)
        self.assertIn("a finished build is here", self.pzc("sections", "map.lua", "--out=done", status=1).stderr)
        self.assertIn("would replace", self.pzc("map.lua", "--section=100,100", "--out=done", status=1).stderr)
        self.assertEqual(digests(self.folder / "done"), before)

    def test_one_section_is_not_installed(self):
        self.assertIn("pzc assemble", self.pzc(WORLD, "--section=100,100", "--install", status=2).stderr)

    def test_a_plain_build_s_world_file_serves_too(self):
        shutil.copytree(self.whole.out, self.folder / "plain")
        self.pzc("assemble", "plain/world.gpkg", *(f"parts/{name}" for name in SECTIONS), "--out=joined")
        self.assertEqual(digests(self.folder / "joined"), digests(self.whole.out))

    def test_a_palette_with_gaps_is_refused_and_one_without_tiles_does_no_harm(self):
        self.edit_world(WORLD, "UPDATE looks SET tiles = '' WHERE part = 'tiles'")
        self.pzc(WORLD, "--section=100,100")
        self.edit_world(WORLD, "DELETE FROM looks WHERE style = 1")
        self.assertIn("holds no palette", self.pzc(WORLD, "--section=100,100", status=1).stderr)


class Everything(Case):
    def test_sections_carry_prefabs_tile_sheets_and_straightening(self):
        for name in "prefabs", "tiles.png":
            (shutil.copy if "." in name else shutil.copytree)(ROOT / "rules/sample" / name, self.folder / name)
        rules = """map:feature "house" { prefab = "prefabs/cottage-south.tbx" }
            map:tileset "own_01" { image = "tiles.png", tiles = { [2] = "ground" } }
            map:style "ground" "clay" { like = "pavement", tiles = "own_01_2" }
            map:feature "lane" { surface = "clay" }"""
        whole = self.build(crossroads(), rules, section_size=256, straighten=24)
        self.assertIn(b"own_01_2\n", (whole.map_folder / "101_100.lotheader").read_bytes())
        sections = self.pzc("sections", "map.lua", "--out=parts").stdout.split()
        shutil.rmtree(self.folder / "prefabs")
        (self.folder / "tiles.png").unlink()
        for section in sections:
            self.pzc(WORLD, "--section", section)
        self.pzc("assemble", WORLD, "--out=joined")
        self.assertEqual(digests(self.folder / "joined"), digests(whole.out))


class Refusals(Parts):
    def refused(self, *folders):
        """The message. An earlier output is left as it was."""
        shutil.copytree(self.whole.out, self.folder / "joined", dirs_exist_ok=True)
        message = self.pzc("assemble", WORLD, *folders, "--out=joined", status=1).stderr
        self.assertEqual(digests(self.folder / "joined"), digests(self.whole.out))
        return message

    def test_missing(self):
        for name in SECTIONS[1:3]:
            shutil.rmtree(self.folder / "parts" / name)
        self.assertIn("2 of 4 sections are missing: 101,100 100,101;", self.refused())
        self.assertIn("parts/101,100: there is no finished section", self.refused("parts/101,100"))

    def test_doubled(self):
        shutil.copytree(self.folder / "parts/101,101", self.folder / "parts/again")
        self.assertRegex(self.refused(), "parts/again: section 101,101 is doubled: .*parts/101,101")

    def test_stale_but_only_where_the_change_reaches(self):
        rules = 'map:feature "shop" { wall = "logs" }'
        self.pzc("sections", self.describe(crossroads(), rules, section_size=256).name, "--out=parts")
        self.assertIn("section 101,101 is stale", self.refused())
        self.pzc(WORLD, "--section=101,101")
        self.whole = self.build(crossroads(), rules, section_size=256)
        self.assert_assembles()

    def test_stale_by_its_size(self):
        self.pzc("sections", self.describe(crossroads(), section_size=512).name, "--out=parts")
        self.assertIn("section 100,100 is stale", self.refused())

    def test_stale_by_the_map_s_name(self):
        self.pzc("sections", self.describe(crossroads(), section_size=256, name="Other").name, "--out=parts")
        self.assertIn("section 100,100 is stale", self.refused())

    def test_records_that_are_not_the_world_file_s(self):
        for name in "report.json", "index.html":
            whole = (self.folder / "parts" / name).read_bytes()
            self.write(f"parts/{name}", whole[:-9])
            self.assertIn("has changed since pzc sections", self.refused())
            self.write(f"parts/{name}", whole)

    def test_damaged(self):
        section = self.folder / "parts/100,101"
        for path in *section.rglob("*.lotpack"), section / "section.pzc", section / "preview.png":
            whole = path.read_bytes()
            for damaged in whole[:len(whole) // 2], whole[:90] + bytes([whole[90] ^ 1]) + whole[91:]:
                with self.subTest(path.name, size=len(damaged)):
                    path.write_bytes(damaged)
                    self.assertRegex(self.refused(), "parts/100,101.*that section again")
            path.write_bytes(whole)
        self.assert_assembles()

    def test_a_world_file_that_has_lost_an_object(self):
        self.edit_world(WORLD, "DELETE FROM objects WHERE source_id = 'geo-shop'")
        self.assertIn("geo-shop", self.refused())
        self.assertIn("geo-shop", self.pzc(WORLD, "--section=100,100", "--strict", status=1).stderr)


@needs_shared
@thorough
class RealPlaces(Case):
    def test_the_middle_of_each_assembles_into_the_bytes_of_a_single_build(self):
        folder = SHARED / "data" / "places"
        with open(folder / "places.tsv", encoding="utf-8") as file:
            places = list(csv.DictReader(file, delimiter="\t"))
        for place in places:
            x, y = ((float(place[least]) + float(place[most])) / 2 for least, most in (("west", "east"), ("south", "north")))
            arguments = [ROOT / "rules" / "default.lua", "--source", folder / place["file"], "--section-size=256",
                         f"--bounds={x - 0.0022},{y - 0.0013},{x + 0.0022},{y + 0.0013}", "--rotation=0"]
            with self.subTest(place["file"]):
                shutil.rmtree(self.folder / "parts", ignore_errors=True)
                sections = self.pzc("sections", *arguments, "--out=parts").stdout.split()
                self.assertGreater(len(sections), 1)
                for section in sections:
                    self.pzc(WORLD, "--section", section)
                self.pzc("assemble", WORLD, "--out=joined")
                self.assertEqual(digests(self.folder / "joined"), digests(self.compile(*arguments).out))
