"""Bridges that rise over roads and railways, walked in the exported cells."""

from cells import squares
from places import Place, box, turned
from support import Case, needs_shared

STEPS = {"N": (0, -1), "S": (0, 1), "W": (-1, 0), "E": (1, 0)}
RAMP, STOREY, MIDDLE = "ramps_01_", 20, (128, 128)


def crossing(degrees=0, above="highway=tertiary", below="highway=primary sidewalk=both"):
    """A way from west to east in three parts, of which the middle is a bridge, turned about that."""
    place = Place().line("below", below, turned([(128, 20), (128, 236)], degrees, MIDDLE))
    for name, tags, ends in (("west", "", (30, 112)), ("bridge", " bridge=yes layer=1", (112, 144)), ("east", "", (144, 226))):
        place.line(name, above + tags, turned([(x, 128) for x in ends], degrees, MIDDLE))
    return place


def height_at(world, x, y, level):
    """Of the paving on a square, in twentieths of a storey; None if there is none."""
    floor = (world.tiles(x, y, level) or [""])[0]
    if floor.startswith(RAMP):
        return STOREY * level + int(floor.removeprefix(RAMP)) % 24 + 0.5
    return STOREY * level if floor.startswith("blends_street") else None


def drive(world, start):
    """The places (x, y, level) of the middle of a car, three squares each way, that keeps to paving and climbs no step."""
    def place_near(x, y, height, slack):
        return next(((x, y, level) for level in (0, 1) if (own := height_at(world, x, y, level)) is not None
                     and abs(own - height) <= slack), None)

    def is_clear(x, y, level, dx, dy):
        edges = (("fencing_01_1", "fencing_01_3") if dy > -1 else ()) + (("fencing_01_2", "fencing_01_3") if dx > -1 else ())
        return not any(name in edges or name.startswith("industry_01") for name in world.tiles(x, y, level))

    reached, todo = set(), [(*start, 0)]
    while todo:
        x, y, level = place = todo.pop()
        height = height_at(world, *place)
        body = [(place_near(x + dx, y + dy, height, 1), dx, dy) for dx, dy in squares(-1, -1, 3, 3)]
        if place not in reached and all(part and is_clear(*part, dx, dy) for part, dx, dy in body):
            reached.add(place)
            todo += [part for part, dx, dy in body if abs(dx) + abs(dy) == 1]
    return reached


def spot(x, y, degrees=0):
    return tuple(map(int, turned([(x, y)], degrees, MIDDLE)[0]))


class Ramps(Case):
    def test_a_car_drives_up_over_the_road_and_down_while_another_passes_beneath(self):
        for degrees in (0, 90, 8, 26.565, 45, 117):
            with self.subTest(degrees):
                world = self.build(crossing(degrees)).map
                over, under = drive(world, spot(40, 128, degrees)), drive(world, spot(128, 30, degrees))
                self.assertLessEqual({(*MIDDLE, 1), (*spot(216, 128, degrees), 0)}, over)
                self.assertLessEqual({(*MIDDLE, 0), (*spot(128, 226, degrees), 0)}, under)
                self.assertFalse(over & under)

    def test_each_ramp_rises_towards_the_deck_and_is_its_squares_only_tile(self):
        world = self.build(crossing()).map
        row = [world.tiles(x, 128) for x in range(256) if world.has(x, 128, RAMP)]
        self.assertEqual(row, [(f"{RAMP}{72 + step}",) for step in range(20)] + [(f"{RAMP}{67 - step}",) for step in range(20)])

    def test_the_deck_is_railed_and_its_piers_keep_off_the_road_and_its_pavements(self):
        world = self.build(crossing()).map
        deck = {at for at in squares(90, 115, 80, 26) if height_at(world, *at, 1)}
        rows = [y for _, y in deck]
        for x in {x for x, _ in deck}:
            self.assertTrue(world.has(x, min(rows), "fencing_01_1", 1) and world.has(x, max(rows) + 1, "fencing_01_1", 1))
        piers = [at for at in squares(90, 115, 80, 26) if world.has(*at, "industry_01")]
        self.assertTrue(len(piers) >= 4 and deck.issuperset(piers))
        self.assertTrue(all(world.floor(*at).startswith("blends_natural") for at in piers))

    @needs_shared
    def test_the_checker_finds_no_fault(self):
        self.assert_checker_passes("check_mod.py", self.build(crossing(20, below="railway=rail").area("home", "building=house", box(20, 20, 10, 8))))

    def test_a_railway_bridge_carries_its_track(self):
        world = self.build(crossing(above="railway=rail")).map
        self.assertTrue(world.has(*MIDDLE, "industry_railroad", 1))
        self.assertFalse(world.has(*MIDDLE, "industry_railroad"))

    def test_a_junction_too_near_leaves_a_level_crossing_and_the_ledger_says_so(self):
        built = self.build(crossing().line("near", "highway=residential", [(148, 128), (148, 200)]))
        self.assertIn((*MIDDLE, 0), drive(built.map, (40, 128)))
        self.assertEqual([name for name in built.map.tile_names if name.startswith(RAMP)], [])
        self.assertRegex(built.ledger("bridge")[2], "over geo-below.*no room for a ramp.*level crossing")

    def test_over_water_or_without_a_ramp_style_it_stays_level(self):
        river = crossing(below="waterway=river")
        for built in (self.build(river), self.build(crossing(), 'map:road "bridge" { ramp = false }')):
            self.assertIn((216, 128, 0), drive(built.map, (40, 128)))
            self.assertEqual(built.map.tiles(*MIDDLE, 1), ())
            self.assertIsNone(built.ledger("bridge")[2])

    def test_the_two_halves_of_a_motorway_rise_together(self):
        place = crossing(above="highway=motorway oneway=yes")
        for name, tags, ends in (("w2", "", (30, 106)), ("b2", " bridge=yes", (106, 150)), ("e2", "", (150, 226))):
            place.line(name, "highway=motorway oneway=yes" + tags, [(x, 137) for x in reversed(ends)])
        world = self.build(place).map
        for x in range(70, 190):
            heights = {height_at(world, x, y, 1) or height_at(world, x, y, 0) for y in (126, 128, 130, 135, 137, 139)}
            self.assertEqual(len(heights), 1, (x, heights))
        self.assertLessEqual({(128, 128, 1), (128, 137, 1), (216, 137, 0)}, drive(world, (40, 128)))

    def test_nothing_that_is_generated_stands_on_a_ramp(self):
        built = self.build(crossing().area("house", "building=house", box(92, 106, 10, 8)), 'map:use "rural-ru"')
        self.assertIn((216, 128, 0), drive(built.map, (40, 128)))
        self.assertEqual({len(built.map.tiles(*at)) for at in squares(80, 120, 100, 16) if built.map.has(*at, RAMP)}, {1})


class Footbridges(Case):
    def test_stairs_lead_up_to_each_end_and_no_railing_bars_them(self):
        for degrees in (0, 90, 30):
            with self.subTest(degrees):
                world = self.build(crossing(degrees, above="highway=footway")).map
                tops = [(at, name) for at in squares(90, 90, 76, 76) for name in world.tiles(*at)
                        if name in ("fixtures_stairs_01_2", "fixtures_stairs_01_10")]
                self.assertEqual(len({turned([at], -degrees, MIDDLE)[0][0] > 128 for at, _ in tops}), 2)
                for (x, y), name in tops:
                    dx, dy = STEPS["W" if name.endswith("_2") else "N"]
                    self.assertTrue(world.has(x + dx, y + dy, "floors_exterior", 1))
                    self.assertFalse(world.has(x, y, ("fencing_01_2" if dx else "fencing_01_1", "fencing_01_3"), 1))
                    self.assertTrue(all(not world.has(x - dx * i, y - dy * i, "floors", 1) for i in range(3)))
                    self.assertTrue(world.floor(x - 3 * dx, y - 3 * dy).startswith("floors_exterior"))
                self.assertTrue(world.has(*MIDDLE, "floors_exterior", 1))
