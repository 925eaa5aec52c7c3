"""Real OpenStreetMap data, which is not in the repository. These tests skip without it."""

import csv
from collections import defaultdict

from support import ROOT, SHARED, Case, digests, needs_shared

PLACES, CASES = SHARED / "data" / "places", SHARED / "data" / "cases"
DEFAULT_RULES = ROOT / "rules" / "default.lua"


@needs_shared
class Pilna(Case):
    ARGUMENTS = [ROOT / "rules" / "pilna.lua", "--source", PLACES / "pilna.overpass.json", "--strict"]

    @classmethod
    def setUpClass(cls):
        cls.built = cls.workspace().compile(*cls.ARGUMENTS, "--jobs=2")

    def test_every_feature_is_in_the_ledger_once(self):
        counts = "SELECT count(*), count(DISTINCT source_id) FROM ledger WHERE source_id NOT LIKE 'geo-gen-%'"
        self.assertEqual(self.built.query(counts), [(2378, 2378)])

    def test_nearly_every_building_is_placed(self):
        buildings = self.built.report["ledger"]["building"]
        self.assertEqual(buildings["total"], 1789)
        self.assertGreaterEqual(buildings["placed-section"] + buildings["placed-world"], 1750)

    def test_it_is_not_called_invented(self):
        self.assertNotIn("INVENTED", self.built.notes)
        self.assertIn("OpenStreetMap contributors", (self.built.mod / "CREDITS.txt").read_text())

    def test_its_418_cells_pass_the_independent_checker(self):
        self.assertEqual(len(list(self.built.map_folder.glob("*.lotpack"))), 418)
        self.assert_checker_passes("check_mod.py", self.built)

    def test_one_job_and_small_sections_give_the_same_mod(self):
        other = self.compile(*self.ARGUMENTS, "--jobs=1", "--section-size=256")
        self.assertEqual(digests(other.mod), digests(self.built.mod))


@needs_shared
class OneBlock(Case):
    def test_pbf_in_every_form_gives_the_mod_that_xml_gives(self):
        def mod(name):
            return digests(self.compile(DEFAULT_RULES, "--strict", "--source", PLACES / "forms" / name, bounds).mod)

        with open(PLACES / "places.tsv", encoding="utf-8") as table:
            block = list(csv.DictReader(table, delimiter="\t"))[-1]
        bounds = "--bounds={west},{south},{east},{north}".format(**block)
        wanted = mod("block.osm")
        for name in ("block.osm.pbf", "block-nondense.osm.pbf", "block-raw.osm.pbf"):
            with self.subTest(name):
                self.assertEqual(mod(name), wanted)


@needs_shared
class HardCases(Case):
    # Coastlines are not read, and these two are somewhere else on Earth.
    LEFT_OUT = ("coast-", "south-west", "antimeridian")

    def test_each_probed_square_holds_what_it_should(self):
        probes = defaultdict(list)
        with open(CASES / "probes.tsv", encoding="utf-8") as table:
            for probe in csv.DictReader(table, delimiter="\t"):
                if not probe["file"].startswith(self.LEFT_OUT):
                    probes[probe["file"]].append((int(probe["x"]), int(probe["y"]), probe["expect"]))
        self.assertTrue(probes)
        for name, wanted in probes.items():
            frame = ["--bounds=45.91,55.55,45.914,55.5523", "--rotation=0"]
            cells = self.compile(DEFAULT_RULES, "--strict", "--source", CASES / name, *frame).map
            for x, y, expected in wanted:
                floor = cells.floor(x, y)
                found = {
                    "water" if floor.startswith("blends_natural_02") else "dry",
                    "not-road" if floor.startswith("blends_natural") else "road",
                    "building" if cells.room_at(x, y) else "not-building",
                }
                with self.subTest(name, x=x, y=y):
                    self.assertIn(expected, found)
