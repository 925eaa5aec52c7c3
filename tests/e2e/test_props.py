"""Paths, porches, trim and props round buildings, along roads and on land, in the exported cells."""

import random

from cells import squares
from places import Place, box, hamlet, turned
from support import Case, needs_shared, thorough
from test_streets import named, zones

EVERYWHERE = (0, 0, 256, 256)
WELL, MAILBOX = "camping_01_16", tuple(f"street_decoration_01_{index}" for index in range(18, 22))
FLAT = ("blends_", "floors_", "street_curbs", "street_traffic", "overlay_", "trash_01", "carpentry_02_5", "fencing", "walls_",
        "fixtures_doors", "fixtures_windows", "d_", "vegetation_groundcover", "street_decoration_01_13", "street_decoration_01_14",
        "street_decoration_01_15", "street_decoration_01_30", "street_decoration_01_31", "lighting_outdoor_01_2", "lighting_outdoor_01_3",
        "lighting_outdoor_01_4", "location_barn", "location_hospitality", "location_trailer", "industry_01_0", "industry_01_1", "industry_01_4", "industry_01_5", "location_shop_accessories_generic")


def places_of(built, prefix, level=0):
    return [at for at in squares(*EVERYWHERE) if built.map.has(*at, prefix, level)]


def crowded_town(seed):
    """Streets with buildings of all kinds close to them, drives, gates, and mapped things in the middle of the ways."""
    chance = random.Random(seed)
    place = Place().line("side", "highway=tertiary lit=yes", [(128, 0), (128, 256)])
    for row, y in enumerate((40, 105, 170, 225)):
        place.line(f"street{row}", "highway=residential sidewalk=both", [(0, y), (128, y), (256, y + chance.choice((0, 20)))])
        for column, x in enumerate(range(8, 240, 23)):
            kind = chance.choice("house house house apartments retail school barn industrial".split())
            place.area(f"b{row}-{column}", f"building={kind}", box(x, y - chance.randint(22, 27), chance.randint(8, 17), chance.randint(8, 14)))
            if column % 3 == 0:
                place.line(f"d{row}-{column}", "highway=service service=driveway", [(x + 20, y), (x + 20, y - 20)])
                tag = chance.choice(["amenity=bench", "highway=bus_stop", "barrier=bollard", "amenity=fountain"])
                place.point(f"p{row}-{column}", tag, (x + 20, y - chance.choice((0, 10))))
    return place


@thorough
class NothingIsBlocked(Case):
    def test_no_prop_stands_on_a_carriageway_or_a_drive_or_at_a_gate_or_a_door(self):
        for seed, preset in enumerate(("rural-ru", "suburb-us", "town-eu")):
            rules = f'map:use "{preset}"\nmap:road "highway !area, yard=drive" {{ surface = "patched_asphalt" }}'
            built = self.build(crowded_town(seed), rules)
            world = built.map
            props = {at for at in squares(*EVERYWHERE) if not world.room_at(*at)
                     and any(not name.startswith(FLAT) for name in world.tiles(*at) if not name.startswith("vegetation_"))}
            driven = {at for at in squares(*EVERYWHERE) if world.floor(*at) in ("blends_street_01_0", "blends_street_01_5")}
            stalls = {at for _, *rectangle, _ in zones(built, "ParkingStall") for at in squares(*rectangle)}
            doorways = set()
            for (x, y), name in named(built, ("fixtures_doors_01", "fixtures_doors_fences"), *EVERYWHERE):
                doorways |= {(x, y), (x, y - 1) if self.is_north(name) else (x - 1, y)}
            self.assertTrue(len(props) > 200 and len(driven) > 4000 and len(doorways) > 200)
            self.assertEqual({at: world.tiles(*at) for at in props & (driven | stalls | doorways)}, {}, preset)

    @staticmethod
    def is_north(door):
        sheet, _, index = door.rpartition("_")
        wide = sheet.endswith("fences_01") and int(index) >= 32
        return int(index) % 16 >= 8 and int(index) % 8 < 4 or int(index) % 8 in (2, 3) if wide else int(index) % 2 == 1

    @needs_shared
    def test_every_building_can_be_left_without_climbing(self):
        for seed, preset in enumerate(("rural-ru", "suburb-us", "town-eu")):
            self.assert_checker_passes("check_play.py", self.build(crowded_town(seed + 3), f'map:use "{preset}"'), "--no-climb")


class Sets(Case):
    def test_the_default_rules_invent_nothing(self):
        built = self.build(hamlet())
        self.assertEqual(built.query("SELECT * FROM objects WHERE role = 'grounds'"), [])
        self.assertEqual([name for name in built.map.tile_names if name.startswith(("overlay_", "walls_detailing"))], [])

    def test_each_place_round_a_house_is_where_it_says(self):
        lines = '{ "well", at = "back" }, { "kennel", at = "lawn" }, { "mailbox", at = "gate" }, { "dustbin", at = "wall", count = 2 },' \
                '{ "planter", at = "door" }, { "lantern", at = "door" }, { "chimney", at = "roof" }'
        built = self.build(hamlet(), f'map:props "mine" {{ {lines} }}\nmap:feature "b" {{ props = "mine", path = "pavement", levels = 1 }}')
        (door_x, _), = [at for at in places_of(built, "fixtures_doors_01") if at[1] == 88 and 70 <= at[0] < 80]
        (well,), (kennel,), (mailbox,) = (places_of(built, prefix) for prefix in (WELL, "location_farm_acc", MAILBOX))
        self.assertTrue(well[1] < 88 <= kennel[1] < 97 and abs(mailbox[0] - door_x) == 1 and mailbox[1] == 96, (well, kennel, mailbox))
        bins = places_of(built, "trashcontainers_01_16")
        self.assertTrue(len(bins) == 2 and all(x in (69, 80) or y == 79 for x, y in bins), bins)
        for prefix in ("vegetation_indoor_01_8", "lighting_outdoor"):
            self.assertTrue(built.map.has(door_x - 1, 88, prefix) or built.map.has(door_x + 1, 88, prefix), prefix)
        (chimney,) = places_of(built, "fixtures_fireplaces", 1)
        self.assertEqual([name[:11] for name in built.map.tiles(*chimney, 1)[-3:]], ["roofs_30_0" + built.map.tiles(*chimney, 1)[-3][10], "fixtures_fi", "fixtures_fi"])
        self.assertTrue(all(built.map.floor(door_x, y).startswith("floors_exterior") for y in range(88, 97)))

    def test_a_set_can_be_added_to_copied_cleared_and_switched_off(self):
        def wells(rules):
            return len(places_of(self.build(hamlet(), 'map:props "house" { { "well", at = "back" } }\n' + rules), WELL))

        self.assertEqual(wells(""), 3)
        self.assertEqual(wells('map:props "house" { { "well", at = "lawn" } }'), 6)
        self.assertEqual(wells('map:props "house" { clear = true }'), 0)
        self.assertEqual(wells('map:props "two" { like = "house", { "well", at = "lawn" } }\nmap:feature "a" { props = "two" }'), 4)
        self.assertEqual(wells('map:feature "a" { props = false }'), 2)

    def test_mistakes_are_explained(self):
        for rules, message in (('map:props "a" { { "wel", at = "back" } }', 'did you mean "well"'),
                               ('map:props "a" { { "well", at = "bak" } }', 'did you mean "back"'),
                               ('map:props "a" { "well" }', "each prop is a table"),
                               ('map:props "a" { { "well", at = "sign" } }', 'has the mount "standing"'),
                               ('map:props "a" { like = "a" }', "like itself"),
                               ('map:feature "a" { props = "hose" }', 'did you mean "house"')):
            self.assertRegex(self.refusal(hamlet(), rules), "map.lua:2: .*" + message)
        self.assertIn("nothing has these props", self.build(hamlet(), 'map:props "mine" {}').notes)


class Homes(Case):
    def test_a_porch_has_a_floor_a_roof_posts_and_a_way_in(self):
        built = self.build(hamlet(), 'map:feature "b" { porch = { width = 5, railing = "porch_rail" }, levels = 1 }')
        floor = [at for at in squares(60, 88, 30, 5) if built.map.floor(*at).startswith("carpentry_02")]
        self.assertEqual(len(floor), 10)
        self.assertTrue(all(built.map.has(*at, "floors_exterior", 1) for at in floor))
        self.assertEqual([len(named(built, f"fixtures_railings_01_{index}", 60, 88, 30, 5)) for index in (65, 78)], [4, 2])
        self.assertFalse(built.map.has(floor[2][0], 90, "fixtures_railings"))

    def test_trim_is_on_the_faces_that_are_seen_and_shutters_flank_each_window(self):
        built = self.build(hamlet(), 'map:feature "b" { levels = 1, shutters = "white_shutters", plinth = "plinth", skirting = "white_skirting" }')
        windows = [x for x in range(70, 80) if built.map.has(x, 88, "fixtures_windows_01")]
        self.assertTrue(windows)
        for x in windows:
            halves = [[name[-2:] for name in built.map.tiles(x + dx, 88) if "windows_detailing" in name] for dx in (-1, 0, 1)]
            self.assertTrue("18" in halves[0] and halves[1] == ["19", "18"] and "19" in halves[2], halves)
        self.assertEqual(len(places_of(built, "walls_detailing_01_2")), 9 + 8)
        self.assertTrue(all(built.map.room_at(*at) for at in places_of(built, "walls_interior_detailing")))
        self.assertTrue(built.map.has(70, 80, "walls_interior_detailing"))

    def test_the_drive_leads_to_an_attached_garage(self):
        for degrees in (0, 90, 180, 270):
            place = Place().line("street", "highway=residential", turned([(20, 150), (236, 150)], degrees, (128, 128)))
            place.area("home", "building=house", turned(box(118, 120, 20, 11), degrees, (128, 128)))
            built = self.build(place, 'map:use "suburb-us"\nmap:feature "home" { wing = "attached_garage" }')
            self.assertEqual([len(room.squares) for room in built.map.rooms if room.name == "garagestorage"], [30])
            doors = places_of(built, "walls_garage")
            self.assertEqual(len(doors), 3)
            dx, dy = (round(value) for value in turned([(0, 1)], degrees, (0, 0))[0])
            self.assertTrue(all(built.map.floor(x + dx * i, y + dy * i).startswith("blends_street") for x, y in doors for i in range(1, 11)))


class Streets(Case):
    def test_wires_run_unbroken_from_pole_to_pole(self):
        built = self.build(Place().line("street", "highway=residential", [(10, 100), (240, 100)]), 'map:use "rural-ru"')
        poles = places_of(built, "appliances_com_01_94")
        self.assertTrue(len(poles) >= 5 and len({y for _, y in poles}) == 1)
        self.assertTrue(all(built.map.has(*at, "appliances_com_01_95", 1) and built.map.has(*at, "appliances_com_01_92", 2) for at in poles))
        self.assertEqual(places_of(built, "appliances_com_01_109", 2), [(x, poles[0][1]) for x in range(poles[0][0], poles[-1][0])])

    def test_a_junction_has_a_signal_on_each_corner_and_a_side_street_its_sign(self):
        place = Place().line("a", "highway=secondary", [(0, 60), (60, 60), (180, 60), (256, 60)]).line("b", "highway=secondary", [(60, 0), (60, 60), (60, 256)])
        place.point("lights", "highway=traffic_signals", (60, 60)).line("c", "highway=residential", [(180, 60), (180, 200)])
        built = self.build(place, 'map:use "suburb-us"')
        heads = {(x > 60, y > 60): name[-2:] for x, y in squares(45, 45, 30, 30) for name in built.map.tiles(x, y, 1)
                 if name[:-1] == "lighting_outdoor_01_1" and name[-1] in "2345"}
        self.assertEqual(heads, {(False, False): "13", (True, False): "12", (False, True): "14", (True, True): "15"})
        (x, y), = places_of(built, "street_decoration_01_0")
        self.assertTrue(183 < x < 188 and 64 < y < 75, (x, y))


class Land(Case):
    def test_a_pitch_has_lines_and_a_goal_at_each_end(self):
        built = self.build(Place().area("pitch", "leisure=pitch sport=soccer", box(20, 20, 62, 42)))
        self.assertEqual(places_of(built, "recreational_sports"), [(x, y) for y in range(38, 45) for x in (21, 80)])
        self.assertEqual({x for x, y in places_of(built, "street_trafficlines") if y == 30}, {21, 51, 80})

    def test_a_playground_and_a_cemetery_are_furnished(self):
        built = self.build(Place().area("play", "leisure=playground", box(20, 20, 20, 16)).area("graves", "landuse=cemetery", box(100, 100, 50, 40)))
        self.assertGreaterEqual(len(named(built, "location_community_park", 20, 20, 20, 16)), 13)
        graves = places_of(built, "location_community_cemetary_01_42")
        self.assertGreater(len(graves), 100)
        self.assertTrue(all(built.map.floor(x, y + 1).startswith("blends_street") for x, y in graves if y < 138))

    def test_plants_gather_and_edges_have_their_own(self):
        place = Place().area("wood", "landuse=forest", box(10, 10, 100, 100)).area("meadow", "landuse=meadow", box(130, 10, 120, 120))
        built = self.build(place.line("brook", "waterway=stream", [(0, 200), (256, 200)]))

        def count(prefix, *area):
            return len(named(built, prefix, *area))

        self.assertGreater(count("vegetation_foliage", 10, 10, 100, 3), 4 * count("vegetation_foliage", 10, 60, 100, 3))
        herbs = [count(("blends_grassoverlays", "vegetation_groundcover"), x, y, 6, 6) for x in range(130, 244, 6) for y in range(10, 124, 6)]
        self.assertTrue(min(herbs) <= 2 and max(herbs) >= 24, herbs)
        self.assertGreater(count("vegetation_groundcover", 0, 197, 256, 6), 100)
        self.assertEqual(count("vegetation_groundcover", 0, 210, 256, 6), 0)
