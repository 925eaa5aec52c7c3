"""The sea, which is mapped only by its shore. Land lies on the left of a coastline."""

from places import Place, box
from support import Case

COAST = "natural=coastline"
ISLAND = box(150, 180, 40, 30)[::-1] + [(150, 210)]


class Coast(Case):
    def assert_squares(self, built, water, dry):
        def is_water(at):
            return built.map.floor(*at).startswith("blends_natural_02")

        self.assertEqual([at for at in water + dry if is_water(at)], water)

    def test_ways_in_any_order_join_and_an_island_stays_dry(self):
        place = Place(250, 300).line("a", COAST, [(120, 130), (300, 110)]).line("b", COAST, [(-20, 120), (120, 130)])
        built = self.build(place.line("island", COAST, ISLAND))
        self.assert_squares(built, water=[(0, 140), (255, 140), (120, 200), (0, 511), (255, 511)],
                            dry=[(0, 0), (255, 100), (170, 195)])
        self.assertIn("part of the shore of geo-a", built.ledger("b")[2])

    def test_the_sea_is_on_the_right_whichever_way_the_shore_runs(self):
        corners = [(20, 20), (235, 20), (235, 235), (20, 235)]
        for line, wet in (
            ([(300, 128), (-9, 128)], [0, 1]), ([(128, -9), (128, 300)], [0, 3]),
            ([(100, -9), (-9, 100)], [0]), ([(-9, 100), (100, -9)], [1, 2, 3]),
            ([(100, -9), (128, 90), (150, -9)], [0, 1, 2, 3]), (ISLAND, [0, 1, 2, 3]), (ISLAND[::-1], []),
        ):
            with self.subTest(line):
                self.assert_squares(self.build(Place().line("shore", COAST, line)), [corners[i] for i in wet],
                                    [at for i, at in enumerate(corners) if i not in wet])

    def test_a_shore_is_followed_past_the_bounds_as_far_as_it_is_known(self):
        built = self.build(Place(100, 100).line("shore", COAST, [(-400, 50), (110, 50), (500, 440)]))
        self.assert_squares(built, water=[(50, 60), (200, 160)], dry=[(50, 40), (200, 120)])

    def test_a_strait_has_two_shores(self):
        place = Place().line("north", COAST, [(-9, 100), (300, 100)]).line("south", COAST, [(300, 150), (-9, 150)])
        self.assert_squares(self.build(place), water=[(0, 125), (255, 125)], dry=[(128, 50), (128, 200)])

    def test_bounds_that_are_taken_from_the_data_still_get_their_sea(self):
        place = Place().line("shore", COAST, [(0, 100), (200, 100)]).area("a", "building=house", box(50, 0, 10, 8))
        self.assert_squares(self.build(place, bounds=None), water=[(5, 135), (250, 250)], dry=[(5, 100), (250, 5)])

    def test_a_shore_keeps_what_else_it_is(self):
        built = self.build(Place().line("isle", COAST + " landuse=quarry", ISLAND))
        self.assertCountEqual(built.query("SELECT role FROM objects"), [("water",), ("land",)])
        self.assert_squares(built, water=[(20, 20)], dry=[(170, 195)])

    def test_a_broken_shore_is_named_and_floods_nothing(self):
        for cause, other in (
            ("geo-b stops inside", [(120, 128), (160, 128)]), ("geo-. runs against", [(300, 128), (120, 128)]),
            ("geo-. has no opposite shore", [(120, 128), (300, 128), (300, 300), (-9, 300), (-9, 200), (300, 200)]),
        ):
            with self.subTest(cause):
                built = self.build(Place().line("a", COAST, [(-9, 128), (120, 128)]).line("b", COAST, other))
                self.assertRegex(built.stderr, f"note: the coastline {cause}")
                self.assert_squares(built, water=[], dry=[(60, 60), (60, 128), (60, 160), (60, 230)])
