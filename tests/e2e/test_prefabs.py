"""Buildings from .tbx files, and pzc export, which writes them."""

import re
import shutil
import xml.etree.ElementTree as xml
from collections import Counter

from cells import NORTH_BLOCKED, ROOM, SOLID, WEST_BLOCKED, squares
from places import Place, box, hamlet
from support import ROOT, SHARED, Case, digests, needs_shared

ORIGIN = 25600
GROUND = ("blends_", "e_newgrass", "vegetation_", "d_", "floors_exterior")
DIRT = [f"blends_natural_01_{index}" for index in range(64, 72)]
EXAMPLES = ROOT / "rules/sample/prefabs"


def own_tiles(built, x, y, level):
    """A square's tiles without the map's ground."""
    return [tile for tile in built.map.tiles(x, y, level) if level or not tile.startswith(GROUND)]


def rooms_of(built):
    return sorted((room.name, room.level, sorted(room.squares)) for room in built.map.rooms)


def hut(tiles="", rooms="1,1,1,0, 1,1,1,0, 1,1,1,0", objects=""):
    """An invented hut of 3 by 3 squares with a door to the south. `tiles` is one more user tile, on (1, 1)."""
    wall = zip("West North NorthWest SouthEast NorthDoor".split(), (0, 1, 2, 3, 11))
    wall = "".join(f'<tile enum="{name}" tile="walls_exterior_house_01_{index:03}"/>' for name, index in wall)
    return f"""<building version="3" width="4" height="3" ExteriorWall="1">
      <tile_entry category="exterior_walls">{wall}</tile_entry>
      <tile_entry category="interior_walls">{wall}</tile_entry>
      <tile_entry category="floors"><tile enum="Floor" tile="floors_interior_tilesandwood_01_040"/></tile_entry>
      <user_tiles><tile tile="{tiles}"/></user_tiles>
      <room InternalName="shed" InteriorWall="2" Floor="3"/>
      <floor><object type="door" x="1" y="3" dir="N"/>{objects}<rooms>{rooms}</rooms>
      <tiles layer="Furniture">0,0,0,0,0, 0,1,0,0,0, 0,0,0,0,0, 0,0,0,0,0</tiles></floor></building>"""


class RoundTrip(Case):
    BUILDINGS = {
        "cottage": ("building=house roof:shape=gabled", box(20, 20, 11, 7)),
        "villa": ("building=house building:levels=2 roof:shape=hipped",
                  [(50, 20), (66, 20), (66, 28), (58, 28), (58, 36), (50, 36)]),
        "flats": ("building=apartments building:levels=3 roof:shape=flat", box(90, 20, 30, 13)),
        "garage": ("building=garage", box(140, 20, 6, 7)),
        "church": ("building=church roof:shape=gabled", box(170, 15, 15, 26)),
        "canopy": ("building=roof", box(210, 20, 8, 6)),
    }
    RULES = 'map:feature "cottage" { cellar = { "closet" } }\nmap:building "building" { yard = false }\n'

    @classmethod
    def setUpClass(cls):
        cls.shared, place = cls.workspace(), Place()
        for name, (tags, outline) in cls.BUILDINGS.items():
            place.area(name, tags, outline)
        cls.first, lines = cls.shared.build(place, cls.RULES), []
        for name in cls.BUILDINGS:
            process = cls.shared.pzc("export", cls.first.out / "world.gpkg", name, "--out", f"{name}.tbx")
            assert process.stderr == "", process.stderr
            at = re.search(r"at (\d+,\d+)$", process.stdout)[1]
            lines.append(f'map:prefab {{ file = "{name}.tbx", at = {{ {at} }} }}')
        far = Place().point("tree", "natural=tree", (200, 200))
        cls.again = cls.shared.build(far, "\n".join(lines) + '\nmap:building "building" { yard = false }')

    def test_the_same_squares_and_rooms_come_back(self):
        count = 0
        for level in range(-1, 5):
            for x, y in squares(15, 10, 210, 35):
                tiles = own_tiles(self.first, x, y, level)
                self.assertEqual(own_tiles(self.again, x, y, level), tiles, (x, y, level))
                count += len(tiles)
        self.assertGreater(count, 5000)
        self.assertEqual(rooms_of(self.again), rooms_of(self.first))

    def test_the_editor_gets_objects_and_few_user_tiles(self):
        objects, user_tiles = Counter(), 0
        for name in self.BUILDINGS:
            building = xml.parse(self.shared.folder / f"{name}.tbx")
            objects.update(each.get("type") for each in building.iter("object"))
            grids = [grid for grid in building.iter("tiles") if grid.get("layer") != "Floor"]
            user_tiles += sum(int(number) > 0 for grid in grids for number in grid.text.split(","))
        for kind in ("door", "window", "stairs", "furniture", "roof"):
            self.assertGreater(objects[kind], 2, kind)
        self.assertLess(user_tiles, objects["furniture"] / 4)

    def test_a_prefab_can_be_exported_in_turn(self):
        self.shared.pzc("export", self.again.out / "world.gpkg", "prefab-villa", "--out", "twice.tbx")
        rules = 'map:feature "villa" { prefab = "twice.tbx", yard = false }'
        built = self.shared.build(Place().area("villa", *self.BUILDINGS["villa"]), rules)
        for level in range(4):
            for x, y in squares(48, 18, 20, 20):
                self.assertEqual(own_tiles(built, x, y, level), own_tiles(self.first, x, y, level), (x, y, level))

    def test_the_world_file_holds_all_that_is_painted(self):
        self.shared.pzc(self.again.out / "world.gpkg", "--section", "100,100", "--out", "part")
        for pattern in ("*.lot*", "chunkdata*"):
            painted = sorted(digests(self.shared.folder / "part", pattern).values())
            self.assertEqual(painted, sorted(digests(self.again.out, pattern).values()))

    def test_previews_draw_them(self):
        self.shared.pzc("preview", self.again.out / "world.gpkg", "prefab-villa", "--out", "pictures")
        self.assertGreaterEqual(len(list((self.shared.folder / "pictures").glob("*.png"))), 2)

    def test_export_says_what_is_wrong(self):
        world = self.first.out / "world.gpkg"
        self.assertIn('no building "barn"', self.pzc("export", world, "barn", "--out", "a.tbx", status=1).stderr)
        self.assertIn("ends in .tbx", self.pzc("export", world, "villa", "--out", world, status=2).stderr)


class Placing(Case):
    def test_a_prefab_takes_part_in_the_map(self):
        self.write("hut.tbx", hut("carpentry_01_016"))
        self.write("odd.tbx", hut("their_sheet_01_004"))
        rules = f"""map:prefab {{ file = "hut.tbx", at = {{ {ORIGIN + 150}, {ORIGIN + 85} }} }}
            map:prefab {{ file = "hut.tbx", at = {{ {ORIGIN + 151}, {ORIGIN + 85} }} }}
            map:prefab {{ file = "odd.tbx", at = {{ {ORIGIN + 180}, {ORIGIN + 85} }} }}"""
        built = self.compile(self.describe(hamlet(), rules).name, "--target", "zomboid", "--target", "tibia")
        floor = "floors_interior_tilesandwood_01_40"
        self.assertEqual(built.map.tiles(150, 85), (floor, "walls_exterior_house_01_2"))
        self.assertEqual(built.map.tiles(151, 86, 1), ("ceilings_01_0",))
        self.assertEqual(built.map.room_at(152, 87).name, "shed")
        self.assertEqual(built.map.flags(150, 85), ROOM | NORTH_BLOCKED | WEST_BLOCKED)
        self.assertEqual(built.map.flags(151, 86), ROOM | SOLID)
        self.assertEqual(built.map.flags(181, 86), ROOM)
        self.assertIn("would overlap prefab-hut", built.ledger("prefab-hut#2")[2])
        self.assertEqual(built.notes.count('"their_sheet_01"'), 1)
        self.assertIn("Tibia: of 2 prefabs", built.notes)
        self.assertIn("hut.tbx", self.pzc("explain", built.out / "world.gpkg", "prefab-hut").stdout)

    def test_what_is_not_built_as_written_is_noted(self):
        self.write("hut.tbx", hut())
        notes = self.build(hamlet(), """map:prefab { file = "hut.tbx", at = { 100, 100 }, id = "far" }
            map:add { id = "farther", tags = { building = "shed" }, box = { x0 = 0, y0 = 0, x1 = 5, y1 = 5 } }
            map:feature "a" { plan = { rooms = { k = "kitchen" }, floors = { ("kkkk\\n"):rep(4) } } }
            map:feature "a" { prefab = "hut.tbx" }""").notes
        self.assertRegex(notes, r"lua:\d+: far lies outside the bounds.* from 25600, 25600 to 25855, 25855")
        self.assertIn("the same goes for 1 more", notes)
        self.assertRegex(notes, "a is built from the plan at .*; delete that plan to use hut.tbx")
        notes = self.build(hamlet(), 'map:feature "a" { move = { -500, 0 } }').notes
        self.assertRegex(notes, r"lua:\d+: a lies outside the bounds")

    def test_a_blocked_passage_is_noted(self):
        self.write("hut.tbx", hut())
        place = hamlet().line("way", "highway=service tunnel=building_passage", [(45, 70), (45, 100)])
        notes = self.build(place, 'map:building "building" { prefab = "hut.tbx" }').notes
        self.assertRegex(notes, r"a: hut.tbx has rooms on \d squares of a passage")
        self.assertEqual(notes.count("of a passage"), 1)

    def test_what_a_prefab_cannot_do_is_refused(self):
        self.write("hut.tbx", hut())
        for fields, words in {'at = { 3, 9, from = "a" }': "only map:put can count from",
                              "at = { 25700, 25650 }, turn = 90": "cannot be turned"}.items():
            self.assertIn(words, self.refusal(hamlet(), f'map:prefab {{ file = "hut.tbx", {fields} }}'))

    def test_a_shared_wall_is_exported_as_it_stands_and_is_not_doubled(self):
        place = Place().area("big", "building=house building:material=brick", box(20, 20, 12, 10))
        place.area("small", "building=house building:material=wood", box(32, 22, 7, 6))
        first = self.build(place)
        at = self.pzc("export", first.out / "world.gpkg", "small", "--out", "small.tbx").stdout.split()[-1]
        rules = f'map:feature "small" {{ skip = true }}\nmap:prefab {{ file = "small.tbx", at = {{ {at} }} }}'
        again = self.build(place, rules)
        for x, y in squares(32, 22, 7, 6):
            self.assertCountEqual(again.map.tiles(x, y), first.map.tiles(x, y), (x, y))

    def test_a_changed_file_is_painted_again(self):
        rules = 'map:feature "a" { prefab = "hut.tbx" }'
        for tile in ("carpentry_01_16", "carpentry_01_19"):
            self.write("hut.tbx", hut(tile))
            built = self.build(hamlet(), rules, out="out")
            self.assertEqual(built.map.tiles(45, 84)[1:], (tile,))

    def test_a_cellar_lies_under_the_ground(self):
        self.write("hut.tbx", hut())
        rules = f'map:prefab {{ file = "hut.tbx", level = -1, at = {{ {ORIGIN + 150}, {ORIGIN + 50} }} }}'
        built = self.build(hamlet(), rules)
        self.assertEqual(built.map.room_at(151, 51, -1).name, "shed")
        self.assertTrue(built.map.floor(151, 51).startswith("blends_natural"))
        self.assertIn("hut.tbx lies wholly below the ground and has no stairs", built.notes)

    def test_a_prefab_is_a_building_whatever_its_tags(self):
        self.write("hut.tbx", hut())
        built = self.build(hamlet(), 'map:prefab { file = "hut.tbx", at = { 25750, 25650 }, tags = { shop = "bakery" } }')
        self.assertEqual(built.map.room_at(151, 51).name, "shed")
        said = self.pzc("repl", built.out / "world.gpkg", "-e", 'drawing "prefab-hut"', status=1).stderr
        self.assertIn("edit hut.tbx in BuildingEd", said)

    def test_a_pool_suits_size_kind_and_street(self):
        shutil.copytree(EXAMPLES, self.folder / "pool")
        place = hamlet().area("south", "building=house", box(40, 112, 10, 8))
        place.area("large", "building=house", box(140, 60, 30, 25)).area("barn", "building=barn", box(80, 112, 10, 8))
        built = self.build(place, 'map:use "yards"\nmap:building "building" { prefab = pzc.pool "pool", yard = true }')

        def drawn(name):
            building = xml.parse(EXAMPLES / name).getroot()
            return sorted(room.get("InternalName") for room in building.iter("room"))

        def rooms_at(x, y):
            return sorted(room.name for room in built.map.building_at(x, y).rooms)

        self.assertEqual(rooms_at(45, 84), drawn("cottage-south.tbx"))
        self.assertEqual(rooms_at(45, 116), drawn("cottage-north.tbx"))
        self.assertIn("barn", rooms_at(85, 116))
        self.assertRegex(built.ledger("south")[2], "^built from .*cottage-north.tbx")
        self.assertEqual(built.map.building_at(150, 70).box()[2:], (30, 25))
        for x, row, step in ((45, 88, 1), (45, 112, -1)):
            [door] = [x for x in range(38, 52) if built.map.has(x, row, "fixtures_doors_0")]
            self.assertIn(built.map.floor(door, row + 2 * step), DIRT)

    def test_the_examples_build(self):
        shutil.copytree(EXAMPLES, self.folder / "houses")
        examples = re.findall(r"^```lua\n(.*?)^```", (ROOT / "docs/prefabs.md").read_text("utf-8"), re.M | re.S)
        self.assertTrue(examples)
        for example in examples:
            with self.subTest(example):
                self.build(hamlet().area("osm-way-123456", "building=yes", box(150, 80, 10, 8)), example)
        built = self.compile(ROOT / "rules/prefabs.lua", "--strict")
        self.assertTrue(built.query("SELECT 1 FROM styles WHERE class = 'tile'"))

    def test_mistakes_say_where(self):
        self.write("bad.tbx", hut(rooms="1,1"))
        self.write("empty/notes.txt", "")
        for rules, message in {
            'map:feature "a" { prefab = "bad.tbx" }': "bad.tbx:7: the grid that ends here must be 4 by 3",
            'map:feature "a" { prefab = "none.tbx" }': "there is no file none.tbx",
            'map:feature "a" { prefab = "../x.tbx" }': "outside the rule file's folder",
            'map:feature "a" { prefab = "empty" }': 'write pzc.pool "empty"',
            'map:feature "a" { prefab = pzc.pool "empty" }': "map.lua:2: the folder empty has no .tbx files",
            'map:prefab { file = "bad.tbx" }': "map.lua:2: map:prefab needs a file and a square",
        }.items():
            with self.subTest(rules):
                self.assertIn(message, self.refusal(hamlet(), rules))

    @needs_shared
    def test_real_buildings_come_out_as_the_editor_makes_them(self):
        paths = sorted((SHARED / "data/tbx").glob("*.tbx"))
        corners = {path: (5 + 60 * (number % 4), 5 + 70 * (number // 4)) for number, path in enumerate(paths)}
        rules = [f'map:prefab {{ file = "{self.write(path.name, path.read_bytes()).name}", '
                 f'at = {{ {ORIGIN + x}, {ORIGIN + y} }}, yard = false }}' for path, (x, y) in corners.items()]
        built = self.compile(self.describe(Place().point("tree", "natural=tree", (250, 250)), "\n".join(rules)).name)
        self.assert_checker_passes("check_mod.py", built)

        def essentials(tiles):
            return [tile for tile in tiles if not tile.startswith(("overlay_grime", "ceilings_", *GROUND))]

        for path, (x0, y0) in corners.items():
            oracle = path.with_suffix(".squares.tsv")
            for row in oracle.read_text().splitlines()[1:] if oracle.exists() else []:
                x, y, level, *tiles = row.split()
                made = built.map.tiles(x0 + int(x), y0 + int(y), int(level))
                self.assertEqual(essentials(made), essentials(tiles), (path.name, x, y, level))
