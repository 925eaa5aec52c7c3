"""The manual's examples work as they are written."""

import re
import shlex

from places import box, hamlet
from support import ROOT, Case, thorough

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(language):
    return [
        (page.name, example) for page in PAGES
        for example in re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    ]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them: a repeated heading is numbered from 1."""
    names = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", prose(page), re.M)]
    return {f"{name}-{names[:i].count(name)}" if name in names[:i] else name for i, name in enumerate(names)}


class Links(Case):
    def test_every_relative_link_resolves(self):
        links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", prose(page))]
        self.assertTrue(links)
        for page, link in links:
            with self.subTest(page.name, link=link):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_the_index_leads_to_every_page(self):
        index = ROOT / "docs/README.md"
        listed = {index.parent / link for link in re.findall(r"\]\(([^)#]+)", prose(index))}
        self.assertEqual(set(PAGES) - listed, {ROOT / "README.md", index})


class Examples(Case):
    def setUp(self):
        super().setUp()
        self.place = hamlet().area("osm-way-123456", "building=yes", box(150, 80, 10, 8))
        self.place.line("track", "highway=track", [(20, 100), (20, 200)])

    @thorough
    def test_rules_build(self):
        self.write("map.osm", self.place.geojson())
        for name in "signs.png", "poster.png":
            self.write(name, (ROOT / "rules/sample/tiles.png").read_bytes())
        self.write("my-files/README.txt", "")
        self.assertTrue(examples("lua"))
        for page, example in examples("lua"):
            if page == "prefabs.md":  # test_prefabs builds these, with the files that they name
                continue
            if page == "write-a-preset.md":  # these make one file between them, which is built below
                continue
            with self.subTest(page, example=example):
                whole = "pzc.map {" in example
                self.pzc(self.write("own.lua", example) if whole else self.describe(self.place, example), "--strict")

    def test_the_guide_to_your_own_house_works_as_a_whole(self):
        self.write("signs.png", (ROOT / "rules/sample/tiles.png").read_bytes())
        steps = [example for page, example in examples("lua") if page == "your-own-house.md" and "skip" not in example]
        built = self.build(self.place, "".join(steps).replace(", turn = 90", ""))
        self.assertNotIn("map.lua", built.notes)
        x, y, *size = built.map.building_at(158, 82).box()
        self.assertEqual((size, built.map.room_at(x, y).name), ([10, 6], "kitchen"))
        self.assertTrue(built.map.has(x - 4, y + 2, "vegetation_trees"))
        self.assertTrue(built.map.has(x + 12, y + 14, "my_signs_01_0"))

    def test_the_guide_to_presets_works_as_a_whole(self):
        start, use, *rest = [example for page, example in examples("lua") if page == "write-a-preset.md"]
        self.write("seaside.lua", "".join([start, *rest]))
        self.place.area("boats", "building=boathouse", box(180, 80, 8, 6)).area("large", "building=house", box(200, 70, 14, 12))
        built = self.build(self.place, use)
        self.assertNotIn("seaside.lua", built.notes)
        self.assertEqual(
            [built.decided("a")["shutters"], built.decided("boats")["kind"], built.decided("large")["levels"]],
            ["blue_shutters", "boathouse", "2"])

    def test_the_first_guides_and_the_repl_page_work_in_order(self):
        address = {"building": "yes", "addr:street": "Mill Lane", "addr:housenumber": "4"}
        self.write("map.osm", hamlet().area("osm-way-123456", address, box(150, 80, 10, 8)).geojson())

        def run_commands(name):
            for block in (example for page, example in examples("sh") if page == name):
                for command in re.findall(r"^pzc (?!serve|repl \S+$)(.*)", block, re.M):
                    elsewhere = ["--zomboid", "Zomboid"] if "--install" in command else []
                    self.assertNotIn("(none)", self.pzc(*shlex.split(command), *elsewhere).stdout)

        run_commands("first-village.md")
        rules = [example for page, example in examples("lua") if page == "look-like-home.md" and "pzc.map {" not in example]
        rules.append('map:feature "osm-way-123456" { roof = "red" }')
        self.write("MyVillage.lua", (self.folder / "MyVillage.lua").read_text("utf-8") + "".join(rules))
        run_commands("publish.md")
        self.assertTrue((self.folder / "Zomboid/Workshop/MyVillage/workshop.txt").exists())
        run_commands("repl.md")
        typed = "".join(example for _, example in examples("repl"))
        self.assertRegex(self.pzc("repl", "MyVillage.lua", input=typed).stdout, r"roof +red +MyVillage\.lua:\d+")

    def test_queries_find_something(self):
        built = self.build(self.place, 'map:feature "a" { skip = true }')
        queries = [query for page, query in examples("sql") if page == "world-file.md"]
        self.assertTrue(queries)
        for query in queries:
            with self.subTest(query):
                self.assertTrue(built.query(query))

    def test_every_method_and_setting_is_in_the_reference(self):
        reference = (ROOT / "docs" / "rules.md").read_text("utf-8")
        methods = re.findall(r"^function Map[.:](\w+)", (ROOT / "lua/pzc/rules/map.lua").read_text("utf-8"), re.M)
        schema = re.search(r"^local SCHEMA.*?^}", (ROOT / "lua/pzc/rules/settings.lua").read_text("utf-8"), re.M | re.S)[0]
        publishing = re.search(r"^publishing.SETTINGS.*?^}", (ROOT / "lua/pzc/rules/publishing.lua").read_text("utf-8"), re.M | re.S)[0]
        settings = re.findall(r"^  (\w+) =", schema + publishing, re.M)
        self.assertTrue(methods and settings)
        wanted = [f"| `map:{name}" for name in methods] + [f"\n| `{name}` |" for name in settings]
        self.assertEqual([text for text in wanted if text not in reference], [])

    def test_every_option_is_described(self):
        options = set(re.findall(r"--[a-z-]+", self.pzc("--help").stdout))
        table = (ROOT / "docs" / "commands.md").read_text("utf-8").partition("## Options")[2].partition("\n## ")[0]
        self.assertEqual(set(re.findall(r"^\| `(--[a-z-]+)", table, re.M)), options)

    def test_every_request_of_the_live_page_is_listed(self):
        routes = re.findall(r'\{"([A-Z]+)", "(\w*)",', (ROOT / "core/serve/server.c").read_text("utf-8"))
        self.assertTrue(routes)
        self.assertCountEqual(re.findall(r"^\| `([A-Z]+) /(\w*)`", prose(ROOT / "docs/architecture.md"), re.M), routes)
