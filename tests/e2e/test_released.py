"""World files that earlier releases wrote still open whole.

released/ has one for each format, of an invented hamlet. They are never written again.
"""

import lzma
from pathlib import Path

from support import Case


class FirstFormat(Case):
    def setUp(self):
        super().setUp()
        self.write("world.gpkg", lzma.decompress((Path(__file__).parent / "released/world-1.gpkg.xz").read_bytes()))

    def test_every_object_is_sound(self):
        self.assertRegex(self.pzc("check", "world.gpkg").stdout, r"objects +11\nNo faults")

    def test_its_decisions_and_plans_are_there(self):
        self.assertRegex(self.pzc("explain", "world.gpkg", "a", "c").stdout, r"roof +red +map.lua:2\n(.|\n)*burnt down")
        plan = self.pzc("repl", "world.gpkg", "-e", 'plan "four"').stdout
        self.assertIn("\n|# A # A A A A/B B # B B|\n", plan)
        self.assertIn("A livingroom   B kitchen", plan)

    def test_it_can_be_painted(self):
        tiles = self.pzc("repl", "world.gpkg", "-e", "tiles(25760, 25720)", "-e", "tiles(25630, 25760)").stdout
        self.assertRegex(tiles, r"fencing_01_32.*\n.*blends_natural_02_")
        self.pzc("preview", "world.gpkg", "four", "--out=pictures")
        self.assertTrue(list((self.folder / "pictures").glob("*.png")))

    def test_its_sections_are_listed_but_need_a_palette_to_be_built(self):
        self.assertEqual(self.pzc("sections", "world.gpkg").stdout, "100,100\n")
        self.assertIn("pzc sections RULES.lua", self.pzc("world.gpkg", "--section=100,100", status=1).stderr)
