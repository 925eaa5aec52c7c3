"""Straightening, as the exported cells and the commands show it."""

import re
from itertools import groupby

from cells import squares
from places import Place, box, turned
from support import Case, digests

ASPHALT = "blends_street_01"


def leaning_town():
    """A street and a side street that lean by five degrees, with houses, a pond and a fence."""
    def lean(points):
        return turned(points, 5, (256, 128))

    place = Place(512, 256).line("street", "highway=residential", lean([(20, 128), (140, 129), (256, 128), (490, 127)]))
    place.line("side", "highway=residential", lean([(256, 128), (256, 230)]))
    place.area("pond", "natural=water", lean(box(60, 150, 30, 20))).line("fence", "barrier=fence", lean([(300, 140), (400, 140)]))
    for number in range(8):
        place.area(f"h{number}", "building=house", lean(box(40 + 55 * number, 108, 10, 8)))
    return place


def rows_of(built, x, prefix=ASPHALT):
    return [y for y in range(256) if built.map.floor(x, y).startswith(prefix)]


class LeaningTown(Case):
    @classmethod
    def setUpClass(cls):
        cls.place, cls.home = leaning_town(), cls.workspace()
        cls.exact = cls.home.build(cls.place)
        cls.straight = cls.home.build(cls.place, straighten=32, section_size=256)

    def ask(self, *commands):
        return self.home.pzc("repl", self.straight.out / "world.gpkg", *(f"-e{command}" for command in commands)).stdout

    def test_a_nearly_straight_street_becomes_one_run(self):
        columns = [x for x in range(30, 480, 10) if abs(x - 256) > 20]
        self.assertGreater(len({rows_of(self.exact, x)[0] for x in columns}), 20)
        self.assertEqual(len({tuple(rows_of(self.straight, x)) for x in columns}), 1)

    def test_houses_the_pond_and_the_fence_follow_it(self):
        street = rows_of(self.straight, 100)[0]
        fronts = [building.box()[1] + building.box()[3] for building in self.straight.map.buildings]
        self.assertEqual(len(fronts), 8)
        self.assertTrue(all(5 <= street - front <= 13 for front in fronts), (street, fronts))
        self.assertAlmostEqual(rows_of(self.straight, 75, "blends_natural_02")[0] - street, 25, delta=5)
        self.assertEqual(len({y for x, y in squares(305, 100, 90, 80) if self.straight.map.has(x, y, "fencing")}), 1)

    def test_the_report_says_how_far_things_moved(self):
        moves = self.straight.report["straightening"]
        self.assertTrue(2 < moves["mean"] < moves["longest"] <= 32, moves)
        self.assertEqual(self.exact.report["straightening"], {"mean": 0, "longest": 0})

    def test_the_sources_are_stored_as_they_were(self):
        stored = "SELECT * FROM features ORDER BY fid LIMIT 12"  # the rest are generated
        self.assertEqual(self.straight.query(stored), self.exact.query(stored))

    def test_positions_in_degrees_move_with_the_map(self):
        lon, lat = self.place.degrees(*turned([(60, 128.3)], 5, (256, 128))[0])
        x, y = (int(float(number)) for number in re.findall(r"[\d.]+", self.ask(f"xy({lon}, {lat})"))[:2])
        ox, oy = self.straight.map.origin
        self.assertIn(y - oy, rows_of(self.straight, x - ox)[1:-1])
        back = [float(number) for number in re.findall(r"[\d.]+", self.ask(f"lonlat({x}, {y})"))[:2]]
        self.assertAlmostEqual(back[0], lon, delta=3e-5)
        self.assertAlmostEqual(back[1], lat, delta=2e-5)
        put = self.build(self.place, f'map:put {{ tile = "trash_01_0", at = {{ lon = {lon}, lat = {lat} }} }}', straighten=32)
        self.assertTrue(put.map.has(x - ox, y - oy, "trash_01_0"))

    def test_a_section_has_the_same_bytes(self):
        part = self.home.compile(self.straight.out / "world.gpkg", "--section=101,100")
        whole, own = digests(self.straight.map_folder, "*101_100*"), digests(part.map_folder, "*101_100*")
        self.assertEqual(len(own), 4)
        self.assertEqual(own, whole)

    def test_the_option_overrides_the_setting(self):
        off = self.build(self.place, "", "--straighten=0", straighten=32)
        self.assertEqual(digests(off.map_folder, "*.lotpack"), digests(self.exact.map_folder, "*.lotpack"))

    def test_a_rule_can_keep_a_street_where_it_is(self):
        kept = self.build(self.place, 'map:straighten { kept = "@id=street" }', straighten=32)
        self.assertEqual([rows_of(kept, x) for x in (50, 450)], [rows_of(self.exact, x) for x in (50, 450)])

    def test_mistakes_are_explained(self):
        self.assertRegex(self.refusal(self.place, 'map:straighten { keept = "highway" }'), r'map.lua:2: .*did you mean "kept"')
        self.assertIn("straighten = 24 in pzc.map", self.refusal(self.place, "map:straighten(24)"))
        self.assertRegex(self.refusal(self.place, straighten=500), "map.lua:1: .*straighten.* 0 to 100")


class Shapes(Case):
    def test_a_roundabout_stays_round(self):
        ring = [turned([(148, 128)], 15 * step, (128, 128))[0] for step in range(24)]
        place = Place().line("ring", "highway=tertiary junction=roundabout", [*ring, ring[0]])
        built = self.build(place.line("arm", "highway=tertiary", [ring[0], (250, 135)]), straighten=24)
        for angle in range(0, 360, 10):
            (x, y), (inner_x, inner_y) = turned([(148, 128), (142, 128)], angle, (128, 128))
            self.assertTrue(built.map.floor(int(x), int(y)).startswith(ASPHALT))
            self.assertFalse(built.map.floor(int(inner_x), int(inner_y)).startswith(ASPHALT))

    def test_a_slanted_wall_gets_steps_that_are_long_enough_for_a_window(self):
        place = Place().area("wedge", "building=house", [(50, 50), (80, 50), (80, 56), (62, 74), (50, 74)])

        def walls(built):
            inside = built.map.buildings[0].squares()
            edges = sorted((y, x) for x, y in inside if (x, y + 1) not in inside)
            return [len(list(run)) for _, run in groupby(enumerate(edges), lambda item: (item[1][0], item[1][1] - item[0]))]

        self.assertGreater(walls(self.build(place)).count(1), 12)
        fitted = self.build(place, straighten=24)
        self.assertGreaterEqual(min(walls(fitted)), 3)
        self.assertAlmostEqual(len(fitted.map.buildings[0].squares()), 558, delta=40)
