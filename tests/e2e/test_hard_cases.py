"""The faults and oddities of real map data, each in a small invented place."""

import json
import re
from xml.etree import ElementTree

from cells import NORTH_BLOCKED, WATER, WEST_BLOCKED, squares
from osm import Osm, closed
from places import Place, box, hamlet
from support import Case, digests

HOUSE = box(40, 80, 10, 8)


def is_paved(built, x, y):
    return not built.map.floor(x, y).startswith("blends_natural")


class Incomplete(Case):
    def from_osm(self, osm):
        return self.build(Place(), "", "--source", self.write("place.osm", osm.xml()))

    def test_a_lake_that_lacks_a_way_is_reported_and_drowns_nothing(self):
        osm = Osm().way(1, "", [(20, 20), (200, 20), (200, 200), (20, 200)]).way(3, "building=house", closed(HOUSE))
        built = self.from_osm(osm.relation(1, "type=multipolygon natural=water", [1, 2]))
        self.assertIn("incomplete", built.ledger("osm-relation-1")[2])
        self.assertFalse(built.map.flags(100, 100) & WATER)
        self.assertEqual(len(built.map.buildings), 1)

    def test_ways_that_lack_nodes_are_reported_and_not_joined(self):
        osm = Osm().way(1, "highway=primary", [(0, 100), (80, 100), None, (160, 100), (250, 100)])
        built = self.from_osm(osm.way(2, "building=house", closed([*HOUSE[:3], None])))
        self.assertEqual([is_paved(built, x, 100) for x in (40, 120, 200)], [True, False, True])
        self.assertRegex(built.notes, "osm-way-1: 1 of its 5 nodes.*\n.*osm-way-2")
        self.assertEqual((built.map.buildings, built.ledger("osm-way-2")[1]), ([], "evidence"))

    def test_a_courtyard_is_open_whatever_the_roles_and_directions(self):
        a, b, c, d = box(40, 40, 50, 50)
        osm = Osm().way(1, "", closed(box(52, 52, 26, 26))).way(2, "", [a, b, c]).way(3, "", [a, d, c])
        osm.way(4, "building=shed", closed(box(70, 70, 4, 4))).relation(1, "type=multipolygon building=yes", [1, 2, 3])
        cells = self.from_osm(osm).map
        self.assertEqual([bool(cells.room_at(at, at)) for at in (45, 60, 72)], [True, False, True])
        self.assertEqual([tile for level in range(1, 9) for tile in cells.tiles(60, 60, level)], [])


class Unseen(Case):
    def test_what_is_underground_indoors_planned_or_gone_leaves_no_trace(self):
        lines = """highway=primary tunnel=yes, waterway=stream tunnel=culvert, highway=footway level=-1 layer=-1
            barrier=wall location=underground, barrier=fence indoor=yes, highway=proposed, highway=construction
            railway=subway tunnel=yes, railway=abandoned, barrier=fence removed=yes, natural=tree_row location=roof"""
        areas = """building=yes location=underground, amenity=parking parking=underground
            amenity=parking location=underground, building=yes building:levels=0 building:levels:underground=2
            building=yes demolished=yes, razed:building=yes, building=no, building:part=yes, building=proposed
            railway=platform subway=yes layer=-2, leisure=playground indoor=yes, landuse=forest proposed=yes"""
        place, names = hamlet(), []
        for add, shape, text in ((place.line, [(20, 150), (120, 20)], lines), (place.area, box(150, 130, 40, 30), areas)):
            for tags in text.replace("\n", ",").split(","):
                names.append("-".join(tags.split()))
                add(names[-1], tags, shape)
        built = self.build(place)
        self.assertEqual([name for name in names if built.ledger(name)[1] != "evidence"], [])
        self.assertEqual(digests(built.mod), digests(self.build(hamlet()).mod))

    def test_what_only_sounds_so_is_built(self):
        place = Place().area("low", "building=house layer=-1", HOUSE)
        place.line("open", "highway=primary tunnel=no", [(0, 150), (250, 150)])
        built = self.build(place.line("arch", "highway=service tunnel=building_passage", [(0, 200), (250, 200)]))
        self.assertTrue(built.map.room_at(45, 84) and is_paved(built, 100, 150) and is_paved(built, 100, 200))


class Meaning(Case):
    def test_tags_decide_between_line_and_area(self):
        place = Place().area("pen", "barrier=fence", box(20, 20, 40, 30)).point("gate", "barrier=gate", (40, 50))
        place.area("ring", "highway=residential", box(100, 20, 50, 50)).line("house", "building=house", closed(HOUSE))
        built = self.build(place.line("square", "highway=pedestrian area=yes", closed(box(100, 150, 40, 40))))
        self.assertEqual([is_paved(built, *at) for at in ((100, 45), (125, 45), (120, 170))], [True, False, True])
        self.assertTrue(built.map.room_at(45, 84))
        self.assertTrue(all(built.map.flags(x, 20) & NORTH_BLOCKED for x in range(20, 60)))
        self.assertFalse(any(built.map.flags(*at) & (NORTH_BLOCKED | WEST_BLOCKED) for at in squares(22, 22, 36, 26)))
        self.assertEqual(built.ledger("gate")[:2], ("gate", "placed-section"))

    def test_odd_numbers_of_storeys(self):
        wanted = [("building:levels", value, storeys) for value, storeys in ((3, 3), (" 2 ", 2), ("2;3", 3), ("0", 1), ("120", 8))]
        wanted += [("height", "12 m", 4), ("height", "30'", 3), ("height", "6,5", 2)]
        place = Place().area("vague", "building=house building:levels=many", box(20, 150, 12, 12))
        for number, (key, value, _) in enumerate(wanted):
            place.area(f"n{number}", {"building": "house", key: value}, box(10 + 25 * number, 50, 14, 14))
        built = self.build(place)
        found = [1 + max(room.level for room in built.map.rooms if (17 + 25 * number, 57) in room.squares)
                 for number in range(len(wanted))]
        self.assertEqual(found, [storeys for _, _, storeys in wanted])
        self.assertEqual(built.notes.count("building:levels=many"), 1)

    def test_no_hemisphere_is_mirrored(self):
        for east, southern in ((-104.3, True), (-104.3, False), (100, True)):
            with self.subTest(east=east, southern=southern):
                place = Place().area("house", "building=house", HOUSE)
                # The same distance from the equator, so that a degree is as many metres.
                shift = -(place.bounds["south"] + place.bounds["north"]) if southern else 0
                for corner in place.features[0]["geometry"]["coordinates"][0]:
                    corner[:] = corner[0] + east, corner[1] + shift
                sides = [value + (east, shift)[i % 2] for i, value in enumerate(place.bounds.values())]
                built = self.build(place, "", "--bounds", ",".join(map(str, sides)))
                self.assertEqual([building.box() for building in built.map.buildings], [(40, 80, 10, 8)])


class Names(Case):
    def test_they_stay_text_in_every_file(self):
        text = "MARK\"'\\\n]]..os.exit()--[[<script>alert(1)</script>&x\nid=Evil ../../up Ж"
        place = Place().line("../road\n", {"highway": "residential", "name": text}, [(10, 100), (240, 100)])
        place.area(text, {"building": "school", "name": text, "building:levels": text}, box(40, 60, 30, 20))
        place.point("town", {"place": "village", "name": text}, (100, 150))
        built = self.build(place, name=text, description=text, credit=text)
        self.assertCountEqual([path.name for path in self.folder.iterdir()], ["map.lua", "place.geojson", "out-1"])
        self.assertEqual(built.report["name"], text)
        self.assertEqual(json.loads(built.query("SELECT tags FROM features WHERE source_id = 'geo-town'")[0][0])["name"], text)
        holders = [path for path in built.mod.rglob("*") if path.is_file() and b"<script>" in path.read_bytes()
                   or path.suffix == ".xml" and b"MARK" in path.read_bytes()]
        self.assertLessEqual({".lua", ".xml", ".info"}, {path.suffix for path in holders})
        for path in holders:
            with self.subTest(path.name):
                self.assert_is_text_in(path)

    def assert_is_text_in(self, path):
        if path.suffix == ".xml":
            self.assertIsNone(ElementTree.parse(path).find(".//script"))
        elif path.suffix == ".lua":
            outside_strings = re.sub(r'"(?:[^"\\\n]|\\.)*"', "", path.read_text("utf-8"))
            self.assertNotRegex(outside_strings, 'MARK|exit|script|Evil|"')
        elif path.suffix == ".info":
            self.assertNotRegex(path.read_text("utf-8"), r"(?m)^(id=Evil|\]\])")
