"""What a map needs in order to play well: cars, fuel, animals, zombies, readable names and few living plants."""

import re

from cells import ROOM, squares
from driving import PUMPS, Driver, squares_of, zones
from places import Place, box, hamlet
from support import Case

STREET = set(squares(0, 98, 256, 4))


def street():
    return Place().line("street", "highway=residential lit=yes", [(0, 100), (256, 100)])


def town():
    place = street()
    for number in range(4):
        place.area(f"house{number}", "building=house", box(10 + 28 * number, 78 + number, 10, 8))
        place.point(f"tree{number}", "natural=tree", (22.5 + 28 * number, 93.5))
    place.area("garage", "building=garage", box(130, 84, 5, 7)).area("garages", "building=garages", box(145, 84, 30, 7))
    place.area("police", "building=yes amenity=police", box(190, 70, 18, 14))
    place.area("fire", "building=fire_station", box(222, 68, 24, 17))
    place.area("flats", "building=apartments", box(10, 118, 40, 13)).area("shop", "building=retail", box(70, 118, 16, 12))
    place.area("works", "building=industrial", box(110, 120, 40, 25)).point("bench", "amenity=bench", (78.5, 107.5))
    place.area("penned", "building=retail", box(180, 125, 12, 10)).area("pen", "barrier=fence", box(164, 110, 44, 40))
    place.line("drive", "highway=service service=driveway", [(230.5, 100), (230.5, 125)])
    return place.area("wood", "natural=wood", box(0, 60, 128, 90))


def within(some_zones, *area):
    return [zone for zone in some_zones if (zone.x, zone.y) in squares(*area)]


def pumps(built):
    return [at for at in squares(0, 0, 256, 256) if built.map.has(*at, PUMPS)]


class Cars(Case):
    def test_cars_stand_by_every_kind_of_building_and_can_all_drive_out(self):
        for preset in ("default", "rural-ru", "suburb-us", "town-eu"):
            with self.subTest(preset):
                built = self.build(town(), f'map:use "{preset}"')
                driver = Driver(built, STREET)
                self.assertEqual(driver.shut_in(), [])
                self.assertEqual(len(driver.parked), 15 * len(driver.stalls), "stalls overlap")
                self.assertFalse(driver.parked & STREET)
                self.assertGreaterEqual(len(within(driver.stalls, 0, 60, 125, 38)), 0 if preset == "default" else 3, "houses")
                self.assertGreaterEqual(len(within(driver.stalls, 0, 102, 62, 45)), 6, "flats")
                self.assertEqual(within(driver.stalls, 164, 110, 44, 40), [], "the pen has no gate")
                self.assertEqual(len(within(driver.stalls, 229, 118, 1, 8)), 1, "the end of the drive")
                self.assertLessEqual({"police", "fire", "trades"}, {stall.name for stall in driver.stalls})
                indoors = [stall for stall in driver.stalls if built.map.flags(stall.x, stall.y) & ROOM]
                self.assertEqual(len(within(indoors, 130, 84, 5, 7)), 1)
                self.assertGreaterEqual(len(within(indoors, 145, 84, 30, 7)), 4)

    def test_a_car_behind_a_fence_needs_a_wide_gate(self):
        for gate, cars in (("barrier=gate width=4", 1), ("barrier=gate width=1", 0)):
            place = street().area("garage", "building=garage", box(130, 70, 5, 7))
            place.area("fence", "barrier=fence", box(115, 50, 36, 42)).point("gate", gate, (140, 92))
            driver = Driver(self.build(place), STREET)
            self.assertEqual((len(driver.stalls), driver.shut_in()), (cars, []))

    def test_a_rule_for_another_layer_never_claims_the_place_of_a_car(self):
        built = self.build(hamlet(), 'map:building "@area>50" { kind = "barn" }')
        self.assertEqual((list(built.report["generated"]), len(zones(built, "ParkingStall"))), (["zone"], 3))

    def test_a_rule_takes_the_cars_away(self):
        self.assertEqual(zones(self.build(town(), 'map:zone "parked, highway" { skip = true }'), "ParkingStall"), [])


class Zones(Case):
    def test_roads_for_cars_have_nav_zones_whether_or_not_a_rule_asks(self):
        place = street().line("slant", "highway=tertiary", [(10, 130), (240, 240)])
        place.line("path", "highway=footway", [(0, 20), (256, 20)]).line("rails", "railway=rail", [(0, 40), (256, 40)])
        usual = zones(self.build(place), "Nav")
        self.assertEqual(squares_of(within(usual, 0, 0, 256, 110)), set(squares(0, 97, 256, 6)))
        self.assertLessEqual({(x, 130 + (x - 10) * 110 // 230) for x in range(11, 239)}, squares_of(usual))
        asked = zones(self.build(place, 'map:zone "highway" { type = "Nav" }'), "Nav")
        self.assertEqual(squares_of(asked) - squares_of(usual), set(squares(0, 19, 256, 2)))
        self.assertEqual(sum(zone.width * zone.height for zone in within(asked, 0, 90, 256, 20)), 256 * 6)

    def test_a_zone_on_any_other_line_is_a_band(self):
        place = street().line("belt", "natural=tree_row", [(20, 44), (200, 44)])
        built = self.build(place, 'map:zone "natural=tree_row" { type = "Forest", band = 16 }')
        self.assertEqual([zone[2:] for zone in zones(built, "Forest")], [(20, 36, 180, 16)])
        self.assertEqual(built.map.biome(100, 44)[1], 59)

    def test_a_farm_gets_one_herd_on_open_ground(self):
        place = street().area("farm", "landuse=farmyard", box(10, 10, 80, 60)).area("barn", "building=barn", box(20, 20, 30, 12))
        built = self.build(place.area("sty", "building=sty", box(150, 30, 12, 8)))
        farm, sty = sorted(zones(built, "Ranch"), key=lambda zone: zone.x)
        self.assertIn(farm.name, ("cow", "sheep", "pig", "chicken", "poultry"))
        self.assertEqual(sty.name, "pig")
        self.assertLessEqual(squares_of([farm]), set(squares(10, 10, 80, 60)) - set(squares(20, 20, 30, 12)))

    def test_zones_and_the_background_have_zombies(self):
        place = street().area("wood", "natural=wood", box(0, 0, 80, 80)).area("field", "landuse=farmland", box(96, 0, 80, 80))
        built = self.build(place.area("lake", "natural=water", box(192, 0, 64, 80)), """
            map:background { zombies = 0.25 }
            map:zone "natural=wood" { zombies = 3 }
            map:zone "landuse=farmland" { zombies = 0 }""")

        def chunks(x, y, width, height):
            return [built.map.zombies(x + 8 * i, y + 8 * j) for i, j in squares(0, 0, width, height)]
        self.assertEqual([set(chunks(x, 0, 8, 10)) for x in (0, 96, 192)], [{3}, {0}, {0}])
        self.assertEqual(set(chunks(0, 128, 32, 16)), {0, 1})
        self.assertAlmostEqual(sum(chunks(0, 128, 32, 16)) / 512, 0.25, delta=0.06)


class Fuel(Case):
    def assert_refuels(self, built, *area):
        found = pumps(built)
        self.assertEqual(len(found), 4)
        self.assertLessEqual(set(found), set(squares(*area)))
        driver = Driver(built, STREET)
        for pump in found:
            self.assertTrue(driver.can_refuel(pump))
            self.assertFalse(built.map.floor(*pump).startswith("blends_natural"))
        self.assertNotIn("fuel", built.notes)

    def test_every_way_of_mapping_a_station_gets_one_set_of_pumps(self):
        shop = box(100, 66, 14, 10)
        for name, place, area in (
            ("point", street().point("s", "amenity=fuel", (100, 80)), (96, 76, 9, 9)),
            ("area", street().area("s", "amenity=fuel", box(90, 70, 30, 24)), (90, 70, 30, 24)),
            ("building", street().area("s", "building=retail amenity=fuel", shop), (90, 76, 34, 20)),
            ("canopy", street().area("s", "building=roof amenity=fuel", box(90, 76, 16, 12)), (90, 76, 16, 12)),
            ("canopy over a lane", street().area("s", "building=roof amenity=fuel", box(90, 60, 7, 30))
             .line("lane", "highway=service width=7", [(93.5, 50), (93.5, 100)]), (90, 60, 7, 30)),
            ("canopy by a shop", street().area("s", "building=retail amenity=fuel", shop)
             .area("roof", "building=roof", box(120, 66, 12, 16)), (120, 66, 12, 16)),
            ("point in a shop", street().area("b", "building=yes", shop).point("s", "amenity=fuel", (107, 70)), (90, 56, 34, 40)),
        ):
            with self.subTest(name):
                self.assert_refuels(self.build(place), *area)

    def test_the_note_about_fuel_gives_a_line_that_works(self):
        [line] = re.findall(r"no fuel pumps.*(map:add .*)", self.build(town()).notes)
        self.assert_refuels(self.build(town(), line), 0, 0, 256, 256)

    def test_a_building_can_be_made_a_station(self):
        self.assert_refuels(self.build(town(), 'map:feature "house0" { kind = "fuel_station" }'), 0, 0, 256, 256)

    def test_a_station_that_no_car_could_reach_is_noted(self):
        place = street().area("wall", "barrier=wall", box(20, 2, 200, 92)).point("s", "amenity=fuel", (100, 50))
        built = self.build(place)
        self.assertEqual(pumps(built), [])
        self.assertIn("s gets no fuel pumps", built.notes)


class Rooms(Case):
    def test_every_kitchen_has_a_stove_and_a_sink_and_every_hall_a_light_switch(self):
        place = street()
        for number in range(18):
            size = (14 + number % 6 * 4, 11 + number // 6 * 3)
            place.area(f"flats{number}", "building=apartments building:levels=2", box(5 + number % 6 * 41, 110 + number // 6 * 30, *size))
        built = self.build(place)
        needs = {"kitchen": ("appliances_cooking", "fixtures_sinks"), "hall": ("lighting_indoor_01",)}
        lacking = [(room.rectangles, sheet) for room in built.map.rooms for sheet in needs.get(room.name, ())
                   if not any(built.map.has(*at, sheet, room.level) for at in room.squares)]
        self.assertEqual(lacking, [])
        self.assertLessEqual(set(needs), {room.name for room in built.map.rooms})
        self.assertNotIn("storage", {room.name for room in built.map.rooms})


class LivingPlants(Case):
    RULES = 'map:land "landuse=farmland" { herb = "%s", herbs = 100, herb_rows = false }'

    def test_more_than_three_thousand_are_noted_by_every_build_and_by_the_check(self):
        for width, herb, warning in ((60, "living_carrots", False), (70, "carrots", False), (70, "living_carrots", True)):
            place = Place().area("field", "landuse=farmland", box(10, 10, width, 50))
            built = self.build(place, self.RULES % herb, out="out")
            count = sum(built.map.has(*at, "vegetation_farming") for at in squares(0, 0, 100, 100))
            checked = self.pzc("check", built.mod)
            for said in (built.stderr, checked.stdout + checked.stderr):
                self.assertEqual(re.findall(r"has (\d+) living plants", said), [str(count)] * warning)
        again = self.build(place, self.RULES % herb, out="out")
        self.assertRegex(again.stdout, r"reused +1 ")
        self.assertIn(f"has {count} living plants", again.stderr)
        self.pzc("sections", self.describe(place, self.RULES % herb), "--out=parts")
        self.pzc("parts/world.gpkg", "--section=100,100")
        self.assertIn(f"has {count} living plants", self.pzc("assemble", "parts/world.gpkg", "--out=joined").stderr)


class WhatTheGameNeeds(Case):
    @classmethod
    def setUpClass(cls):
        place = hamlet().area("wood", "natural=wood", box(10, 170, 230, 80)).point("hens", "animals=hens", (200.5, 40.5))
        place.area("works", "building=industrial", box(130, 110, 30, 20))
        cls.built = cls.workspace().build(place, 'map:zone "animals" { type = "Ranch" }')

    def test_deep_forest_keeps_its_foraging_and_has_a_biome_that_plants_trees(self):
        self.assertEqual(self.built.map.biome(120, 230), (243, 255))

    def test_the_oldest_game_is_the_one_whose_tiles_are_known(self):
        self.assertIn("versionMin=42.19", next(self.built.mod.rglob("mod.info")).read_text())

    def test_a_house_without_a_yard_has_a_car(self):
        self.assertTrue([zone for zone in zones(self.built, "ParkingStall") if zone.y < 98 and zone.x < 120])

    def test_a_zone_rule_works_on_a_point(self):
        [ranch] = zones(self.built, "Ranch")
        self.assertIn((200, 40), squares_of([ranch]))

    def test_homes_store_things_in_closets_and_no_locker_stands_where_the_game_leaves_it_empty(self):
        homes = {room.name for room in self.built.map.rooms if min(y for _, y in room.squares) < 98}
        self.assertIn("bathroom", homes)
        self.assertNotIn("storage", homes)
        lockers = tuple(f"furniture_storage_02_{index}" for index in (*range(4, 16), *range(28, 32)))
        self.assertEqual([room.name for room in self.built.map.rooms if room.name in ("bathroom", "factory", "breakroom")
                          and any(tile in lockers for at in room.squares for tile in self.built.map.tiles(*at, room.level))], [])


class Labels(Case):
    def test_names_in_another_alphabet_are_noted_and_can_be_made_latin(self):
        place = Place().line("street", {"highway": "residential", "name": "улица Щорса"}, [(0, 100), (256, 100)])
        place.area("shop", {"building": "retail", "name": "Хлеб", "name:en": "Bread"}, box(20, 80, 12, 10))
        place.area("cafe", {"building": "retail", "name": "Café Süß", "name:en": "Sweet"}, box(60, 80, 12, 10))
        place.point("town", {"place": "village", "name": "東京", "int_name": "Tokyo"}, (100, 50))
        place.point("hamlet", {"place": "hamlet", "name": "Αθήνα"}, (150, 50))
        self.assertRegex(self.build(place).notes, '4 names.*map:use "latin-labels"')
        built = self.build(place, 'map:use "latin-labels"')
        self.assertNotIn("latin-labels", built.notes)
        self.assertIn('name="ulitsa Shchorsa"', (built.map_folder / "streets.xml").read_text("utf-8"))
        labels = re.findall(r'Text\("(.*?)"', (built.map_folder / "worldmap-annotations.lua").read_text())
        self.assertEqual(sorted(labels), ["Athina", "Bread", r"Caf\195\169 S\195\188\195\159", "Tokyo"])
