"""--target tibia: the map that a server gets, and the assets made from it."""

import re
from collections import Counter, defaultdict
from itertools import accumulate

from places import Place, box, hamlet, turned
from support import ROOT, SHARED, Case, digests, needs_shared, thorough
from tibia import Assets, Otbm, invented_client

# The palette's items, by what the game does with them. All others that stand on a ground block it.
DOORS = {5098, 5107, 6892, 6901, 6252, 6249, 1632, 1629}
GATES = {2179, 2177}
MOVABLE = {2366, 2358, 2319, 2431, 2523, 2471}
CROPS, WATER, HOLES, BEDS = {3651, 3652}, {4597, 4598}, {414, 437}, {2487, 2493}
STAIRS = {1958: (0, -1), 1977: (0, -1), 1978: (-1, 0)}
ORIGIN = 1024


def is_walkable(tile):
    return tile.items[0] not in WATER and set(tile.items[1:]) <= DOORS | GATES | CROPS | STAIRS.keys()


def landing(tiles, x, y, z):
    """Where one ends up after stepping on a tile."""
    items = tiles[x, y, z].items
    if items[0] in HOLES:
        dx, dy = STAIRS[tiles[x, y, z + 1].items[-1]]
        return x - dx, y - dy, z + 1
    dx, dy = STAIRS.get(items[-1], (0, 0))
    return x + dx, y + dy, z - (items[-1] in STAIRS)


def entry_of(house):
    return tuple(int(house[f"entry{axis}"]) for axis in "xyz")


def tiles_by_house(world):
    houses = defaultdict(dict)
    for at, tile in world.tiles.items():
        houses[tile.house][at] = tile
    return houses


def walk(world, tiles=None, starts=()):
    """The tiles, among those given, that can be reached from the temple or the starts without a diagonal step."""
    free = {at for at, tile in (tiles or world.tiles).items() if is_walkable(tile)}
    queue = list(starts) or [world.towns[0][1]]
    reached = set(queue)
    for x, y, z in queue:
        for step in ({(x + 1, y, z), (x - 1, y, z), (x, y + 1, z), (x, y - 1, z)} - reached) & free:
            at = landing(world.tiles, *step)
            assert at in free, f"the stairs at {step} lead into a wall"
            queue += [at] * (at == step or at not in reached)
            reached |= {step, at}
    return reached


class Target(Case):
    def tibia(self, place, rules="", *options, **settings):
        self.built = self.build(place, rules, "--target=tibia", *options, **settings)
        return Otbm(self.built.out / "tibia" / "world")

    def assert_all_indoors_is_reached(self, world):
        reached = walk(world)
        indoors = {(x, y, z) for (x, y, z), tile in world.tiles.items() if (x, y, z - 1) in world.tiles
                   and is_walkable(tile)}
        self.assertEqual(indoors - reached, set())
        self.assert_no_one_trespasses(world)
        return indoors

    def assert_no_one_trespasses(self, world):
        """All of each house can be reached without crossing another, and its doors have numbers of their own."""
        houses = tiles_by_house(world)
        public = walk(world, houses[0])
        for house in world.houses:
            tiles = houses[int(house["houseid"])]
            self.assertIn(entry_of(house), public)
            ways_in = {(x + dx, y + dy, z) for x, y, z in tiles for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} & public
            self.assertIn(entry_of(house), ways_in)
            self.assertLessEqual({at for at, tile in tiles.items() if is_walkable(tile)}, walk(world, tiles, ways_in))
            doors = [door for tile in tiles.values() for door in tile.doors]
            self.assertEqual(sorted(doors), list(range(1, 1 + sum(tile.items[-1] in DOORS for tile in tiles.values()))))

    def assert_reads_back_the_same(self, built):
        [path] = (built.out / "tibia" / "world").glob("*.otbm")
        self.pzc("cyclopedia", path, "--assets", "back", "--jobs=3")
        self.assertEqual(digests(self.folder / "back"), digests(built.out / "tibia" / "assets"))


def town():
    place = hamlet().area("flats", "building=apartments building:levels=9 building:levels:underground=1",
                          box(130, 60, 40, 14))
    place.area("school", "building=school building:levels=2", box(20, 110, 50, 40), box(35, 122, 20, 16))
    place.area("skew", "building=house building:levels=2", turned(box(100, 115, 14, 9), 30, (107, 120)))
    for number in range(3):
        place.area(f"row-{number}", f"building=house building:levels={number + 1}", box(140 + 7 * number, 110, 7, 9))
    return place.area("pond", "natural=water", box(200, 20, 20, 20))


class Map(Target):
    def test_every_floor_of_every_building_can_be_walked_to(self):
        world = self.tibia(town(), 'map:use "rural-ru"')
        self.assertEqual({z for x, y, z in self.assert_all_indoors_is_reached(world)}, set(range(1, 9)))
        self.assertIn("1 buildings are cut to its 7 storeys", self.built.notes)
        self.assertIn(world.tiles[ORIGIN + 210, ORIGIN + 30, 7].items[0], WATER)

    def test_it_is_what_canary_loads(self):
        world = self.tibia(town())
        self.assertEqual((world.versions, world.groups[-3:]), ((2, 3, 62), [4, 12, 15]))
        self.assertTrue(all((world.path.parent / world.files[key]).is_file() for key in (11, 13, 23, 24)))
        self.assertEqual(len({house["clientid"] for house in world.houses}), len(world.houses))
        self.assertEqual(sum("Flat" not in house["name"] for house in world.houses), 7)
        self.assertIn("Canary discards them", self.built.notes)
        houses = tiles_by_house(world)
        for house in world.houses:
            tiles = houses[int(house["houseid"])].values()
            items = Counter(item for tile in tiles for item in tile.items)
            self.assertEqual({tile.flags for tile in tiles}, {1})
            self.assertFalse(MOVABLE & items.keys())
            self.assertTrue(all(bool(tile.doors and tile.doors[0]) == (tile.items[-1] in DOORS) for tile in tiles))
            self.assertEqual(int(house["beds"]), sum(items[bed] for bed in BEDS))
            self.assertEqual(int(house["rent"]), 50 * int(house["size"]))
        self.assertGreater(sum(int(house["beds"]) for house in world.houses), 8)

    def test_each_flat_is_a_house_and_the_stairs_belong_to_none(self):
        tags = {"building": "apartments", "building:levels": "5", "addr:street": "Quay", "addr:housenumber": "2"}
        place = Place().area("long", tags, box(20, 20, 90, 14))
        place.area("yard", "building=apartments building:levels=3", box(20, 60, 44, 40), box(32, 72, 20, 16))
        for number, angle in enumerate([12, 30, 45]):
            x = 110 + 45 * number
            place.area(f"skew-{angle}", "building=apartments building:levels=4",
                       turned(box(x, 100, 30, 13), angle, (x + 15, 106)))
        world = self.tibia(place, tibia={"flat": "Apt."})
        self.assert_all_indoors_is_reached(world)
        houses, assets = tiles_by_house(world), Assets(self.built.out / "tibia" / "assets")
        self.assertEqual({tile.house for tile in world.tiles.values() if {*STAIRS, *HOLES} & set(tile.items)}, {0})
        quay = [house for house in world.houses if house["name"].startswith("Quay")]
        self.assertEqual([house["name"] for house in quay], [f"Quay 2, Apt. {n + 1}" for n in range(len(quay))])
        self.assertGreater(min(Counter(entry_of(house)[2] for house in quay)[z] for z in range(3, 8)), 8)
        for house in quay:
            tiles = houses[int(house["houseid"])]
            self.assertEqual({z for x, y, z in tiles}, {entry_of(house)[2]})
            self.assertIn(int(house["size"]), range(8, 150))
            (left, top, z), (width, height, floors), cells = assets.preview(int(house["clientid"]))
            shown = {(left + i // height, top + i % height)
                     for i, (items, skip) in zip(accumulate((skip + 1 for items, skip in cells), initial=0), cells) if items}
            for x, y, z in (at for at, tile in tiles.items() if len(tile.items) == 1):
                block = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
                if all(world.tiles[(*at, z)].house for at in block):
                    self.assertLessEqual(block, shown, "its party walls are shown too")

    def test_no_house_has_more_doors_than_numbers(self):
        place = Place().area("school", "building=school building:levels=7", box(20, 20, 110, 30))
        world = self.tibia(place, 'map:building "building=school" { home = true }')
        self.assert_all_indoors_is_reached(world)
        [house] = world.houses
        self.assertEqual(sum(len(tile.doors) for tile in world.tiles.values()), 255)
        self.assertIn("doors are left as open doorways", self.built.notes)
        walls = [tile for (x, y, z), tile in world.tiles.items()
                 if tile.house and not (ORIGIN + 20 < x < ORIGIN + 130 and ORIGIN + 20 < y < ORIGIN + 50)]
        self.assertTrue(all(len(tile.items) == 2 for tile in walls), "the outer doors are kept")

    def test_a_fence_is_closed_but_for_its_gate(self):
        place = Place().line("pen", "barrier=fence", [*box(50, 50, 10, 6), (50, 50)])
        world = self.tibia(place.point("gate", "barrier=gate", (55, 56)))
        ring = {(x - ORIGIN, y - ORIGIN): tile.items[-1] for (x, y, z), tile in world.tiles.items()
                if 2171 <= tile.items[-1] <= 2179}
        self.assertEqual(len(ring), 32)
        self.assertEqual([ring[at] for at in [(50, 50), (55, 50), (50, 53), (60, 56)]], [2171, 2174, 2172, 2173])
        self.assertIn(2179, ring.values())
        self.assertIn((ORIGIN + 55, ORIGIN + 53, 7), walk(world))

    def test_a_house_in_a_closed_pen_gets_a_way_out(self):
        place = Place().area("a", "building=house", box(52, 52, 9, 8))
        world = self.tibia(place.line("pen", "barrier=fence", [*box(50, 50, 13, 12), (50, 50)]))
        self.assertTrue(world.houses)
        self.assertIn((ORIGIN, ORIGIN + 9, 7), walk(world))
        self.assert_all_indoors_is_reached(world)

    def test_houses_are_named_by_their_addresses_which_stay_text(self):
        address = {"building": "house", "addr:street": 'улица <&"\n', "addr:housenumber": "4"}
        place = Place().area("a", address, box(20, 20, 9, 9)).area("b", address, box(50, 20, 9, 9))
        world = self.tibia(place.area("c", "building=house", box(80, 20, 9, 9)), name="Ёлки & Co",
                           tibia={"origin": [100, 2], "rent": 0, "unnamed_house": "Дом"})
        self.assertEqual(sorted(re.sub(r"Дом \d", "Дом", house["name"]) for house in world.houses),
                         ["Дом", 'улица <&"  4', 'улица <&"  4 (2)'])
        self.assertEqual((world.towns[0][0], min(world.tiles)), ("Ёлки & Co", (25600, 512, 7)))
        self.assert_reads_back_the_same(self.built)

    def test_any_style_gets_an_item(self):
        rules = '''
          local ground = map:style "ground"
          ground "x1" { tiles = "a_1", colour = "#fafafa" }
          ground "x2" { tiles = "a_1", colour = "#5b93b5" }
          ground "x3" { tiles = "a_1", colour = "#fafafa", water = true }
          ground "x4" { tiles = "a_1", tibia = "sand" }
          ground "my_gravel" { tiles = "a_1" }
          map:land "ground" { ground = pzc.tag "ground", patches = false, trees = 0, shrubs = 0, herbs = 0 }
        '''
        place = Place()
        for number, name in enumerate(["x1", "x2", "x3", "x4", "my_gravel"]):
            place.area(name, f"ground={name}", box(10 * number, 0, 10, 10))
        world = self.tibia(place, rules)
        snow, blue, water, *others = (world.tiles[ORIGIN + 10 * number + 5, ORIGIN + 5, 7].items[0] for number in range(5))
        self.assertEqual([snow, blue in WATER, water in WATER, *others], [6580, False, True, 231, 4555])
        self.assertIn('did you mean "sand"', self.refusal(place, rules.replace('"sand"', '"snad"'), "--target=tibia"))


class Output(Target):
    def test_any_number_of_jobs_and_the_map_read_back_give_the_same_bytes(self):
        place = Place(512, 256).line("pen", "barrier=fence", box(240, 50, 30, 30))
        place.area("astride", "building=house building:levels=2", box(250, 100, 12, 9))
        one, two = (self.build(place, "", "--target=tibia", f"--jobs={jobs}") for jobs in (1, 2))
        self.assertEqual(digests(one.out / "tibia"), digests(two.out / "tibia"))
        self.assert_reads_back_the_same(one)
        self.assertEqual(Assets(one.out / "tibia" / "assets").damage(), [])

    def test_a_real_address_is_never_taken_for_one_of_the_games(self):
        tags = {"building": "house", "addr:street": "Mill Lane", "addr:housenumber": "1"}
        built = self.build(Place().area("a", tags, box(20, 20, 9, 9)), "", "--target=tibia")
        client = invented_client(self.folder / "client")
        self.pzc("cyclopedia", built.out / "tibia/world/Test.otbm", "--assets", client.folder, "--only=houses")
        self.assertEqual(list(client.houses()), [1])

    def test_the_folder_holds_the_targets_asked_for_and_spares_a_strangers(self):
        for targets, folders in (["tibia"], ["tibia"]), (["tibia", "zomboid"], ["mod", "tibia"]), (["zomboid"], ["mod"]):
            built = self.build(hamlet(), "", *(f"--target={target}" for target in targets), out="out")
            self.assertEqual(sorted(path.name for path in built.out.iterdir() if path.is_dir()), folders)
        mine = self.write("out/tibia/mine.txt", "")
        self.build(hamlet(), out="out")
        self.assertIn("pzc did not write this", self.refusal(hamlet(), "", "--target=tibia", "--out=out"))
        self.assertTrue(mine.exists())

    def test_a_map_past_the_edge_is_refused(self):
        wide = Place(512, 256).point("tree", "natural=tree", (5, 5))
        self.assertIn("runs past tile 65535", self.refusal(wide, "", "--target=tibia", tibia={"origin": [254, 0]}))


@needs_shared
class Pilna(Target):
    @thorough
    def test_its_centre_is_walkable_passes_the_independent_checker_and_reads_back(self):
        built = self.compile(ROOT / "rules" / "pilna.lua", "--source", SHARED / "data/places/pilna.overpass.json",
                             "--target=tibia", "--bounds=45.9135,55.5490,45.9205,55.5527")
        world = Otbm(built.out / "tibia" / "world")
        self.assertGreater(len(world.houses), 20)
        self.assert_all_indoors_is_reached(world)
        Assets(built.out / "tibia" / "assets").assert_checker_passes("--strict")
        self.assert_reads_back_the_same(built)
