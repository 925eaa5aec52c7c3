"""The manual's examples work as they are written."""

import re

from places import box, hamlet
from support import ROOT, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    return [
        (page.name, example) for page in PAGES
        for example in re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    ]


class Examples(Case):
    def setUp(self):
        super().setUp()
        self.place = hamlet().area("osm-way-123456", "building=yes", box(150, 80, 10, 8))
        self.place.line("track", "highway=track", [(20, 100), (20, 200)])

    def test_rules_build(self):
        self.write("map.osm", self.place.geojson())
        self.assertTrue(examples("lua"))
        for page, example in examples("lua"):
            with self.subTest(page, example=example):
                whole = "pzc.map {" in example
                self.pzc(self.write("own.lua", example) if whole else self.describe(self.place, example), "--strict")

    def test_queries_find_something(self):
        built = self.build(self.place, 'map:feature "a" { skip = true }')
        queries = [query for page, query in examples("sql") if page == "world-file.md"]
        self.assertTrue(queries)
        for query in queries:
            with self.subTest(query):
                self.assertTrue(built.query(query))

    def test_every_option_is_described(self):
        options = set(re.findall(r"--[a-z-]+", self.pzc("--help").stdout))
        self.assertEqual(set(re.findall(r"`(--[a-z-]+)", (ROOT / "docs" / "commands.md").read_text("utf-8"))), options)
