"""Every kind of source, several at once, and those that must be refused."""

import bz2
import gzip
import io
import json
import tarfile
import zipfile

from osm import Osm, RoundedPlace
from places import Place, box, hamlet
from support import Case, digests

WAYS = {
    1: ({"highway": "residential"}, [(10, 100), (240, 100)]),
    2: ({"building": "house"}, box(40, 80, 10, 8) + [(40, 80)]),
}
PLACE = RoundedPlace()


def as_geojson(spelling):
    place = RoundedPlace()
    for number, (tags, points) in WAYS.items():
        place.line(spelling.format(number), tags, points)
    return place.geojson()


def as_overpass(**extra):
    elements = [
        {"type": "way", "id": number, "tags": tags,
         "geometry": [dict(zip(("lon", "lat"), PLACE.degrees(*point))) for point in points]}
        for number, (tags, points) in WAYS.items()
    ]
    return json.dumps({"version": 0.6, "elements": elements, **extra})


def as_osm():
    osm = Osm()
    for number, (tags, points) in WAYS.items():
        osm.way(number, " ".join(map("=".join, tags.items())), points)
    return osm


def as_lines(start):
    return "".join(f"{start}{json.dumps(feature)}\r\n" for feature in json.loads(as_geojson("w{}"))["features"])


def as_table(properties, geometry="LineString"):
    """As a GIS saves it: features are numbered rows, and the OSM id is among the properties."""
    document = json.loads(as_geojson("{}"))
    for row, feature in enumerate(document["features"], 100):
        feature.update(id=row, properties=properties(feature["id"], feature["properties"]))
        if geometry != "LineString":
            feature["geometry"] = {"type": geometry, "coordinates": [feature["geometry"]["coordinates"]]}
    return json.dumps(document)


def packed(tags):
    return ",".join(f'"{key}"=>"{value}"' for key, value in tags.items())


def zipped(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("map.geojson", text)
    return file.getvalue()


class Formats(Case):
    def from_sources(self, *contents):
        options = [f"--source={self.write(f'source-{n}', content)}" for n, content in enumerate(contents)]
        return self.build(PLACE, "", *options)

    def test_every_form_of_one_place_gives_the_same_mod(self):
        wanted = digests(self.from_sources(as_geojson("osm-way-{}")).mod)
        forms = {
            "way/1": as_geojson("way/{}"), "w1": as_geojson("w{}"), "Overpass": as_overpass(), "XML": as_osm().xml(),
            "gzip": gzip.compress(as_osm().xml().encode()), "bzip2": bz2.compress(as_overpass().encode()),
            "PBF": as_osm().pbf(), "located PBF": as_osm().pbf(located=True), "nodes last": as_osm().xml(nodes_last=True),
            "text sequence": as_lines("\x1e"), "a feature a line": as_lines(""),
            "GDAL": as_table(lambda way, tags: {"osm_id": way, "other_tags": packed(tags)}),
            "GDAL, all tags": as_table(lambda way, tags: {"osm_id": way, "all_tags": packed(tags)}, "MultiLineString"),
            "QuickOSM": as_table(lambda way, tags: {"osm_type": "way", "osm_id": way, "type": "x", **tags}, "MultiLineString"),
            "turbo through a GIS": as_table(lambda way, tags: {"id": f"way/{way}", **tags}),
            "nested tags": as_table(lambda way, tags: {"type": "way", "id": int(way), "tags": tags}),
        }
        for name, content in forms.items():
            with self.subTest(name):
                built = self.from_sources(content)
                self.assertEqual(built.ledger("osm-way-2"), ("building", "placed-section", None))
                self.assertEqual(digests(built.mod), wanted)

    def test_a_later_source_wins_by_id(self):
        survey = Place().area("osm-way-2", "building=house", box(60, 70, 12, 9))
        survey.area("survey-1-hut", "building=shed", box(90, 80, 4, 4))
        built = self.from_sources(as_osm().xml(), survey.geojson())
        self.assertCountEqual([building.box() for building in built.map.buildings], [(60, 70, 12, 9), (90, 80, 4, 4)])
        self.assertEqual(built.ledger("osm-way-1")[0], "road")

    def test_the_order_of_features_does_not_matter(self):
        backwards = hamlet()
        backwards.features.reverse()
        self.assertEqual(digests(self.build(backwards).mod), digests(self.build(hamlet()).mod))

    def test_a_feature_without_an_id_keeps_its_fingerprint(self):
        place = Place().area(None, "building=house", box(40, 80, 10, 8))
        [(alone,)] = self.build(place).query("SELECT source_id FROM ledger")
        place.area(None, "building=house", box(20, 20, 10, 8)).features.reverse()
        both = self.build(place).query("SELECT source_id FROM ledger")
        self.assertRegex(alone, "^geo-sha-[0-9a-f]+$")
        self.assertEqual((len(both), both.count((alone,))), (2, 1))

    def test_pz_tags_without_a_declaration_are_read_and_noted(self):
        text = Place().area("plot", "pz:zone=Forest", box(10, 10, 50, 50)).geojson()
        self.assertNotIn("pzTransfer", self.from_sources(text).notes)
        built = self.from_sources(text.replace('"pzTransfer": 1, ', ""))
        self.assertIn("pzTransfer", built.notes)
        self.assertEqual(built.decided("plot")["type"], "Forest")


class BadSources(Case):
    def test_each_is_refused_by_name_and_cause_and_earlier_output_stays(self):
        good = hamlet().geojson()
        cases = {
            "empty": "",
            "cut short": good[:200],
            "not valid JSON": good.replace(",", ";", 1),
            ":2:.*cut short": as_lines("")[:-20],
            "not valid XML": as_osm().xml()[:-3],
            "a web page.*Too many requests": "<html><body>Too many requests</body></html>",
            "ZIP archive; unpack it": zipped(good),
            "tar archive; unpack it": gzip.compress(tarfile.TarInfo("map.osm").tobuf()),
            "shapefile; export it": b"\0\0\x27\x0a" + bytes(96),
            'tag "name" is not UTF-8': as_osm().way(3, "name=Caf\udce9", [(1, 1), (2, 2)]).pbf(),
            "not map data": b"\x89PNG\r\n",
            "cannot unpack": gzip.compress(as_osm().xml().encode())[:-30],
            "UTF-16": good.encode("utf-16"),
            "neither GeoJSON": "{}",
            "no feature with tags": Place().geojson(),
            "newer pzc": good.replace('"pzTransfer": 1', '"pzTransfer": 2'),
            "not a GeoJSON geometry type": good.replace("LineString", "Line"),
            "a position must be": Place().add("x", "", "Polygon", [[45.91, 55.55]]).geojson(),
            "WGS 84": Place().add("x", "", "Point", [413000, 6180000]).geojson(),
            "Query timed out": as_overpass(remark="runtime error: Query timed out"),
        }
        earlier = self.build(hamlet(), out="out").out
        before = digests(earlier)
        for cause, content in cases.items():
            with self.subTest(cause):
                self.write("bad.data", content)
                process = self.pzc("map.lua", "--source=bad.data", "--out=out", status=1)
                self.assertRegex(process.stderr, f"bad.data.*{cause}")
                self.assertEqual((process.stdout, digests(earlier)), ("", before))

    def test_what_is_not_a_file(self):
        self.assertIn("gone.osm: no such file", self.refusal(hamlet(), "", "--source=gone.osm"))
        self.assertIn("this is a folder", self.refusal(hamlet(), "", "--source=."))
