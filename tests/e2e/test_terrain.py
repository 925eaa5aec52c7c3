"""Roads, water, bridges and woods, as the game will find them in the cells."""

from cells import NORTH_BLOCKED, ROOM, WATER, WEST_BLOCKED, squares
from places import Place, box
from support import Case

ROAD_TILES, WATER_TILES, TREES = "blends_street_01", "blends_natural_02", "vegetation_trees_01"


class Terrain(Case):
    """Two cells side by side, so that a seam runs through everything at x = 256."""

    @classmethod
    def setUpClass(cls):
        place = Place(512, 256)
        place.line("bridge", "highway=service surface=asphalt width=4 bridge=yes", [(100, 20), (100, 60)])
        place.line("footbridge", "highway=footway bridge=yes", [(300, 20), (300, 60)])
        place.line("river", "waterway=river width=10", [(-500, 40), (1000, 40)])
        place.line("stream", "waterway=stream width=1", [(400, 45), (440, 90), (500, 100)])
        place.area("lake", "natural=water", box(230, 70, 60, 40), box(250, 85, 12, 10))
        place.line("culvert", "waterway=stream tunnel=culvert", [(150, 70), (150, 110)])
        place.line("tunnel", "highway=primary tunnel=yes", [(180, 70), (180, 110)])
        place.area("wood", "landuse=forest", box(200, 130, 120, 100))
        place.line("ride", "highway=service surface=asphalt width=4", [(190, 150), (330, 210)])
        place.area("field", "landuse=farmland", box(20, 130, 100, 100))
        place.area("beach", "natural=sand", box(50, 160, 30, 30))
        place.area("square", "highway=service area=yes surface=asphalt", box(400, 130, 30, 30))
        place.line("ring", "highway=residential surface=asphalt", box(400, 190, 50, 50) + [(400, 190)])
        place.area("lodge", "building=house", box(250, 205, 12, 10))
        cls.map = cls.workspace().build(place).map

    def wet(self, x, y):
        return self.map.floor(x, y).startswith(WATER_TILES)

    def paved(self, x, y):
        return self.map.floor(x, y).startswith(ROAD_TILES)

    def test_every_square_has_ground(self):
        self.assertEqual([at for at in squares(0, 0, 512, 256) if not self.map.tiles(*at)], [])

    def test_a_river_with_no_point_on_the_map_has_its_width_throughout(self):
        for x in (0, 255, 256, 511):
            self.assertEqual([y for y in range(20, 60) if self.wet(x, y)], list(range(35, 45)))

    def test_navigation_knows_exactly_where_the_water_is(self):
        area = squares(90, 20, 220, 100)
        self.assertEqual([at for at in area if self.map.flags(*at) & WATER], [at for at in area if self.wet(*at)])

    def test_a_lake_keeps_its_island(self):
        wet = {at for at in squares(220, 60, 80, 60) if self.wet(*at)}
        self.assertEqual(wet, set(squares(230, 70, 60, 40)) - set(squares(250, 85, 12, 10)))

    def test_a_narrow_slanting_stream_has_no_gaps(self):
        wet = {at for at in squares(395, 45, 110, 60) if self.wet(*at)}
        reached, edge = set(), {(400, 45)}
        while edge:
            reached |= edge
            edge = {at for x, y in edge for at in squares(x - 1, y - 1, 3, 3)} & wet - reached
        self.assertIn((498, 99), reached)

    def test_bridges_can_be_walked_from_bank_to_bank(self):
        for x in (100, 300):
            self.assertEqual([y for y in range(25, 55) if self.map.flags(x, y) & (WATER | NORTH_BLOCKED)], [])
            self.assertTrue(self.wet(x - 6, 40) and self.wet(x + 6, 40))

    def test_tunnels_and_culverts_leave_no_trace(self):
        self.assertEqual([at for at in squares(140, 75, 50, 30) if self.wet(*at) or self.paved(*at)], [])

    def test_a_slanting_road_has_no_holes_and_no_trees(self):
        for x in range(195, 325):
            middle = int(150 + (x + 0.5 - 190) * 60 / 140)
            for y in (middle - 1, middle, middle + 1):
                self.assertTrue(self.paved(x, y) and not self.map.has(x, y, "vegetation"), (x, y))

    def test_a_closed_way_is_a_ring_unless_it_is_an_area(self):
        self.assertEqual([self.paved(415, 145), self.paved(425, 190), self.paved(425, 215)], [True, True, False])

    def test_a_wood_is_dense_on_both_sides_of_a_seam_and_a_field_is_not(self):
        def trees(x, y):
            return sum(self.map.has(*at, TREES) for at in squares(x, y, 40, 15))

        for x in (216, 256):
            self.assertTrue(30 < trees(x, 132) < 200, trees(x, 132))
        self.assertEqual(trees(30, 132), 0)

    def test_a_small_area_lies_on_a_large_one_and_their_edge_is_blended(self):
        sand = {self.map.floor(*at) for at in squares(55, 165, 20, 20)}
        self.assertFalse(sand & {self.map.floor(*at) for at in squares(25, 135, 20, 20)})
        blended = [
            sum(name.startswith("blends_natural_01") for x in pair for name in self.map.tiles(x, 175))
            for pair in ((49, 50), (60, 61))
        ]
        self.assertEqual(blended, [3, 2])

    def test_the_biome_picture_follows_the_ground(self):
        self.assertEqual(self.map.biome(220, 220), (243, 59))
        self.assertEqual(self.map.biome(30, 140), (128, 128))
        self.assertEqual(self.map.biome(240, 80), (0, 0))
        self.assertEqual(self.map.biome(412, 140), (64, 64))

    def test_a_building_on_a_seam_is_stored_once_and_is_whole(self):
        floor = set(squares(250, 205, 12, 10))
        self.assertEqual([building.squares() for building in self.map.cells[0, 0].buildings], [floor])
        self.assertEqual(self.map.cells[1, 0].buildings, [])
        self.assertEqual({at for at in squares(240, 200, 30, 20) if self.map.flags(*at) & ROOM}, floor)
        self.assertTrue(all(self.map.flags(x, y) & WEST_BLOCKED for x in (250, 262) for y in range(205, 215)))
        self.assertTrue(all(self.map.flags(x, y) & NORTH_BLOCKED for y in (205, 215) for x in range(250, 262)))
        self.assertFalse(any(self.map.has(*at, TREES) for at in floor))

    def test_zombies_gather_near_buildings(self):
        self.assertIn(max(self.map.zombies(*at) for at in squares(250, 205, 12, 10)), range(1, 11))
        self.assertEqual(self.map.zombies(10, 10), 0)
