"""index.html, opened from disk. `make test-browser` runs this."""

import re

from places import box, hamlet
from serving import Page
from support import Case, digests
from webdriver import DESKTOP, PHONE, wait_for

MARKUP = '</script><!--<img src=x onerror="document.title=1">'
RULES = """map:feature "a" { levels = 2, roof = "red", wall = "logs", roof_shape = "gabled" }
map:feature "ruin" { skip = true }
map:feature "b" { wall = "brick", roof_shape = "flat" }
map:building "@id=pair|wide" { levels = 1, wall = "brick", roof = "red", roof_shape = "gabled" }
map:building "@id=open|far" { skip = true }
map:use "yards"
map:feature "way/161025150" { yard = { fence = "picket", sheds = { "shed" }, shed_chance = 1 } }"""
ODD_ID = 'it\'s "odd"\\\t1'


def village():
    place = hamlet().area("ruin", "building=yes", box(200, 200, 10, 8))
    place.area("mill", {"building": "house", "addr:street": "Mill Lane", "addr:housenumber": "7", "note": MARKUP},
               box(130, 80, 10, 8))
    place.area("field", "landuse=farmland", box(20, 150, 60, 60))
    place.areas("pair", "building=house", box(100, 200, 10, 8), box(130, 200, 10, 8))
    no_roof_fits = [(0, 0), (20, 0), (20, 17), (40, 17), (40, 40), (17, 40), (17, 20), (0, 20)]
    place.area("wide", "building=house", [(170 + x, 20 + y) for x, y in no_roof_fits])
    place.area(ODD_ID, "building=shed", box(160, 84, 4, 4)).area("carport", "building=proposed", box(180, 84, 4, 4))
    place.area("$& twin", "building=proposed", box(190, 84, 4, 4))
    place.line("open", "building=yes", [(200, 120), (210, 120), (210, 130)]).area("far", "building=yes", box(900, 9, 9, 9))
    place.point("lone", "barrier=gate", (240, 240)).point("way/123", "wonder=yes", (5, 5))
    for name, number in ("way/12", "10"), ("node/12", "21"), ("relation/12", "1"):
        place.point(name, {"name": f"Inn {name[0]}" if number == "1" else "Bar", "addr:street": "Main Street",
                           "addr:housenumber": number}, (5, 9))
    for number, (street, house) in enumerate([("улица Урицкого", "20"), ("улица Урицкого", "20а"), ("улица 1 Мая", "1"),
                                              ("улица 1 Мая", "11"), ("Молодёжная улица", "2")]):
        place.area(f"way/16102515{number}", {"building": "house", "addr:street": street, "addr:housenumber": house},
                   box(20 + 30 * number, 112, 10, 8))
    place.line("may", {"highway": "service", "name": "улица 1 Мая"}, [(200, 140), (250, 140)])
    return place.line("fence", "barrier=fence", [(140, 150), (180, 150)])


# The colour of a pixel in one layer of the map.
COLOURS = """{
  const tile = [...document.querySelectorAll("canvas.leaflet-tile")].filter(each => each.parentNode.parentNode.style.zIndex == given[2])
    .find(each => (({ left, top, right, bottom }) => left <= given[0] && given[0] < right && top <= given[1] && given[1] < bottom)(each.getBoundingClientRect()));
  const { left, top } = tile.getBoundingClientRect();
  return [...tile.getContext("2d").getImageData(given[0] - left, given[1] - top, 1, 1).data];
}"""


class Offline(Case):
    size = DESKTOP

    @classmethod
    def setUpClass(cls):
        cls.built = cls.workspace().build(village(), RULES, name=MARKUP, id="Test")
        cls.address = (cls.built.out / "index.html").as_uri()
        cls.page = Page(cls.addClassCleanup, cls.size)

    def setUp(self):
        super().setUp()
        self.page.show(self.address)

    def colour_at(self, x, y, layer=1):
        return wait_for(lambda: (colour := self.page.evaluate(COLOURS, *self.page.pixel_of(x, y), layer))[3] and colour, "a colour")[:3]


class Looking(Offline):
    def test_a_click_explains_in_plain_words(self):
        house = self.page.choose_at(45, 84, "a")
        self.assertRegex(house, r"(?s)It is built\..*Ground floor.*Storey 1.*building\s+house.*red\s+map.lua:2")
        self.assertNotRegex(house, "placed-|evidence")
        self.assertIn("road", self.page.choose_at(200, 100, "street"))
        self.page.look_at(160, 150)
        self.page.strokes([self.page.pixel_of(160, 149.5)])
        self.page.await_text("#details", "fence · fence")
        self.page.click("#skipped")
        self.assertIn("It is not built: ", self.page.choose_at(205, 204, "ruin"))

    def test_every_outline_of_a_building_is_there(self):
        for x in 105, 135:
            self.page.show(self.address)
            self.assertIn("Ground floor of outline 2", self.page.choose_at(x, 204, "pair"))

    def test_a_house_shows_its_roof_and_its_wall_sharply(self):
        self.page.look_at(45, 84, 5)
        red, green, blue = self.colour_at(44, 81)
        self.assertGreater(red, 1.3 * max(green, blue))
        wall = self.page.evaluate("scene.find('a').then(house => house.plans[0].wall.colour)")
        self.assertIn(list(bytes.fromhex(wall[1:])), [self.colour_at(x, 86) for x in range(41, 48)])

    def test_a_room_s_name_lies_in_it_even_if_it_bends(self):
        rooms = [[[0, 0], [1, 0], [0, 1], [1, 1]], [[0, 0], [1, 0], [2, 0], [0, 1], [0, 2]]]
        self.assertEqual(self.page.evaluate("given[0].map(labelSpot)", rooms), [[1, 1], [0.5, 0.5]])

    def test_zones_differ_in_colour_and_have_a_legend(self):
        self.page.click("#zones")
        self.assertIn("Vegitation", self.page.await_text("#legend", "Farm"))
        chips = self.page.evaluate("[...document.querySelectorAll('#legend .chip')].map(chip => chip.style.background)")
        self.assertEqual(len(set(chips)), len(chips))
        red, _, blue = self.colour_at(50, 180, layer=3)
        self.assertGreater(red, 2 * blue)

    def test_a_yard_s_fence_is_credited_to_the_line_that_chose_it(self):
        self.page.show(self.address + "#gen-osm-way-161025150-fence-1")
        self.assertRegex(self.page.await_text("#details", "pzc made it for"), r"style\s+vanilla-picket\s+map.lua:8")

    def test_the_panel_starts_at_its_top(self):
        self.page.choose_at(45, 84, "a")
        self.assertGreater(self.page.evaluate("(byId('panel').scrollTop = 300, byId('panel').scrollTop)"), 0)
        self.page.choose_at(135, 84, "mill")
        self.assertEqual(self.page.evaluate("byId('panel').scrollTop"), 0)

    def test_markup_stays_text(self):
        self.assertIn(MARKUP, self.page.choose_at(135, 84, "mill"))
        self.assertEqual(self.page.evaluate("[document.title, document.images.length]"), [MARKUP, 0])

    def test_a_link_keeps_position_zoom_and_layers(self):
        self.page.choose_at(45, 84, "a")
        self.page.look_at(60, 90, 5)
        self.page.click("#sections")
        self.page.pick("#view", "isometric")
        self.page.pick("#storey", "1")
        shown = "[map.getCenter(), map.getZoom(), byId('sections').checked, camera, choice.id]"
        before = self.page.evaluate(shown)
        self.page.show(self.page.address).await_text("#details", "a · ")
        self.assertEqual(self.page.evaluate(shown), before)

    def test_the_scale_and_the_position_follow_the_keys(self):
        self.page.look_at(45.5, 84.5)
        self.page.tab_to("#map")
        self.page.keys("Shift+Right", "Down")
        self.assertEqual(self.page.text("#position"), "Square %d, %d ·" % tuple(self.page.absolute(46, 89)))
        self.assertEqual(self.page.text(".leaflet-control-scale"), "5 m")

    def test_the_keyboard_alone_chooses_a_house(self):
        self.page.look_at(40.5, 89.5)
        self.page.tab_to("#map")
        self.assertEqual(self.page.evaluate("getComputedStyle(byId('map'), '::after').display"), "block")
        self.page.keys("Right", "Up", "Enter")
        self.page.await_text("#details", "a · building")


class Searching(Offline):
    def test_what_people_type_finds_the_house(self):
        site = "https://www.openstreetmap.org/"
        for text, number in [
            ("161025150", 0), ("w161025150", 0), ("way/161025150", 0), (site + "edit?way=161025150", 0),
            (site + "way/161025150#map=19/1/2", 0), ("ул. Урицкого, 20", 0), ("улица Урицкого, дом 20", 0),
            ("урицкого 20А", 1), ("1 Мая 1", 2), ("1 Мая 11", 3), ("Молодежная", 4),
        ]:
            with self.subTest(text):
                self.assertEqual(self.page.search(text)[0], f"osm-way-16102515{number}")

    def test_a_whole_house_number_comes_first(self):
        self.assertEqual(self.page.search("Main St 1"), ["osm-relation-12", "osm-way-12"])

    def test_an_absent_id_finds_nothing_and_says_so(self):
        self.assertEqual(self.page.search("https://www.openstreetmap.org/way/16102515"), "This map has no feature osm-way-16102515.")
        self.page.show(self.address + "#osm-way-16102515").await_text("#message", "This map has no feature osm-way-16102515.")

    def test_enter_goes_to_the_first_match(self):
        self.page.tab_to("#search")
        self.page.keys(*"mill 7", "Enter")
        self.page.await_text("#details", "mill · building")
        self.assertEqual(self.page.evaluate("map.getZoom()"), 4)

    def test_a_link_to_a_spot_leads_there(self):
        lon, lat = village().degrees(135, 84)
        for link in f"#map=19/{lat:.6f}/{lon:.6f}", f"?mlat={lat:.6f}&mlon={lon:.6f}#map=3/0/0":
            self.page.show(self.address).search("https://www.openstreetmap.org/" + link)
            self.page.click("#found a")
            self.page.await_text("#details", "mill · building")
        self.assertEqual(self.page.search("https://www.openstreetmap.org/#map=19/-30/-30"), "That place is not on this map.")


class OnAPhone(Offline):
    size = PHONE

    def test_the_map_is_as_wide_as_the_screen(self):
        self.assertEqual(self.page.evaluate("[map.getSize().x, document.documentElement.scrollWidth]"), [PHONE[0]] * 2)

    def test_a_pinch_zooms(self):
        self.page.look_at(45, 84, 2)
        self.page.strokes(*[[(195 + side * apart, 250) for apart in (30, 50, 80, 120)] for side in (-1, 1)])
        wait_for(lambda: self.page.evaluate("map.getZoom()") == 4, "the zoom")

    def test_a_tap_chooses(self):
        self.assertIn("It is built", self.page.choose_at(45, 84, "a"))


class LinesToCopy(Offline):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.offered = cls.page.show(cls.address).evaluate("""(async () => {
          const offered = {};
          for (const { id } of await scene.whole.index()) {
            await choose(await scene.find(id));
            offered[id] = { line: byId("override")?.value ?? null, text: byId("details").innerText };
          }
          return offered;
        })()""")

    def line(self, name):
        return self.offered[name]["line"]

    def test_a_building_s_line_has_the_roof_that_is_in_use(self):
        self.assertEqual([self.line(name) for name in ("a", "b", "wide")], [
            'map:feature "a" { wall = "logs", roof = "red", roof_shape = "gabled" }',
            'map:feature "b" { wall = "brick", flat_roof = "felt", roof_shape = "flat" }',
            'map:feature "wide" { wall = "brick", flat_roof = "felt", roof_shape = "gabled" }',
        ])
        self.assertRegex(self.offered["b"]["text"], r"\nroof\t.*not in use: the roof is flat")

    def test_explain_offers_the_same_lines_and_remarks(self):
        for name, shown in self.offered.items():
            with self.subTest(name):
                text = self.pzc("explain", self.built.out / "world.gpkg", name).stdout
                self.assertEqual(re.findall("^  (map:feature .*)", text, re.M), [shown["line"]] if shown["line"] else [])
                self.assertEqual(re.findall("not in use.*", text), re.findall("not in use.*", shown["text"]))

    def test_pasted_lines_change_nothing(self):
        lines = [shown["line"] for shown in self.offered.values() if "skip" not in (shown["line"] or "skip")]
        self.assertIn(self.line(ODD_ID), lines)
        pasted = self.build(village(), "\n".join([RULES, *lines]), name=MARKUP, id="Test")
        self.assertEqual(digests(pasted.mod), digests(self.built.mod))

    def test_an_edited_line_changes_the_mod(self):
        before = digests(self.build(village(), RULES, out="out").mod)
        built = self.build(village(), RULES + "\n" + self.line("b").replace("felt", "concrete"), out="out")
        self.assertNotEqual(digests(built.mod), before)

    def test_a_skipped_feature_gets_a_line_only_if_that_brings_it_back(self):
        self.assertEqual([self.line(name) for name in ("open", "far", "lone", "osm-way-123")], [None] * 4)
        built = self.build(village(), "\n".join([RULES, self.line("ruin"), self.line("carport")]))
        self.assertEqual([built.ledger(name)[1] for name in ("ruin", "carport")], ["placed-section"] * 2)
