"""Widths, diagonals, junctions, lines, track and car parks, in the exported cells."""

import json
from collections import Counter

from cells import squares
from places import Place, box, turned
from support import SHARED, Case, needs_shared, thorough
from test_streets import KERB, LINE, PAVEMENT, named, zones

ASPHALT, SLANTED_LINE, RAILS = "blends_street_01", "street_trafficlines_curb_", "industry_railroad"


def is_asphalt(built, x, y):
    return built.map.floor(x, y).startswith(ASPHALT)


def endings(built, prefix, *area):
    return {name.removeprefix(prefix) for _, name in named(built, prefix, *area)}


class Edges(Case):
    def test_a_road_and_its_pavements_keep_their_width_at_any_slope(self):
        for rise in (0, 7, 31, 100, 170):
            built = self.build(Place().line("road", "highway=residential width=5.5 sidewalk=both", [(20, 40.3), (220, 40.3 + rise)]))
            columns = [[built.map.floor(x, y) for y in range(256)] for x in range(40, 200)]
            widths = {(sum(name.startswith(ASPHALT) for name in column), column.count(PAVEMENT)) for column in columns}
            self.assertEqual(len(widths), 1, (rise, widths))

    def test_a_diagonal_edge_has_the_games_wedges(self):
        built = self.build(Place().area("lawn", "landuse=grass", box(0, 0, 256, 256)).line("road", "highway=residential", [(20, 120), (220, 20)]))
        wedges = named(built, KERB + "blend_dark_grass_", 60, 0, 100, 140)
        self.assertEqual({name[-2:] for _, name in wedges}, {"_0", "_1", "_2", "_3"})
        self.assertEqual(len(wedges), 2 * 100)
        for (x, y), name in wedges:
            self.assertTrue(is_asphalt(built, x, y))
            self.assertFalse(is_asphalt(built, x, y - 1 if name[-1] in "01" else y + 1))

    def test_diagonals_have_their_own_kerbs_and_lines_and_never_a_saw(self):
        for end, kerbs, lines in (((220, 120), "diag_2_0 diag_2_1 diag_2_2 diag_2_3 diag_2_4 diag_2_5", "11 12 13"),
                                  ((220, 20), "56 57 59 62", "96 97"), ((120, 20), "diag_2_43 diag_2_44 diag_2_45", "8 9 10")):
            built = self.build(Place().line("road", "highway=secondary sidewalk=both", [(20, 220), end]))
            found = {name for name in endings(built, KERB, 50, 0, 50, 256) if not name.startswith("blend")}
            self.assertEqual(found, set(kerbs.split()))
            self.assertEqual(endings(built, SLANTED_LINE + "white_faded_", 50, 0, 50, 256), set(lines.split()))
            self.assertEqual(named(built, LINE, 50, 0, 50, 256), [])

    def test_a_pavement_lies_only_on_the_tagged_side(self):
        built = self.build(Place().line("road", "highway=residential sidewalk=left", [(20, 50), (120, 50), (220, 100)]))
        for x in range(30, 210, 7):
            road = min(y for y in range(256) if is_asphalt(built, x, y))
            pavement = [y for y in range(256) if built.map.floor(x, y) == PAVEMENT]
            self.assertTrue(pavement and max(pavement) == road - 1, x)


class Junctions(Case):
    @classmethod
    def setUpClass(cls):
        place = Place().line("main", "highway=secondary sidewalk=both", [(0, 50), (256, 50)])
        place.line("side", "highway=residential sidewalk=both", [(100, 50), (100, 150)]).point("turn", "highway=turning_circle", (100, 150))
        place.line("wide", "highway=residential width=14", [(220, 50), (220, 100)])
        place.line("drive", "highway=service service=driveway", [(40.5, 50), (40.5, 20)]).point("zebra", "highway=crossing", (160.5, 50))
        cls.built = cls.workspace().build(place)

    def test_corners_are_rounded_and_the_pavement_goes_round_them(self):
        for x, step in ((103, 1), (96, -1)):
            self.assertTrue(is_asphalt(self.built, x, 54) and is_asphalt(self.built, x + step, 54))
            self.assertEqual([self.built.map.floor(x + step * i, 54 + i) for i in (1, 2)], [PAVEMENT, PAVEMENT])

    def test_a_wide_road_does_not_bulge_through_the_one_that_it_ends_on(self):
        self.assertEqual({self.built.map.floor(x, 45) for x in range(205, 235)}, {PAVEMENT})

    def test_the_lesser_road_has_a_stop_line_over_its_incoming_half(self):
        self.assertEqual(named(self.built, LINE, 90, 54, 20, 20), [((x, 57), LINE + "34") for x in (100, 101, 102)])
        self.assertEqual(named(self.built, LINE + "32", 80, 40, 40, 20), [])

    def test_kerbs_drop_at_a_drive_and_at_a_crossing(self):
        self.assertEqual([name for _, name in named(self.built, KERB, 38, 45, 5, 1)], [KERB + n for n in ("8", "32", "42", "33", "8")])
        self.assertEqual([name for _, name in named(self.built, KERB, 159, 53, 3, 2)], [KERB + n for n in ("38", "41", "39")])
        self.assertEqual(self.built.map.floor(40, 44), PAVEMENT)

    def test_the_centre_line_keeps_off_the_crossing(self):
        self.assertEqual(endings(self.built, LINE, 158, 46, 5, 8), {"34"})

    def test_a_turning_circle_widens_the_dead_end(self):
        self.assertEqual([x for x in range(80, 120) if is_asphalt(self.built, x, 150)], list(range(92, 108)))
        self.assertEqual(self.built.map.floor(100, 159), PAVEMENT)
        self.assertEqual(self.built.ledger("turn")[:2], ("turning", "placed-section"))


class Lanes(Case):
    def test_a_dual_carriageway_has_a_median_that_opens_at_a_junction(self):
        for apart in (9, 16):
            place = Place().line("side", "highway=residential", [(128, 20), (128, 100)])
            place.line("east", "highway=primary oneway=yes name=Ring", [(0, 50 + apart), (256, 50 + apart)])
            built = self.build(place.line("west", "highway=primary oneway=yes name=Ring", [(256, 50), (0, 50)]))
            median = [y for y in range(50, 50 + apart) if not is_asphalt(built, 40, y)]
            self.assertEqual(len(median), max(2, apart - 9))
            self.assertEqual([at[1] for at, _ in named(built, KERB, 40, 50, 1, apart)], [median[0] - 1, median[-1]])
            self.assertTrue(all(is_asphalt(built, x, y) for x, y in squares(125, median[0], 6, len(median))))

    def test_four_lanes_have_a_double_line_and_two_broken_ones(self):
        built = self.build(Place().line("road", "highway=primary lanes=4 width=12", [(0, 50), (256, 50)]))
        self.assertEqual([len(named(built, LINE, 12, y, 60, 1)) for y in range(46, 55)], [0, 30, 0, 60, 60, 0, 0, 30, 0])


class Track(Case):
    def build_railway(self):
        place = Place().line("first", "railway=rail", [(0, 30), (60, 30), (100, 70)])
        return self.build(place.line("second", "railway=rail", [(100, 70), (130, 100), (130, 150), (230, 190), (256, 192)]))

    def test_it_is_unbroken_through_bends_slopes_and_joins(self):
        built = self.build_railway()
        track = {at for at, _ in named(built, RAILS, 0, 0, 256, 256)}
        reached, todo = set(), [min(track)]
        while todo:
            x, y = todo.pop()
            if (x, y) in track and (x, y) not in reached:
                reached.add((x, y))
                todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        self.assertEqual(reached, track)
        self.assertGreaterEqual(max(track)[0], 253)
        self.assertEqual(len(named(built, RAILS, 0, 0, 256, 256)), len(track))
        self.assertLessEqual({"01_16", "02_47", "02_12"}, endings(built, RAILS + "_", 0, 0, 256, 256))

    @needs_shared
    @thorough
    def test_each_bend_is_laid_as_the_reference_has_it(self):
        built = self.build_railway()
        bends = json.loads((SHARED / "reference" / "props.json").read_text())["rail_bends"]
        uses = Counter(name for bend in bends for *_, name in bend["tiles"])
        laid = [(bend, x - dx, y - dy) for bend in bends for dx, dy, key in bend["tiles"] if uses[key] == 1
                for (x, y), name in named(built, key, 0, 0, 256, 256) if name == key and "_02_" in key]
        self.assertGreaterEqual(len({bend["id"] for bend, *_ in laid}), 3)
        for bend, x, y in laid:
            self.assertTrue(all(tile in built.map.tiles(x + i, y + j) for i, j, tile in bend["tiles"]), bend["id"])


class CarParks(Case):
    def test_a_slanting_car_park_is_filled_with_aligned_rows_that_cars_can_reach(self):
        place = Place().area("lot", "amenity=parking", turned(box(50, 60, 150, 120), 25, (128, 128)))
        for x in range(60, 200, 17):
            place.line(f"aisle{x}", "highway=service service=parking_aisle", turned([(x, 50), (x, 175)], 25, (128, 128)))
        built = self.build(place)
        rows = zones(built, "ParkingStall")
        stalls = {square for _, *rectangle, _ in rows for square in squares(*rectangle)}
        self.assertGreater(len(stalls), 0.42 * 150 * 120)
        self.assertLess(len(rows), 40)
        self.assertEqual(len({(x if way in "NS" else y) % 3 for _, x, y, _, _, way in rows}), 1)
        free = {at for at in squares(0, 0, 256, 256) if is_asphalt(built, *at)} - stalls
        driven, todo = set(), [tuple(map(int, turned([(60, 53)], 25, (128, 128))[0]))]
        while todo:
            x, y = todo.pop()
            if (x, y) not in driven and free.issuperset(squares(x - 1, y - 1, 3, 3)):
                driven.add((x, y))
                todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        for _, x, y, width, height, way in rows:
            front = {"N": (x + width // 2, y + height + 1), "S": (x + width // 2, y - 2),
                     "W": (x + width + 1, y + height // 2), "E": (x - 2, y + height // 2)}[way]
            self.assertTrue(front in driven, front)
