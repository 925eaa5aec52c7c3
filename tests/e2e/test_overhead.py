"""What is built over open ground: roofs on posts, and floors that are carried over a way."""

from cells import squares
from places import Place, box
from support import Case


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
