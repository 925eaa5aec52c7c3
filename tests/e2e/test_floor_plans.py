"""Floor plans that are drawn in letters, and the REPL commands that print rules to paste."""

import random
import re

from places import Place, box, turned
from support import ROOT, Case, needs_shared

STAIRS, SWITCH, DOOR, WINDOW = "fixtures_stairs_01_", "lighting_indoor_01_", "fixtures_doors_01_", "fixtures_windows_0"
BED, WIDE_DOOR = "furniture_bedding_01_", "walls_garage_01_"
ROOMS = '{ k = "kitchen", l = "livingroom", b = "bedroom", h = "hall", c = "cellar" }'


def plots(count):
    """Houses "b0", "b1"... whose middles are at (20, 20), (50, 20) and so on, north of a street."""
    place = Place().line("street", "highway=residential", [(5, 40), (250, 40)])
    for number in range(count):
        place.area(f"b{number}", "building=house", box(15 + 30 * number, 16, 10, 8))
    return place


def drawn(rows):
    return "[[\n" + "".join(f"  {row}\n" for row in rows.split()) + "]]"


def count(built, squares, prefix, level=0):
    return sum(name.startswith(prefix) for x, y in squares for name in built.map.tiles(x, y, level))


class Drawn(Case):
    @classmethod
    def setUpClass(cls):
        manual = re.findall(r"^```lua\n(.*?)^```", (ROOT / "docs/floor-plans.md").read_text("utf-8"), re.M | re.S)
        rules = [example.replace("osm-way-123456", f"b{number}") for number, example in enumerate(manual)]
        rules.append('map:feature "b3" { plan = { rooms = { ["к"] = "kitchen", a = "gunstore", [1] = "bedroom" },\r\n'
                     "floors = [[\r\n\tккк111ккк\r\n  ккк111ккк \r\n\t\tккк111ккк\r\n aaaaaaaaa\r\n aaaaaaaaa\r\n]] } }")
        rules.append('map:feature "b4" { plan = { rooms = %s, floors = { %s } } }' % (ROOMS, drawn(
            "bbbbkkkkkk bbbbkkkkkk bbb....lll bbb....lll bbb....lll llllllllll llllllllll")))
        rules.append('map:feature "b5" { plan = { rooms = %s, shift = { 3, -2 }, floors = { { %s, %s } } } }' % (
            ROOMS, drawn("bbbbbbllll " * 6),
            'windows = { only = true }, furniture = { { "blue_bed", row = 1, column = 1, facing = "S" } }'))
        rules.append('map:feature "b6" { plan = { rooms = %s, floors = { { %s, furniture = { only = true } } } } }' % (
            ROOMS, drawn("kkkkkk " * 6)))
        place = plots(7).area("long", "building=house building:levels=1", box(20, 60, 18, 5))
        cls.built = cls.workspace().build(place, "\n".join(rules))

    def house(self, number):
        return self.built.map.building_at(22 + 30 * number, 19)

    def picture(self, house, level=0):
        west, north, width, height = house.box()
        rooms = [[self.built.map.room_at(west + x, north + y, level) for x in range(width)] for y in range(height)]
        return " ".join("".join(room.name[0] if room else "." for room in row) for row in rooms)

    def test_rooms_are_as_drawn_and_all_are_lit_and_furnished(self):
        self.assertEqual(self.picture(self.house(0)), "kkkllllll kkkllllll bbbllllll bbb..llll")
        for room in (room for number in range(6) for room in self.house(number).rooms):
            self.assertTrue(count(self.built, room.squares, SWITCH, room.level), room)
            self.assertTrue(count(self.built, room.squares, ("furniture", "appliances", "carpentry", "fixtures_b"), room.level), room)

    def test_floors_are_joined_by_stairs_and_a_lower_part_gets_a_roof(self):
        house = self.house(1)
        self.assertEqual(house.levels, [-1, 0, 1])
        self.assertEqual([count(self.built, house.squares(), STAIRS, level) for level in house.levels], [3, 3, 0])
        garage = next(room for room in house.rooms if room.name == "garagestorage")
        self.assertTrue(all(self.built.map.tiles(x, y, 1) for x, y in garage.squares))
        self.assertEqual(count(self.built, garage.squares, "roofs_0", 2), 0)
        self.assertTrue(all(self.built.map.has(x, y, "roofs_", 2) for x, y in house.squares(1)))
        self.assertEqual(count(self.built, {(x + dx, y + dy) for x, y in garage.squares for dx in (0, 1) for dy in (0, 1)}, WIDE_DOOR), 3)

    def test_the_front_door_leads_into_the_hall_and_the_rooms_beside_it_open_off_it(self):
        west, north, _, _ = self.house(1).box()
        self.assertEqual(count(self.built, [(west + 4, north + 6), (west + 5, north + 6)], DOOR), 1)
        printed = self.pzc("repl", self.built.out / "world.gpkg", "-e", 'drawing "b1"').stdout
        doors = printed.partition("doors")[2].partition("windows")[0]
        for column in (5, 7):
            self.assertRegex(doors, rf'row = [3-6], column = {column}, side = "W"')

    def test_what_is_given_is_kept(self):
        west, north, _, _ = self.house(2).box()

        def has(row, column, prefix):
            return self.built.map.has(west + column - 1, north + row - 1, prefix)

        self.assertTrue(has(7, 2, DOOR + "37"))
        self.assertEqual([column for column in range(1, 10) if has(7, column, DOOR)], [2])
        self.assertTrue(has(5, 3, "walls_") and not has(5, 3, DOOR))
        self.assertEqual([column for column in range(3, 10) if has(7, column, WINDOW)], [5, 7])
        self.assertEqual([row for row in range(1, 7) if has(row, 1, STAIRS)], [2, 3, 4])
        self.assertEqual([column for column in range(4, 10) if has(4, column, "walls_interior")], [7, 8, 9])
        self.assertTrue(has(5, 9, "recreational") and has(6, 9, "recreational"))
        self.assertTrue(has(1, 3, "fixtures_counters") and has(1, 3, "appliances_radio"))

    def test_any_letters_indentation_and_names_of_the_game(self):
        self.assertEqual(sorted(room.name for room in self.house(3).rooms), ["bedroom", "gunstore", "kitchen", "kitchen"])

    def test_a_courtyard_is_open_to_the_sky_and_has_a_door(self):
        west, north, _, _ = self.house(4).box()
        self.assertEqual(self.built.map.tiles(west + 4, north + 3, 1), ())
        rim = [(west + x, north + y) for x in range(3, 8) for y in range(2, 6)]
        self.assertTrue(count(self.built, rim, DOOR))

    def test_a_given_piece_takes_the_place_of_its_like_and_only_stops_the_rest(self):
        west, north, width, height = self.house(5).box()
        self.assertEqual((west, north), (168, 15))
        self.assertEqual(count(self.built, self.house(5).squares(), BED), 2)
        self.assertTrue(self.built.map.has(west, north, BED + "9"))
        self.assertEqual(count(self.built, [(west + x, north + y) for x in range(width + 1) for y in range(height + 1)], WINDOW), 0)
        bare = self.house(6).squares()
        self.assertEqual([count(self.built, bare, prefix) for prefix in (SWITCH, ("furniture", "appliances"))], [1, 0])

    def test_a_long_narrow_house_gets_rooms_without_being_drawn(self):
        names = {room.name for room in self.built.map.building_at(25, 62).rooms}
        self.assertLessEqual({"livingroom", "kitchen", "bathroom", "bedroom"}, names)

    @needs_shared
    def test_the_checker_finds_no_fault(self):
        self.assert_checker_passes("check_play.py", self.built)


class Mistakes(Case):
    def test_each_names_its_line_floor_row_and_column(self):
        hall = drawn("hhkkk " * 5)  # seven lines, from the rule file's third

        def listed(text):
            return "floors = { { %s,\n%s }, %s }" % (hall, text, hall)

        for fields, message in (
            ("floors = { %s }" % drawn("kkk kxk"), '5: ground floor, row 2, column 2: "x" is not among the rooms'),
            ("floors = { %s }" % drawn("kkk kкk"), '5: ground floor, row 2, column 2: "к" (U+043A) is not among'),
            ("floors = { %s }" % drawn("kkk kkk kk"), "6: ground floor, row 3, column 3: this row has 2 squares"),
            ("floors = { [[\r\nkk\r\n\r\nkk]] }", "6: ground floor, row 2, column 1: an empty line"),
            ('floors = { "k k" }', "3: ground floor, row 1, column 2: a row cannot have a space"),
            ('floors = { ("k"):rep(100000) }', "3: ground floor, row 1, column 257: a plan may have at most 256"),
            ('floors = { ("k\\n"):rep(1000) }', "3: ground floor, row 257, column 1: a plan may have at most 256"),
            ('floors = { "kk", ".." }', "3: upper floor 1, row 1, column 1: this floor has no room"),
            ("floors = { %s,\n%s }" % ((drawn("kkkk " * 4),) * 2), "10: upper floor 1, row 1, column 1: no stairs"),
            ('floors = { "k." },\ncellar = "cc"', "4: cellar, row 1, column 2: the cellar must lie under"),
            ("floors = { %s }" % drawn("kkkkk k...k k.l.k k...k kkkkk"), "6: ground floor, row 3, column 3: no door can"),
            (listed('doors = {\n{ row = 1, column = 2, side = "E" },\n{ row = 2, column = 1, side = "E" } }'),
             "12: ground floor, row 2, column 1: there is no wall on that side"),
            (listed('windows = { { row = 9, column = 1, side = "S" } }'), "10: ground floor, row 9, column 1: there is no room"),
            (listed('doors = { { row = 5, column = 4, side = "S", style = "garage" } }'), "column 4: the wall is too short"),
            (listed('stairs = { { row = 2, column = 1, up = "S" } }'), "column 1: the game's stairs lead up only"),
            (listed('stairs = { { row = 5, column = 1, up = "N" } }'), "column 1: these stairs need a free square"),
            (listed('furniture = { { "bed", row = 5, column = 3, facing = "S" } }'), "column 3: this piece would reach out"),
            (listed('furniture = { { "picture", row = 3, column = 4 } }'), "column 4: this piece hangs"),
            (listed('open = { "kb" }'), '10: ground floor: "kb" must be the letters of two rooms that touch'),
            (listed("door = {}"), '10: no floor field "door"; did you mean "doors"?'),
            ('rooms = { k = "kitchn" }, floors = { "k" }', '3: no room "kitchn"; did you mean "kitchen"?'),
        ):
            with self.subTest(message):
                rooms = "" if fields.startswith("rooms") else f"rooms = {ROOMS},"
                said = self.refusal(plots(1), 'map:feature "b0" { plan = { %s\n%s } }' % (rooms, fields))
                self.assertIn(message if message.startswith("column") else "map.lua:" + message, said)


class Printed(Case):
    def printed(self, built, code):
        return self.pzc("repl", built.out / "world.gpkg", "-e", code).stdout

    def test_pasted_drawings_give_the_same_buildings(self):
        chance, place = random.Random(14), Place()
        kinds = "house house flats terrace garage garages barn shop school hotel church warehouse shed clinic".split()
        for number in range(49):
            x, y = 8 + number % 7 * 35, 8 + number // 7 * 35
            width, height = chance.randint(4, 22), chance.randint(4, 22)
            ell = [(x, y), (x + width, y), (x + width, y + height / 2), (x + width / 2, y + height / 2), (x + width / 2, y + height), (x, y + height)]
            outline, holes = (ell if number % 3 == 0 else box(x, y, width, height)), []
            if number % 3 and min(width, height) > 15:
                holes = [box(x + 6, y + 6, width - 12, height - 12)]
            tags = {"building": "yes", "pz:kind": kinds[number % len(kinds)], "building:levels": str(chance.randint(1, 3)), "building:levels:underground": str(int(number % 4 == 0))}
            angle = chance.uniform(0, 90)
            place.area(f"b{number}", tags, *(turned(ring, angle, (x + 11, y + 11)) for ring in [outline, *holes]))
        place.line("street", "highway=residential", [(2, 112), (250, 112)])
        place.areas("pair", "building=house building:levels=1", box(20, 246, 9, 7), box(40, 246, 12, 7))
        first = self.build(place)
        code = 'for i = 0, 48 do print(drawing("b" .. i, %s)) end'
        plain, furnished = (self.printed(first, code % more) for more in ("nil", '"furniture"'))
        for word in ("shift", "cellar = ", "flat = true", '"garage" }', "stairs"):
            self.assertIn(word, plain)
        second = self.build(place, plain + self.printed(first, 'drawing "pair"'))
        self.assertEqual(self.printed(second, code % "nil").split("\n"), plain.split("\n"))
        self.assertEqual(self.structure(second), self.structure(first))
        self.assertEqual(self.printed(self.build(place, furnished), code % '"furniture"').split("\n"), furnished.split("\n"))

    def test_a_hemmed_in_building_keeps_its_way_out_when_it_or_its_neighbour_is_pasted(self):
        place = Place().area("ring", "building=house building:levels=1", box(20, 20, 22, 22), box(27, 27, 8, 8))
        place.area("core", "building=house building:levels=1", box(27, 27, 8, 8))
        first = self.build(place)
        for name in ("ring", "core"):
            second = self.build(place, self.printed(first, f'drawing "{name}"'))
            self.assertEqual(self.structure(second), self.structure(first))

    @staticmethod
    def structure(built):
        """Every room, and the squares of each door, window and step, as the exported cells have them."""
        rooms = {(room.name, room.level, frozenset(room.squares)) for room in built.map.rooms}
        near = {(x + dx, y + dy, level) for _, level, squares in rooms for x, y in squares for dx, dy in ((0, 0), (1, 0), (0, 1))}
        return rooms, {(at, prefix) for at in near for prefix in (STAIRS, DOOR, WINDOW, WIDE_DOOR) if built.map.has(*at[:2], prefix, at[2])}

    def test_pasted_outlines_give_the_same_features(self):
        place = Place().area("yard", {"building": "school", "name": 'The "Old" One', "end": "1"}, box(20, 20, 30, 24), box(30, 28, 8, 8))
        place.line("lane", "highway=track", [(10, 100), (60.25, 110), (90, 100)]).point("oak", "natural=tree", (70.5, 70.5))
        first = self.build(place)
        rules = self.printed(first, 'print(outline "yard", outline "lane", outline "oak")')
        self.assertIn("line = {\n    { 25610, 25700 }, { 25660.25, 25710 }, { 25690, 25700 },\n  }", rules)
        second = self.build(Place().point("other", "note=none", (1, 1)), rules)
        self.assertEqual(second.map.building_at(21, 21).squares(), first.map.building_at(21, 21).squares())
        again = self.printed(second, 'print(outline "copy-of-yard", outline "copy-of-lane", outline "copy-of-oak")')
        self.assertEqual(again.replace("copy-of-copy-of", "copy-of"), rules)
