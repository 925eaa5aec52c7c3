"""From longitude and latitude to tiles: bounds, scale, rotation and origin."""

import math

from places import Place, box, hamlet, turned
from support import Case

ROAD, WATER = "blends_street_01", "blends_natural_02"


def paved(built, squares):
    return [square for square in squares if built.map.floor(*square).startswith(ROAD)]


def tile_of(report, longitude, latitude):
    """The transfer contract's projection, counted from the map's corner."""
    bounds, angle = report["bounds"], math.radians(report["rotation"])
    scale = 111320 / report["metres_per_tile"]
    squeeze = math.cos(math.radians((bounds["north"] + bounds["south"]) / 2))

    def turn(x, y):
        east, south = x * squeeze * scale, -y * scale
        return east * math.cos(angle) - south * math.sin(angle), east * math.sin(angle) + south * math.cos(angle)

    corners = [turn(bounds[x], bounds[y]) for x in ("west", "east") for y in ("south", "north")]
    return [value - min(others) for value, others in zip(turn(longitude, latitude), zip(*corners))]


class Scale(Case):
    def test_at_two_metres_every_length_halves(self):
        place = Place(512, 512).area("hall", "building=yes", box(100, 40, 40, 24))
        place.line("tagged", "highway=service surface=asphalt width=12", [(0, 200), (512, 200)])
        place.line("ruled", "highway=service surface=asphalt", [(0, 300), (512, 300)])
        place.line("river", "waterway=river width=20", [(0, 400), (512, 400)])
        rules = 'map:feature "ruled" { width = 8 }'
        for metres, cells in ((1, 4), (2, 1)):
            with self.subTest(metres=metres):
                built = self.build(place, rules, "--metres-per-tile", metres)
                column = [(20, y) for y in range(512 // metres)]
                self.assertEqual(built.report["cells"], cells)
                self.assertEqual(built.map.buildings[0].box(), tuple(n // metres for n in (100, 40, 40, 24)))
                rows = [*range(194 // metres, 206 // metres), *range(296 // metres, 304 // metres)]
                self.assertEqual([y for _, y in paved(built, column)], rows)
                self.assertEqual(sum(built.map.floor(*at).startswith(WATER) for at in column), 20 // metres)


class Rotation(Case):
    @staticmethod
    def slanted(degrees):
        place = Place(170, 170).area("house", "building=house", turned(box(95, 80, 12, 8), degrees, (85, 85)))
        return place.line("street", "highway=residential", turned([(85, 20), (85, 150)], degrees, (85, 85)))

    def test_a_feature_lands_where_the_contract_puts_it(self):
        place = Place(170, 170).point("tree", "natural=tree", (31.3, 120.6))
        rules = 'map:style "plant" "mark" { tiles = "mark_1" }\nmap:feature "tree" { plant = "mark" }'
        for rotation in (-45, -11.22, 30):
            with self.subTest(rotation):
                built = self.build(place, rules, f"--rotation={rotation}")
                x, y = tile_of(built.report, *place.degrees(31.3, 120.6))
                self.assertIn("mark_1", built.map.tiles(int(x), int(y)))

    def test_auto_stands_the_streets_upright(self):
        for bearing, rotation in ((20, -20), (-33, 33), (70, 20)):
            with self.subTest(bearing):
                place = self.slanted(bearing)
                built = self.build(place, "", "--rotation=auto")
                self.assertAlmostEqual(built.report["rotation"], rotation, delta=0.1)
                self.assertCountEqual(built.map.buildings[0].box()[2:], (12, 8))
                ends = [tile_of(built.report, *end) for end in place.features[-1]["geometry"]["coordinates"]]
                self.assertLess(min(abs(a - b) for a, b in zip(*ends)), 0.3)

    def test_auto_follows_streets_and_not_longer_paths(self):
        place = Place().line("street", "highway=residential", turned([(128, 80), (128, 170)], 10, (128, 128)))
        place.line("path", "highway=path", turned([(128, 5), (128, 250)], 35, (128, 128)))
        self.assertAlmostEqual(self.build(place, rotation="auto").report["rotation"], -10, delta=0.1)


class Bounds(Case):
    def test_the_origin_names_the_cells(self):
        built = self.build(hamlet(), "", "--origin=82,7")
        self.assertEqual([path.name for path in built.map_folder.glob("*.lotheader")], ["82_7.lotheader"])
        self.assertEqual(built.map.building_at(42, 82).box(), (40, 80, 10, 8))

    def test_an_origin_that_the_game_may_not_take_is_noted(self):
        self.assertIn("game's own", self.build(hamlet(), origin=[10, 20]).notes)
        self.assertIn("only known to work up to 250", self.build(hamlet(), origin=[251, 100]).notes)

    def test_without_bounds_the_data_gives_them(self):
        built = self.build(hamlet(), bounds=None)
        self.assertEqual(len(built.map.buildings), 3)
        self.assertLess(built.report["required_tiles"][1], 100)

    def test_far_strays_are_named_and_do_not_move_the_bounds(self):
        place = hamlet().point("typo", "natural=tree", (90_000, 50))
        for number in range(7):
            place.add(f"unplaced-{number}", "amenity=bench", "Point", [0, 0])
        built = self.build(place, bounds=None)
        self.assertEqual(built.report["bounds"], self.build(hamlet(), bounds=None).report["bounds"])
        self.assertRegex(built.notes, "typo, at 47.* lies 90 km from the other features, and is left out")
        self.assertRegex(built.notes, "unplaced-0, at 0, 0, lies(.|\n)*8 features in all")
        self.assertNotIn("typo", self.build(place).notes)

    def test_a_stray_that_one_map_can_reach_is_named_and_kept(self):
        built = self.build(hamlet().point("far", "natural=tree", (6100, 90)), bounds=None, metres_per_tile=4)
        self.assertRegex(built.notes, "far, at .* lies 6 km .* stretched")
        self.assertEqual(built.ledger("far")[1], "placed-section")

    def test_the_option_overrides_the_file_and_what_is_outside_is_evidence(self):
        place = hamlet()
        (west, north), (east, south) = place.degrees(0, 0), place.degrees(90, 120)
        built = self.build(place, "", f"--bounds={west},{south},{east},{north}")
        self.assertEqual(built.ledger("c"), ("building", "evidence", "skipped: it lies outside the bounds"))
        self.assertEqual(len(built.map.buildings), 2)

    def test_impossible_bounds_name_their_cause(self):
        cases = {
            "46,55,45,56": "west must be less than east",
            "45,56,46,55": "south must be less than north",
            "45,55,46,91": "latitudes must lie between",
            "179.99,10,-179.99,10.01": "antimeridian",
            "40,50,50,60": "choose smaller bounds",
            "10,10,10.001,10.001": "no feature lies inside the bounds",
            "55.548,45.91,55.55,45.914": "axes look swapped",
        }
        for bounds, cause in cases.items():
            with self.subTest(bounds):
                self.assertIn(cause, self.refusal(hamlet(), "", f"--bounds={bounds}"))
