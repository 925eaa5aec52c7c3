"""Streets and what stands by them, zones, and the files that make the mod a game."""

import re
import zipfile
from xml.etree import ElementTree

from cells import NORTH_BLOCKED, squares
from places import Place, box, hamlet, turned
from support import Case

KERB, LINE, PAVEMENT = "street_curbs_01_", "street_trafficlines_01_", "floors_exterior_tilesandstone_01_3"


def named(built, prefix, x, y, width, height):
    return [(at, name) for at in squares(x, y, width, height) for name in built.map.tiles(*at) if name.startswith(prefix)]


def zones(built, kind):
    """From objects.lua: (name, x, y, width, height, direction)."""
    pattern = rf'name = "(\w*)", type = "{kind}", x = (\d+), y = (\d+), z = 0, width = (\d+), height = (\d+)(?:.*Direction = "(.)")?'
    ox, oy = built.map.origin
    return [(name, int(x) - ox, int(y) - oy, int(width), int(height), direction)
            for name, x, y, width, height, direction in re.findall(pattern, (built.map_folder / "objects.lua").read_text())]


class Streets(Case):
    def test_pavements_have_kerbs_and_stop_at_a_junction_as_the_centre_line_does(self):
        built = self.build(Place().line("main", "highway=secondary sidewalk=both", [(0, 50), (256, 50)])
                           .line("side", "highway=residential", [(100, 50), (100, 120)]))
        self.assertEqual([y for y in range(40, 60) if built.map.floor(30, y) == PAVEMENT], [44, 45, 54, 55])
        self.assertEqual(named(built, KERB, 30, 40, 1, 20), [((30, 45), KERB + "8"), ((30, 53), KERB + "10")])
        self.assertNotEqual(built.map.floor(100, 54), PAVEMENT)
        self.assertEqual({at[1] for at, _ in named(built, LINE, 10, 40, 60, 20)}, {50})
        self.assertEqual(len(named(built, LINE, 10, 40, 60, 20)), 30)
        self.assertEqual(named(built, LINE, 96, 40, 8, 14), [])

    def test_a_crossing_stripes_the_whole_carriageway(self):
        built = self.build(hamlet().point("zebra", "highway=crossing", (150.5, 100)))
        self.assertEqual({at for at, _ in named(built, LINE, 140, 90, 20, 20)}, set(squares(149, 97, 3, 6)))

    def test_street_furniture_steps_off_the_road_and_faces_it(self):
        built = self.build(hamlet().point("bench", "amenity=bench", (150.5, 94.5)).point("stop", "highway=bus_stop", (170.5, 100.7))
                           .point("lamp", "highway=street_lamp", (190.5, 104.5)).point("oak", "natural=tree", (200.5, 90.5)))
        self.assertEqual(named(built, "furniture_seating", 145, 90, 10, 20),
                         [((150, 94), "furniture_seating_outdoor_01_0"), ((151, 94), "furniture_seating_outdoor_01_1")])
        self.assertEqual([at[1] for at, _ in named(built, "furniture_seating", 160, 90, 20, 20)], [103, 103])
        self.assertTrue(built.map.has(190, 104, "lighting_outdoor") and built.map.has(200, 90, "vegetation_trees"))

    def test_a_lit_street_has_lamps_beside_it(self):
        built = self.build(Place().line("street", "highway=residential lit=yes", [(0, 50), (240, 50)]))
        self.assertEqual([at for at, _ in named(built, "lighting_outdoor", 0, 40, 256, 20)], [(x, 54) for x in range(15, 240, 30)])

    def test_a_railway_has_track_three_squares_wide(self):
        built = self.build(Place().line("line", "railway=rail", [(50.5, 0), (50.5, 256)]))
        for y in (10, 200):
            self.assertEqual(named(built, "industry_railroad", 40, y, 20, 1), [((49 + i, y), f"industry_railroad_01_{i}") for i in range(3)])

    def test_a_bridge_is_railed_over_the_water_only(self):
        built = self.build(Place().area("river", "natural=water", box(100, 0, 20, 256))
                           .line("bridge", "highway=residential bridge=yes", [(80, 50), (140, 50)]))
        self.assertEqual({at for at in squares(70, 40, 80, 20) if built.map.flags(*at) & NORTH_BLOCKED},
                         {(x, y) for x in range(100, 120) for y in (47, 53)})

    def test_orchards_crops_and_graves_stand_in_rows(self):
        built = self.build(Place().area("orchard", "landuse=orchard", box(12, 12, 36, 36)).area("graves", "landuse=cemetery", box(120, 12, 30, 30))
                           .area("field", "landuse=farmland crop=maize", box(60, 12, 30, 30)))
        trees = [at for at, _ in named(built, "vegetation_trees", 12, 12, 36, 36)]
        self.assertEqual((len(trees), len({(x % 6, y % 6) for x, y in trees})), (36, 1))
        self.assertEqual({at[0] for at, _ in named(built, "vegetation_farm", 60, 12, 30, 30)}, set(range(60, 90, 2)))
        self.assertGreater(len(named(built, "location_community_cemetary", 120, 12, 30, 30)), 50)


class Zones(Case):
    def test_each_land_use_gets_its_zone_as_a_rectangle(self):
        cases = {"landuse=residential": "TownZone", "landuse=meadow": "Farm", "landuse=allotments": "Vegitation",
                 "landuse=forest pz:zone=TrailerPark": "TrailerPark"}
        place = Place()
        for number, tags in enumerate(cases):
            place.area(f"z{number}", tags, box(10 + 60 * number, 10, 53, 171))
        built = self.build(place)
        for number, kind in enumerate(cases.values()):
            self.assertEqual(zones(built, kind), [("", 10 + 60 * number, 10, 53, 171, "")])
        self.assertEqual(built.query("SELECT count(*) FROM zones"), [(4,)])
        self.assertEqual(built.map.biome(30, 30), (115, 115))

    def test_a_slanting_zone_takes_at_most_64_rectangles_inside_it_and_reports_the_rest(self):
        built = self.build(Place().area("field", "landuse=farmland", turned(box(40, 60, 170, 120), 30, (128, 128))))
        covered = [square for _, *rectangle, _ in zones(built, "Farm") for square in squares(*rectangle)]
        self.assertEqual(len(zones(built, "Farm")), 64)
        self.assertEqual(len(covered), len(set(covered)))
        self.assertEqual({built.map.biome(*square)[0] for square in covered}, {128})
        self.assertEqual(len(covered) + built.report["zones"]["remainder"], built.report["zones"]["squares"])
        self.assertGreater(len(covered), 0.9 * 170 * 120)
        self.assertIn("remainder", built.ledger("field")[2])
        self.assertIn("remainder", built.notes)

    def test_forest_is_deep_beyond_60_metres_from_a_road(self):
        place = Place().line("road", "highway=track", [(0, 10), (256, 10)]).area("wood", "natural=wood", box(0, 16, 256, 200))
        for scale in (1, 2):
            built = self.build(place, metres_per_tile=scale)
            self.assertAlmostEqual(min(zone[2] for zone in zones(built, "DeepForest")), 71 / scale, delta=5)
            self.assertEqual([built.map.biome(50, y // scale)[1] for y in (40, 120)], [59, 255])
            self.assertTrue(zones(built, "Forest"))

    def test_stalls_fit_whole_cars_inside_the_car_park(self):
        built = self.build(Place().area("lot", "amenity=parking", box(10, 10, 31, 16)).area("below", "amenity=parking parking=underground", box(100, 10, 30, 16))
                           .area("police", "amenity=parking pz:vehicles=police pz:direction=E", box(10, 60, 5, 12)))
        self.assertEqual(sorted(zones(built, "ParkingStall")),
                         [("", 10, 10, 30, 5, "N"), ("", 10, 21, 30, 5, "S"), ("police", 10, 60, 5, 12, "E")])

    def test_vehicle_zones_always_name_a_distribution(self):
        place = hamlet().area("wreck", "pz:zone=Vehicle pz:vehicles=junkyard pz:direction=W", box(150, 104, 4.5, 2))
        built = self.build(place.line("queue", "pz:zone=Vehicle pz:vehicles=nonesuch", [(180.5, 100.5), (195.5, 100.5)]))
        found = sorted(zones(built, "Vehicle"))
        self.assertEqual((found[0][0], *found[0][3:]), ("junkyard", 5, 3, "W"))
        self.assertEqual({(zone[0], *zone[3:]) for zone in found[1:]}, {("parkingstall", 5, 3, "E")})
        self.assertIn("pz:vehicles=nonesuch", built.notes)


class Play(Case):
    def test_street_names_stay_text_and_long_streets_come_in_pieces(self):
        name = 'Ленина <b> & "]]"\n'
        built = self.build(Place().line("street", {"highway": "residential", "name": name}, [(x * 3, 50 + x % 2) for x in range(1, 80)]))
        streets = ElementTree.parse(built.map_folder / "streets.xml").getroot()
        self.assertEqual({street.get("name") for street in streets}, {name.replace("\n", " ")})
        self.assertEqual([len(street.find("points")) for street in streets], [32, 32, 17])

    def test_places_and_named_buildings_are_labelled(self):
        built = self.build(hamlet().point("village", {"place": "village", "name": 'A"b'}, (100, 50))
                           .area("inn", "building=hotel name=Swan", box(150, 80, 12, 10)))
        labels = (built.map_folder / "worldmap-annotations.lua").read_text("ascii")
        self.assertEqual(re.findall(r'Text\("(.*)", "(.*)",', labels), [("A\\034b", "text-town"), ("Swan", "text-building")])

    def test_a_doctor_may_start_at_the_clinic_or_in_a_house(self):
        built = self.build(hamlet().area("clinic", "building=yes amenity=clinic", box(150, 76, 14, 12)))
        text = (built.map_folder / "spawnpoints.lua").read_text()
        ox, oy = built.map.origin
        starts = {who: {built.map.building_at(int(x) - ox, int(y) - oy).box()[0] for x, y in re.findall(r"posX = (\d+), posY = (\d+)", points)}
                  for who, points in re.findall(r'(\w+)"?\]? = \{\n(.*?)\n    \}', text, re.S)}
        self.assertEqual(starts, {"unemployed": {40, 70, 100}, "doctor": {40, 70, 100, 150}, "nurse": {40, 70, 100, 150}})
        self.assertEqual(zones(built, "ZombiesType"), [("Doctor", 150, 76, 14, 12, "")])

    def test_nobody_starts_in_a_lake(self):
        built = self.build(Place().area("lake", "natural=water", box(60, 60, 140, 140)))
        x, y = map(int, re.search(r"posX = (\d+), posY = (\d+)", (built.map_folder / "spawnpoints.lua").read_text()).groups())
        self.assertFalse(built.map.has(x - built.map.origin[0], y - built.map.origin[1], "blends_natural_02_0"))
        self.assertFalse(60 <= x - built.map.origin[0] < 200 and 60 <= y - built.map.origin[1] < 200)

    def test_the_start_screen_has_its_picture_at_every_scale(self):
        built = self.build(Place(768, 256).line("street", "highway=residential", [(10, 100), (700, 100)]))
        with zipfile.ZipFile(built.map_folder / "spawnSelectImagePyramid.zip") as pyramid:
            self.assertEqual(pyramid.read("pyramid.txt"), b"VERSION=1\nbounds=25600 25600 26368 25856\nimageSize=768 256\n")
            self.assertEqual([name[0] for name in pyramid.namelist()[1:]], list("000112"))
