"""What generators emit is part of the world: later fitting and later generators see it."""

from cells import SOLID, WATER
from places import Place, box
from support import Case
from test_yards import generated, reachable_from, village

POND = '{ natural = "water" }, { x0 = x + 20, y0 = y - 50, x1 = x + 60, y1 = y - 20 }'
SHED = '{ building = "shed" }, { x0 = x + 38, y0 = y - 38, x1 = x + 42, y1 = y - 33 }'


def generator(body, selector="@id=h0"):
    """In the body, x and y are the corner of the feature's box."""
    return f'map:generate "{selector}" (function(feature, site) local x, y = site.box.x0, site.box.y0; {body} end)\n'


def outcomes(built):
    rows = built.query("SELECT source_id, outcome, reason FROM generated WHERE kind != 'zone'")
    return {name[8:]: (outcome, reason) for name, outcome, reason in rows}


class Emitting(Case):
    def test_a_generator_emits_features_that_pass_through_the_rules(self):
        built = self.build(village([0]), """
            map:generate "building" (function(house, site)
              for i = 1, 2 do site:emit("seat", { amenity = "bench" }, { site.box.x1 + 4 * i, site.box.y0 }) end
            end)""")
        self.assertEqual(set(generated(built)), {"h0-seat-1", "h0-seat-2"})
        self.assertEqual(built.query("SELECT DISTINCT kind, parent_id FROM generated WHERE kind != 'zone'"), [("fixture", "geo-h0")])

    def test_it_can_ask_for_one_field(self):
        rules = 'map:use "rural-ru"\n' + generator('print(site:field "kind", site:field("yard").front, site:field "spawn")')
        self.assertIn("house\t14\tnil\n", self.build(village([0]), rules).stderr)

    def test_a_generators_mistakes_name_its_line_and_its_feature(self):
        for call, message in (
            ('site:emit("x", { a = "b" }, { 0 / 0, 1 })', "needs a box"), ('site:emit("../x", {}, { 1, 1 })', "a role is a word"),
            ('site:emit("x", "tree", { 1, 1 })', "needs tags"), ('site.emit("x", {}, { 1, 1 })', "with a colon"),
            ('while true do site:emit("x", {}, { 1, 1 }) end', "at most 1000"),
            ("site:cover(nil)", "site:cover needs a point { x, y }, not nil"), ("site:cover(1, 2)", "site:cover needs a point"),
            ("site:plot():take()", "plot:take needs a box"), ("site:plot():place(2, 2)", "plot:place needs four numbers"),
            ("site:plot():exit(5)", "plot:exit needs a point"),
        ):
            said = self.refusal(village([0]), f'map:use "rural-ru"; map:generate "building" (function(_, site) {call} end)')
            self.assertRegex(said, f"map.lua:2: h0: .*{message}")


class Conflicts(Case):
    def test_nothing_stands_in_a_generated_pond_whichever_comes_first(self):
        pond, shed = f'site:emit("pond", {POND})', f'site:emit("shed", {SHED})'
        seat = 'site:emit("seat", { amenity = "bench" }, { x + 30, y - 35 })'
        for rules in generator(f"{shed} {seat} {pond}"), generator(pond) + generator(f"{shed} {seat}"), generator(f"{shed} {seat}") + generator(pond):
            with self.subTest(rules):
                built = self.build(village([0]), rules)
                self.assertEqual([outcomes(built)[f"h0-{role}-1"][0] for role in ("pond", "shed", "seat")], ["placed-section", "evidence", "evidence"])
                self.assertEqual({built.map.flags(x, y) for x in range(41, 79) for y in range(31, 59)}, {WATER})

    def test_a_shed_and_a_bench_step_off_a_generated_street(self):
        built = self.build(village([0]), generator('''
            site:emit("shed", { building = "shed" }, { x0 = x + 40, y0 = y - 33, x1 = x + 44, y1 = y - 28 })
            site:emit("seat", { amenity = "bench" }, { x + 60, y - 30 })
            site:emit("lane", { highway = "residential", sidewalk = "no" }, { { x + 20, y - 30 }, { x + 90, y - 30 } })'''))
        self.assertEqual({outcome for outcome, _ in outcomes(built).values()}, {"placed-section"})
        self.assertFalse([(x, y) for x in range(42, 108) for y in range(47, 53) if built.map.room_at(x, y) or built.map.flags(x, y) & SOLID])


class Rounds(Case):
    def test_a_generated_house_faces_its_street_and_gets_a_yard(self):
        place = Place().line("street", "highway=residential", [(0, 100), (256, 100)]).area("land", "landuse=residential", box(10, 10, 200, 85))
        built = self.build(place, 'map:use "rural-ru"\n' + generator('''
            for i = 0, 1 do site:emit("house", { building = "house" }, { x0 = x + 40 + 26 * i, y0 = y + 70, x1 = x + 50 + 26 * i, y1 = y + 78 }) end''', "@id=land"))
        first, second = (generated(built)[f"gen-land-house-{number}-fence-1"] for number in (1, 2))
        self.assertEqual(first[2] - 1, second[0])
        self.assertGreater(generated(built)["gen-land-house-1-path-1"][3], 96)
        self.assertIn((55, 88), reachable_from(built, (100, 100)))
        self.assertEqual(built.query("SELECT parent_id FROM generated WHERE source_id LIKE '%house-1-fence-1'"), [("geo-gen-land-house-1",)])

    def test_a_later_generator_sees_the_yards(self):
        rules = 'map:use "rural-ru"\nmap:kind "house" { yard = { shed_chance = 1 } }\n' + generator('''
            local plot, seen = site:plot(), {}
            for dx = plot.box.x0, plot.box.x1 - 1 do for dy = plot.box.y0, plot.box.y1 - 1 do seen[site:cover { dx, dy }] = true end end
            print(seen.plot, seen.path, plot.buildings, site:cover { plot.box.x1 + 2, y - 2 }, site:cover { x, y - 70 }, plot.box.x1 - plot.box.x0)''')
        built = self.build(village([0, 1]), rules)
        x0, _, x1, _ = generated(built)["h0-fence-1"]
        self.assertIn(f"nil\ttrue\t4\tplot\topen\t{x1 - 1 - x0}\n", built.stderr)

    def test_a_generated_house_keeps_out_of_an_earlier_plot(self):
        built = self.build(village([0]), 'map:use "rural-ru"\n' + generator(
            'site:emit("house", { building = "house" }, { x0 = x + 22, y0 = y, x1 = x + 32, y1 = y + 8 })'))
        self.assertGreaterEqual(generated(built)["gen-h0-house-1-fence-1"][0], generated(built)["h0-fence-1"][2] - 1)

    def test_a_generator_never_runs_on_its_own_offspring(self):
        built = self.build(village([0]), generator('site:emit("shed", { building = "shed" }, { x0 = x + 14, y0 = y, x1 = x + 18, y1 = y + 5 })', "building"))
        self.assertEqual((set(outcomes(built)), built.notes.count("rounds")), ({"h0-shed-1"}, 0))

    def test_a_chain_stops_after_eight_rounds_with_a_note(self):
        step = 'site:emit("t", {{ natural = "tree", step = {} }}, {{ x + 12, y }})'
        built = self.build(village([0]), "".join(generator(step.format(n + 1), f"step={n}" if n else "@id=h0") for n in range(10)))
        self.assertEqual(len(outcomes(built)), 8)
        self.assertRegex(built.notes, "map.lua:10: generators run for at most 8 rounds")
