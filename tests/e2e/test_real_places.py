"""Real OpenStreetMap data, which is not in the repository. These tests skip without it."""

import csv
from collections import defaultdict

from cells import NORTH_BLOCKED, WATER, WEST_BLOCKED, squares
from support import ROOT, SHARED, THOROUGH, Case, digests, needs_shared, thorough

PLACES, CASES = SHARED / "data" / "places", SHARED / "data" / "cases"
DEFAULT_RULES = ROOT / "rules" / "default.lua"


@needs_shared
class Pilna(Case):
    ARGUMENTS = [ROOT / "rules" / "pilna.lua", "--source", PLACES / "pilna.overpass.json", "--strict"]

    @classmethod
    def setUpClass(cls):
        cls.built = cls.workspace().compile(*cls.ARGUMENTS, "--jobs=2")

    def test_every_feature_is_in_the_ledger_once(self):
        counts = "SELECT count(*), count(DISTINCT source_id) FROM ledger WHERE source_id NOT LIKE 'geo-gen-%'"
        self.assertEqual(self.built.query(counts), [(2378, 2378)])

    def test_nearly_every_building_is_placed(self):
        buildings = self.built.report["ledger"]["building"]
        self.assertEqual(buildings["total"], 1789)
        self.assertGreaterEqual(buildings["placed-section"] + buildings["placed-world"], 1750)

    def test_it_is_not_called_invented(self):
        self.assertNotIn("INVENTED", self.built.notes)
        self.assertIn("OpenStreetMap contributors", (self.built.mod / "CREDITS.txt").read_text())

    def test_its_418_cells_pass_the_independent_checker(self):
        self.assertEqual(len(list(self.built.map_folder.glob("*.lotpack"))), 418)
        self.assert_checker_passes("check_mod.py", self.built, *([] if THOROUGH else ["--cells=20"]))

    @thorough
    def test_one_job_and_small_sections_give_the_same_mod(self):
        other = self.compile(*self.ARGUMENTS, "--jobs=1", "--section-size=256")
        self.assertEqual(digests(other.mod), digests(self.built.mod))

    @thorough
    def test_its_sections_assemble_into_the_same_bytes(self):
        for section in self.pzc("sections", *self.ARGUMENTS, "--out=parts").stdout.split():
            self.pzc("parts/world.gpkg", "--section", section)
        self.pzc("assemble", "parts/world.gpkg", "--out=joined")
        self.assertEqual(digests(self.folder / "joined"), digests(self.built.out))

    @thorough
    def test_one_new_roof_rewrites_at_most_four_cells(self):
        [(house,)] = self.built.query("SELECT min(source_id) FROM decisions WHERE field = 'kind' AND value = 'house'")
        rules = self.write("pilna.lua", self.ARGUMENTS[0].read_text("utf-8"))
        self.compile(rules, *self.ARGUMENTS[1:], out="out")
        rules.write_text(rules.read_text("utf-8") + f'map:feature "{house}" {{ roof = "green" }}\n', "utf-8")
        rebuilt = self.compile(rules, *self.ARGUMENTS[1:], out="out")
        self.assertRegex(rebuilt.stdout, "reused +41[4-7] cells and \\d+ floor plans")
        self.assertEqual(digests(rebuilt.out), digests(self.compile(rules, *self.ARGUMENTS[1:]).out))
        last_line = rules.read_text("utf-8").count("\n")
        self.assertRegex(self.pzc("explain", "out/world.gpkg", house).stdout, rf"roof +green +\S*pilna.lua:{last_line}\n")


def table(path):
    with open(path, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def bounds_of(name):
    [place] = [row for row in table(PLACES / "places.tsv") if row["file"] == name]
    return "--bounds={west},{south},{east},{north}".format(**place)


@needs_shared
class OneBlock(Case):
    def built_from(self, *names):
        sources = [f"--source={PLACES / 'forms' / name}" for name in names]
        return self.compile(DEFAULT_RULES, "--strict", "--rotation=42.5", bounds_of("forms/block.osm.pbf"), *sources)

    def landmarks(self, built):
        return built.query("SELECT source_id, role, x0, y0, x1, y1 FROM objects JOIN object_boxes USING (fid)"
                           " WHERE role IN ('building', 'fence', 'gate') AND source_id LIKE 'geo-osm-%' ORDER BY 1, 2")

    def test_every_form_gives_the_same_buildings_fences_and_gates(self):
        wanted = self.landmarks(self.built_from("block.osm"))
        self.assertEqual({row[1] for row in wanted}, {"building", "fence", "gate"})
        names = sorted(path.name for path in (PLACES / "forms").glob("block*"))
        layers = [name for name in names if "-ogr-" in name]
        for form in [layers, *([name] for name in names if name not in [*layers, "block.osm", "block-josm.osm"])]:
            with self.subTest(form):
                self.assertEqual(self.landmarks(self.built_from(*form)), wanted)
        edited = self.landmarks(self.built_from("block-josm.osm"))
        self.assertCountEqual([row[1] for row in edited], [row[1] for row in wanted])
        self.assertLessEqual({row[:2] for row in edited if "--" not in row[0]}, {row[:2] for row in wanted})


@needs_shared
class Copenhagen(Case):
    def test_the_harbour_is_water_between_dry_quays(self):
        built = self.compile(DEFAULT_RULES, "--strict", "--source", PLACES / "copenhagen.osm.pbf",
                             "--bounds=12.570,55.664,12.582,55.670", "--rotation=0")
        self.assertEqual([bool(built.map.flags(*at) & WATER) for at in ((20, 20), (380, 150), (740, 650))], [False, True, False])
        self.assert_checker_passes("check_mod.py", built, "--cells=2")


@needs_shared
class HardCases(Case):
    BUILDINGS = {
        "coast-island.osm": 2, "coast-broken.osm": 3, "lake-missing-member.osm": 2, "missing-nodes.osm": 1,
        "larger-than-map.osm": 1, "underground.geojson": 1, "odd-levels.geojson": 13, "not-buildings.osm": 2,
        "courtyard.osm": 2, "closed-ways.geojson": 1, "geojson-quirks.geojson": 5, "south-west.geojson": 2,
    }

    @classmethod
    def setUpClass(cls):
        cls.probes, workspace = defaultdict(list), cls.workspace()
        for probe in table(CASES / "probes.tsv"):
            cls.probes[probe["file"]].append((int(probe["x"]), int(probe["y"]), probe["expect"]))
        cls.built = {name: workspace.compile(*cls.arguments(name)) for name in cls.probes}

    @staticmethod
    def arguments(name):
        bounds = {"south-west.geojson": "-58.403,-34.6023,-58.4002,-34.6",
                  "antimeridian.geojson": "179.9988,-16.8023,-179.9988,-16.8"}.get(name, "45.91,55.55,45.914,55.5523")
        return DEFAULT_RULES, "--strict", "--source", CASES / name, "--rotation=0", f"--bounds={bounds}"

    def test_each_probed_square_holds_what_it_should(self):
        for name, wanted in self.probes.items():
            cells = self.built[name].map
            for x, y, expected in wanted:
                floor = cells.floor(x, y)
                found = {
                    "water" if floor.startswith("blends_natural_02") else "dry",
                    "not-road" if floor.startswith("blends_natural") else "road",
                    "building" if cells.room_at(x, y) else "not-building",
                }
                with self.subTest(name, x=x, y=y):
                    self.assertIn(expected, found)

    def test_each_has_its_number_of_buildings(self):
        self.assertEqual({name: len(self.built[name].map.buildings) for name in self.BUILDINGS}, self.BUILDINGS)

    def test_an_underground_car_park_makes_no_stalls(self):
        stalls = "SELECT source_id FROM zones WHERE type = 'ParkingStall' AND source_id NOT LIKE 'geo-gen-%'"
        self.assertEqual(self.built["underground.geojson"].query(stalls), [])

    def test_closed_fences_are_hollow_and_the_gate_is_in_the_south(self):
        built = self.built["closed-ways.geojson"]
        boxes = "SELECT x0 - 25600, y0 - 25600, x1 - x0, y1 - y0 FROM objects JOIN object_boxes USING (fid) WHERE role = ?"
        fences, [gate] = built.query(boxes, "fence"), built.query(boxes, "gate")
        self.assertEqual(len(fences), 2)
        self.assertTrue(any(x < gate[0] < x + width and gate[1] >= y + height - 2 for x, y, width, height in fences))
        for x, y, width, height in fences:
            flags = [built.map.flags(*at) for at in squares(x, y, width, height)]
            self.assertAlmostEqual(sum(bool(each & NORTH_BLOCKED) for each in flags), 2 * 40, delta=3)
            self.assertAlmostEqual(sum(bool(each & WEST_BLOCKED) for each in flags), 2 * 30, delta=2)

    def test_what_cannot_be_built_is_refused_by_cause(self):
        for name, cause in {"overpass-timeout.json": "runtime error", "overpass-timeout.osm": "runtime error",
                            "swapped-axes.geojson": "swapped", "antimeridian.geojson": "antimeridian"}.items():
            with self.subTest(name):
                self.assertIn(cause, self.pzc(*self.arguments(name), status=1).stderr)
                self.assertFalse((self.folder / "out").exists())
