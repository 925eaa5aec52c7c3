"""pzc preview: floor plans, isometric views and close-ups."""

import re
from pathlib import Path

from pictures import Picture
from places import Place, box
from support import ROOT, Case

ORIGIN = 100 * 256
BACKDROP = (0xEE, 0xF0, 0xF0)
CLIMBER = "../../up"

RULES = """
map:feature "house" { roof = "red", roof_shape = "hipped", wall = "logs" }
map:feature "seam" { roof = "red", roof_shape = "hipped", wall = "logs" }
map:feature "tower" { levels = 30 }
map:feature "next-door" { roof = "green" }
"""


def street():
    return (
        Place(512, 256)
        .line("street", "highway=residential surface=asphalt", [(10, 100), (500, 100)])
        .area("pond", "natural=water", box(30, 106, 30, 12))
        .area("house", "building=house building:levels=1", box(40, 80, 12, 8))
        .area("next-door", "building=house", box(58, 80, 8, 8))
        .area("seam", "building=house building:levels=1", box(250, 80, 12, 8))
        .area("two-floors", "building=house building:levels=2", box(100, 80, 12, 8))
        .area("cellared", "building=house building:levels=1 building:levels:underground=1", box(80, 80, 12, 8))
        .area("tower", "building=apartments", box(130, 60, 24, 16))
        .area("works", "building=industrial", box(280, 120, 200, 100))
        .area(CLIMBER, "building=shed", box(200, 80, 4, 4))
        .areas("pair", "building=shed", box(210, 80, 4, 4), box(220, 80, 5, 4))
        .area("far-away", "building=house", box(900, 80, 10, 8))
    )


def share(path, matches):
    """The part of a picture whose colours match."""
    picture = Picture(path)
    pixels = [picture.pixel(x, y) for y in range(0, picture.height, 4) for x in range(0, picture.width, 4)]
    return sum(matches(*pixel) for pixel in pixels) / len(pixels)


def shade_of(rgb):
    """Matches a colour in any light."""
    wanted = rgb.to_bytes(3, "big")
    return lambda *pixel: all(
        abs(have * sum(wanted) - want * sum(pixel)) < 0.008 * sum(pixel) * sum(wanted)
        for have, want in zip(pixel, wanted))


class Previews(Case):
    @classmethod
    def setUpClass(cls):
        cls.built = cls.workspace().build(street(), RULES, max_storeys=30)
        cls.world = cls.built.out / "world.gpkg"

    def style(self, kind, name):
        [(colour,)] = self.built.query("SELECT colour FROM styles WHERE class = ? AND name = ?", kind, name)
        return shade_of(colour)

    def draw(self, *arguments):
        printed = self.pzc("preview", self.world, *arguments, "--out", "pictures").stdout
        return [self.folder / line for line in printed.splitlines()]

    def refused(self, *arguments, status=1):
        return self.pzc("preview", self.world, *arguments, "--out", "pictures", status=status).stderr

    def test_a_building_gets_two_pictures_beside_the_world(self):
        printed = self.pzc("preview", self.world, "geo-house").stdout.splitlines()
        expected = [self.built.out / "previews" / f"house-{view}.png" for view in ("plan", "iso")]
        self.assertEqual([Path(line) for line in printed], expected)
        self.assertEqual([path.read_bytes() for path in self.draw("house")], [path.read_bytes() for path in expected])

    def test_a_plan_shows_walls_and_windows_but_no_roof(self):
        plan, _ = self.draw("house")
        self.assertGreater(share(plan, lambda *pixel: max(pixel) < 50), 0.02)
        self.assertGreater(share(plan, self.style("window", self.built.decided("house")["window"])), 0.001)
        self.assertLess(share(plan, self.style("roof", "red")), 0.02)

    def test_each_floor_has_a_plan(self):
        one, *taller = map(Picture, self.draw("house", "two-floors", "cellared")[::2])
        for two in taller:
            stretch = two.width / two.height / (one.width / one.height)
            self.assertGreater(max(stretch, 1 / stretch), 1.5)

    def test_the_view_shows_the_roof_and_walls_but_no_neighbour(self):
        _, view = self.draw("house")
        self.assertGreater(share(view, self.style("roof", "red")), 0.15)
        self.assertGreater(share(view, self.style("wall", "logs")), 0.05)
        self.assertLess(share(view, self.style("roof", "green")), 0.001)

    def test_a_roof_is_whole_across_a_seam(self):
        _, within, _, across = self.draw("house", "seam")
        red = self.style("roof", "red")
        self.assertAlmostEqual(share(across, red), share(within, red), delta=0.005)

    def test_a_storey_cuts_the_roof_away(self):
        _, view = self.draw("house", "--storey", 0)
        self.assertEqual(view.name, "house-iso-0.png")
        self.assertLess(share(view, self.style("roof", "red")), 0.02)
        self.assertIn("no cellar", self.refused("pair", "--storey=-1"))

    def test_a_storey_has_a_plan_of_its_own(self):
        plans = [self.draw("cellared", f"--storey={storey}")[0] for storey in (-1, 0)]
        self.assertEqual([path.name for path in plans], ["cellared-plan-cellar.png", "cellared-plan-0.png"])
        self.assertNotEqual(*[path.read_bytes() for path in plans])
        whole, ground = Picture(self.draw("cellared")[0]), Picture(plans[1])
        self.assertLess(ground.width * ground.height, whole.width * whole.height)

    def test_huge_buildings_make_reasonable_pictures(self):
        for picture in map(Picture, self.draw("tower", "works")):
            self.assertTrue(400 <= picture.width <= 3200 and 400 <= picture.height <= 2400)

    def test_a_close_up_shows_the_surroundings(self):
        [view] = self.draw("--around", "house", "--size", 36)
        self.assertEqual(view.name, "house-around.png")
        for kind, name in ("roof", "red"), ("roof", "green"), ("ground", "asphalt"), ("ground", "water"):
            self.assertGreater(share(view, self.style(kind, name)), 0.01, name)
        self.assertEqual(share(view, lambda *pixel: pixel == BACKDROP), 0)

    def test_a_close_up_is_centred_on_its_square_and_scaled_by_its_size(self):
        x, y = ORIGIN + 45, ORIGIN + 112
        [near] = self.draw("--at", f"{x},{y}", "--size", 8)
        self.assertEqual(near.name, f"{x}_{y}-around.png")
        self.assertGreater(share(near, self.style("ground", "water")), 0.8)
        [far] = self.draw("--at", f"{x},{y}", "--size", 128)
        self.assertLess(share(far, self.style("ground", "water")), 0.05)

    def test_anything_but_a_building_gets_a_close_up(self):
        [view] = self.draw("pond")
        self.assertTrue(self.style("ground", "water")(*Picture(view).pixel(800, 500)))

    def test_each_outline_of_a_feature_is_drawn(self):
        names = [path.name for path in self.draw("pair")]
        self.assertEqual(names, ["pair-plan.png", "pair-iso.png", "pair.2-plan.png", "pair.2-iso.png"])

    def test_an_id_stays_in_the_folder(self):
        [(source_id,)] = self.built.query("SELECT source_id FROM ledger WHERE source_id LIKE '%up'")
        written = self.draw(source_id)
        self.assertEqual(len(written), 2)
        self.assertEqual(set(written), set((self.folder / "pictures").iterdir()))

    def test_a_missing_feature_is_explained(self):
        self.assertIn('no feature has the id "nobody"', self.refused("nobody"))
        self.assertIn(self.built.ledger("far-away")[2], self.refused("far-away"))
        self.assertIn(f"from {ORIGIN},{ORIGIN}", self.refused("--at", "5,5"))
        self.assertFalse((self.folder / "pictures").exists())

    def test_one_bad_id_does_not_stop_the_rest(self):
        self.assertIn("1 of 2", self.refused("nobody", "house"))
        self.assertTrue((self.folder / "pictures" / "house-iso.png").exists())

    def test_unusable_files_are_named(self):
        self.write("pictures", "a file in the folder's place")
        self.assertIn("pictures", self.refused("house"))
        for name in "pictures", "missing.gpkg":
            self.assertIn(name, self.pzc("preview", name, "house", status=1).stderr)

    def test_every_option_is_described(self):
        options = set(re.findall(r"--[a-z]+", self.pzc("preview", "--help").stdout)) - {"--help"}
        self.assertEqual(set(re.findall(r"`(--[a-z]+)", (ROOT / "docs" / "previews.md").read_text("utf-8"))), options)

    def test_bad_usage(self):
        self.assertIn("world file", self.pzc("preview", status=2).stderr)
        self.assertIn("what to draw", self.refused(status=2))
        for option in "--at=1", "--at=1.5,2", "--size=7", "--size=257", "--storey=32", "--around=", "--seed=1":
            self.assertIn(option.partition("=")[0], self.refused("house", option, status=2))
