"""index.html, opened from disk in headless Chromium and driven by events."""

import html
import json
import os
import re
import shutil
import subprocess
import unittest

from places import box, hamlet
from support import Case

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
// A canvas that shows a file cannot be read back, so count its strokes.
function inkOf() {
  let strokes = 0;
  for (const name of ["stroke", "strokeRect"])
    mapPen[name] = (...values) => (strokes++, CanvasRenderingContext2D.prototype[name].apply(mapPen, values));
  draw();
  return strokes;
}
</script>"""

RULES = 'map:feature "a" { levels = 2, roof = "red" }\nmap:feature "ruin" { skip = true }'


def village():
    place = hamlet().area("ruin", "building=yes", box(200, 200, 10, 8))
    place.area("mill", {"building": "house", "addr:street": "Mill Lane", "addr:housenumber": "7", "note": MARKUP},
               box(130, 80, 10, 8))
    place.area("field", "landuse=farmland", box(20, 150, 60, 60))
    return place.line("fence", "barrier=fence", [(140, 150), (180, 150)])


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class Viewer(Case):
    @classmethod
    def setUpClass(cls):
        workspace = cls.workspace()
        out = workspace.build(village(), RULES, name=MARKUP, id="Test").out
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

    def test_each_layer_draws(self):
        self.assertEqual(self.seen["layers"], ["zones", "sections", "skipped"])

    def test_search_leads_to_an_address(self):
        self.assertEqual(self.seen["found"].strip(), "Mill Lane 7 (building)")
        self.assertIn("mill · building", self.seen["followed"])
        self.assertGreater(self.seen["closer"], 3)

    def test_markup_stays_text(self):
        self.assertEqual((self.seen["title"], self.seen["images"]), (MARKUP, 0))
        self.assertIn(MARKUP, self.seen["followed"])

    def test_the_override_line_changes_the_house(self):
        built = self.build(village(), self.seen["line"].replace("levels = 2", "levels = 3"))
        self.assertEqual((built.decided("a")["levels"], built.decided("a")["roof"]), ("3", "red"))
