"""The page of pzc serve, used as a mapper would. `make test-browser` runs this."""

import shutil
import threading
from http.server import HTTPServer

import test_fetch
from places import box, hamlet
from serving import Page, Server
from support import ROOT, Case, digests
from webdriver import DESKTOP, PHONE, chromium, firefox

ODD_ID = 'x" } os.exit() --\\<b>'
TILES = "[...document.querySelectorAll('img.leaflet-tile:not(.blank)')]"
PICTURE = TILES + """.map(image => {
  const canvas = element("canvas", { width: 256, height: 256 });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL();
}).join().split("").reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0)"""


def village():
    place = hamlet().area("field", "landuse=farmland", box(20, 150, 60, 60)).area(ODD_ID, "building=shed", box(160, 84, 6, 6))
    return place.line("fence", "barrier=fence", [(140, 150), (160, 150), (180, 150)]).point("gate", "barrier=gate", (160, 150))


class Live(Case):
    size, browser = DESKTOP, staticmethod(chromium)

    @classmethod
    def setUpClass(cls):
        cls.page = Page(cls.addClassCleanup, cls.size, cls.browser)

    def serve(self, edits="local map = ...\n"):
        """With no edits, the rule file does not take any in yet."""
        self.describe(village(), 'map:building "@id=a" { roof = "green", roof_shape = "gabled", levels = 1 }'
                      + ('\nmap:use "./map.edits.lua"' if edits else ""))
        if edits:
            self.write("map.edits.lua", edits)
        self.server = Server(self.addCleanup, self.folder, "map.lua", env={"HOME": self.folder / "home"})
        self.page.show(self.server.address).settle()

    def statements(self):
        self.page.settle()
        return ["map:" + text.strip() for text in (self.folder / "map.edits.lua").read_text("utf-8").split("\nmap:")[1:]]

    def built(self):
        self.page.settle()
        return self.compile("map.lua", "--strict")


class Correcting:
    """The main job, which every size and browser must do."""

    def test_a_roof_is_changed_seen_undone_and_built(self):
        self.serve(edits=None)
        rules = (self.folder / "map.lua").read_text()
        self.page.choose_at(45, 84, "a")
        self.page.await_text("#progress", "Up to date")
        self.page.evaluate(f"Promise.allSettled({TILES}.map(image => image.decode()))")
        green = self.page.evaluate(PICTURE)
        self.page.set_field("Roof", "red")
        self.page.press_button("Add the line")
        self.assertEqual(self.statements(), ['map:feature "a" { roof = "red" }'])
        self.assertEqual((self.folder / "map.lua").read_text(), rules + 'map:use "./map.edits.lua"\n')
        self.assertNotEqual(self.page.evaluate(PICTURE), green)
        self.page.press_button("Undo")
        self.assertEqual((self.statements(), self.page.evaluate(PICTURE)), ([], green))
        self.page.press_button("Redo")
        self.page.click('[data-fold="Finish"] summary')
        self.page.press_button("Build the mod")
        self.page.await_text("#output", "Done.")
        self.assertEqual(digests(self.folder / "out/Test/mod/Test"), digests(self.built().mod))
        self.assertEqual(self.built().decided("a")["roof"], "red")


class Drawing:
    def test_a_building_is_dragged_and_turned(self):
        self.serve()
        self.page.choose_at(45, 84, "a")
        self.page.strokes([self.page.pixel_of(45 + step, 84 - step * 2 // 3) for step in range(4)])
        self.assertEqual(self.statements(), ['map:feature "a" { move = { 3, -2 } }'])
        for name in "West", "Turn":
            self.page.press_button(name)
        self.assertEqual(self.statements(), ['map:feature "a" { move = { 2, -2 }, turn = 90 }'])

    def test_a_building_a_fence_and_a_road_are_drawn(self):
        self.serve()
        self.page.look_at(200, 200, 3)
        for tool, squares in [("Building", [(190, 190), (197, 195)]), ("Fence", [(190, 199.3), (205, 199.3)]),
                              ("Road", [(185, 208), (200, 208), (215, 208)])]:
            self.page.press_button(tool)
            for square in squares:
                self.page.click_square(*square)
            if tool != "Building":
                self.page.press_button(f"Finish the {tool.lower()}")
            self.page.await_text("#details", f"my-{tool.lower()}-1 · {tool.lower()}")
        self.page.set_field("Surface", "gravel")
        self.assertRegex(self.statements()[0], r'map:add { id = "my-building-1", box = { x0 = %d, x1 = \d+, y0 = %d' % tuple(self.page.absolute(190, 190)))
        built = self.built()
        self.assertEqual([built.ledger(f"my-{name}-1")[1] for name in ("building", "fence", "road")], ["placed-section"] * 3)
        self.assertEqual(built.decided("my-road-1")["surface"], "gravel")
        self.page.press_button("Delete it")
        self.assertEqual(len(self.statements()), 2)

    def test_a_painted_plan_is_built_where_it_was_painted(self):
        self.serve()
        self.page.choose_at(45, 84, "a")
        x, y, width, height = self.page.evaluate("choice.feature.plans[0].box")
        self.page.press_button("Paint its floor plan")
        self.page.evaluate("document.querySelector('select[name=Room]').value = 'study'")
        sheet = self.page.evaluate("byId('sheet').getBoundingClientRect().toJSON()")
        side = sheet["width"] / (width + 6)
        self.page.strokes([(sheet["x"] + (column + .5) * side, sheet["y"] + (row + .5) * side)
                           for column, row in [(2, 3), (2, 4), (2, 5), (1, 5), (1, 4), (1, 3), (0, 3), (0, 4), (0, 5)]])
        self.page.press_button("Use this plan")
        self.assertRegex(self.statements()[0], r"\n  sss[a-z]+\n")
        self.assertEqual(self.page.evaluate("[choice.feature.plans[0].box, choice.feature.plans[0].roomAt(0, 0, 0).name]"),
                         [[x - 3, y, width + 3, height], "study"])


class OnADesktop(Correcting, Drawing, Live):
    def test_each_kind_of_feature_has_its_swatches(self):
        self.serve()
        for square, name, picks in [
            ((45, 84), "a", {"Wall": "brick", "Kind": "shop", "Storeys": 2}), ((200, 100), "street", {"Surface": "gravel", "Width": 4}),
            ((145, 149.5), "fence", {"Fence": "vanilla-picket"}), ((50, 180), "field", {"Ground": "sand"}), ((163, 87), ODD_ID, {"Wall": "logs"}),
        ]:
            self.page.choose_at(*square, name)
            for label, value in picks.items():
                self.page.set_field(label, value)
                self.page.settle()
        self.page.choose_at(159, 149.5, "gate")
        self.page.click('[data-fold="Gate"] summary')
        self.page.click('[data-fold="Gate"] [aria-pressed="false"]')
        self.assertEqual([text.split('"')[1] for text in self.statements()], ["a", "fence", "field", "gate", "street", "x\\"])
        built = self.built()
        self.assertEqual([built.decided("a")["levels"], built.decided("street")["width"], built.decided(ODD_ID)["wall"]], ["2", "4", "logs"])

    def test_a_prefab_is_picked(self):
        self.write("houses/cottage.tbx", (ROOT / "rules/sample/prefabs/cottage-south.tbx").read_bytes())
        self.serve()
        self.page.choose_at(45, 84, "a")
        self.page.set_field("Prefab", "houses/cottage.tbx")
        self.page.await_text("#details", "It is built from houses/cottage.tbx")

    def test_what_is_removed_can_be_brought_back(self):
        self.serve()
        self.page.choose_at(45, 84, "a")
        self.page.press_button("Remove it")
        self.assertEqual(self.built().ledger("a")[1], "evidence")
        self.page.show(self.server.address).click("#skipped")
        self.page.choose_at(45, 84, "a")
        self.page.press_button("Bring it back")
        self.assertEqual(self.statements(), [])
        self.page.await_text("#details", "It is built.")

    def test_a_prop_and_a_tile_are_put_and_taken_away(self):
        self.serve()
        self.page.look_at(200, 200)
        self.page.press_button("Put")
        self.page.click_square(200, 200)
        self.page.pick('select[name="Put"]', "tile")
        self.page.fill('input[name="Tile"]', "location_shop_fossoil_01_12")
        self.page.click_square(203, 200)
        self.assertTrue(self.built().map.has(203, 200, "location_shop_fossoil_01_12"))
        self.page.keys("Escape")
        self.page.click_square(203, 200)
        self.page.press_button("Take it away")
        self.assertEqual(self.statements(), ['map:put { at = { %d, %d }, item = "bench" }' % tuple(self.page.absolute(200, 200))])

    def test_the_keyboard_alone_corrects_and_draws(self):
        self.serve()
        self.page.look_at(45.5, 84.5)
        self.page.tab_to("#map")
        self.page.keys("Enter")
        self.page.await_text("#details", "a · building")
        self.page.tab_to('[data-fold="Roof"] summary')
        self.page.keys("Enter", "Tab", "Right", "Enter")
        self.assertEqual(self.statements(), ['map:feature "a" { roof = "grey" }'])
        self.assertEqual(self.page.evaluate("document.activeElement.name"), "Roof grey")
        self.page.keys("Control+z")
        self.page.tab_to('[name="Paint its floor plan"]')
        self.page.keys("Enter")
        self.page.tab_to("#sheet")
        self.page.keys("Shift+Right", "Tab", "Enter")
        self.assertRegex(self.statements()[0], r'map:feature "a" { pinned = true, plan')
        self.page.tab_to('[name="Fence"]')
        self.page.keys("Enter")
        self.page.tab_to("#map")
        self.page.keys("Up", "Up", "Enter", "Right", "Enter", "Enter")
        self.page.await_text("#details", "my-fence-1 · fence")

    def test_what_was_written_by_hand_or_in_another_tab_stays(self):
        by_hand = 'local map = ... -- mine\nmap:feature "a" { wall = ("logs"):lower() } -- kept\n'
        self.serve(by_hand)
        self.page.choose_at(45, 84, "a")
        self.page.set_field("Roof", "red")
        self.page.settle()
        other_tab = (self.folder / "map.edits.lua").read_text().replace('"red" }', '"red", levels = 2 } -- tall')
        self.page.evaluate("""{ // the other tab saves between this one's reading and its writing
          const own = edits.read;
          edits.read = async function () {
            const file = await own.call(this);
            edits.read = own;
            await request("PUT", "edits", { version: file.version }, given[0]);
            return file;
          };
        }""", other_tab)
        self.page.set_field("Wall", "brick")
        self.page.settle()
        self.assertEqual((self.folder / "map.edits.lua").read_text(),
                         by_hand + 'map:feature "a" { levels = 2, roof = "red", wall = "brick" } -- tall\n')
        for _ in range(2):
            self.page.press_button("Undo")
        self.page.await_text("#message", "changed elsewhere")

    def test_declining_writes_nothing(self):
        self.serve(edits=None)
        before = digests(self.folder)
        self.page.choose_at(45, 84, "a")
        self.page.set_field("Roof", "red")
        self.page.press_button("Cancel")
        self.page.settle()
        self.assertEqual(digests(self.folder), before)

    def test_a_save_in_an_editor_shows_and_so_does_a_mistake(self):
        self.serve()
        self.page.choose_at(45, 84, "a")
        good = (self.folder / "map.lua").read_text()
        self.write("map.lua", good + 'map:feature "a" { roof = "<b>" }')
        self.assertIn('"<b>"', self.page.await_text("#problem", "map.lua:4"))
        self.assertGreater(self.page.evaluate(TILES + ".length"), 0)
        self.write("map.lua", good + 'map:feature "a" { roof = "blue" }')
        self.page.await_text('[data-fold="Roof"]', "blue")
        self.assertEqual(self.page.text("#problem"), "")

    def test_each_view_and_storey_has_its_own_picture(self):
        self.serve()
        self.page.look_at(45, 84)
        pictures = set()
        for view, storey in ("above", 32), ("above", 0), ("isometric", 0), ("isometric", 32):
            self.page.pick("#view", view)
            self.page.pick("#storey", storey)
            self.page.evaluate("serverTiles.renew()")
            pictures.add(self.page.evaluate(PICTURE))
        self.assertEqual(len(pictures), 4)
        self.page.strokes([self.page.pixel_of(45 - 3, 84 - 3)])  # its roof
        self.page.await_text("#details", "a · building")

    def test_it_installs_and_zips(self):
        (self.folder / "home/Zomboid").mkdir(parents=True)
        self.serve()
        self.page.click('[data-fold="Finish"] summary')
        for name, made in ("Install it", "home/Zomboid/mods/Test"), ("Zip it", "out/Test/**/*.zip"):
            self.page.evaluate("byId('output').textContent = ''")
            self.page.press_button(name)
            self.assertIn("Built Test", self.page.await_text("#output", "Done."))
            self.assertTrue(list(self.folder.glob(made)))


class OnAPhone(Correcting, Drawing, Live):
    size = PHONE


class InFirefox(Correcting, Live):
    browser = staticmethod(firefox)


class Starting(Live):
    def start(self, **env):
        (self.folder / "project").mkdir(exist_ok=True)
        self.page.open(Server(self.addCleanup, self.folder / "project", env=env).address)

    def make(self, name):
        self.page.fill('input[name="name"]', name)
        self.page.pick('select[name="preset"]', "rural-ru")
        self.page.press_button("Make the map")

    def test_a_data_file_becomes_a_map(self):
        self.start()
        self.page.fill('input[type="file"]', str(self.write("моё село.geojson", hamlet().geojson())))
        self.make("../x")
        self.page.await_text("dialog", "cannot name a map")
        self.make("Моё село")
        self.page.await_text("#name", "Моё село")
        self.page.settle()
        self.assertIn('\nmap:use "rural-ru"', (self.folder / "project/Моё село.lua").read_text("utf-8"))

    def test_bounds_are_fetched(self):
        mock = HTTPServer(("127.0.0.1", 0), test_fetch.Mock)
        mock.requests, mock.replies = [], [test_fetch.GOOD]
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        self.addCleanup(mock.server_close)
        self.addCleanup(mock.shutdown)
        self.start(PZC_SERVER=f"http://127.0.0.1:{mock.server_port}/", no_proxy="127.0.0.1")
        self.page.fill('input[name="bounds"]', "{west}, {south}, {east}, {north}".format(**hamlet().bounds))
        self.make("Fetched")
        self.page.await_text("#name", "Fetched")

    def test_an_earlier_map_is_offered(self):
        self.describe(hamlet())
        shutil.copytree(self.folder, self.folder / "project")
        self.start()
        self.page.press_button("map.lua")
        self.page.await_text("#name", "Test")
