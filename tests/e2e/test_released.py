"""World files that earlier releases wrote still open whole.

released/ has some of each format, of invented hamlets. They are never written again.
"""

import lzma
from pathlib import Path

from support import Case


def released(name):
    return lzma.decompress((Path(__file__).parent / f"released/{name}.gpkg.xz").read_bytes())


class FirstFormat(Case):
    def setUp(self):
        super().setUp()
        self.write("world.gpkg", released("world-1"))

    def test_every_object_is_sound(self):
        self.assertRegex(self.pzc("check", "world.gpkg").stdout, r"objects +11\nNo faults")

    def test_its_decisions_and_plans_are_there(self):
        self.assertRegex(self.pzc("explain", "world.gpkg", "a", "c").stdout, r"roof +red +map.lua:2\n(.|\n)*burnt down")
        plan = self.pzc("repl", "world.gpkg", "-e", 'plan "four"').stdout
        self.assertIn("\n|# A # A A A A/B B # B B|\n", plan)
        self.assertIn("A livingroom   B kitchen", plan)

    def test_explain_still_offers_a_line(self):
        self.assertRegex(self.pzc("explain", "world.gpkg", "a").stdout, r'map:feature "a" { wall = "\w+", roof = "red"')

    def test_it_can_be_painted(self):
        tiles = self.pzc("repl", "world.gpkg", "-e", "tiles(25760, 25720)", "-e", "tiles(25630, 25760)").stdout
        self.assertRegex(tiles, r"fencing_01_32.*\n.*blends_natural_02_")
        self.pzc("preview", "world.gpkg", "four", "--out=pictures")
        self.assertTrue(list((self.folder / "pictures").glob("*.png")))

    def test_its_sections_are_listed_but_need_a_palette_to_be_built(self):
        self.assertEqual(self.pzc("sections", "world.gpkg").stdout, "100,100\n")
        self.assertIn("pzc sections RULES.lua", self.pzc("world.gpkg", "--section=100,100", status=1).stderr)


class FirstFormatWithPalette(Case):
    """Flats of three storeys, a house of two with a cellar, a wood, residential land and a car park."""

    def setUp(self):
        super().setUp()
        self.write("world.gpkg", released("world-1-car-park"))

    def test_it_is_sound(self):
        self.assertRegex(self.pzc("check", "world.gpkg").stdout, r"objects +11\nNo faults")

    def test_it_can_be_asked_and_drawn(self):
        self.assertRegex(self.pzc("explain", "world.gpkg", "cars").stdout, r"type +ParkingStall")
        said = self.pzc("repl", "world.gpkg", "-e", "tiles(25741, 25670)", "-e", 'plan("house", -1)').stdout
        self.assertRegex(said, r"(?s)blends_street_01_38.*\|# A A A\|\^ B\|.*A closet")
        self.pzc("preview", "world.gpkg", "flats", "--around=cars", "--out=pictures")
        self.assertGreaterEqual(len(list((self.folder / "pictures").glob("*.png"))), 3)

    def test_its_section_has_all_its_rooms_stairs_zones_and_stalls(self):
        built = self.compile("world.gpkg", "--section=100,100")
        steps = [sum(built.map.has(x, y, "fixtures_stairs", level) for x in range(30, 110) for y in range(60, 95))
                 for level in range(-1, 3)]
        self.assertEqual((len(built.map.rooms), steps), (64, [3, 6, 3, 0]))
        self.assertEqual((built.map.biome(100, 200), built.map.biome(15, 45)), ((255, 255), (115, 115)))
        self.assertEqual((built.map_folder / "objects.lua").read_text().count("ParkingStall"), 4)


class SecondFormat(Case):
    """A house with a yard, by a street with pavements and a crossing; a railway, a bridge over a river, and a car park."""

    def setUp(self):
        super().setUp()
        self.write("world.gpkg", released("world-2"))

    def test_it_is_sound_and_can_be_asked(self):
        self.assertRegex(self.pzc("check", "world.gpkg").stdout, r"objects +18\nNo faults")
        self.assertRegex(self.pzc("explain", "world.gpkg", "house").stdout, r"roof +red +map.lua:3")

    def test_its_section_has_all_that_was_stored(self):
        world = self.compile("world.gpkg", "--section=100,100").map
        as_released = {"fencing": 171, "industry_railroad": 489, "street_trafficlines": 422, "lighting_outdoor": 5, "walls_": 100}
        counts = {prefix: sum(world.has(x, y, prefix) for x in range(256) for y in range(256)) for prefix in as_released}
        self.assertEqual((len(world.rooms), counts), (13, as_released))
