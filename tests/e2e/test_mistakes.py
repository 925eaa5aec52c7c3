"""A broken rule file stops the build with where, what and what next."""

import re

from places import box, hamlet
from support import Case


class Mistakes(Case):
    def assert_messages(self, cases):
        for rules, message in cases.items():
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), message)

    def test_a_misspelling_gets_its_line_and_a_suggestion(self):
        self.assert_messages({
            'map:building "*" {\n  levles = 2 }': r'^map.lua:3: no building field "levles"; did you mean "levels"\?',
            'map:building "*" {\n\n  wall = "lgos" }': r'^map.lua:4: no wall style "lgos"; did you mean "logs"\?',
            'map:building "*" { wall = pzc.mix { brik = 1 } }': r'^map.lua:2: .*did you mean "brick"',
            'map:building "*" { kind = "huose" }': r'^map.lua:2: .*did you mean "house"',
            'map:building "*" { roof_shape = "Gabled" }': r'^map.lua:2: .*did you mean "gabled"',
            'map:building "@aera>5" { levels = 2 }': r'^map.lua:2: .*did you mean "@area"',
            'map:feature "a" { rooof = "red" }': r'^map.lua:2: .*did you mean "roof"',
            'map:feature "a" { storeys = 2 }': r'^map.lua:2: .*did you mean "levels"',
            'map:biulding "*" { levels = 2 }': r'^map.lua:2: .*did you mean "building"',
            'map:use "rural_ru"': r'^map.lua:2: .*did you mean "rural-ru"',
            'map:style "wal" "x" { }': r'^map.lua:2: .*did you mean "wall"',
            "local mix = pzc.mixx": r'^map.lua:2: .*did you mean "mix"',
            'map:road "*" { class = "zzzzzzzz" }': r"^map.lua:2: .*choose from .*lane",
        })

    def test_styles_named_after_tiles_are_suggested_only_for_a_tile(self):
        self.assert_messages({
            'map:building "*" { door = "zzzzzzzz" }': r"choose from front, [a-z, ]*wooden\n",
            'map:building "*" { door = "logs" }': r"choose from front, ",
            'map:building "*" { wall = "spiffos" }': r"choose from ",
            'map:building "*" { door = "walls_logs_41" }': r'did you mean "walls_logs_40"',
        })

    def test_a_wide_door_in_a_doorway_gets_a_note(self):
        for rules in 'map:building "*" { door = "garage" }', 'map:room "kitchen" { door = "garage" }':
            self.assertIn('"garage" is too wide for a doorway', self.build(hamlet(), rules).notes)
        self.assertNotIn("too wide", self.build(hamlet(), 'map:room "kitchen" { exit = "garage" }').notes)

    def test_map_feature_says_how_a_feature_gets_into_a_layer(self):
        place = hamlet().area("the tank", "wonder=tank", box(150, 80, 10, 8)).point("dot", "wonder=dot", (9, 9))
        rules = 'map:feature "the tank" { wall = "logs" }\nmap:feature "dot" { levels = 2 }\n'
        notes = self.build(place, rules).notes
        self.assertRegex(notes, "map.lua:3: no rule puts dot into a layer.*no layer for a point has these fields")
        self.assertIn("map.lua:2: no rule puts the tank into a layer; set kind to make it a building", notes)
        self.assert_messages({
            'map:feature "street" { posts = 3 }': r'no road field "posts".*set style to make it a fence',
            'map:feature "a" { surface = "gravel" }': r'no building field "surface"(?!.*to make it)',
        })

    def test_a_rule_that_matches_nothing_is_checked_too(self):
        self.assert_messages({'map:road "no_such_tag" { surface = "gravle" }': 'did you mean "gravel"'})

    def test_a_mistake_in_a_function_names_the_feature(self):
        self.assert_messages({
            'map:building "@id=b" (function(b)\n  return { wall = "lgos" }\nend)': r'^map.lua:3: b: .*"logs"',
            'map:building "@id=b" (function(b)\n  return b.name:upper()\nend)': r"^map.lua:3: b: attempt to index",
            'map:building "@id=b" (function(b)\n  return 2\nend)': r"^map.lua:3: b: .*must return a table",
        })

    def test_a_wrong_value_says_what_is_wanted(self):
        self.assert_messages({
            'map:building "*" { levels = 2.5 }': r"^map.lua:2: levels must be a whole number .*not 2.5",
            'map:road "*" { width = 0 / 0 }': r"^map.lua:2: width must be a number",
            'map:road "*" { width = "wide" }': r'^map.lua:2: width must be a number .*not "wide"',
            'map:building "*" { wall = logs }': r'^map.lua:2: "logs" is not defined; text needs quotes',
            'map:building "*" { wall = pzc.mix { logs = 0 } }': r"^map.lua:2: pzc.mix needs",
            'map:style "ground" "x" { tiles = "no number" }': r"^map.lua:2: .*must be a tile name",
            'map:kind "x" { like = "y" }\nmap:kind "y" { like = "x" }': r"^map.lua:\d: .*like itself",
        })

    def test_a_slip_of_syntax_is_explained(self):
        self.assert_messages({
            '\nmap:building "*" { levels = 2 wall = "logs" }': r"^map.lua:3: '}' expected",
            'map:building "building"': r"^map.lua:2: this rule has no fields",
            'map.building "building" { levels = 2 }': r"^map.lua:2: write map:building, with a colon",
            'map:building "building = yes" { levels = 2 }': r"^map.lua:2: cannot read the selector",
            'map:building "building," { levels = 2 }': r"^map.lua:2: cannot read the selector",
            "map:building \"name='a'b\" { levels = 2 }": r"^map.lua:2: cannot read the selector",
            "pzc.map { api = 1 }": r"^map.lua:2: pzc.map may be called only once",
        })

    def test_lua_s_own_errors_point_into_the_rule_file(self):
        self.assert_messages({
            "for _ in pairs(nil) do end": r"^map.lua:2: bad argument #1 to 'pairs' \(table expected, got nil\)\n",
            "next(5)": r"^map.lua:2: bad argument #1 to 'next' \(table expected, got number\)\n",
            "setmetatable(1, {})": r"^map.lua:2: bad argument #1 to 'setmetatable'",
            'table.sort { 1, "a" }': r"^map.lua:2: attempt to compare",
            "setmetatable({}, 1)": r"^map.lua:2: bad argument #2 to 'setmetatable'",
            "error {}": r"^map.lua:2: error\(\) was called with a table",
            'local _, problem = pcall(function() error "boom" end)\nerror(problem)': r"^map.lua:3: map.lua:2: boom",
            "local function f() return 1 + f() end f()": r"^map.lua:2: stack overflow|^map.lua: .*memory limit",
        })

    def test_a_mistake_in_a_preset_names_the_preset(self):
        self.write("mine.lua", 'local map = ...\n\nmap:road "*" { widht = 3 }')
        self.assertRegex(self.refusal(hamlet(), 'map:use "mine.lua"'), r'^mine.lua:3: .*did you mean "width"')

    def test_wrong_settings(self):
        cases = [
            ({"rotaton": 3}, 'did you mean "rotation"'),
            ({"api": 2}, "api must be 1"),
            ({"rotation": 46}, "from -45 to 45"),
            ({"section_size": 300}, "a multiple of 256"),
            ({"bounds": {"west": 1, "south": 1, "east": 2}}, '"north" is missing'),
            ({"sources": ["gone.osm"]}, "gone.osm does not exist"),
            ({"sources": None}, "no sources"),
        ]
        for settings, message in cases:
            with self.subTest(settings):
                self.assertRegex(self.refusal(hamlet(), **settings), f"^map.lua:1: .*{message}")

    def test_files_that_are_not_rule_files(self):
        cases = {b"": "declares no map", b"\x1bLuaT\0": "compiled Lua", "-- map".encode("utf-16"): "UTF-16"}
        for content, message in cases.items():
            with self.subTest(message):
                self.write("odd.lua", content)
                self.assertRegex(self.pzc("odd.lua", status=1).stderr, f"^odd.lua: .*{message}")

    def test_a_file_saved_on_windows_keeps_its_line_numbers(self):
        rules = self.describe(hamlet(), 'map:road "*" {\n  widht = 3,\n}')
        rules.write_bytes(b"\xef\xbb\xbf" + rules.read_bytes().replace(b"\n", b"\r\n"))
        self.assertRegex(self.pzc("map.lua", status=1).stderr, '^map.lua:3: no road field "widht"')

    def test_text_that_is_not_utf8_is_refused_except_in_comments(self):
        start = self.describe(hamlet()).read_bytes() + '-- Пильна "\n--[[ Ой\n]] local x = "--" -- да\n'.encode("cp1251")
        self.write("map.lua", start)
        self.compile("map.lua")
        for line in 'map:note "-- Пильна"', "map:note [[Пильна]]", "local село = 1":
            self.write("map.lua", start + line.encode("cp1251"))
            self.assertRegex(self.pzc("map.lua", status=1).stderr, "^map.lua:6: .*save it as UTF-8")
        self.write("mine.lua", '\n(...):note "Café"'.encode("cp1252"))
        self.assertRegex(self.refusal(hamlet(), 'map:use "mine.lua"'), "^mine.lua:2: .*save it as UTF-8")

    def test_characters_that_only_look_right_are_named(self):
        self.assert_messages({
            'map:note "«да»" map:note “no”': "^map.lua:2: “ .* is a curly quote",
            'map:note "no”': "^map.lua:2: unfinished string.* is a curly quote",
            'map:building "*" {\n\u00a0levels = 2 }': "^map.lua:3: .* is a no-break space",
            "– a comment": "^map.lua:2: – .* is a long dash",
            'map:building "*" { w\u0430ll = "logs" }': "^map.lua:2: \u0430 can stand only within quotes",
        })

    def test_a_backslash_in_a_path_is_named(self):
        paths = r"my\presets.lua", r"C:\users.lua", r"a\x.lua", r"a\2024.lua", r"my\new.lua", r"my\\own.lua", "my\\"
        self.assert_messages({f'map:use "{path}"': "^map.lua:2: .*backslash" for path in paths})
        self.assertRegex(self.refusal(hamlet(), sources=["data\\map.osm"]), "^map.lua:1: .*not a backslash")

    def test_a_missing_or_wrong_argument_says_what_is_wanted(self):
        calls = {
            'b:near("highway")': "near needs a distance in metres", 'b:near("highway", "far")': 'not "far"',
            'b:near("highway", -1)': "not -1", "b:within()": "a selector is text.*not nil",
            'b.contents "shop"': r"with a colon: feature:contents", 'b.matches "shop"': "feature:matches",
            "b.random()": "feature:random", "b:random(b)": "the purpose must be text",
            "pzc.metres(b.height)": "pzc.metres needs text", 'pzc.tag("a", "b")': "second argument of pzc.tag",
            'pzc.is_style "logs"': "needs a class first", "pzc:mix { logs = 1 }": "write pzc.mix, with a dot",
        }
        self.assert_messages({
            f'map:building "@id=b" (function(b) {call} end)': f"^map.lua:2: b: .*{message}" for call, message in calls.items()
        } | {'map:style "wall" { first = "a_1" }': "^map.lua:2: a style needs a name"})

    def test_a_field_that_belongs_elsewhere_is_sent_there(self):
        self.assert_messages({
            'map:building "*" { color = "red" }': 'no building field "color"; .* wall = pzc.nearest "red"\n',
            'map:feature "a" { roof_colour = "red" }': 'roof = pzc.nearest "red"\n',
            'map:road "*" { colour = "red" }': "surface = pzc.nearest",
            'map:building "*" { height = 9 }': "as in levels = 2",
            'map:land "*" { tiles = "a_1" }': "it is a field of a style",
            'map:road "*" { roof = "red" }': "it is a field of map:building",
            'map:style "ground" "grass" { color = "red" }': 'did you mean "colour"',
            'map:road "*" { curb = false }': 'did you mean "kerb"',
        })


class Slips(Case):
    """What builds, but not as its author meant, gets a note with its line."""

    def test_each_is_noted_once(self):
        slips = {
            'map:building "*" (function(b) b.wall = "logs" end)': "setting wall .* return { wall = ",
            'map:building "*" (function() roof = "red" end)': "setting roof .* return { roof = ",
            "map.seed = 5": r"setting seed .* pzc.map { seed = ",
            "pzc.rotaton = 5": r"pzc.map { rotation = ",
            'map:building "*" { professions = "nurse docter" }': 'profession "docter" .* mean "doctor"',
            'map:kind "house" { outfits = "police" }': 'outfits "police" .* mean "Police"',
            'map:building "*" { outfits = function() return "Qqqqqqq" end }': "unless a mod adds it",
            'map:zone "*" { vehicles = "polise" }': 'vehicles "polise" .* mean "police"',
            'map:room "kitchen" { name = "kitchn" }': 'room "kitchn" .* mean "kitchen"',
            'map:room "bathroom" { next_to = "bedrom" }': 'no effect.* mean "bedroom"',
            'map:building "*" { finishes = { bathrom = { wall = "logs" } } }': 'no effect.* mean "bathroom"',
            'map:room "livingrom" { windows = 1 }': 'nothing uses; did you mean "livingroom"',
            'map:kind "huose" { levels = 2 }': 'nothing uses; did you mean "house"',
            'map:building "*" { name = ("Дом"):sub(1, 3) }': "not UTF-8, and will lose letters",
            'map:building "name=‘a’" { levels = 2 }': "matches no building; ‘ .* is a curly quote",
        }
        built = self.build(hamlet(), "\n".join(slips))
        for line, (rules, note) in enumerate(slips.items(), 2):
            with self.subTest(rules):
                self.assertEqual(len(re.findall(f"^map.lua:{line}: .*{note}", built.notes, re.M)), 1, built.notes)

    def test_right_names_and_an_author_s_own_values_are_not(self):
        built = self.build(hamlet().area("park", "amenity=parking", box(40, 110, 20, 6)), """
            count, map.helper = 0, function() end
            map:room "sauna" { name = "bathroom", next_to = "hall" }
            map:kind "houses" { professions = "nurse fitnessInstructor", outfits = "Police" }
            map:building "*" (function() count = count + 1 return { kind = "houses" } end)
            map:zone "amenity=parking" { vehicles = "middleClass" }""")
        self.assertNotIn("map.lua", built.notes)

    def test_a_gate_that_cannot_have_its_width_is_noted(self):
        gates = '[{"at":5,"width":2},{"at":15,"width":4},{"at":25,"width":6},{"at":35,"widht":1}]'
        built = self.build(hamlet().line("f", f"barrier=fence pz:gates={gates}", [(10, 20), (90, 20)]))
        self.assertEqual(re.findall(r"width (\d) is built (\d) m.*first at f", built.notes), [("2", "1"), ("6", "4")])
        self.assertIn('"widht"; did you mean "width"', built.notes)

    def test_only_a_tag_that_the_author_wrote_or_read_is_worth_printing(self):
        built = self.build(hamlet().area("d", "building=house building:levels=lots pz:wall=x", box(9, 9, 9, 9)))
        self.assertIn("building:levels=lots", built.notes)
        self.assertNotIn("building:levels=lots", built.stderr)
        self.assertIn("pz:wall", built.stderr)
