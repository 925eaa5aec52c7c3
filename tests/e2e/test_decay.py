"""Wear, from new to ten years on."""

from cells import squares
from places import Place, box
from support import Case, digests
from test_streets import named, zones

GRIME, RUIN = ("overlay_grime", "blends_streetoverlays"), ("f_wallvines", "e_newgrass", "brokenglass", "carpentry_01_12", "carpentry_01_13", "walls_burnt")


def street_of_houses():
    place = Place().line("road", "highway=primary sidewalk=both", [(0, 128), (256, 128)])
    for number in range(72):
        place.area(f"h{number}", "building=house", box(4 + number % 12 * 21, (10, 45, 80, 150, 185, 220)[number // 12], 10, 8))
    return place


def kinds_in(built, *area):
    return {prefix for prefix in GRIME + RUIN if named(built, prefix, *area or (0, 0, 256, 256))}


class Decay(Case):
    @classmethod
    def setUpClass(cls):
        cls.home, cls.place = cls.workspace(), street_of_houses()
        cls.new, cls.usual, cls.ruined = (cls.home.build(cls.place, decay=decay) for decay in (0, 0.2, 1))

    def test_it_runs_from_new_through_grime_to_ruin(self):
        self.assertEqual([kinds_in(built) for built in (self.new, self.usual, self.ruined)], [set(), set(GRIME), set(GRIME + RUIN)])
        indoors = [at for room in self.usual.map.rooms if room.level == 0 for at in room.squares]
        self.assertTrue(0.15 < sum(self.usual.map.has(*at, "overlay_grime") for at in indoors) / len(indoors) < 0.45)

    def test_it_moves_nothing_and_stores_nothing(self):
        stored = "SELECT source_id, role, length(body) FROM objects ORDER BY fid"
        self.assertEqual(self.ruined.query(stored), self.new.query(stored))

    def test_a_burnt_house_is_burnt_all_through_and_empty(self):
        burnt = [building for building in self.ruined.map.buildings if self.ruined.map.has(*building.box()[:2], "walls_burnt")]
        self.assertTrue(0 < len(burnt) < 15)
        for x, y in burnt[0].squares():
            self.assertTrue(all("burnt" in name or "stairs" in name for name in self.ruined.map.tiles(x, y)))

    def test_wrecks_and_jams_stand_on_the_road(self):
        built = self.build(self.place, 'map:style "wear" "wrecks" { share = 0.5 }\nmap:style "wear" "jams" { share = 1 }', decay=1)
        self.assertEqual({name for name, *_ in zones(built, "Vehicle")}, {"normalburnt", "trafficjame"})
        for _, *rectangle, _ in zones(built, "Vehicle"):
            self.assertTrue(all(built.map.floor(*at).startswith("blends_street") for at in squares(*rectangle)))
        self.assertEqual(zones(self.usual, "Vehicle"), [])

    def test_a_feature_or_a_zone_has_its_own(self):
        place = street_of_houses().area("east", "landuse=residential", box(128, 0, 128, 256))
        built = self.build(place, 'map:zone "landuse" { decay = 1 }\nmap:feature "h11" { decay = 0 }\nmap:feature "h0" { decay = 0.3 }')
        self.assertEqual([kinds_in(built, 20, 0, 100, 256), kinds_in(built, 235, 10, 11, 9)], [set(), set()])
        self.assertLessEqual({"f_wallvines", "e_newgrass"}, kinds_in(built, 130, 0, 126, 256))
        self.assertIn("overlay_grime", kinds_in(built, 4, 10, 11, 9))

    def test_the_option_overrides_the_setting_and_a_rebuild_notices(self):
        rule_file = self.describe(self.place, decay=0).name
        self.compile(rule_file, out="same")
        again = self.compile(rule_file, "--decay=1", out="same")
        self.assertEqual(digests(again.map_folder, "*.lotpack"), digests(self.ruined.map_folder, "*.lotpack"))
        self.assertRegex(self.refusal(self.place, decay=10), "map.lua:1: .*decay.* 0 to 1")
