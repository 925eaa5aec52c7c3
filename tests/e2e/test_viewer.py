"""index.html, opened from disk in headless Chromium and driven by events."""

import html
import json
import lzma
import os
import re
import shutil
import subprocess
import unittest

from places import box, hamlet
from support import ROOT, Case, digests

CHROMIUM = shutil.which("chromium")
AS_ROOT = ["--no-sandbox"] if os.geteuid() == 0 else []
MARKUP = '</script><!--<img src=x onerror="document.title=1">'

# Each step leaves what a user would see in `seen`.
DRIVER = """<script>
const seen = { errors: [] }, text = id => byId(id).innerText;
onerror = message => seen.errors.push(message);
function click(x, y) {
  const [left, top] = squareAt(0, 0);
  canvas.dispatchEvent(new MouseEvent("click", {
    clientX: (mapBox[0] + x - left) * camera.scale, clientY: (mapBox[1] + y - top) * camera.scale }));
  return text("details");
}
onload = () => {
  seen.title = document.title;
  seen.picture = picture.naturalWidth;
  seen.fence = click(160, 150);
  seen.street = click(200, 100);
  seen.house = click(45, 84);
  seen.line = byId("override").value;
  seen.plans = byId("details").querySelectorAll("canvas").length;
  seen.layers = ["zones", "sections", "skipped"].filter(name => {
    const before = inkOf();
    byId(name).click();
    return inkOf() !== before;
  });
  seen.skipped = click(205, 204);
  seen.outlines = [click(105, 204), click(135, 204)];
  seen.outlinePlans = byId("details").querySelectorAll("canvas").length;
  seen.drawn = drawnPlans();
  seen.labels = [[[0, 0], [1, 0], [0, 1], [1, 1]], [[0, 0], [1, 0], [2, 0], [0, 1], [0, 2]]].map(labelSpot);
  seen.lines = Object.fromEntries(features.map(feature => {
    showDetails(feature, []);
    return [feature.id, { line: byId("override")?.value ?? null, text: text("details") }];
  }));
  seen.searches = Object.fromEntries(["Main 1", "way/12", "node/12", "https://www.openstreetmap.org/relation/12#map=9"]
    .map(query => (showMatches(query), [query, [...byId("found").children].map(link => link.hash.slice(1))])));
  byId("search").value = "mill 7";
  byId("search").dispatchEvent(new Event("input"));
  seen.found = text("found");
  const whole = camera.scale;
  addEventListener("hashchange", () => {
    inkOf();
    Object.assign(seen, { followed: text("details"), closer: camera.scale / whole, images: document.images.length });
    document.body.replaceChildren(element("pre", {}, JSON.stringify(seen)));
  });
  byId("search").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
};
function drawnPlans() {
  const drawOne = drawPlan, corners = [];
  drawPlan = (pen, plan) => corners.push([plan.box[0] - mapBox[0], plan.box[1] - mapBox[1]]);
  drawCloseUp(mapPen, mapBox, 1);
  drawPlan = drawOne;
  return corners;
}
// A canvas that shows a file cannot be read back, so count its strokes.
function inkOf() {
  let strokes = 0;
  for (const name of ["stroke", "strokeRect"])
    mapPen[name] = (...values) => (strokes++, CanvasRenderingContext2D.prototype[name].apply(mapPen, values));
  draw();
  return strokes;
}
</script>"""

RULES = """map:feature "a" { levels = 2, roof = "red", wall = "logs", roof_shape = "gabled" }
map:feature "ruin" { skip = true }
map:feature "b" { wall = "brick", roof_shape = "flat" }
map:building "@id=pair|wide" { levels = 1, wall = "brick", roof = "red", roof_shape = "gabled" }
map:building "@id=open|far" { skip = true }"""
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
    return place.line("fence", "barrier=fence", [(140, 150), (180, 150)])


class FirstFormat(Case):
    def test_explain_still_offers_a_line(self):
        self.write("world.gpkg", lzma.decompress((ROOT / "tests/e2e/released/world-1.gpkg.xz").read_bytes()))
        self.assertRegex(self.pzc("explain", "world.gpkg", "a").stdout, r'map:feature "a" { wall = "\w+", roof = "red"')


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class Viewer(Case):
    @classmethod
    def setUpClass(cls):
        workspace = cls.workspace()
        cls.built = workspace.build(village(), RULES, name=MARKUP, id="Test")
        out = cls.built.out
        page = workspace.write(out / "driven.html", (out / "index.html").read_text("utf-8") + DRIVER)
        shown = subprocess.run(
            [CHROMIUM, "--headless", *AS_ROOT, "--disable-gpu", "--disable-background-networking",
             "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={workspace.folder / 'profile'}",
             "--window-size=1400,1000", "--virtual-time-budget=5000", "--dump-dom", page.as_uri()],
            capture_output=True, encoding="utf-8", timeout=300, check=True).stdout
        cls.seen = json.loads(html.unescape(re.search("<body><pre>(.*)</pre>", shown, re.S)[1]))

    def test_it_loads_from_disk(self):
        self.assertEqual((self.seen["errors"], self.seen["picture"]), ([], 256))

    def test_a_click_explains(self):
        self.assertRegex(self.seen["house"], r"(?s)a · building · placed-section.*building\s+house.*red\s+map.lua:2")
        self.assertEqual(self.seen["plans"], 2)
        self.assertIn("street · road", self.seen["street"])
        self.assertIn("fence · fence", self.seen["fence"])
        self.assertRegex(self.seen["skipped"], r"ruin · building · evidence\s+skipped: ")

    def test_a_room_s_name_lies_in_it_even_if_it_bends(self):
        self.assertEqual(self.seen["labels"], [[1, 1], [0.5, 0.5]])

    def test_each_layer_draws(self):
        self.assertEqual(self.seen["layers"], ["zones", "sections", "skipped"])

    def test_search_leads_to_an_address(self):
        self.assertEqual(self.seen["found"].strip(), "Mill Lane 7 (building)")
        self.assertIn("mill · building", self.seen["followed"])
        self.assertGreater(self.seen["closer"], 3)

    def test_markup_stays_text(self):
        self.assertEqual((self.seen["title"], self.seen["images"]), (MARKUP, 0))
        self.assertIn(MARKUP, self.seen["followed"])

    def test_search_takes_ids_as_rule_files_do(self):
        self.assertEqual([ids for query, ids in self.seen["searches"].items() if "/" in query],
                         [["osm-way-12", "osm-way-123"], ["osm-node-12"], ["osm-relation-12"]])

    def test_a_whole_house_number_comes_first(self):
        self.assertEqual(self.seen["searches"]["Main 1"], ["osm-relation-12", "osm-way-12", "osm-node-12"])

    def test_every_outline_of_a_building_is_there(self):
        self.assertEqual([text.count("pair · building") for text in self.seen["outlines"]], [1, 1])
        self.assertEqual(self.seen["outlinePlans"], 2)
        self.assertLessEqual({(100, 200), (130, 200)}, set(map(tuple, self.seen["drawn"])))

    def line(self, name):
        return self.seen["lines"][name]["line"]

    def test_a_building_s_line_has_the_roof_that_is_in_use(self):
        self.assertEqual([self.line(name) for name in ("a", "b", "wide")], [
            'map:feature "a" { wall = "logs", roof = "red", roof_shape = "gabled" }',
            'map:feature "b" { wall = "brick", flat_roof = "felt", roof_shape = "flat" }',
            'map:feature "wide" { wall = "brick", flat_roof = "felt", roof_shape = "gabled" }',
        ])
        self.assertRegex(self.seen["lines"]["b"]["text"], r"\nroof\t.*not in use: the roof is flat")

    def test_explain_offers_the_same_lines_and_remarks(self):
        for name, shown in self.seen["lines"].items():
            with self.subTest(name):
                text = self.pzc("explain", self.built.out / "world.gpkg", name).stdout
                self.assertEqual(re.findall("^  (map:feature .*)", text, re.M), [shown["line"]] if shown["line"] else [])
                self.assertEqual(re.findall("not in use.*", text), re.findall("not in use.*", shown["text"]))

    def test_pasted_lines_change_nothing(self):
        lines = [shown["line"] for shown in self.seen["lines"].values() if "skip" not in (shown["line"] or "skip")]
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
