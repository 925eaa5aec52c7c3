"""The world file: sections, ownership, identities, the ledger and the seam check."""

import hashlib
import json
import os
import shutil
import struct
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from cells import squares
from places import Place, box, hamlet
from support import Case, digests


def identity(text):
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def crossroads():
    """Four cells, with something in one of them, something on each seam, and something on all four."""
    place = Place(512, 512)
    place.area("inside", "building=house", box(40, 40, 10, 8))
    place.area("astride", "building=house", box(250, 100, 12, 8))
    place.area("cornered", "building=house", box(251, 251, 10, 10))
    place.line("road", "highway=residential", [(20, 70), (300, 130), (480, 490)])
    place.area("wood", "landuse=forest", box(150, 200, 80, 200))
    return place.point("marker", "survey:point=yes", (10, 10))


class Sections(Case):
    def sections(self, built):
        return built.query("SELECT world_x - 100, world_y - 100, width, height FROM sections ORDER BY 2, 1")

    def test_their_size_changes_no_file_of_the_mod(self):
        mixed = {"sections": [{"x": 101, "y": 100, "width": 256, "height": 512}], "section_size": 256}
        builds = [self.build(crossroads(), **settings) for settings in ({"section_size": 256}, {}, mixed)]
        self.assertEqual([built.report["sections"] for built in builds], [4, 1, 3])
        for built in builds[1:]:
            self.assertEqual(digests(built.mod), digests(builds[0].mod))

    def test_mixed_sizes_cover_every_cell_once(self):
        place = Place(768, 768).area("house", "building=house", box(300, 300, 10, 8))
        built = self.build(place, "", "--section-size", 512, sections=[{"x": 101, "y": 101, "size": 256}])
        self.assertIn((1, 1, 256, 256), self.sections(built))
        covered = [cell for x, y, w, h in self.sections(built) for cell in squares(x, y, w // 256, h // 256)]
        self.assertCountEqual(covered, squares(0, 0, 3, 3))

    def test_sections_that_overlap_or_miss_the_map_are_refused(self):
        overlapping = [{"x": 100, "y": 100, "size": 512}, {"x": 101, "y": 101, "size": 256}]
        self.assertRegex(self.refusal(crossroads(), sections=overlapping), "^map.lua:1: .*101,101 overlaps")
        self.assertRegex(self.refusal(crossroads(), sections=[{"x": 0, "y": 0}]), "^map.lua:1: .*off the map")

    def test_empty_ones_can_be_left_out(self):
        place = Place(512, 512).line("lane", "highway=service", [(100, 200), (100, 400), (400, 400)])
        whole, sparse = (self.build(place, section_size=256, skip_empty_sections=skip) for skip in (False, True))
        self.assertEqual(set(sparse.map.cells), {(0, 0), (0, 1), (1, 1)})
        self.assertLess(digests(sparse.mod, "*.lotpack").items(), digests(whole.mod, "*.lotpack").items())

    def test_a_section_is_kept_for_a_wall_that_stands_in_it(self):
        place = Place(512, 256).area("house", "building=house", box(246, 40, 10, 8))
        built = self.build(place, section_size=256, skip_empty_sections=True)
        self.assertEqual(set(built.map.cells), {(0, 0), (1, 0)})


class Ledger(Case):
    @classmethod
    def setUpClass(cls):
        cls.place = crossroads()
        cls.built = cls.workspace().build(cls.place, section_size=256)

    def test_every_feature_has_one_outcome(self):
        outcomes = {feature["id"]: self.built.ledger(feature["id"])[1] for feature in self.place.features}
        self.assertEqual(outcomes, {
            "inside": "placed-section", "astride": "placed-world", "cornered": "placed-world",
            "road": "placed-world", "wood": "placed-world", "marker": "evidence",
        })
        self.assertRegex(self.built.ledger("marker")[2], r"^skipped: \w")

    def test_the_report_counts_them_by_kind(self):
        ledger = self.built.report["ledger"]
        self.assertEqual(ledger["building"], {
            "total": 3, "placed-section": 1, "placed-world": 2, "evidence": 0, "lost": 0, "duplicated": 0})
        self.assertEqual(sum(kind["total"] for kind in ledger.values()), 6)
        self.assertEqual((ledger["fence"]["total"], ledger["gate"]["total"]), (0, 0))

    def test_identities_are_those_of_the_contract(self):
        rows = self.built.query("SELECT id, section_id FROM objects WHERE source_id = 'geo-inside'")
        self.assertIn((identity("geo-inside|building"), identity("Test|100,100")), rows)

    def test_a_section_knows_its_longitudes_and_latitudes(self):
        section = identity("Test|100,100")
        [bounds] = self.built.query("SELECT west, north, east, south FROM sections WHERE id = ?", section)
        for stored, wanted in zip(bounds, self.place.degrees(0, 0) + self.place.degrees(256, 256)):
            self.assertAlmostEqual(stored, wanted, places=9)


class SeamCheck(Case):
    def test_an_id_given_twice_is_counted_and_fails_only_under_strict(self):
        self.describe(hamlet().area("a", "building=house", box(150, 80, 10, 8)))
        self.assertEqual(self.compile("map.lua").report["ledger"]["building"]["duplicated"], 1)
        message = self.pzc("map.lua", "--strict", status=1).stderr
        self.assertIn("geo-a is duplicated", message)
        self.assertIn("0 features lost and 1 duplicated", message)

    def test_an_exact_repeat_is_one_feature(self):
        place = hamlet()
        place.features.append(place.features[-1])
        self.assertEqual(self.build(place).report["ledger"]["building"]["total"], 3)

    def message_when_the_source_becomes(self, changed):
        """Swaps the source after pzc has read it, while a rule is held up printing to a full pipe."""
        self.describe(hamlet(), 'map:feature "a" (function() print(("."):rep(1 << 21)) end)')
        reading, writing = os.pipe()
        with ThreadPoolExecutor() as pool, open(reading, encoding="utf-8") as stderr:
            running = pool.submit(self.pzc, "map.lua", "--strict", status=1, stderr=writing)
            running.add_done_callback(lambda _: os.close(writing))
            stderr.read(1)
            self.write("place.geojson", changed.geojson())
            message = stderr.read().lstrip(".")
        running.result()
        return message

    def test_a_feature_that_the_world_lacks_is_lost(self):
        message = self.message_when_the_source_becomes(hamlet().area("d", "building=house", box(150, 80, 10, 8)))
        self.assertIn("geo-d is lost: the ledger has no outcome", message)

    def test_a_feature_that_differs_from_its_source_is_lost(self):
        place = hamlet()
        place.features[1]["geometry"]["coordinates"][0][2][0] += 1e-9
        place.features[2]["properties"]["name"] = "Changed"
        self.assertIn("2 features lost", self.message_when_the_source_becomes(place))

    def test_a_feature_that_no_source_has_is_a_stray(self):
        place = hamlet()
        del place.features[-1]
        message = self.message_when_the_source_becomes(place)
        self.assertIn("geo-c is duplicated: it is stored, but is in no source", message)


class GeoPackage(Case):
    @classmethod
    def setUpClass(cls):
        cls.place = hamlet().point("tree", {"natural": "tree", "name": 'Дуб "1"\n'}, (5.123, 6.789))
        cls.place.area("lake", "natural=water", box(20, 150, 60, 60), box(40, 170, 10, 10))
        cls.place.areas("woods", "natural=wood", box(100, 150, 20, 20), box(140, 150, 20, 20))
        cls.built = cls.workspace().build(cls.place)

    def test_it_has_what_the_standard_requires(self):
        query = self.built.query
        self.assertEqual(query("PRAGMA application_id"), [(int.from_bytes(b"GPKG", "big"),)])
        self.assertEqual(query("PRAGMA integrity_check") + query("PRAGMA foreign_key_check"), [("ok",)])
        self.assertEqual(query("SELECT srs_id FROM gpkg_spatial_ref_sys ORDER BY 1"), [(-1,), (0,), (4326,)])
        for (table,) in query("SELECT table_name FROM gpkg_contents"):
            self.assertEqual(query("SELECT type FROM pragma_table_info(?) WHERE pk", table), [("INTEGER",)])

    def test_coordinates_and_tags_are_stored_unchanged(self):
        [(geometry, tags)] = self.built.query("SELECT geom, tags FROM features WHERE source_id = 'geo-tree'")
        header, point = (b"GP", 0, 1, 4326), (1, 1, *self.place.degrees(5.123, 6.789))
        self.assertEqual(struct.unpack("<2sBBi BI2d", geometry), header + point)
        self.assertEqual(json.loads(tags), {"natural": "tree", "name": 'Дуб "1"\n'})

    @unittest.skipUnless(shutil.which("ogr2ogr"), "GDAL is not installed")
    def test_gdal_reads_back_every_geometry(self):
        command = ["ogr2ogr", "-f", "GeoJSON", "-lco", "COORDINATE_PRECISION=9", "/vsistdout/"]
        result = subprocess.run([*command, self.built.out / "world.gpkg", "features"], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

        def rounded(text):
            return json.loads(text, parse_float=lambda number: round(float(number), 9))["features"]

        self.assertEqual(
            {feature["properties"]["source_id"]: feature["geometry"] for feature in rounded(result.stdout)
             if not feature["properties"]["source_id"].startswith("geo-gen-")},
            {"geo-" + feature["id"]: feature["geometry"] for feature in rounded(self.place.geojson())})
