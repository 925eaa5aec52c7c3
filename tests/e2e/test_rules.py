"""What rule files can say, seen through the world file's `decisions` view."""

from collections import Counter

from places import Place, box, hamlet
from support import Case, lua


class Selectors(Case):
    TAGS = {
        "house": {"building": "house", "floors": "2", "name": "Old Mill, East"},
        "shop": {"building": "retail", "shop": "bakery; butcher", "floors": "10"},
        "barn": {"building": "barn", "shop": "no", "floors": "many", "span": "30'"},
        "osm-way-7": {"building": "yes", "span": "9,5 m"},
    }
    MATCHES = {
        "*": "house shop barn osm-way-7",
        " * ": "house shop barn osm-way-7",
        "shop": "shop",
        "!shop": "house barn osm-way-7",
        "shop=*": "shop barn",
        "shop=butcher": "shop",
        "building=house|barn": "house barn",
        "building!=house|barn": "shop osm-way-7",
        "shop!=bakery": "house barn osm-way-7",
        "building=house floors=10": "",
        "building=house, floors=10": "house shop",
        "building=barn, !floors": "barn osm-way-7",
        "name='Old Mill, East'": "house",
        "floors>2": "shop",
        "floors>=2": "house shop",
        "floors<10": "house",
        "span>9 span<=9.2": "barn",
        "@area>130": "barn osm-way-7",
        "@shape=area @closed floors=2": "house",
        "@closed=yes floors=2": "house",
        "@closed=no": "",
        "@shape=line": "",
        "@id=way/7|geo-barn": "barn osm-way-7",
    }

    def test_each_form_picks_its_features(self):
        place = Place()
        for number, (name, tags) in enumerate(self.TAGS.items()):
            place.area(name, tags, box(20 + 40 * number, 20, 10, 10 + 2 * number))
        rules = [f"map:building {lua(text)} (function(b) print({lua(text)}, b.id) end)" for text in self.MATCHES]
        printed = [line.split("\t") for line in self.build(place, "\n".join(rules)).stderr.splitlines()]
        for text, names in self.MATCHES.items():
            with self.subTest(text):
                self.assertCountEqual([line[1] for line in printed if line[0] == text], names.split())

    def test_a_rule_that_matches_nothing_is_noted(self):
        built = self.build(hamlet(), 'map:building "building=huose" { levels = 2 }\nmap:feature "d" { levels = 2 }')
        self.assertIn("map.lua:2: this rule matches no building", built.notes)
        self.assertIn("map.lua:3: d is not in the sources", built.notes)


class Precedence(Case):
    def test_later_rules_win_field_by_field(self):
        built = self.build(hamlet(), """
            map:building "building" { wall = "logs", roof = "red", levels = 2 }
            map:building "@id=b" { roof = "blue" }""")
        chosen = [[built.decided(name)[field] for field in ("wall", "roof", "levels")] for name in "ab"]
        self.assertEqual(chosen, [["logs", "red", "2"], ["logs", "blue", "2"]])

    def test_a_feature_override_beats_later_rules(self):
        built = self.build(hamlet(), """
            map:feature "geo-b" { roof = "green" }
            map:building "*" { roof = "red" }""")
        self.assertEqual([built.decided(name)["roof"] for name in "abc"], ["red", "green", "red"])

    def test_a_mapped_tag_beats_a_preset_but_not_the_author(self):
        place = Place().line("road", "highway=residential width=9", [(10, 50), (200, 50)])
        self.assertEqual(self.build(place, 'map:use "rural-ru"').decided("road")["width"], "9")
        self.assertEqual(self.build(place, 'map:road "highway" { width = 3 }').decided("road")["width"], "3")

    def test_a_pz_tag_gives_way_only_to_a_feature_override(self):
        place = Place()
        for number, name in enumerate("ab"):
            place.area(name, "landuse=meadow pz:zone=Forest", box(10 + 100 * number, 10, 80, 80))
        built = self.build(place, 'map:zone "landuse" { type = "TownZone" }\nmap:feature "b" { type = "Farm" }')
        self.assertEqual([built.decided(name)["type"] for name in "ab"], ["Forest", "Farm"])

    def test_a_kind_fills_in_what_no_rule_decided(self):
        built = self.build(hamlet(), """
            map:building "@id=a|b" { kind = "dacha" }
            map:building "@id=b" { wall = "stone" }
            map:kind "house" { roof = "moss" }
            map:kind "dacha" { like = "house", wall = "logs" }""")
        chosen = [[built.decided(name)[field] for field in ("wall", "roof")] for name in "ab"]
        self.assertEqual(chosen, [["logs", "moss"], ["stone", "moss"]])

    def test_skip_keeps_a_feature_as_evidence_and_can_be_undone(self):
        built = self.build(hamlet(), """
            map:building "*" { skip = "burnt down" }
            map:feature "c" { skip = false }""")
        self.assertEqual(built.ledger("a"), ("building", "evidence", "skipped: burnt down"))
        self.assertEqual([building.box() for building in built.map.buildings], [(100, 80, 10, 8)])

    def test_the_defining_field_brings_other_features_into_a_layer(self):
        place = hamlet().area("tower", "man_made=folly", box(150, 70, 8, 8))
        self.assertEqual(self.build(place, 'map:building "man_made" { levels = 2 }').ledger("tower")[1], "evidence")
        self.assertIsNotNone(self.build(place, 'map:building "man_made" { kind = "house" }').map.building_at(153, 73))


class Functions(Case):
    def test_a_function_may_decide_a_rule_or_one_field(self):
        built = self.build(hamlet(), """
            map:building "*" { levels = 1, roof = "red" }
            map:building "*" (function(b) if b.id == "a" then return { levels = 2 } end end)
            map:building "*" { roof = function(b) return b.id == "b" and "blue" or nil end }""")
        chosen = [[built.decided(name)[field] for field in ("levels", "roof")] for name in "ab"]
        self.assertEqual(chosen, [["2", "red"], ["1", "blue"]])

    def test_a_feature_knows_its_tags_and_measures_in_metres(self):
        rules = """map:feature "a" (function(b)
            print(b.building, b.tags.building, b.amenity, b.shape, b.closed)
            print(("%.0f %.0f %.0f %.0f"):format(b.area, b.length, b.long_side, b.short_side))
        end)"""
        for metres in (1, 2):
            printed = self.build(hamlet(), rules, metres_per_tile=metres).stderr
            self.assertIn("house\thouse\tnil\tarea\ttrue\n80 36 10 8\n", printed)

    def test_a_feature_knows_its_surroundings(self):
        place = hamlet().point("till", "shop=bakery", (75, 84))
        place.area("town", "landuse=residential", box(5, 5, 240, 240))
        place.area("farm", "landuse=farmyard", box(65, 70, 20, 25))
        built = self.build(place, """
            local function ids(features)
              for i, feature in ipairs(features) do features[i] = feature.id end
              return table.concat(features, "+")
            end
            map:feature "b" (function(b) print(b:within "landuse".id, ids(b:contents "shop"), b:within "natural") end)
            map:feature "c" (function(c) print(ids(c:near("building", 55)), ids(c:near("building", 25))) end)""")
        self.assertIn("farm\ttill\tnil\nb+a\tb\n", built.stderr)

    def test_pzc_tag_converts_and_notes_an_unusable_value_once(self):
        place = Place()
        for number, value in enumerate(["timber", "jelly", "jelly"]):
            place.area(f"h{number}", f"building=house made_of={value}", box(20 + 30 * number, 20, 10, 8))
        built = self.build(place, """
            map:building "*" { wall = "stone" }
            map:building "*" { wall = pzc.tag("made_of", { timber = "logs" }) }""")
        self.assertEqual([built.decided(f"h{number}")["wall"] for number in range(3)], ["logs", "stone", "stone"])
        self.assertEqual(built.decided("h0", "tag")["wall"], "made_of")
        self.assertEqual(built.notes.count("made_of=jelly cannot be used"), 1)


class Presets(Case):
    def test_a_preset_takes_effect_where_it_is_used(self):
        rule, use = 'map:road "highway" { width = 11 }', 'map:use "rural-ru"'
        self.assertEqual(self.build(hamlet(), f"{use}\n{rule}").decided("street")["width"], "11")
        origin = self.build(hamlet(), f"{rule}\n{use}").decided("street", "origin")["width"]
        self.assertRegex(origin, r"^rules/presets/.+\.lua:\d+$")

    def test_own_presets_nest_and_run_once(self):
        self.write("styles/outer.lua", 'local map = ...\nprint "outer runs"\nmap:use "./inner.lua"')
        self.write("styles/inner.lua", 'local map = ...\nmap:use "./outer.lua"\nmap:road "highway" { width = 11 }')
        built = self.build(hamlet(), 'map:use "styles/outer.lua"\nmap:use "./styles/outer.lua"')
        self.assertEqual(built.stderr.count("outer runs"), 1)
        self.assertRegex(built.decided("street", "origin")["width"], r"inner\.lua:3$")


class Origins(Case):
    def origins(self, rules, *fields):
        decided = self.build(hamlet(), rules).decided("a", "origin")
        return [int(decided[field].removeprefix("map.lua:")) for field in fields]

    def test_each_field_has_its_own_line(self):
        rules = """map:building "building !roof=x" { -- levels = 3 {
            wall = "logs",
            roof =
              "red",
            levels = 2,
        }"""
        self.assertEqual(self.origins(rules, "wall", "roof", "levels"), [3, 4, 6])

    def test_comments_and_inner_tables_do_not_mislead(self):
        rules = """map:building "*" {
            --[[ }
            roof = "blue", ]]
            wall = pzc.tag("made_of", { roof = "logs", levels = "stone" }),
            ["levels"] = 2,
            roof = "red",
        }"""
        self.assertEqual(self.origins(rules, "levels", "roof"), [6, 7])

    def test_a_function_gives_the_line_that_it_returned_from(self):
        rules = """map:building "*" (function(b)
            if b.id ~= "a" then return { wall = "stone", roof = "blue" } end
            if b.area > 1 then
              return {
                wall = "logs",
                roof = "red",
              }
            end
            return { wall = "brick" }
        end)"""
        self.assertEqual(self.origins(rules, "wall", "roof"), [6, 7])

    def test_a_table_made_elsewhere_gives_the_line_of_its_rule(self):
        self.assertEqual(self.origins('local look = { wall = "logs" }\n\nmap:building "*" (look)', "wall"), [4])


class Mixes(Case):
    @staticmethod
    def plots(count=200):
        place = Place()
        for number in range(count):
            place.area(f"p{number}", "landuse=grass", box(number % 20 * 12, number // 20 * 12, 10, 10))
        return place

    def grounds(self, place, mix, *options):
        built = self.build(place, f'map:land "landuse" {{ ground = pzc.mix {{ {mix} }} }}', *options)
        return dict(built.query("SELECT source_id, value FROM decisions WHERE field = 'ground'"))

    def test_weights_set_the_shares(self):
        counts = Counter(self.grounds(self.plots(), "sand = 3, dirt = 1, clay = 0").values())
        self.assertEqual(set(counts), {"sand", "dirt"})
        self.assertAlmostEqual(counts["sand"], 150, delta=20)

    def test_only_the_seed_changes_a_feature_s_draw(self):
        mix = "sand = 1, dirt = 1"
        first = self.grounds(self.plots(100), mix)
        self.assertLessEqual(first.items(), self.grounds(self.plots(200), mix).items())
        self.assertNotEqual(first, self.grounds(self.plots(100), mix, "--seed", 1))

    def test_a_new_option_changes_only_the_features_that_it_takes(self):
        before = self.grounds(self.plots(), "sand = 1, dirt = 1")
        after = self.grounds(self.plots(), "sand = 1, dirt = 1, clay = 1")
        self.assertEqual({value for name, value in after.items() if value != before[name]}, {"clay"})

    def test_a_block_draws_together_save_for_its_exceptions(self):
        place = Place()
        for street in range(4):
            place.line(f"street{street}", "highway=residential", [(0, 30 + 60 * street), (250, 30 + 60 * street)])
            for number in range(10):
                place.area(f"{street}-{number}", "landuse=grass", box(10 + 20 * number, 15 + 60 * street, 8, 8))

        def blocks(extra):
            grounds = self.grounds(place, f'sand = 1, dirt = 1, clay = 1, gravel = 1, per = "block", {extra}')
            return [{grounds[f"geo-{street}-{number}"] for number in range(10)} for street in range(4)]

        uniform = blocks("")
        self.assertEqual([len(block) for block in uniform], [1] * 4)
        self.assertGreater(len(set.union(*uniform)), 1)
        self.assertGreater(max(map(len, blocks("exceptions = 0.5"))), 1)


class Colours(Case):
    def test_a_roof_colour_takes_the_nearest_style(self):
        wanted = {
            "#ff0000": "red", "#1a5020": "green", "#00F": "blue", "#ffffff": "white", "#835358": "red",
            "#303030": "grey", "Dark Green": "green", "navy": "blue", "gray": "grey", "#804d26": "brown",
        }
        place = Place()
        for number, colour in enumerate(wanted):
            place.area(f"h{number}", {"building": "house", "roof:colour": colour}, box(10 + 20 * number, 20, 10, 8))
        built = self.build(place)
        self.assertEqual({colour: built.decided(f"h{n}")["roof"] for n, colour in enumerate(wanted)}, wanted)

    def test_nearest_sees_the_author_s_styles_and_can_be_narrowed(self):
        built = self.build(hamlet(), """
            map:feature "a" { wall = pzc.nearest "#f0f" }
            map:feature "b" { wall = pzc.nearest("#f0f", { "brick", "green_siding" }) }
            map:style "wall" "orchid" { like = "brick", colour = "#e020e0" }""")
        self.assertEqual([built.decided(name)["wall"] for name in "ab"], ["orchid", "brick"])


class ManyRules(Case):
    """Each selector first asks for a tag that no feature has, and the tags count how often that happens."""

    COUNTING = """
        local tries = 0
        map:building "building" (function(b) setmetatable(b.tags, { __index = function(_, key)
          tries = tries + (key == "probe" and 1 or 0)
        end }) end)
        map:building "@id=zzz" { levels = function() print("tries", tries) end }
        for n = 0, COUNT - 1 do
          local roof = n % 2 == 0 and "red" or "blue"
          local address = ("addr:street=s%d addr:housenumber=%d"):format(n // 50, n % 50)
          map:building("!probe @id=b" .. n) { roof = roof }
          map:building("!probe building name=n" .. n .. "|other") { levels = 1 + n % 2 }
          map:building("!probe " .. address .. ", !probe ref=" .. n) { address = "at " .. n }
          map:expect("!probe @id=b" .. n) { roof = roof, levels = 1 + n % 2, address = "at " .. n }
          map:feature("b" .. n) { skip = true }
        end"""

    def tries(self, count):
        place = Place().area("zzz", "building=house", box(9, 9, 8, 8))
        for n in range(count):
            tags = f"building=house name=old;n{n} addr:street=s{n // 50} addr:housenumber={n % 50}"
            place.area(f"b{n}", tags, box(40, 80, 10, 8))
        built = self.build(place, self.COUNTING.replace("COUNT", str(count)))
        self.assertNotIn("matches no", built.notes)
        return int(built.stderr.split("tries")[1].split()[0])

    def test_ten_times_the_rules_and_features_take_ten_times_the_tries(self):
        few = self.tries(300)
        self.assertGreater(few, 300)
        self.assertLess(self.tries(3000), 11 * few)

    def test_indexed_rules_keep_their_order(self):
        built = self.build(hamlet(), """
            for n = 1, 200 do map:building("building @id=none" .. n) { skip = true } end
            map:building "building=*|x @id=a|b" { roof = "red", levels = 3 }
            map:building "*" { roof = "blue" }
            map:building "building!=shed @id=geo-b, building=house @id=b" { roof = "brown" }""")
        self.assertEqual([built.decided(name)["roof"] for name in "abc"], ["blue", "brown", "blue"])
        self.assertEqual([built.decided(name)["levels"] == "3" for name in "abc"], [True, True, False])
