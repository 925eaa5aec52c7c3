"""rules/pilna.lua as it is shipped, with the invented sample village."""

import shutil
import subprocess
import unittest

from support import ROOT, Case

SAMPLE = ROOT / "rules" / "sample"
LUA = shutil.which("lua5.4")


class Generator(unittest.TestCase):
    @unittest.skipUnless(LUA, "lua5.4 is not installed")
    def test_the_committed_village_is_what_it_writes(self):
        written = subprocess.run([LUA, SAMPLE / "generate.lua"], capture_output=True, text=True, check=True).stdout
        self.assertEqual(written.splitlines(), (SAMPLE / "village.geojson").read_text().splitlines())


class Village(Case):
    @classmethod
    def setUpClass(cls):
        # A copy, because the real Pilna may have been saved beside the original.
        workspace = cls.workspace()
        shutil.copytree(ROOT / "rules", workspace.folder / "rules", ignore=shutil.ignore_patterns("osm.json"))
        cls.built = workspace.compile("rules/pilna.lua", "--strict")

    def test_it_says_that_it_is_invented_and_how_to_get_the_real_one(self):
        self.assertIn("INVENTED", self.built.stderr)
        self.assertIn("rules/pilna/osm.json", self.built.stderr)
        self.assertIn("invented", (self.built.mod / "CREDITS.txt").read_text())

    def test_every_building_and_road_is_placed(self):
        ledger = self.built.report["ledger"]
        self.assertGreater(ledger["building"]["total"], 190)
        self.assertEqual((ledger["building"]["evidence"], ledger["road"]["evidence"]), (0, 0))

    def test_the_frame_is_that_of_the_contract(self):
        self.assertEqual(set(self.built.map.cells), {(x, y) for x in range(19) for y in range(22)})
        self.assertEqual([round(side, 2) for side in self.built.report["required_tiles"]], [4773.35, 5520.33])
        first = self.built.query("SELECT id FROM sections WHERE world_x = 200 AND world_y = 200")
        self.assertEqual(first, [("1f37f0d1e96a5477d46b6a6902ffd8c2",)])

    def test_a_house_stands_on_a_seam(self):
        self.assertEqual(self.built.ledger("survey-sample-log-house")[1], "placed-world")

    def test_the_main_street_is_upright_and_crosses_the_river(self):
        off_road = [y for y in range(2450, 3400) if not self.built.map.has(2190, y, "blends_street_01")]
        self.assertEqual(off_road, [])
        self.assertTrue(any(self.built.map.has(2170, y, "blends_natural_02") for y in range(3150, 3400)))
