"""Tiles, items and plants that a rule file puts on exact squares."""

from cells import NORTH_BLOCKED, SOLID, WATER, squares
from places import Place, box, hamlet
from support import Case, digests

ORIGIN = 25600
PUMP, BRICK_NORTH = "location_shop_fossoil_01_12", "walls_exterior_house_01_1"
BENCH, TREES = "furniture_seating", ("e_", "vegetation_trees")


def put(x, y, rest):
    return f"map:put {{ at = {{ {ORIGIN + x}, {ORIGIN + y} }}, {rest} }}"


def village():
    place = hamlet().area("pond", "natural=water", box(200, 200, 20, 20)).area("wood", "natural=wood", box(10, 150, 40, 40))
    place.line("paling", "barrier=fence", [(100, 150), (120, 150)]).point("seat", "amenity=bench", (150.5, 90.5))
    return place.area("ruin", "building=house", box(150, 30, 8, 8))


class Putting(Case):
    @classmethod
    def setUpClass(cls):
        lon, lat = village().degrees(30.5, 40.5)
        cls.lines = [
            put(100, 120, f'tile = "{PUMP}"'),
            put(100, 120, f'tile = "{PUMP}", level = 2'),
            put(104, 120, f'tile = "{BRICK_NORTH}"'),
            put(108, 120, 'item = "bench", facing = "S"'),
            put(112, 120, 'item = "bench", facing = "E"'),
            put(60, 100, 'plant = "tree"'),
            put(205, 205, 'ground = "gravel"'),
            put(105, 150, 'clear = "walls"'),
            put(150, 90, f'tile = "{PUMP}"'),
            f'map:put {{ tile = "{PUMP}", at = {{ lon = {lon}, lat = {lat} }} }}',
            'map:feature "c" { move = { 5, -3 } }',
            f'map:put {{ tile = "{PUMP}", at = {{ -2, 1, from = "c" }} }}',
            f'map:put {{ tile = "{BRICK_NORTH}", at = {{ 3, 0, from = "b" }}, replace = true }}',
            'for y = 0, 7 do for x = 0, 9 do map:put { at = { x, y, from = "a" }, clear = true } end end',
            'map:put { item = "bench", at = { 4, 4, from = "a" } }',
            f'for x = 20, 39 do map:put {{ at = {{ {ORIGIN} + x, {ORIGIN + 160} }}, clear = true }} end',
            'map:feature "ruin" { skip = true }',
        ]
        cls.refused = {
            put(-5, 10, f'tile = "{PUMP}"'): f"at {ORIGIN - 5}, {ORIGIN + 10}, because it lies off the map",
            put(210, 210, 'item = "bench"'): "it lies on water",
            put(75, 84, 'plant = "tree"'): "it lies in a building",
            put(69, 82, 'item = "bench"'): "the wall of a building runs through it",
            put(130, 130, 'item = "bench", level = 1'): "there is no floor on that level",
            'map:put { item = "bench", at = { 0, 0, from = "nobody" } }': "no feature has the id nobody",
            'map:put { item = "bench", at = { 0, 0, from = "ruin" } }': "ruin is not built",
        }
        cls.workspace_ = cls.workspace()
        cls.plain = cls.workspace_.build(village()).map
        cls.built = cls.workspace_.build(village(), "\n".join([*cls.lines, *cls.refused]))
        cls.map = cls.built.map

    def test_a_tile_is_on_its_square_and_level(self):
        self.assertEqual(self.map.tiles(100, 120)[-1], PUMP)
        self.assertEqual(self.map.tiles(100, 120, 2), (PUMP,))

    def test_navigation_follows_the_tile(self):
        self.assertEqual((self.map.flags(100, 120), self.map.flags(104, 120)), (SOLID, NORTH_BLOCKED))

    def test_an_item_lies_as_it_faces(self):
        self.assertEqual({at for at in squares(106, 118, 10, 5) if self.map.has(*at, BENCH)},
                         {(108, 120), (109, 120), (112, 120), (112, 121)})

    def test_a_tree_gets_soil_even_on_a_street(self):
        self.assertTrue(self.map.floor(60, 100).startswith("blends_natural"))
        self.assertTrue(self.map.has(60, 100, TREES))

    def test_ground_replaces_water(self):
        self.assertEqual((self.map.flags(205, 205), self.map.flags(206, 205)), (0, WATER))

    def test_positions_in_degrees_and_from_a_building(self):
        self.assertIn(PUMP, self.map.tiles(30, 40))
        self.assertIn(PUMP, self.map.tiles(103, 78))

    def test_a_wall_replaces_a_wall(self):
        self.assertEqual([tile for tile in self.map.tiles(73, 80) if tile.startswith(("walls", "fixtures_windows"))],
                         [BRICK_NORTH])

    def test_clearing_leaves_walls_and_floors_unless_told(self):
        def solid(map_):
            return {at for at in squares(40, 80, 10, 8) if map_.flags(*at) & SOLID}

        self.assertGreater(len(solid(self.plain)), 5)
        self.assertEqual(solid(self.map), set())
        self.assertTrue(self.map.has(44, 84, BENCH) and self.map.has(45, 84, BENCH))
        self.assertEqual(self.map.tiles(40, 80)[:2], self.plain.tiles(40, 80)[:2])
        self.assertEqual([self.map.flags(x, 150) for x in (104, 105, 106)], [NORTH_BLOCKED, 0, NORTH_BLOCKED])
        self.assertTrue(any(self.plain.has(x, 160, TREES) for x in range(20, 40)))
        self.assertFalse(any(self.map.has(x, 160, TREES) for x in range(20, 40)))

    def test_a_mapped_bench_steps_aside(self):
        self.assertTrue(self.plain.has(150, 90, BENCH))
        self.assertEqual(self.map.tiles(150, 90)[1:], (PUMP,))
        self.assertEqual(self.built.ledger("seat")[1], "placed-section")

    def test_the_build_says_why_not(self):
        for line, reason in enumerate(self.refused.values(), len(self.lines) + 2):
            with self.subTest(reason):
                self.assertRegex(self.built.notes, f"map.lua:{line}: nothing is put.*{reason}")
                self.assertEqual(self.built.query("SELECT outcome FROM generated WHERE source_id = ?", f"geo-put-{line}"),
                                 [("evidence",)])
        self.assertEqual(self.built.notes.count("nothing is put"), len(self.refused))

    def test_explain_and_preview_cope(self):
        world = self.built.out / "world.gpkg"
        self.assertIn("pz:added=map.lua:2", self.workspace_.pzc("explain", world, "put-2").stdout)
        self.workspace_.pzc("preview", world, "--at", f"{ORIGIN + 90},{ORIGIN + 100}", "--out", "pictures")

    def test_the_repl_shows_the_square(self):
        world = self.built.out / "world.gpkg"
        told = self.workspace_.pzc("repl", world, "-e", f"square({ORIGIN + 104}, {ORIGIN + 120})").stdout
        self.assertIn(BRICK_NORTH, told)

    def test_tibia_says_what_it_leaves_out(self):
        rules = "\n".join([put(9, 9, f'tile = "{PUMP}"'), put(44, 84, 'item = "bench"'), put(20, 9, 'plant = "tree"'),
                           put(40, 82, 'clear = "all"'), put(30, 9, 'ground = "water"')])
        built = self.pzc(self.describe(hamlet(), rules).name, "--target", "tibia")
        self.assertIn("Tibia leaves out 3 things that the rules put", built.stderr)

    def test_furniture_makes_way_whole(self):
        beds = [at for at in squares(40, 80, 10, 8) if self.plain.has(*at, "furniture_bedding")]
        built = self.build(village(), put(*beds[0], f'tile = "{PUMP}"'))
        left = [at for at in beds if built.map.has(*at, "furniture_bedding")]
        self.assertIn(PUMP, built.map.tiles(*beds[0]))
        self.assertIn(len(beds) - len(left), (2, 4))

    def test_mistakes(self):
        for rules, message in {
            'map:put { item = "bench" }': "map.lua:2: say where to put it",
            put(1, 1, 'item = "bnech"'): 'did you mean "bench"',
            put(1, 1, 'itme = "bench"'): 'did you mean "item"',
            put(1, 1, f'item = "bench", tile = "{PUMP}"'): "not both tile and item",
            put(1, 1, 'plant = "tree", ground = "asphalt"'): 'nothing grows on the ground "asphalt"',
            put(1, 1, 'plant = "tree", level = 1'): "only on level 0",
            put(1, 1, "level = 1"): "give it a tile",
            'map:style "furniture" "sign" { N = "a_1" }\n' + put(1, 1, 'item = "sign", facing = "W"'): 'it can face "S"',
        }.items():
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), message)


class Seams(Case):
    def test_sections_and_rebuilds_give_the_same_cells(self):
        place = Place(512, 256).area("hall", "building=house", box(250, 80, 12, 9))
        rules = "\n".join([put(255, 20, 'item = "bench"'), put(255, 22, 'ground = "gravel"'),
                           f'for y = 0, 8 do map:put {{ tile = "{PUMP}", at = {{ 5, y, from = "hall" }} }} end'])
        self.build(place, put(255, 21, 'item = "bench"'), out="out", section_size=256)
        rebuilt = self.build(place, rules, out="out", section_size=256)
        clean = self.build(place, rules, "--clean", "--jobs", 1, section_size=256)
        self.assertEqual(digests(rebuilt.map_folder), digests(clean.map_folder))
        section = self.compile(clean.out / "world.gpkg", "--section", "101,100")
        self.assertEqual(digests(section.map_folder, "*101_100.*"), digests(clean.map_folder, "*101_100.*"))
        self.assertTrue(clean.map.has(256, 20, BENCH))


class Generators(Case):
    def test_a_generator_puts_things_by_roads_and_fields(self):
        built = self.build(hamlet(), f"""\
map:road "highway" {{ width = 6, surface = "gravel" }}
map:feature "a" {{ roof = "red", yard = {{ fence = "picket" }} }}
map:generate "building" (function(house, site)
  local road = site:road()
  site:put {{ tile = "{PUMP}", at = {{ site.box.x0, road.point[2] - road.width / 2 - 2.5 }} }}
  if house.id == "a" then
    map:note(table.concat({{ road.id, road.class, road.fields.surface, #road.line, site.fields.roof,
      site.fields.yard.fence, tostring(site:road(nil, 3)), tostring(site:road(nil, 99, "main")) }}, " "))
    site:emit("hut", {{ building = "shed" }}, {{ x0 = {ORIGIN + 20}, y0 = {ORIGIN + 20}, x1 = {ORIGIN + 24}, y1 = {ORIGIN + 24} }})
    site:emit("hut", {{ building = "shed" }}, {{ x0 = {ORIGIN + 50}, y0 = {ORIGIN + 20}, x1 = {ORIGIN + 54}, y1 = {ORIGIN + 24} }})
  end
end)
map:generate "highway" (function(_, site)
  map:note(("own %s %g %s"):format(site:road().id, site:road().width, site:cover {{ {ORIGIN + 40}, {ORIGIN + 94} }}))
end)
map:feature "gen-b-put-1" {{ skip = true }}
map:feature "gen-a-hut-1" {{ move = {{ 2, 3 }} }}
map:put {{ tile = "{PUMP}", at = {{ -1, -1, from = "gen-a-hut-1" }} }}
{put(50, 21, 'plant = "tree"')}""")
        self.assertEqual([PUMP in built.map.tiles(x, 94) for x in (40, 70, 100)], [True, False, True])
        self.assertIn("street street gravel 2 red vanilla-picket nil nil", built.notes)
        self.assertIn("own street 6 put", built.notes)
        self.assertIn(PUMP, built.map.tiles(21, 22))
        self.assertTrue(built.map.has(50, 21, TREES) and built.map.building_at(53, 23))
