"""What is built over open ground: roofs on posts, and floors that are carried over a way."""

from cells import squares
from places import Place, box
from support import Case, needs_shared


class Canopies(Case):
    @classmethod
    def setUpClass(cls):
        place = Place().line("lane", "highway=service width=4", [(10, 41), (90, 41)])
        place.area("roof", "building=roof", box(40, 40, 16, 9)).area("shop", "building=retail", box(56, 44, 10, 10))
        place.area("wood", "natural=wood", box(100, 100, 60, 60)).area("hut", "amenity=shelter", box(120, 120, 5, 4))
        place.area("port", "building=carport", box(20, 80, 3, 6))
        cls.built = cls.workspace().build(place)

    def posts(self, *area):
        return [at for at in squares(*area) if self.built.map.has(*at, ("fixtures_railings", "location_shop_fossoil"))]

    def test_a_roof_has_no_rooms_and_leaves_the_ground_as_it_is(self):
        cells = self.built.map
        self.assertEqual(len(cells.buildings), 1)
        self.assertTrue(all(cells.tiles(x, y, 1) and not cells.room_at(x, y) for x, y in squares(40, 40, 16, 9)))
        self.assertEqual([cells.floor(48, y)[:13] for y in (41, 46)], ["blends_street", "blends_natura"])
        self.assertEqual(self.built.ledger("roof"), ("building", "placed-section", None))

    def test_posts_stand_at_the_corners_but_on_no_way(self):
        self.assertEqual(sorted(self.posts(18, 78, 8, 10)), [(20, 80), (20, 85), (22, 80), (22, 85)])
        self.assertIn((40, 43), self.posts(40, 40, 16, 9))
        self.assertEqual(self.posts(40, 39, 16, 4), [])

    def test_nothing_grows_under_a_shelter(self):
        self.assertEqual(sum(len(self.built.map.tiles(*at)) for at in squares(120, 120, 5, 4)), 20 + 4)


def doors(cells, area, level):
    return [at for at in squares(*area) if cells.has(*at, "fixtures_doors", level)]


class Carried(Case):
    @classmethod
    def setUpClass(cls):
        place = Place().area("block", "building=apartments building:levels=3", box(20, 20, 40, 12))
        place.line("arch", "highway=service width=4 tunnel=building_passage", [(40, 20), (40, 32)])
        place.area("north", "building=office building:levels=4", box(100, 20, 20, 14))
        place.area("south", "building=office building:levels=3", box(100, 50, 20, 14))
        place.area("span", "building=bridge building:min_level=2 building:levels=3", box(108, 34, 4, 16))
        place.line("street", "highway=residential", [(80, 42), (250, 42)])
        place.area("astride", "building=yes building:min_level=1 building:levels=2", box(160, 28, 14, 28))
        place.area("afloat", "building=bridge", box(200, 39, 4, 6))
        place.area("barn", "building=barn", box(20, 100, 30, 20)).line("cut", "highway=path", [(35, 90), (35, 130)])
        cls.built = cls.workspace().build(place)
        cls.cells = cls.built.map

    def test_a_passage_is_open_and_paved_and_the_floors_above_it_are_whole(self):
        for at in squares(38, 20, 4, 12):
            self.assertEqual([bool(self.cells.room_at(*at, level)) for level in range(3)], [False, True, True])
            self.assertTrue(self.cells.floor(*at).startswith("blends_street"))
        self.assertFalse(any(self.cells.flags(x, y) for x in (39, 40, 41) for y in range(19, 34)))
        self.assertTrue(self.cells.room_at(37, 25) and self.cells.room_at(42, 25))

    def test_each_wing_has_a_door(self):
        self.assertTrue(doors(self.cells, (20, 20, 19, 13), 0) and doors(self.cells, (42, 20, 19, 13), 0))

    def test_a_skybridge_hangs_between_its_neighbours_and_has_a_door_to_each(self):
        self.assertEqual([bool(self.cells.room_at(110, 36, level)) for level in range(4)], [False, False, True, False])
        self.assertEqual([len(doors(self.cells, (108, y, 4, 1), 2)) for y in (34, 50)], [1, 1])
        self.assertFalse(any(self.cells.flags(x, 42) for x in range(100, 120)))

    def test_without_neighbours_it_stands_beside_the_road_or_is_skipped(self):
        self.assertEqual([bool(self.cells.room_at(166, y)) for y in (32, 42, 52)], [True, False, True])
        self.assertTrue(self.cells.room_at(166, 42, 1))
        self.assertIn("no neighbour is tall enough", self.built.ledger("afloat")[2])

    def test_the_ledger_says_when_a_building_cuts_a_way(self):
        self.assertEqual(self.built.ledger("cut")[2], "built, but for a part: the stretch that geo-barn stands on")
        self.assertIsNone(self.built.ledger("arch")[2])

    @needs_shared
    def test_every_room_can_be_reached(self):
        self.assert_checker_passes("check_play.py", self.built)
