"""Generated features, and the yards that the regional presets make with them."""

from cells import NORTH_BLOCKED, SOLID, WATER, WEST_BLOCKED
from places import Place, box
from support import Case, needs_shared

RURAL = 'map:use "rural-ru"\nmap:kind "house" { yard = { shed_chance = 1 } }'


def village(houses=range(8)):
    """Houses "h0", "h1"... north of a street along y = 100."""
    place = Place().line("street", "highway=residential", [(0, 100), (256, 100)])
    for number in houses:
        place.area(f"h{number}", "building=house", box(20 + 26 * number, 80 + number % 3, 10, 8))
    return place


def generated(built, pattern="%"):
    """Generated objects' boxes, by id without "geo-gen-"."""
    ox, oy = built.map.origin
    rows = built.query("SELECT source_id, x0, y0, x1, y1 FROM objects JOIN object_boxes USING (fid) "
                       "WHERE source_id LIKE ? AND role != 'zone'", f"geo-gen-{pattern}")
    return {name[8:]: (x0 - ox, y0 - oy, x1 - ox, y1 - oy) for name, x0, y0, x1, y1 in rows}


def reachable_from(built, start):
    """The outdoor squares that can be walked to without climbing."""
    seen, todo = {start}, [start]
    while todo:
        x, y = todo.pop()
        for there, owner, bit in (((x, y - 1), (x, y), NORTH_BLOCKED), ((x, y + 1), (x, y + 1), NORTH_BLOCKED),
                                  ((x - 1, y), (x, y), WEST_BLOCKED), ((x + 1, y), (x + 1, y), WEST_BLOCKED)):
            if (there not in seen and 0 <= there[0] < 256 and 20 <= there[1] <= 100 and not built.map.flags(*owner) & bit
                    and not built.map.flags(*there) & (SOLID | WATER)):
                seen.add(there)
                todo.append(there)
    return seen


class Yards(Case):
    def test_the_default_rules_invent_only_places_for_cars(self):
        self.assertLessEqual(set(self.build(village()).report["generated"]), {"zone"})

    def test_a_house_gets_a_fence_gates_a_path_outbuildings_and_a_garden_all_counted_apart(self):
        built = self.build(village(), RURAL)
        roles = ("fence", "path", "drive", "shed", "bathhouse", "toilet", "greenhouse", "garden")
        self.assertEqual(set(generated(built, "h3-%")), {f"h3-{role}-1" for role in roles})
        self.assertEqual((built.report["ledger"]["building"]["total"], built.report["ledger"]["fence"]["total"]), (8, 0))
        self.assertEqual((built.report["generated"]["building"]["total"], built.report["fences"]["gates"]), (32, 16))
        self.assertEqual(built.query("SELECT count(*) FROM ledger"), [(9,)])

    def test_neighbours_share_one_fence(self):
        built = self.build(village(), RURAL)
        between = [x for x in range(30, 46) if built.map.flags(x, 84) & WEST_BLOCKED]
        self.assertEqual(between, [30, 38])  # the house's east wall, and the fence halfway to the next

    def test_every_building_can_be_reached_from_the_street(self):
        # "wide" fills its plot from side to side, and "penned" has a mapped fence with no gate.
        place = village([0, 1]).area("wide", "building=house", box(56.5, 80, 20, 8)).area("next", "building=house", box(77, 80, 9, 8))
        place.area("penned", "building=house", box(150, 80, 10, 8)).area("pen", "barrier=fence", box(145, 70, 20, 24))
        built = self.build(place, RURAL)
        outdoors = reachable_from(built, (5, 100))
        for building in built.map.buildings:
            x0, y0, width, height = building.box()
            doors = [(x, y) for x in range(x0, x0 + width + 1) for y in range(y0, y0 + height + 1) if built.map.has(x, y, "fixtures_doors_01")]
            self.assertTrue(any({(x, y), (x - 1, y), (x, y - 1)} & outdoors for x, y in doors), building.box())
        self.assertGreater(built.report["fences"]["wickets_added"], 0)

    def test_what_is_mapped_wins(self):
        place = village([0, 3, 6]).area("own", "barrier=fence", box(14, 60, 24, 34)).area("barn", "building=shed", box(100, 66, 5, 5))
        built = self.build(place.area("pond", "natural=water", box(160, 40, 40, 30)), RURAL)
        made = generated(built)
        self.assertNotIn("h0-fence-1", made)
        self.assertNotIn("h3-shed-1", made)
        self.assertIn("h3-bathhouse-1", made)
        self.assertGreaterEqual(made["h6-fence-1"][1], 70)

    def test_a_parcel_is_the_plot(self):
        built = self.build(village([3, 4]).area("cad-1", "boundary=cadastral", box(92, 50, 28, 44)), RURAL)
        self.assertEqual(generated(built)["h3-fence-1"], (92, 50, 121, 95))
        self.assertEqual(generated(built)["h4-fence-1"][0], 120)

    def test_a_new_house_changes_only_its_neighbours(self):
        before, after = (self.build(village(houses), RURAL) for houses in ([0, 1, 2, 3, 5, 6, 7], range(8)))
        changed = {x for x in range(256) for y in range(30, 104) for level in (0, 1)
                   if before.map.tiles(x, y, level) != after.map.tiles(x, y, level)}
        self.assertIn(128, changed)
        self.assertLessEqual(changed, set(range(20 + 26 * 3 - 9, 20 + 26 * 5 + 20)))

    def test_a_yard_is_overridden_field_by_field_and_what_it_makes_obeys_the_rules(self):
        built = self.build(village([0, 3]), RURAL + """
            map:building "building=house" { yard = { fence = "vanilla-wire", sheds = { "toilet" } } }
            map:feature "h3" { yard = false }
            map:feature "gen-h0-toilet-1" { roof = "blue" }""")
        self.assertEqual({name for name in generated(built) if "path" not in name and "drive" not in name},
                         {"h0-fence-1", "h0-toilet-1", "h0-garden-1"})
        self.assertEqual((built.decided("gen-h0-fence-1")["style"], built.decided("gen-h0-toilet-1")["roof"]), ("vanilla-wire", "blue"))
        self.assertEqual(built.decided("h0", "origin")["yard.fence"], "map.lua:4")
        self.assertEqual(built.decided("h0")["yard.back"], "32")

    @needs_shared
    def test_each_regional_preset_passes_both_checkers_at_either_scale(self):
        for preset, scale in (("rural-ru", 1), ("rural-ru", 2), ("suburb-us", 1), ("town-eu", 1)):
            built = self.build(village(), f'map:use "{preset}"', metres_per_tile=scale)
            self.assertEqual(len(generated(built, "%-path-1")), 8, preset)
            self.assert_checker_passes("check_mod.py", built)
            self.assert_checker_passes("check_play.py", built, "--no-climb")
