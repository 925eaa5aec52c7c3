"""Tags are read as mappers mean them. Each class builds one invented place."""

from cells import NORTH_BLOCKED, WATER, squares
from osm import closed
from places import Place, box
from support import Case


def is_paved(cells, x, y):
    return not cells.floor(x, y).startswith("blends_natural")


class Buildings(Case):
    DECIDED = {
        "building=residential": ("kind", "flats"),
        "building=apartments parking=underground": ("kind", "flats"),
        "building=yes height=9 roof:height=4": ("levels", "2"),
        "building=yes height=12 roof:levels=1": ("levels", "3"),
        "building=church height=60": ("levels", "1"),
        "building=yes building:material=brick": ("wall", "brick"),
        "building=yes building:material=wood building:colour=steelblue": ("wall", "blue_siding"),
        "theme=buildings type=building class=school": ("kind", "school"),
        "theme=buildings type=building num_floors=4": ("levels", "4"),
    }

    @classmethod
    def setUpClass(cls):
        place = Place().line("street", "highway=residential", [(0, 100), (250, 100)])
        for number, tags in enumerate(cls.DECIDED):
            place.area(f"case-{number}", tags, box(10 + 40 * (number % 6), 10 + 35 * (number // 6), 26, 22))
        place.area("bare", "building=yes", box(10, 110, 12, 9)).area("rich", "building=house name=Twin", box(10, 110, 12, 9))
        place.area("home", "building=house", box(40, 110, 12, 9)).point("door", "entrance=main", (43.5, 119))
        place.area("store", "building=yes", box(70, 110, 14, 10)).point("till", "shop=supermarket", (75, 115))
        place.point("number", "addr:street=Elm addr:housenumber=4", (45, 114)).point("camera", "man_made=surveillance", (5, 5))
        place.area("hut", "building=house", box(100, 110, 7, 7)).area("villa", "building=house", box(120, 110, 16, 12))
        cls.built = cls.workspace().build(place, """map:feature "hut" { rooms = { "kitchen", "bedroom", "gym", "library" } }
            map:feature "villa" { rooms = { "livingroom", "kitchen" } }""")

    def test_tags_decide_kinds_storeys_and_walls(self):
        for number, (tags, (field, value)) in enumerate(self.DECIDED.items()):
            with self.subTest(tags):
                self.assertEqual(self.built.decided(f"case-{number}")[field], value)
                self.assertEqual(self.built.ledger(f"case-{number}")[1], "placed-section")

    def test_of_two_with_one_outline_the_better_tagged_stands_on_it(self):
        self.assertEqual(self.built.ledger("bare")[2], "skipped: it repeats the outline of geo-rich")
        self.assertTrue(all(self.built.map.room_at(*at) for at in squares(10, 110, 12, 9)))

    def test_a_mapped_entrance_is_a_door(self):
        self.assertTrue(self.built.map.has(43, 119, "fixtures_doors"))

    def test_the_ledger_says_what_a_feature_was_used_for(self):
        uses = {"door": "as a door of geo-home", "till": "gives store its kind, grocery", "number": "gives home its address"}
        for name, use in uses.items():
            self.assertEqual(self.built.ledger(name), ("detail", "evidence", f"skipped: it is not built by itself, but {use}"))
        self.assertEqual(self.built.decided("home")["address"], "Elm 4")
        self.assertEqual(self.built.ledger("camera"), ("unseen", "evidence", "skipped: it is too small to see"))

    def test_only_an_authors_list_of_rooms_that_does_not_fit_is_noted(self):
        [note] = [note for note in self.built.report["notes"] if "do not all fit" in note]
        self.assertRegex(note, r"map.lua:2: .* geo-hut has no space")


class Ground(Case):
    @classmethod
    def setUpClass(cls):
        place = Place().area("square", "highway=pedestrian area=yes", box(10, 10, 50, 30))
        place.area("lawn", "landuse=grass", box(15, 15, 20, 20)).area("basin", "amenity=fountain", box(20, 20, 6, 6))
        place.point("lime", "natural=tree", (50.5, 20.5)).point("lost", "natural=tree", (22.5, 22.5))
        place.area("lake", "natural=water", box(70, 10, 60, 30)).area("dam", "waterway=dam", box(90, 5, 6, 40))
        place.line("groyne", "man_made=groyne width=4", [(110, 8), (110, 30)]).area("sunk", "landuse=grass", box(75, 15, 5, 5))
        place.area("dry", "landuse=basin intermittent=yes", box(140, 10, 20, 20)).area("wet", "landuse=basin", box(170, 10, 20, 20))
        place.area("court", "leisure=pitch surface=asphalt", box(200, 10, 20, 20))
        place.line("services", "highway=services", closed(box(10, 60, 30, 20)))
        place.line("loop", "man_made=pier area=no", closed(box(50, 60, 30, 20)))
        place.line("strip", "aeroway=runway width=10", [(100, 70), (200, 70)])
        place.line("tram", "railway=tram", [(10, 95), (100, 95)]).line("metro", "railway=subway", [(110, 95), (200, 95)])
        place.line("left", "highway=residential sidewalk:left=yes", [(10, 120), (100, 120)])
        place.line("right", "highway=secondary width=6 sidewalk=right lane_markings=no", [(120, 120), (240, 120)])
        cls.built = cls.workspace().build(place)
        cls.cells = cls.built.map

    def test_a_lawn_a_fountain_and_a_tree_show_through_a_square(self):
        self.assertEqual([is_paved(self.cells, x, 30) for x in (12, 30, 40)], [True, False, True])
        self.assertTrue(self.cells.flags(23, 23) & WATER)
        self.assertFalse(is_paved(self.cells, 50, 20))

    def test_the_ledger_says_what_is_covered(self):
        self.assertEqual(self.built.ledger("lost")[2], "skipped: it stands in water")
        self.assertIn("25 of its 25 tiles", self.built.ledger("sunk")[2])
        self.assertIsNone(self.built.ledger("lawn")[2])

    def test_dams_groynes_and_storm_basins_are_dry(self):
        wet = [x for x in (85, 93, 100, 110, 120, 150, 180) if self.cells.flags(x, 20) & WATER]
        self.assertEqual(wet, [85, 100, 120, 180])

    def test_outlines_are_filled_or_not_as_their_tags_say(self):
        spots = [(210, 20), (25, 60), (65, 60), (65, 70)]
        self.assertEqual([is_paved(self.cells, *at) for at in spots], [True, False, True, False])

    def test_widths_rails_and_markings(self):
        self.assertEqual(sum(is_paved(self.cells, 150, y) for y in range(50, 90)), 10)
        self.assertEqual([self.built.decided(name)["rails"] for name in ("tram", "metro")], ["standard"] * 2)
        self.assertEqual(self.built.decided("right")["centre_line"], "false")

    def test_a_pavement_lies_on_the_side_that_is_named(self):
        rows = [[y for y in range(110, 130) if is_paved(self.cells, x, y)] for x in (50, 180)]
        self.assertEqual(rows, [list(range(115, 123)), list(range(117, 125))])


class Edges(Case):
    def test_a_bay_drowns_no_island(self):
        place = Place().line("coast", "natural=coastline", [(-10, 50), (270, 50)]).area("bay", "natural=bay", box(20, 50, 200, 150))
        built = self.build(place.line("isle", "natural=coastline", closed(box(100, 100, 30, 30))[::-1]))
        self.assertEqual([bool(built.map.flags(x, 115) & WATER) for x in (60, 115)], [True, False])

    def test_gaps_gates_and_quays(self):
        place = Place().line("fence", "barrier=fence", [(10, 20), (60, 20)]).point("gap", "barrier=entrance width=4", (20, 20))
        place.add("gates", "barrier=gate", "MultiPoint", [place.degrees(35.5, 20), place.degrees(50.5, 20)])
        place.area("dock", "natural=water", [(10, 60), (100, 90), (100, 120), (10, 120)])
        built = self.build(place.line("quay", "barrier=wall", [(10, 60), (100, 90)]))
        self.assertEqual([x for x in range(10, 30) if not built.map.flags(x, 20) & NORTH_BLOCKED], [18, 19, 20, 21])
        self.assertEqual(built.report["fences"]["gates"], 2)
        self.assertEqual(built.report["fences"]["edges"]["on_water"], 0)

    def test_a_road_runs_on_beyond_the_bounds_to_the_rim_of_the_map(self):
        place = Place().line("inner", "highway=primary", [(0, 50), (120, 50)])
        place.line("outer", "highway=primary bridge=yes", [(120, 50), (200, 50)]).area("house", "building=house", box(150, 70, 9, 9))
        (west, north), (east, south) = place.degrees(0, 0), place.degrees(100, 100)
        built = self.build(place, "", f"--bounds={west},{south},{east},{north}")
        self.assertEqual([built.ledger(name)[1] for name in ("outer", "house")], ["placed-section", "evidence"])
