"""Fences and gates, edge by edge, as they come out in the cells."""

import json
import random

from cells import NORTH_BLOCKED, WEST_BLOCKED
from places import Place, box
from support import ROOT, SHARED, Case, digests, needs_shared

# Invented tiles, whose names say what they are.
STYLES = """
map:style "fence" "test" {
  W = "f_0", N = "f_1", NW = "f_2", post = "f_3", W_alt = "f_4", N_alt = "f_5", alt_every = 3,
  gate_space_w = "f_6", gate_space_n = "f_7",
}
map:style "gate" "triple" {
  W = { "g_0", "g_1", "g_2" }, N = { "g_3", "g_4", "g_5" }, open_w = { "g_6", "g_7", "g_8" }, open_n = { "g_9", "g_10", "g_11" },
}
"""
GATES = "fixtures_doors_fences_01_"


def fence(style="test", **tags):
    tags = {f"pz:{key}": json.dumps(value) for key, value in tags.items()}
    return {"barrier": "fence", "pz:fence": style, **tags}


def pieces(built, x, y, prefixes=("f_", "g_", "fencing_", GATES)):
    return [name for name in built.map.tiles(x, y) if name.startswith(prefixes)]


def row(built, y, first, last, prefixes=("f_", "g_", "fencing_", GATES)):
    return [" ".join(pieces(built, x, y, prefixes)) for x in range(first, last)]


class Edges(Case):
    def test_a_ring_has_a_corner_piece_a_finishing_post_and_navigation_bits(self):
        built = self.build(Place().area("ring", fence("vanilla-picket"), box(10, 10, 3, 2)))
        w, n, corner, post = (f"fencing_01_{index}" for index in (4, 5, 6, 7))
        self.assertEqual([row(built, y, 10, 14) for y in (10, 11, 12)], [[corner, n, n, w], [w, "", "", w], [n, n, n, post]])
        self.assertEqual([built.map.flags(x, 10) for x in (10, 11, 13)], [NORTH_BLOCKED | WEST_BLOCKED, NORTH_BLOCKED, WEST_BLOCKED])

    def test_built_in_halves_go_by_position_and_a_users_alternates_along_the_line(self):
        built = self.build(Place().line("a", fence("vanilla-planks", posts=0), [(10, 10), (14, 10)])
                           .line("b", fence("vanilla-planks", posts=0), [(14, 20), (10, 20)])
                           .line("c", fence(posts=0), [(17, 30), (10, 30)]), STYLES)
        self.assertEqual(row(built, 10, 10, 15), ["fencing_01_8", "fencing_01_9"] * 2 + [""])
        self.assertEqual(row(built, 20, 10, 15), row(built, 10, 10, 15))
        self.assertEqual(row(built, 30, 10, 17), ["f_1", "f_5", "f_1", "f_1", "f_5", "f_1", "f_1"])

    def test_posts_stand_at_their_spacing_in_metres_and_at_corners(self):
        place = Place().line("a", fence(posts=8), [(20, 20), (40, 20), (40, 30)])
        built = self.build(place, STYLES, metres_per_tile=2)
        posts = [(x, y) for x in range(8, 24) for y in range(8, 18) if "f_3" in built.map.tiles(x, y)]
        self.assertEqual(posts, [(10, 10), (14, 10), (18, 10), (20, 10), (20, 12), (20, 15)])

    def test_edges_on_buildings_water_roads_and_other_fences_are_left_out_and_counted(self):
        place = Place().line("long", fence("vanilla-picket"), [(10, 50), (110, 50)])
        place.line("short", fence("vanilla-picket"), [(10, 50), (15, 50)]).area("house", "building=house", box(20, 45, 10, 10))
        place.area("pond", "natural=water", box(40, 45, 7, 10)).line("road", "highway=residential", [(70, 20), (70, 80)])
        built = self.build(place)
        self.assertEqual(built.ledger("long")[2], "built, but for a part: 10 edges on a building, 7 edges on water, "
                                                  "6 edges opened for a road, 5 edges overlapping another fence")
        self.assertEqual(built.report["fences"]["edges"],
                         {"placed": 77, "on_building": 10, "on_water": 7, "on_road": 6, "overlapping": 5, "off_map": 0})
        self.assertFalse(any(built.map.flags(x, 50) for x in range(67, 73)))

    def test_a_fence_beside_a_path_stays_though_the_path_is_drawn_over_it(self):
        built = self.build(Place().line("fence", fence("vanilla-picket"), [(10, 51), (60, 51)])
                           .line("path", "highway=footway width=4", [(0, 50), (80, 50)]))
        self.assertIsNone(built.ledger("fence")[2])

    def test_plain_tags_choose_a_style(self):
        cases = {
            "fence_type=chain_link": "vanilla-wire", "fence_type=chain_link height=2": "vanilla-tall-wire",
            "material=wood colour=white": "vanilla-picket", "fence_type=metal_sheet": "vanilla-sheet",
            "barrier=wall material=brick": "low_brick_wall", "barrier=hedge": "hedge", "pz:fence=nonesuch": "vanilla-short-planks",
        }
        place = Place()
        for number, tags in enumerate(cases):
            place.line(f"f{number}", f"barrier=fence {tags}", [(10, 10 + 5 * number), (20, 10 + 5 * number)])
        built = self.build(place)
        self.assertEqual([built.decided(f"f{number}")["style"] for number in range(len(cases))], list(cases.values()))
        self.assertIn("pz:fence=nonesuch", built.notes)

    def test_a_style_from_a_mod_is_required_only_if_it_is_used(self):
        rules = STYLES + 'map:style "fence" "test" { mod = "Palings" }\nmap:style "fence" "idle" { like = "test", mod = "Idle" }'
        built = self.build(Place().line("a", fence(), [(10, 10), (20, 10)]), rules)
        self.assertIn("\nrequire=Palings\n", (built.mod / "42" / "mod.info").read_text())


class Gates(Case):
    def test_a_users_gate_follows_the_line_is_mirrored_to_the_left_and_can_stand_open(self):
        gates = [{"at": 2, "style": "triple"}, {"at": 6, "style": "triple", "opens": "left"}, {"at": 10, "style": "triple", "open": True}]
        built = self.build(Place().line("east", fence(gates=gates, posts=0), [(10, 10), (24, 10)])
                           .line("west", fence(gates=gates[:1], posts=0), [(24, 20), (10, 20)]), STYLES)
        self.assertEqual(row(built, 10, 11, 24, "g_"), ["", "g_3", "g_4", "g_5", "", "g_5", "g_4", "g_3", "", "g_9", "g_10", "g_11", ""])
        self.assertEqual(row(built, 20, 19, 22), ["f_7 g_5", "f_7 g_4", "f_7 g_3"])
        self.assertEqual(built.map.flags(12, 10), 0)

    def test_the_games_double_gate_keeps_its_order_and_stays_closed(self):
        gates = [{"at": 3, "width": 4, "opens": "left", "open": True}]
        built = self.build(Place().line("a", fence("vanilla-planks", gates=gates), [(10, 10), (20, 10)])
                           .line("b", fence("vanilla-planks", gates=gates), [(20, 20), (10, 20)]))
        for y in (10, 20):
            self.assertEqual(row(built, y, 13, 17, GATES), [f"{GATES}{index}" for index in (98, 99, 106, 107)])

    def test_a_gate_point_gets_its_fences_wicket_and_one_off_any_fence_is_evidence(self):
        built = self.build(Place().line("fence", fence("vanilla-wire"), [(10, 10), (20, 10)])
                           .point("on", "barrier=gate", (14.5, 10)).point("off", "barrier=gate", (14.5, 30)))
        self.assertEqual(pieces(built, 14, 10), [f"{GATES}17"])
        self.assertEqual(built.ledger("on"), ("gate", "placed-section", None))
        self.assertEqual(built.ledger("off"), ("gate", "evidence", "skipped: it lies on no fence"))

    def test_a_gate_on_a_shared_boundary_opens_both_fences(self):
        built = self.build(Place().area("a", fence("vanilla-wire"), box(10, 10, 10, 10))
                           .area("b", fence("vanilla-picket"), box(20, 10, 20, 10)).point("gate", "barrier=gate", (20, 15.5)))
        [gate] = pieces(built, 20, 15)
        self.assertTrue(gate.startswith(GATES))

    def test_a_gate_across_a_drive_is_wide_and_the_fence_stays_closed_beside_it(self):
        built = self.build(Place().line("fence", fence("vanilla-picket"), [(10, 50), (40, 50)]).point("gate", "barrier=gate", (25, 50))
                           .line("drive", "highway=service width=6", [(25, 20), (25, 80)]))
        self.assertEqual([name.startswith(GATES) for name in row(built, 50, 21, 29)], [False] * 2 + [True] * 4 + [False] * 2)
        self.assertTrue(all(row(built, 50, 10, 40)))

    def test_gates_that_cannot_be_used_are_noted_and_the_fence_is_built(self):
        place = Place().line("a", {**fence("vanilla-picket"), "pz:gates": "[{oops"}, [(10, 10), (20, 10)])
        place.line("b", fence("vanilla-picket", gates=[{"at": 50}, {"at": 2, "style": "nonesuch"}]), [(10, 20), (20, 20)])
        built = self.build(place)
        for note in ("pz:gates=[{oops", "the gate at 50 m is left out", 'no gate style "nonesuch"'):
            self.assertIn(note, built.notes)
        self.assertEqual(pieces(built, 12, 20), [f"{GATES}9"])

    def test_the_contracts_survey_line_has_both_gates_under_pilnas_rules(self):
        gates = [{"at": 6, "width": 3, "style": "pilna_gate_maroon", "opens": "right"},
                 {"at": 10, "width": 1, "style": "vanilla_wicket_wood", "opens": "right"}]
        place = Place().add("cad-1-street", fence("pilna_sheet_maroon", posts=0, gates=gates), "LineString",
                            [[45.9187, 55.5532], [45.9192, 55.5533]])
        self.write("survey.geojson", place.geojson())
        rules = (ROOT / "rules" / "pilna.lua").read_text().replace("seed = 42,", "skip_empty_sections = true, section_size = 256,")
        built = self.compile(self.write("pilna.lua", rules).name, "--source", "survey.geojson", "--strict", "--straighten=0")
        ox, oy = built.map.origin
        found = [(x, y, name) for x in range(54040, 54076) for y in range(54302, 54328) if ((x - ox) // 256, (y - oy) // 256) in built.map.cells
                 for name in pieces(built, x - ox, y - oy, GATES)]
        self.assertEqual([name for _, _, name in found], [f"{GATES}25"] * 3 + [f"{GATES}13"])
        start, step = (54043.858, 54323.431), (0.860, -0.510)
        for (x, y, _), metres in ((found[0], 6), (found[3], 10)):
            self.assertLess(abs(x - start[0] - metres * step[0]) + abs(y - start[1] - metres * step[1]), 2)


class Seams(Case):
    def walk(self, built, start):
        """Follows a fence from a vertex to its end, as (piece, whether a post follows) for each edge."""
        def edges_at(x, y):
            for owner, north, end in (((x, y), True, (x + 1, y)), ((x - 1, y), True, (x - 1, y)),
                                      ((x, y), False, (x, y + 1)), ((x, y - 1), False, (x, y - 1))):
                names = {"f_1": "plain", "f_5": "alt", "f_7": "gate"} if north else {"f_0": "plain", "f_4": "alt", "f_6": "gate"}
                yield from ((end, {**names, "f_2": "plain"}[name]) for name in built.map.tiles(*owner) if name in names or name == "f_2")
        steps, here, before = [], start, None
        while onward := [(end, piece) for end, piece in edges_at(*here) if end != before]:
            self.assertEqual(len(onward), 1, f"the fence forks at {here}")
            before, here = here, onward[0][0]
            steps.append((onward[0][1], "f_3" in built.map.tiles(*here)))
        return steps, here

    def test_lines_in_any_direction_keep_their_phase_over_seams_whatever_the_section_size(self):
        dice, place, lines = random.Random(4), Place(1280, 512), []
        # Each line crosses a seam in a lane of its own, so that none meets another.
        middles = [(256 * column, 30 + 56 * lane) for column in (1, 2, 3, 4) for lane in (0, 1, 2, 6, 7, 8)]
        for number, (x, y) in enumerate(middles + [(256 * column, 256) for column in (1, 2, 3, 4)]):
            dx, dy = dice.choice([-1, 1]) * dice.randint(12, 24), dice.randint(-24, 24)
            lines.append(((x - dx, y - dy), (x + dx, y + dy)))
            gates = [{"at": (dx * dx + dy * dy) ** 0.5 - 1, "style": "triple"}]
            place.line(f"f{number}", fence(posts=4, gates=gates), lines[-1])
        small, large = (self.build(place, STYLES, section_size=size) for size in (256, 1024))
        self.assertEqual(digests(small.mod, "*.lotpack"), digests(large.mod, "*.lotpack"))
        self.assertEqual(small.report["ledger"]["fence"]["placed-world"], len(lines))
        for start, end in lines:
            steps, reached = self.walk(small, start)
            self.assertEqual((reached, len(steps)), (end, abs(end[0] - start[0]) + abs(end[1] - start[1])))
            self.assertEqual("".join("g" if piece == "gate" else "-" for piece, _ in steps).strip("-"), "ggg")
            for number, (piece, post) in enumerate(steps, 1):
                if piece != "gate":
                    self.assertEqual(piece == "alt", number % 3 == 0)
                    self.assertTrue(post or number % 4)


class SheetFences(Case):
    def test_a_rule_file_can_name_one_after_the_russian_preset(self):
        built = self.build(Place().line("f", "barrier=fence", [(10, 10), (20, 10)]),
                           'map:use "rural-ru"\nmap:fence "barrier=fence" { style = "pilna_sheet_maroon" }', "--strict")
        self.assertEqual(built.report["fences"]["edges"]["placed"], 10)


@needs_shared
class AgainstTheGame(Case):
    def test_the_built_in_styles_and_their_wickets_have_the_games_tiles(self):
        reference = json.loads((SHARED / "reference/tiles/fences.json").read_text())
        wickets, place = {wicket["id"]: wicket for wicket in reference["wickets"]}, Place()
        for number, style in enumerate(reference["styles"]):
            place.area(f"f{number}", fence(style["id"], gates=[{"at": 4}]), box(10, 10 + 12 * number, 8, 8))
        built = self.build(place)
        for number, style in enumerate(reference["styles"]):
            found = {name for x in range(10, 19) for y in range(9) for name in pieces(built, x, 10 + 12 * number + y)}
            wanted = {style[key] for key in ("W", "N", "WAlt", "NAlt", "NW", "Post") if key in style}
            self.assertEqual(found, wanted | set(wickets[style.get("wicket", "vanilla-wicket")]["ClosedN"]), style["id"])

    def test_nearly_all_of_berlins_garden_fences_and_their_gates_are_placed(self):
        built = self.compile(ROOT / "rules/default.lua", "--source", SHARED / "data/places/berlin-gardens.osm.pbf", "--strict")
        for kind, tagged in (("fence", '"barrier":"fence"'), ("gate", '"barrier":"gate"')):
            [(placed, total)] = built.query(
                "SELECT total(outcome != 'evidence'), count(*) FROM ledger JOIN features USING (source_id) WHERE kind = ? "
                "AND instr(tags, ?) AND ifnull(reason, '') NOT IN ('skipped: it lies on no fence', 'skipped: it lies outside the bounds')",
                kind, tagged)
            self.assertGreater(total, 100)
            self.assertGreaterEqual(placed / total, 0.95, kind)
