"""Buildings that are not large houses."""

from collections import Counter

from cells import squares
from places import Place, box
from support import Case, needs_shared
from test_streets import named


def by_a_street(tags, width, depth):
    return Place().line("street", "highway=residential", [(0, 150), (256, 150)]).area("it", tags, box(50, 140 - depth, width, depth))


def room_names(built, level=0):
    return Counter(room.name for room in built.map.rooms if room.level == level)


def walled_levels(built, x, y):
    return [level for level in range(12) if built.map.has(x, y, ("walls_", "location_community_church", "location_trailer", "industry_"), level)]


class Landmarks(Case):
    def test_a_supermarket_is_one_open_floor_in_several_definitions(self):
        built = self.build(by_a_street("building=retail shop=supermarket", 60, 45))
        strips = [room for room in built.map.rooms if room.name == "grocery"]
        floor = {at for room in strips for at in room.squares}
        self.assertTrue(len(floor) > 1800 and len(strips) >= 7 and max(len(room.squares) for room in strips) < 320)
        self.assertEqual([(x, y) for x, y in floor if {(x - 1, y), (x, y - 1)} <= floor and built.map.has(x, y, "walls_")], [])
        self.assertTrue(all(any(built.map.has(*at, "lighting_indoor_01") for at in room.squares) for room in strips))
        self.assertGreater(len(named(built, "walls_commercial_01_17", 50, 140, 60, 1)), 30)
        self.assertGreaterEqual(len(named(built, "location_shop_accessories_01", 50, 132, 60, 8)), 4)
        self.assertEqual(sum(built.map.has(x, 140, "location_shop_accessories_genericsigns", 1) for x in range(50, 110)), 4)
        self.assertIn("grocerystorage", room_names(built))
        shelved = {(x // 12, y // 12) for x, y in floor if built.map.has(x, y, "location_shop_generic")}
        self.assertLessEqual({(x // 12, y // 12) for x, y in floor if floor.issuperset(squares(x // 12 * 12, y // 12 * 12, 12, 12))}, shelved)

    def test_a_church_has_a_tall_nave_pews_and_a_tower_but_a_mosque_no_steeple(self):
        built = self.build(by_a_street("building=church", 12, 26))
        self.assertEqual((walled_levels(built, 62, 120), built.map.tiles(55, 120, 1)), ([0, 1], ()))
        self.assertEqual(walled_levels(built, 56, 140), [0, 1, 2, 3, 4, 5])
        self.assertTrue(built.map.has(56, 137, "location_community_church_small_01_34", 7))
        self.assertGreater(len(named(built, "location_community_church_small_01_5", 50, 114, 12, 26)), 20)
        self.assertEqual(self.build(by_a_street("building=mosque", 12, 26)).map.tiles(56, 140, 5), ())

    def test_a_school_has_one_gym_and_a_hospital_enough_stairs_and_toilets(self):
        school = self.build(by_a_street("building=school building:levels=2", 120, 24))
        self.assertTrue(300 <= sum(len(room.squares) for room in school.map.rooms if room.name == "gym") <= 420)
        hospital = self.build(by_a_street("building=hospital building:levels=3", 120, 24))
        self.assertGreaterEqual(len(named(hospital, "fixtures_stairs", 50, 116, 120, 24)), 3 * 4)
        wards = room_names(hospital, 2)
        self.assertGreaterEqual(5 * wards["bathroom"], wards["hospitalroom"] + wards["medical"])

    def test_works_have_a_tall_hall_and_a_loading_door(self):
        built = self.build(by_a_street("building=industrial height=8", 40, 30))
        self.assertEqual((walled_levels(built, 90, 112), room_names(built, 1)), ([0, 1], {}))
        self.assertGreaterEqual(len(named(built, "walls_garage", 45, 105, 50, 40)), 4)

    def test_towers_have_no_bedrooms(self):
        for tags in ("building=yes man_made=lighthouse", "man_made=water_tower", "building=silo", "man_made=storage_tank"):
            built = self.build(by_a_street(tags, 8, 8))
            self.assertLessEqual({room.name for room in built.map.rooms}, {"storage", "farmstorage", "janitor"}, tags)
            self.assertGreaterEqual(len(walled_levels(built, 58, 135)), 2, tags)
        self.assertEqual(walled_levels(self.build(Place().point("tower", "man_made=water_tower", (50.5, 50.5))), 53, 50)[:5], [0, 1, 2, 3, 4])

    def test_a_station_gets_a_hall_and_a_platform_by_its_track(self):
        built = self.build(by_a_street("building=train_station", 30, 12).line("line", "railway=rail", [(0, 110), (256, 110)]))
        self.assertIn("waitingroom", room_names(built))
        self.assertTrue(all(built.map.floor(x, 114).startswith("floors_exterior") for x in range(40, 90)))

    def test_shop_points_put_shops_under_flats(self):
        place = by_a_street("building=apartments building:levels=4", 70, 13).point("a", "shop=bakery", (60, 135)).point("b", "amenity=pharmacy", (90, 135))
        built = self.build(place)
        self.assertLessEqual({"bakery", "pharmacy", "livingroom"}, set(room_names(built)))
        self.assertNotIn("bakery", room_names(built, 1))
        self.assertEqual(len(named(built, "fixtures_doors_01_49", 50, 140, 70, 1)), 2)
        self.assertIn("a shop", built.ledger("a")[2])

    def test_rooms_in_the_dark_core_of_a_block_change_places_or_become_stores(self):
        def dark_rooms(rules):
            built = self.build(by_a_street("building=apartments building:levels=2", 60, 18), rules)
            core = set(squares(51, 123, 58, 16))
            return sum(core.issuperset(room.squares) for room in built.map.rooms if room.name in ("bedroom", "livingroom"))

        self.assertLess(2 * dark_rooms(""), dark_rooms('map:room "bedroom" { unlit = false }\nmap:room "livingroom" { unlit = false }'))

    @needs_shared
    def test_all_can_be_walked(self):
        place = Place().line("street", "highway=residential", [(0, 128), (256, 128)])
        kinds = "church school hospital supermarket industrial train_station silo lighthouse water_tower house".split()
        for number, kind in enumerate(kinds):
            place.area(kind, f"building={kind}", box(6 + number % 5 * 50, 140 if number > 4 else 92, *((8, 8) if 5 < number < 9 else (40, 24))))
        self.assert_checker_passes("check_play.py", self.build(place, 'map:use "suburb-us"', decay=1), "--no-climb")


class Infill(Case):
    @classmethod
    def setUpClass(cls):
        place = Place().area("village", "landuse=residential", box(0, 20, 200, 220)).area("park", "leisure=park", box(100, 150, 70, 40))
        place.line("a", "highway=residential", [(0, 70), (256, 70)]).line("b", "highway=residential", [(0, 190), (256, 190)])
        place.line("c", "highway=residential", [(40, 70), (40, 190)]).area("mapped", "building=house", box(90, 50, 10, 9))
        rules = 'map:use "rural-ru"\nmap:feature "mapped" { roof = "red" }\nmap:put { item = "well", at = { 25750, 25684 } }\n'
        home = cls.workspace()
        cls.before, cls.after = home.build(place, rules), home.build(place, rules + 'map:use "infill"')
        cls.homes = [building.box() for building in cls.after.map.buildings if len(building.squares()) >= 56]

    def test_streets_in_residential_land_are_lined_with_homes_that_have_yards(self):
        invented = self.after.query("SELECT source_id FROM generated WHERE reason LIKE 'invented%'")
        self.assertTrue(len(invented) > 20 and len(self.homes) == len(invented) + 1)
        self.assertTrue(all(x + width / 2 < 200 and not (100 < x + width / 2 < 170 and 150 < y < 190) for x, y, width, _ in self.homes))
        self.assertGreaterEqual(self.after.report["generated"]["fence"]["total"], len(invented))

    def test_the_mapped_house_its_yard_and_what_was_put_stay_as_they_were(self):
        yard = list(squares(85, 30, 20, 35))
        self.assertEqual([self.after.map.tiles(*at) for at in yard], [self.before.map.tiles(*at) for at in yard])
        self.assertTrue(self.after.map.has(150, 84, "camping_01_16") and not self.after.map.room_at(150, 84))
