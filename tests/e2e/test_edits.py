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


def shifted(squares_, east, south):
    return {(x + east, y + south) for x, y in squares_}


class Moving(Case):
    @classmethod
    def setUpClass(cls):
        place = hamlet().area("kerbside", "building=house", box(130, 91.3, 9, 8))
        place.area("ell", "building=house", [(20, 20), (32, 20), (32, 24), (26, 24), (26, 28), (20, 28)])
        place.area("big", "building=house", box(60, 10, 24, 24)).area("under", "building=shed", box(65, 15, 14, 14))
        place.area("pushy", "building=house", box(200, 80, 10, 8)).area("askew", "building=house", box(100, 20, 10, 6))
        place.area("left", "building=shed", box(150, 20, 5, 4)).area("right", "building=shed", box(160, 20, 4, 6))
        place.area("pond", "natural=water", box(20, 200, 12, 4)).point("door", "entrance=main", (23.5, 20))
        yards = 'map:use "yards" map:building "@id=a" { yard = { fence = "picket", sheds = { "shed" }, shed_chance = 1 } }'
        cls.workspace_ = cls.workspace()
        cls.before = cls.workspace_.build(place, yards)
        cls.after = cls.workspace_.build(place, f"""{yards}
map:feature "a" {{ move = {{ -20, -2 }} }}
map:feature "kerbside" {{ move = {{ 3, -12 }} }}
map:feature "ell" {{ turn = 90 }}
map:feature "big" {{ move = {{ 0, 30 }} }}
map:feature "pushy" {{ move = {{ 0, 11 }} }}
map:feature "askew" {{ turn = 80 }}
map:feature "left" {{ move = {{ 10, 0 }} }}
map:feature "right" {{ move = {{ -10, 0 }} }}
map:feature "pond" {{ move = {{ 10, 0 }}, turn = 90 }}
map:add {{ id = "hut", kind = "shed", box = {world_box(100, 200, 6, 4)}, turn = 90, move = {{ 1, 1 }} }}
map:add {{ id = "toll", kind = "shed", box = {world_box(180, 95, 4, 5)} }}""")

    def test_a_building_ends_that_far_from_where_it_stood(self):
        stood = self.before.map.building_at(134, 93).squares()
        self.assertLess(min(y for _, y in stood), 91, "the street should have pushed it off its outline")
        self.assertEqual(self.after.map.building_at(137, 81).squares(), shifted(stood, 3, -12))
        self.assertEqual(self.after.map.building_at(70, 80).squares(), self.before.map.building_at(70, 80).squares())

    def test_a_quarter_turn_is_clockwise_about_the_middle(self):
        self.assertEqual(self.after.map.building_at(29, 18).squares(), set(squares(22, 18, 8, 6) + squares(26, 24, 4, 6)))
        self.assertEqual(self.after.map.building_at(103, 201).squares(), set(squares(102, 200, 4, 6)))
        self.assertEqual(self.after.map.building_at(105, 23).box(), (102, 18, 6, 10))
        self.assertIn("map.lua:8: askew stands square to the grid", self.after.notes)

    def test_its_mapped_door_follows(self):
        self.assertTrue(self.before.map.has(23, 20, "fixtures_doors") and self.after.map.has(30, 21, "fixtures_doors"))

    def test_its_yard_follows(self):
        sql = "SELECT x0, x1 FROM objects JOIN object_boxes USING (fid) WHERE source_id = 'geo-gen-a-fence-1'"
        [(west, east)], [(old_west, _)] = self.after.query(sql), self.before.query(sql)
        self.assertTrue(west <= ORIGIN + 20 < old_west and ORIGIN + 30 <= east)

    def test_a_drawn_plan_moves_whole(self):
        plan = 'map:feature "a" { plan = { rooms = { k = "kitchen", l = "livingroom" }, floors = { ("kkklll\\n"):rep(4) } } }'
        still = self.build(hamlet(), plan).map
        moved = self.build(hamlet(), plan + '\nmap:feature "a" { move = { 3, -2 }, turn = 90 }')
        self.assertEqual(moved.map.room_at(45, 80).squares, shifted(still.room_at(42, 82).squares, 3, -2))
        self.assertIn("map.lua:3: a stands as it is drawn, so it is not turned", moved.notes)

    def test_two_can_change_places(self):
        self.assertEqual(self.after.map.building_at(160, 20).box(), (160, 20, 5, 4))
        self.assertEqual(self.after.map.building_at(150, 20).box(), (150, 20, 4, 6))

    def test_one_that_was_crowded_out_gets_the_room(self):
        self.assertEqual(self.before.ledger("under")[1], "evidence")
        self.assertEqual(self.after.ledger("under"), ("building", "placed-section", None))

    def test_what_is_in_the_way_is_said(self):
        self.assertRegex(self.after.notes, "map.lua:7: street is in the way of pushy, which is fitted as near as it can")
        self.assertNotRegex(self.after.notes, "in the way of (?!pushy)")

    def test_an_added_box_stays_whole_on_a_street(self):
        self.assertEqual(self.after.map.building_at(180, 95).squares(), set(squares(180, 95, 4, 5)))
        self.assertIn("toll is pinned with", self.after.notes)

    def test_other_features_move_too(self):
        wet = {at for at in squares(10, 190, 40, 30) if self.after.map.flags(*at) & WATER}
        self.assertEqual(wet, set(squares(34, 196, 4, 12)))

    def test_the_source_geometry_is_kept_and_the_line_is_recorded(self):
        sql = "SELECT geom FROM features WHERE source_id IN ('geo-a', 'geo-pond')"
        self.assertEqual(self.after.query(sql), self.before.query(sql))
        self.assertEqual((self.after.decided("a")["move"], self.after.decided("a", "origin")["move"]),
                         ("{-20, -2}", "map.lua:3"))

    def test_mistakes(self):
        for rules, message in {
            'map:feature "a" { move = { 1.5, 2 } }': "map.lua:2: move must be two whole numbers of squares, east and south, as in { 3, -2 }\n",
            'map:building "*" { move = { 1, 2 } }': "in the table of map:feature",
            'map:feature "a" (function() return { turn = 90 } end)': "never by a function",
        }.items():
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), message)
