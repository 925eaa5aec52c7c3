"""Buildings as they come out in the cells: kinds, rooms, stairs, roofs, appearance tags, and neighbours."""

import gzip
import json
import re

from places import Place, box, turned
from support import ROOT, SHARED, Case, needs_shared

STAIRS, WINDOWS, SWITCH = "fixtures_stairs_01_", "fixtures_windows_01_", "lighting_indoor_01_"


def street():
    return Place().line("street", "highway=residential", [(5, 120), (250, 120)])


def row_of(tag_sets, width=12, height=10):
    """Buildings "b0", "b1"... ten to a row, and the north-west corner of each."""
    place, corners = Place(), []
    for number, tags in enumerate(tag_sets):
        corners.append((8 + number % 10 * 24, 8 + number // 10 * 24))
        place.area(f"b{number}", {"building": "yes", **tags}, box(*corners[-1], width, height))
    return place, corners


def tiles_on(built, squares, level=0):
    return [name for x, y in sorted(squares) for name in built.map.tiles(x, y, level)]


def room_names(building, level=None):
    return [room.name for room in building.rooms if level in (None, room.level)]


class Plans(Case):
    def test_a_house_has_the_essential_rooms_and_its_door_on_the_street(self):
        built = self.build(street().area("north", "building=house building:levels=1", box(40, 100, 10, 9))
                           .area("south", "building=house building:levels=1", box(40, 130, 10, 9)))
        for y, front in ((100, 109), (130, 130)):
            house = built.map.building_at(42, y + 2)
            self.assertLessEqual({"livingroom", "kitchen", "bathroom", "bedroom"}, set(room_names(house)))
            self.assertTrue(any(built.map.has(x, front, "fixtures_doors_01_") for x in range(40, 50)))
            for room in house.rooms:
                self.assertTrue(any(name.startswith(SWITCH) for name in tiles_on(built, room.squares)), room.name)
            self.assertIn("fixtures_windows_curtains_01", " ".join(tiles_on(built, house.squares())))

    def test_kinds_come_from_tags_points_inside_grounds_and_size(self):
        place, corners = row_of([{"building": "school"}, {"amenity": "pharmacy"}, {}, {}, {"pz:kind": "barn"}, {}])
        place.point("baker", "shop=bakery", (corners[2][0] + 5, 12))
        place.area("works", "landuse=industrial", box(corners[3][0] - 3, 4, 20, 20))
        place.area("hut", "building=yes", box(10, 60, 5, 5))
        built = self.build(place)
        kinds = [built.decided(f"b{number}")["kind"] for number in range(6)]
        self.assertEqual(kinds, ["school", "pharmacy", "bakery", "warehouse", "barn", "house"])
        self.assertEqual(built.decided("hut")["kind"], "shed")
        for corner, room in zip(corners, ["classroom", "pharmacy", "bakery", "warehouse", "barn", "livingroom"]):
            self.assertIn(room, room_names(built.map.building_at(*corner)))

    def test_flats_have_stairwells_and_several_dwellings_on_each_floor(self):
        built = self.build(street().area("block", "building=apartments building:levels=3", box(40, 95, 60, 12)))
        block = built.map.building_at(50, 100)
        self.assertEqual(block.levels, [0, 1, 2])
        for level in block.levels:
            self.assertGreaterEqual(room_names(block, level).count("kitchen"), 6)
            steps = sum(name.startswith(STAIRS) for name in tiles_on(built, block.squares(), level))
            self.assertEqual(steps, 9 if level < 2 else 0)

    def test_a_cellar_is_built_where_a_rule_asks_and_no_ground_square_is_left_empty(self):
        built = self.build(street().area("house", "building=house building:levels=1", box(40, 100, 10, 9)),
                           'map:building "building" { cellar = { "cellar" } }')
        house = built.map.building_at(42, 102)
        self.assertEqual(house.levels, [-1, 0])
        self.assertEqual(sum(name.startswith(STAIRS) for name in tiles_on(built, house.squares(), -1)), 3)
        self.assertTrue(all(built.map.tiles(x, y) for x, y in house.squares()))

    def test_a_garage_has_a_wide_door_on_the_street_and_another_way_in(self):
        built = self.build(street().area("garage", "building=garage", box(40, 108, 4, 6)))
        front = [name for x in range(40, 44) for name in built.map.tiles(x, 114) if name.startswith("walls_garage_01")]
        self.assertEqual(front, ["walls_garage_01_3", "walls_garage_01_4", "walls_garage_01_5"])
        self.assertTrue(any(built.map.has(x, y, "fixtures_doors_01_") for x in range(40, 45) for y in range(108, 115)))

    def test_a_rule_file_can_add_a_kind_with_its_own_room(self):
        built = self.build(street().area("forge", "building=yes craft=blacksmith", box(40, 100, 9, 8)), """
            map:room "forge" { name = "blacksmith", floor = "concrete", furniture = { { "workbench", count = 2 } } }
            map:kind "smithy" { like = "shed", rooms = { "forge", "closet" } }
            map:building "craft=blacksmith" { kind = "smithy" }""")
        smithy = built.map.building_at(42, 102)
        self.assertEqual(sorted(room_names(smithy)), ["blacksmith", "closet"])
        self.assertEqual(sum("machinery" in name for name in tiles_on(built, smithy.squares())), 4)

    def test_mistakes_in_rooms_name_their_line(self):
        for rules, message in (
            ('map:room "den" {\n furniture = { "sofaa" } }', 'map.lua:3: no furniture style "sofaa"'),
            ('map:kind "house" { rooms = { "kitchn" } }', 'map.lua:2: no room "kitchn"; did you mean "kitchen"?'),
            ('map:room "den" { furniture = { { "desk", on = "bed" } } }', "a piece of one square"),
            ('map:style "furniture" "bar" { sheet = "s", size = { 2, 1 }, N = 1 }', "needs 2 tiles for N"),
        ):
            self.assertIn(message, self.refusal(street(), rules))


class Fitting(Case):
    def test_a_small_building_is_one_room_and_needs_six_squares_for_stairs(self):
        built = self.build(Place().area("privy", "building=yes pz:kind=toilet", box(10, 10, 2, 2))
                           .area("short", "building=house building:levels=2", box(30, 10, 5, 5))
                           .area("long", "building=house building:levels=2", box(50, 10, 2, 6)))
        self.assertEqual(room_names(built.map.building_at(10, 10)), ["bathroom"])
        self.assertEqual(len(built.map.building_at(10, 10).squares()), 4)
        self.assertEqual([room.level for room in built.map.building_at(30, 10).rooms], [0])
        self.assertEqual([room.level for room in built.map.building_at(50, 10).rooms], [0, 1])
        self.assertRegex(built.notes, "geo-short is too small for stairs")
        self.assertNotIn("geo-long", built.notes)

    def test_a_slanting_building_is_squared_and_keeps_its_area(self):
        built = self.build(Place().area("house", "building=house", turned(box(100, 100, 14, 8), 25, (107, 104))))
        self.assertEqual(built.map.building_at(107, 104).box(), (100, 100, 14, 8))
        self.assertEqual(built.report["fit"]["area_kept"], 1)

    def test_grounds_that_are_tagged_as_a_building_give_way_to_those_inside(self):
        built = self.build(Place().area("grounds", "building=yes", box(10, 10, 80, 60))
                           .area("a", "building=house", box(20, 20, 10, 8)).area("b", "building=house", box(50, 20, 10, 8)))
        self.assertEqual(built.ledger("grounds")[1:], ("evidence", "skipped: its outline contains 2 other buildings"))
        self.assertEqual(len(built.map.buildings), 2)

    def test_an_attached_building_shares_the_larger_ones_wall_with_a_door_if_asked(self):
        for door_to in (False, True):
            tags = {"building": "shed", "pz:attached": "house", **({"pz:door-to": "geo-house"} if door_to else {})}
            # Across the seam between two sections, and with a gap in the source.
            place = Place(512).area("house", "building=house building:levels=1 pz:wall=logs", box(246, 100, 10, 10))
            built = self.build(place.area("yard", tags, box(256.8, 101, 6, 8)), section_size=256)
            self.assertEqual(built.map.building_at(256, 104).box()[0], 256)
            wall = tiles_on(built, [(256, y) for y in range(101, 109)])
            self.assertEqual(sum(name.startswith("walls_logs_") for name in wall), 8)
            self.assertFalse([name for name in wall if name.startswith(WINDOWS)])
            self.assertEqual(sum(name.startswith("fixtures_doors_01_") for name in wall), door_to)

    @needs_shared
    def test_a_hemmed_in_building_has_a_short_way_out(self):
        # Its neighbours are long, and face a street at their far end.
        place = street().area("inner", "building=house building:levels=1", box(50, 50, 10, 10))
        for name, outline in (("west", box(42, 16, 8, 90)), ("east", box(60, 16, 8, 90)),
                              ("north", box(50, 16, 10, 34)), ("south", box(50, 60, 10, 46))):
            place.area(name, "building=warehouse", outline)
        built = self.build(place)
        self.assertEqual(len(built.map.buildings), 5)
        self.assert_checker_passes("check_play.py", built)

    def test_an_attachment_to_nothing_is_noted(self):
        built = self.build(Place().area("shed", "building=shed pz:attached=osm-way-9", box(10, 10, 4, 4)))
        self.assertIn("geo-shed cannot be attached to geo-osm-way-9", built.notes)

    def test_no_two_rooms_share_the_corner_by_which_saves_know_them(self):
        ell = [(30, 10), (60, 10), (60, 50), (10, 50), (10, 30), (30, 30)]
        built = self.build(Place().area("hall", "building=church", ell).area("shed", "building=shed", box(10, 10, 4, 4)))
        corners = [(room.level, min(r[0] for r in room.rectangles), min(r[1] for r in room.rectangles))
                   for room in built.map.rooms]
        self.assertEqual(len(corners), len(set(corners)))


class Appearance(Case):
    def test_storeys_come_from_levels_or_height_up_to_the_cap(self):
        values = [("building:levels", "3"), ("building:levels", "2;3"), ("building:levels", "0"),
                  ("building:levels", "120"), ("height", "12 m"), ("building:levels", "many")]
        place, corners = row_of([{"building": "shed", key: value} for key, value in values])
        for cap, expected in ((None, [3, 3, 1, 8, 4, 1]), (30, [3, 3, 1, 30, 4, 1])):
            built = self.build(place, max_storeys=cap)
            self.assertEqual([len(built.map.building_at(*corner).levels) for corner in corners], expected)
            self.assertEqual(built.notes.count("building:levels=many"), 1)

    def test_roof_colour_chooses_a_sheet_but_leaves_flat_roofs_alone(self):
        colours = {"grey": "04", "red": "09", "blue": "01", "green": "05", "brown": "07", "white": "03", "#845357": "09"}
        place, corners = row_of([{"roof:shape": "gabled", "roof:colour": colour} for colour in colours]
                                + [{"roof:shape": "flat"}, {"roof:shape": "flat", "roof:colour": "red"}])
        built = self.build(place, 'map:building "*" { levels = 1 }')
        for corner, sheet in zip(corners, colours.values()):
            self.assertTrue(built.map.has(*corner, f"roofs_30_{sheet}_", 1), sheet)
        self.assertEqual(built.map.tiles(*corners[-1], 1), built.map.tiles(*corners[-2], 1))

    def test_pz_wall_covers_every_outer_edge_in_each_of_its_forms(self):
        forms = ["set:walls_exterior_house_01_020", "walls_exterior_house_01_20", "old_brick", "my_mod_walls_16"]
        place, corners = row_of([{"pz:wall": form, "building": "shed"} for form in forms], 5, 4)
        built = self.build(place)
        for (x, y), (sheet, first) in zip(corners, [("walls_exterior_house_01", 20)] * 3 + [("my_mod_walls", 16)]):
            walls = [name for name in tiles_on(built, [(x + i, y + j) for i in range(6) for j in range(5)]) if "walls" in name]
            self.assertLessEqual(set(walls), {f"{sheet}_{first + offset}" for offset in (0, 1, 2, 3, 8, 9, 10, 11)})
            self.assertIn(f"{sheet}_{first + 2}", built.map.tiles(x, y))
            self.assertIn(f"{sheet}_{first + 3}", built.map.tiles(x + 5, y + 4))

    def test_without_pz_wall_the_north_wall_is_seen_from_inside(self):
        built = self.build(Place().area("hall", "building=civic", box(10, 10, 12, 10)), 'map:building "*" { wall = "logs" }')
        self.assertFalse(built.map.has(15, 10, "walls_logs"))
        self.assertTrue(built.map.has(15, 20, "walls_logs"))

    def test_trim_follows_the_wall_on_every_window(self):
        built = self.build(Place().area("house", "building=house pz:trim=carved_1:carved_0", box(10, 10, 12, 10)))
        squares = [built.map.tiles(x, y) for x in range(10, 23) for y in range(10, 21)]
        windows = [tiles for tiles in squares if any(name.startswith(WINDOWS) for name in tiles)]
        self.assertGreater(len(windows), 6)
        for tiles in windows:
            window = next(name for name in tiles if name.startswith(WINDOWS))
            self.assertTrue(tiles[tiles.index(f"carved_{int(window.rsplit('_', 1)[1]) % 2}") - 1].startswith("walls_"))
        self.assertEqual(sum(any("carved" in name for name in tiles) for tiles in squares), len(windows))

    def test_a_template_sets_walls_and_floors_but_yields_to_other_tags(self):
        place, corners = row_of([{"pz:style": "tilezed:Spiffo"}, {"pz:style": "tilezed:Spiffo", "pz:wall": "logs"},
                                 {"pz:style": "izba"}])
        built = self.build(place, 'map:template "izba" { wall = "logs", floor = "boards" }')
        self.assertIn("location_restaurant_spiffos_01_38", tiles_on(built, built.map.building_at(*corners[0]).squares()))
        self.assertEqual([built.decided(f"b{number}")["wall"] for number in range(3)],
                         ["location_restaurant_spiffos_01_0", "logs", "logs"])
        self.assertTrue(built.map.floor(*corners[2]).startswith("carpentry_02"))

    def test_unusable_values_and_unknown_keys_are_noted_once_each(self):
        tags = {"pz:wall": "banana", "pz:kind": "castle", "pz:style": "tilezed:Nope", "pz:trim": "x", "pz:colour": "red",
                "roof:colour": "sky", "roof:shape": "wavy"}
        built = self.build(row_of([tags] * 3)[0])
        self.assertEqual(len(built.map.buildings), 3)
        for key in tags:
            self.assertEqual(built.notes.count(key), 1, key)


@needs_shared
class AgainstTheGame(Case):
    def reference(self, name):
        return json.loads((SHARED / "reference" / "tiles" / name).read_text())

    def test_roofs_and_gables_match_the_worked_examples(self):
        place, cases = Place(), self.reference("vectors.json")["roofs"]
        for number, case in enumerate(cases):
            rows, name = case["footprint"], case["name"]
            right = [(x, y + dy) for y, row in enumerate(rows) for x in [row.rindex("#") + 1] for dy in (0, 1)]
            left = [(x, y + dy) for y, row in enumerate(rows) for x in [row.index("#")] for dy in (0, 1)]
            ridge_along_x = "ridge along x" in name
            tags = {"building": "shed", "roof:shape": "hipped" if name.startswith("hip") else "gabled", "roof:colour": "grey",
                    "pz:wall": "walls_exterior_house_01_0"}
            if name.startswith("gable") and ridge_along_x != (len(rows[0]) >= len(rows)):
                tags["roof:orientation"] = "across"
            place.area(f"b{number}", tags, [(10 + 20 * number + x, 10 + y) for x, y in dict.fromkeys(right + left[::-1])])
        built = self.build(place)
        for number, case in enumerate(cases):
            found = {(x, y, level, name) for x in range(18) for y in range(12) for level in (0, 1)
                     for name in built.map.tiles(10 + 20 * number + x, 10 + y, level + 1)}
            self.assertEqual({entry for entry in found if entry[3].startswith("roofs_30_04")},
                             {(x, y, level, f"roofs_30_04_{index}") for x, y, level, index in case["roof"]}, case["name"])
            self.assertEqual({entry for entry in found if entry[3].startswith("walls_exterior_roofs_30_01")},
                             {(x, y, level, f"walls_exterior_roofs_30_01_{index}")
                              for x, y, level, _, index in case.get("caps", []) if index != "wall"}, case["name"])
            closing = [entry[:2] for entry in found if entry[3].startswith("walls_exterior_roofs_30_03")]
            self.assertEqual(closing, [(5, 2)] if case["name"] == "hip 7x5" else [], "only an odd hip's ridge needs closing")

    def test_every_template_and_kind_can_be_walked_and_uses_known_tiles_and_rooms(self):
        templates = self.reference("templates.json")["templates"]
        kinds = re.findall(r'map:kind "(\w+)"|^  (?!\w*rooms|more)(\w+) = \{ "\w+", "', (ROOT / "rules/presets/kinds.lua").read_text(), re.M)
        tag_sets = [{"pz:style": f"tilezed:{template['name']}", "building:levels": 2} for template in templates]
        tag_sets += [{"pz:kind": first or second, "building:levels": 2} for first, second in kinds]
        built = self.build(row_of(tag_sets, 19, 17)[0])
        self.assertEqual((len(templates), built.report["notes"]), (25, []))
        self.assert_checker_passes("check_play.py", built)
        for number, template in enumerate(templates):
            if template["name"] != "Log":
                x, y = 8 + number % 10 * 24, 8 + number // 10 * 24
                self.assertIn(template["wall"], tiles_on(built, [(x + 19, y + j) for j in range(17)]), template["name"])
        known = {line.split("\t")[0] for line in (SHARED / "reference/tiles/rooms.tsv").read_text().splitlines()}
        self.assertEqual({room.name for room in built.map.rooms} - known, set())

    def test_the_palettes_furniture_is_whole_and_faces_the_right_way(self):
        with gzip.open(SHARED / "reference/tiles/properties.tsv.gz", "rt") as table:
            properties = {row[0]: row for row in (line.rstrip("\n").split("\t") for line in table)}
        palette = "".join(path.read_text() for path in sorted((ROOT / "palettes/zomboid/furniture").iterdir()))
        names = re.findall(r'\("(\w+)", [^,]+, [\d.]+, \{', palette)
        names = [name for name in names if not name.startswith(("swing", "fountain"))]  # each is made of two styles
        self.assertGreater(len(names), 100)
        place = Place(512)
        for number, name in enumerate(names):
            for side, (dx, dy) in enumerate([(0, 3), (3, 0), (0, -3), (-3, 0)]):
                x, y = 12 + number % 24 * 20, 12 + number // 24 * 36
                place.point(f"{name}-{side}", {"piece": name}, (x + 2 * dx + 0.5, y + 2 * dy + 0.5))
            place.line(f"path-{number}", "highway=path", [(x + 0.4, y + 0.5), (x + 0.6, y + 0.5)])
        built = self.build(place, 'map:fixture "piece" { item = pzc.tag "piece" }')
        pieces = {frozenset(tile for _, _, tile in tiles) for piece in self.reference("furniture.json")["pieces"]
                  for tiles in piece["back"].values()}
        self.assertEqual(built.map.tile_names - set(properties), set())
        known = {tile for piece in pieces for tile in piece if not tile.startswith("floors_rugs")}  # rugs share corners
        for _, x0, x1, y0, y1 in built.query("SELECT object_boxes.* FROM objects JOIN object_boxes USING (fid) WHERE role = 'fixture'"):
            ox, oy = built.map.origin
            tiles = frozenset(built.map.tiles(x - ox, y - oy)[-1] for x in range(x0, x1) for y in range(y0, y1))
            tiles = frozenset(tile for tile in tiles if not tile.startswith("blends_"))  # a piece may leave a corner free
            self.assertTrue(tiles in pieces or known.isdisjoint(tiles), tiles)
