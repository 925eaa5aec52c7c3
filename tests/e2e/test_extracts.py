"""A village cut from a large extract, and the limits on what a source may hold."""

import gzip

from osm import Osm, closed
from places import Place, box, hamlet
from support import Case, digests

FAR = 30_000


def village():
    """Only the house has a node within many kilometres of the bounds."""
    osm = Osm().way(1, "building=house", closed(box(40, 80, 10, 8)))
    osm.way(2, "highway=primary", [(-FAR, 100), (FAR, 100)])
    osm.way(3, "landuse=forest", closed(box(-FAR, -FAR, 2 * FAR, 2 * FAR)))
    # Each of the river's ways lies wholly beyond one side, or crosses.
    corners = box(150, -FAR, 30, 2 * FAR)
    for side in range(4):
        osm.way(10 + side, "", [corners[side], corners[(side + 1) % 4]])
    osm.relation(1, "type=multipolygon natural=water", [10, 11, 12, 13])
    # None of the quarter's ways comes near, but together they go round.
    corners = box(-FAR // 2, -FAR // 2, FAR, FAR)
    for side in range(4):
        osm.way(20 + side, "", [corners[side], corners[(side + 1) % 4]])
    return osm.relation(2, "type=multipolygon landuse=residential", [20, 21, 22, 23])


def country():
    osm = village()
    for number in range(26_000):
        x, y = (1000 + number // 4 * 5) * (-1) ** number, (1000 + number % 97 * 9) * (-1) ** (number // 2)
        osm.way(100 + number, "building=shed", closed(box(x, y, 4, 4)))
    osm.relation(3, "type=multipolygon landuse=meadow", [100])
    return osm.way(50_000, "barrier=fence", [(30, 70), (60, 70)])


class LargeExtract(Case):
    @classmethod
    def setUpClass(cls):
        cls.country = country()
        cls.pbf = cls.country.pbf()

    def from_source(self, content):
        return self.build(Place(), "", "--source", self.write("source", content))

    def test_the_map_is_that_of_the_village_alone_and_the_rest_is_not_kept(self):
        alone = self.from_source(village().way(50_000, "barrier=fence", [(30, 70), (60, 70)]).xml())
        placed = "SELECT source_id, outcome != 'evidence' FROM ledger ORDER BY 1"
        self.assertEqual([row[1] for row in alone.query(placed)], [1] * 6)
        for form, content in (("PBF", self.pbf), ("XML", gzip.compress(self.country.xml().encode(), 1))):
            with self.subTest(form):
                cut = self.from_source(content)
                self.assertEqual(cut.query(placed), alone.query(placed))
                self.assertEqual(digests(cut.mod), digests(alone.mod))
                self.assertIn("left out of the ledger", cut.notes)

    def test_an_unsorted_file_is_read_whole(self):
        late_node = '<node id="0" lon="45.9105" lat="55.5495"><tag k="natural" v="tree"/></node></osm>'
        osm = village()
        for number in range(101_000):
            osm.node((1000 + number / 10, 1000))
        osm.way(4, "building=shed", closed(box(2000, 0, 4, 4)))
        for text in (osm.xml(nodes_last=True), osm.xml().replace("</osm>", late_node)):
            built = self.from_source(text)
            self.assertEqual(built.ledger("osm-way-1")[1], "placed-section")
            self.assertEqual(built.ledger("osm-relation-1")[1], "placed-section")
            self.assertEqual(built.ledger("osm-way-4")[2], "skipped: it lies outside the bounds")

    def test_bounds_that_miss_it_are_explained(self):
        source = self.write("source", self.pbf)
        self.assertIn("the data covers 45.3", self.refusal(Place(), "", "--source", source, "--bounds=1,1,1.001,1.001"))
        self.assertIn("swapped", self.refusal(Place(), "", "--source", source, "--bounds=55.55,45.91,55.551,45.911"))

    def test_a_cut_download_is_still_refused(self):
        self.assertIn("truncated", self.refusal(Place(), "", "--source", self.write("source", self.pbf[:-20])))


class Limits(Case):
    def assert_refused(self, content, cause):
        self.assertRegex(self.refusal(hamlet(), "", "--source", self.write("big", content).name), f"^big.*{cause}")

    def test_nesting(self):
        self.assert_refused("[" * 100_000, "nested deeper than the limit of 64")
        self.assert_refused("<osm>" + "<a>" * 100_000, "nested deeper than the limit of 64")

    def test_json_that_unpacks_to_too_much(self):
        self.assert_refused(gzip.compress(b"{") + gzip.compress(b" " * 2**20) * 300, "limited to 256 MiB")

    def test_points_in_a_feature(self):
        stretch = '<nd ref="1"/><nd ref="2"/>' * 2500
        head, _, tail = Osm().way(1, "highway=path", [(0, 0), (9, 9)]).xml().partition("<tag")
        content = gzip.compress(head.encode()) + gzip.compress(stretch.encode()) * 1000 + gzip.compress(f"<tag{tail}".encode())
        self.assert_refused(content, "geo-osm-way-1 has 5000002 points, and the limit is 5000000")

    def test_a_long_outline_is_well_within_them(self):
        shore = [(20 + step / 500, 20 + step % 2 / 100) for step in range(100_000)]
        place = Place().area("lake", "natural=water", [*shore, (220, 200), (20, 200)])
        self.assertTrue(self.build(place).map.has(100, 100, "blends_natural_02"))

    def test_so_is_a_lake_with_thousands_of_islands(self):
        osm = Osm().way(1, "", closed(box(-10, -10, 1300, 1300)))
        for number in range(3600):
            osm.way(2 + number, "", closed(box(number % 60 * 20, number // 60 * 20, 12, 12)))
        source = self.write("lake.pbf", osm.relation(1, "type=multipolygon natural=water", list(osm.ways)).pbf())
        cells = self.build(Place(), "", "--source", source).map
        self.assertEqual([cells.has(at, at, "blends_natural_02") for at in range(6, 250, 10)], [False, True] * 12 + [False])
