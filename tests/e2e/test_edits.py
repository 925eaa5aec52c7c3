"""Features that a rule file adds, moves, turns and removes."""

from cells import WATER, squares
from places import box, hamlet
from support import Case

ORIGIN = 25600


def world_box(x, y, width, height):
    return f"{{ x0 = {ORIGIN + x}, y0 = {ORIGIN + y}, x1 = {ORIGIN + x + width}, y1 = {ORIGIN + y + height} }}"


def world_points(points):
    return "{ " + ", ".join(f"{{ {ORIGIN + x}, {ORIGIN + y} }}" for x, y in points) + " }"


class Adding(Case):
    @classmethod
    def setUpClass(cls):
        place = hamlet().area("tank", "man_made=unheard_of", box(200, 30, 6, 5))
        place.line("trace", "unheard=of", [(20, 230), (80, 230)]).area("patch", "unheard=of", box(100, 220, 8, 8))
        place.area("pool", "unheard=of", box(120, 220, 8, 8)).area("field", "landuse=meadow", box(200, 200, 9, 7))
        lon, lat = place.degrees(30.5, 30.5)
        cls.workspace_ = cls.workspace()
        cls.built = cls.workspace_.build(place, f"""\
map:add {{ id = "barn", tags = {{ building = "barn" }}, box = {world_box(120, 60, 10, 7)}, wall = "logs" }}
map:add {{ id = "home", tags = {{ building = "house" }}, box = {world_box(170, 80, 9, 8)} }}
map:add {{ id = "court", kind = "shed", outline = {world_points(box(20, 130, 14, 14))},
  holes = {{ {world_points(box(25, 135, 4, 4))} }} }}
map:add {{ id = "lane", tags = {{ highway = "service" }}, line = {world_points([(60, 100), (60, 180)])} }}
map:add {{ id = "oak", tags = {{ natural = "tree" }}, at = {{ lon = {lon}, lat = {lat} }} }}
map:add {{ id = "blank", at = {{ {ORIGIN}, {ORIGIN} }} }}
map:add {{ id = "gone", tags = {{ building = "shed" }}, box = {world_box(150, 30, 4, 4)} }}
map:building "building=house" (function(house)
  if house:near("building=barn", 25)[1] then return {{ roof = "red" }} end
end)
map:use "yards" map:building "building=house" {{ yard = {{ fence = "picket" }} }}
map:feature "tank" {{ wall = "logs" }}
map:feature "tank" {{ kind = "shed" }}
map:feature "trace" {{ class = "track", surface = "gravel" }}
map:feature "patch" {{ ground = "sand" }}
map:feature "pool" {{ ground = "water", area = true }}
map:feature "field" {{ kind = "barn" }}
map:add {{ id = "kiosk", kind = "shed", at = {{ lon = {lon}, lat = {lat} }}, box = {{ x0 = 5, y0 = -1, x1 = 8, y1 = 3 }} }}
map:feature "gone" {{ skip = true }}
map:feature "b" {{ skip = true }}
map:feature "gen-a-fence-1" {{ skip = true }}""")

    def test_a_box_gives_exactly_its_squares(self):
        self.assertEqual(self.built.map.building_at(120, 60).squares(), set(squares(120, 60, 10, 7)))
        self.assertEqual(self.built.map.building_at(35, 29).squares(), set(squares(35, 29, 3, 4)))

    def test_an_outline_keeps_its_hole(self):
        self.assertEqual(self.built.map.building_at(20, 130).squares(),
                         set(squares(20, 130, 14, 14)) - set(squares(25, 135, 4, 4)))

    def test_lines_and_points_are_built(self):
        self.assertTrue(self.built.map.has(60, 150, "blends_street"))
        self.assertEqual(self.built.query(
            "SELECT x0, y0 FROM objects JOIN object_boxes USING (fid) WHERE source_id = 'geo-oak'"),
            [(ORIGIN + 30, ORIGIN + 30)])

    def test_rules_and_generators_see_it(self):
        self.assertEqual(self.built.decided("c", "origin")["roof"], "map.lua:11")
        self.assertTrue(self.built.query("SELECT 1 FROM generated WHERE parent_id = 'geo-home'"))

    def test_explain_names_the_line(self):
        self.assertEqual(self.built.ledger("barn"), ("building", "placed-section", None))
        told = self.workspace_.pzc("explain", self.built.out / "world.gpkg", "barn").stdout
        self.assertIn("pz:added=map.lua:2", told)
        self.assertRegex(told, r"wall +logs +map.lua:2")

    def test_one_that_no_rule_knows_is_noted(self):
        self.assertIn("map.lua:8: no rule puts blank into a layer; give it tags", self.built.notes)

    def test_a_defining_field_puts_a_feature_into_its_layer(self):
        kinds = {name: self.built.ledger(name)[:2] for name in ("tank", "trace", "patch", "pool", "field")}
        self.assertEqual(kinds, {name: (kind, "placed-section") for name, kind in
                                 zip(kinds, ("building", "road", "land", "water", "building"))})
        self.assertEqual(self.built.decided("tank")["wall"], "logs")
        self.assertTrue(self.built.map.flags(124, 224) & WATER)

    def test_skip_removes_mapped_added_and_generated_features(self):
        for name in ("b", "gone"):
            self.assertEqual(self.built.ledger(name), ("building", "evidence", "skipped: a rule says so"))
        self.assertEqual(self.built.query("SELECT reason FROM generated WHERE source_id = 'geo-gen-a-fence-1'"),
                         [("skipped: a rule says so",)])

    def test_the_frame_does_not_follow_what_is_added(self):
        def frame(rules):
            return self.build(hamlet(), rules, bounds=None, rotation=None).query("SELECT west, north, rotation FROM world")

        road = world_points([(-300, -200), (400, 100)])
        self.assertEqual(frame(f'map:add {{ id = "x", tags = {{ highway = "primary" }}, line = {road} }}'), frame(""))

    def test_mistakes(self):
        shed = f"box = {world_box(10, 10, 4, 4)}"
        for rules, message in {
            f'map:add {{ id = "a", {shed} }}': "map.lua:2: the sources already have a feature with this id",
            f'map:add {{ id = "x", {shed} }}\nmap:add {{ id = "x", {shed} }}': "map.lua:3: .* already added at map.lua:2",
            f"map:add {{ {shed} }}": "give it an id",
            f'map:add {{ id = "x", {shed}, line = {{}} }}': "not box and line",
            f'map:add {{ id = "x", box = {world_box(10, 10, 0, 4)} }}': "the box is empty",
            'map:add { id = "x", line = { { 1, 2 }, { lon = 3, lat = 4 } } }': "all of its points in squares",
            'map:add { id = "x", outline = { { 1, 2 }, { 3, 0 / 0 }, { 5, 6 } } }': "point 2 of outline must be two numbers",
            f'map:add {{ id = "x", {shed}, wal = "logs" }}': 'map.lua:2: no field "wal"; did you mean "wall"',
            f'map:building "*" (function() map:add {{ id = "x", {shed} }} end)': "not from within a rule",
        }.items():
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), message)
