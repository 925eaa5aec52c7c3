"""Getting a map to its players: the Workshop, Knox Country, and finding the game."""

import shutil
from collections import deque

from packs import definitions, png
from pictures import Picture
from places import Place, box, hamlet
from support import Case, digests

RED = png(600, 300, [bytes([200, 0, 0, 255]) * 600] * 300)


class Publishing(Case):
    def setUp(self):
        super().setUp()
        self.user = self.folder / "My Zomboid"

    def publish(self, *options, **settings):
        built = self.build(hamlet(), "", "--workshop", "--zomboid", self.user, *options, out="out", **settings)
        return built, built.out / "workshop/Test"


class Workshop(Publishing):
    def test_the_folder_holds_the_mod_and_credits_the_data(self):
        built, item = self.publish(description="One.\nid=2")
        self.assertEqual(digests(item / "Contents/mods/Test"), digests(built.mod))
        self.assertEqual((item / "workshop.txt").read_text().splitlines(), [
            "version=1", "id=", "title=Test", "description=One.", "description=id=2",
            "description=Map data (c) OpenStreetMap contributors, ODbL: openstreetmap.org/copyright",
            "tags=Build 42;Map", "visibility=private"])
        self.assertIn("No faults", self.pzc("check", item).stdout)
        self.assertFalse(self.user.exists())

    def test_settings_give_the_listing_in_sections_too(self):
        self.write("red.png", RED)
        built, item = self.publish(author="A\nid=B", version="1.2", tags=["Map", "Realistic"], poster="red.png",
                                   icon="red.png", visibility="unlisted", workshop_id=3000000000, knox=True)
        self.assertLessEqual({"author=A id B", "modversion=1.2", "icon=icon.png"}, set((built.mod / "42/mod.info").read_text().splitlines()))
        self.assertLessEqual({"id=3000000000", "tags=Map;Realistic", "visibility=unlisted"}, set((item / "workshop.txt").read_text().splitlines()))
        self.assertEqual([(built.mod / "42" / name).read_bytes() for name in ("poster.png", "icon.png")], [RED, RED])
        preview = Picture(item / "preview.png")
        self.assertEqual((preview.width, preview.height, tuple(preview.pixel(9, 9))), (256, 256, (200, 0, 0)))
        self.pzc("sections", "map.lua", "--out=parts")
        self.pzc("parts/world.gpkg", "--section=80,20")
        self.pzc("assemble", "parts/world.gpkg", "--out=joined", "--workshop", "--zomboid", self.user)
        self.assertEqual(digests(self.folder / "joined/workshop"), digests(built.out / "workshop"))

    def test_the_id_that_the_game_wrote_outlives_every_rebuild(self):
        _, item = self.publish("--install")
        installed = self.user / "Workshop/Test/workshop.txt"
        self.assertEqual(digests(installed.parent / "Contents"), digests(item / "Contents"))
        installed.write_bytes(b"version=1\r\nid=123456\r\ntags=Map\r\nvisibility=public\r\n")
        self.publish("--install", "--seed=2")
        self.assertLessEqual({"id=123456", "tags=Map", "visibility=public"}, set(installed.read_text().splitlines()))
        shutil.rmtree(self.user)
        self.build(hamlet(), out="out")
        self.publish()
        self.assertIn("\nid=123456\n", (item / "workshop.txt").read_text())

    def test_what_the_game_would_refuse_stops_the_build(self):
        _, item = self.publish()
        before = digests(item)
        self.write("mine/42/run.BAT", "")
        self.assertRegex(self.refusal(hamlet(), "", "--workshop", "--out=out", files="mine"), r"42/run.BAT: .*FileTypeNotAllowed")
        self.assertEqual(digests(item), before)

    def test_a_poster_that_is_no_picture_is_named(self):
        self.write("photo.png", b"\xff\xd8\xff")
        self.assertRegex(self.refusal(hamlet(), poster="photo.png"), "map.lua:1: photo.png is not a whole PNG")

    def test_each_of_the_game_s_checks_is_made_of_anyone_s_folder(self):
        good = {"workshop.txt": "", "preview.png": png(256, 256, [bytes(1024)] * 256), "Contents/mods/A/common/mod.info": "id=A",
                "Contents/mods/A/common/media/pyramid.zip": ""}
        cases = {
            "No faults": {},
            "PreviewNotFound": {"preview.png": None}, "PreviewFormat": {"preview.png": "GIF89a"},
            "PreviewDimensions": {"preview.png": RED}, "PreviewFileSize": {"preview.png": bytes(1024001)},
            "MissingContents": {name: None for name in good if "/" in name},
            "EmptyContentsFolder": {name: None for name in good if "/" in name} | {"Contents/": ""},
            "EmptyModsFolder": {name: None for name in good if "/" in name} | {"Contents/mods/": ""},
            "FileNotAllowedInContents": {"Contents/a.txt": ""}, "FolderNotAllowedInContents": {"Contents/maps/a": ""},
            "FileNotAllowedInMods": {"Contents/mods/.hidden": ""}, "MissingModDotInfo": {"Contents/mods/B/mod.info": "id=B"},
            "InvalidModDotInfo": {"Contents/mods/A/42/mod.info": "id= "},
            "MissingMapDotInfo": {"Contents/mods/A/42/media/maps/M/x": ""}, "FileTypeNotAllowed": {"Contents/mods/A/a.Zip": ""},
        }
        for code, changes in cases.items():
            for name, content in (good | changes).items():
                if name.endswith("/"):
                    (self.folder / code / name).mkdir(parents=True)
                elif content is not None:
                    self.write(f"{code}/{name}", content)
            with self.subTest(code):
                said = self.pzc("check", code, status=1 if changes else 0).stdout
                self.assertRegex(said, rf"\({code}\)" if changes else "No faults")
                self.assertEqual(said.count("fault: "), bool(changes))


class Knox(Publishing):
    def test_a_map_is_a_world_of_its_own_unless_told(self):
        alone, joined = self.build(hamlet()), self.build(hamlet(), knox=True)
        self.assertIn("\nlots=Test\n", (alone.map_folder / "map.info").read_text())
        self.assertIn("\nlots=Muldraugh, KY\n", (joined.map_folder / "map.info").read_text())
        self.assertIn("  Map=Test;Muldraugh, KY\n", joined.stdout)
        self.assertEqual((joined.report["origin"], joined.notes), ([80, 20], alone.notes))

    def test_what_it_covers_is_named(self):
        for name in "Other/common/media/maps/Elm/45_18.lotheader", "Far/common/media/maps/Oak/9_9.lotheader":
            self.write(self.user / "mods" / name, "")
        place = Place(512, 512).area("a", "building=house", box(40, 80, 10, 8))
        notes = self.build(place, "", "--zomboid", self.user, knox=True, origin=[44, 17]).notes
        self.assertIn("covers 3 cells of the game's own, from 44,17 to 45,18", notes)
        self.assertIn("covers 1 cell of the installed map Elm, from 45,18", notes)
        self.assertNotIn("Oak", notes)

    def test_a_road_leads_from_the_game_s_round_houses_and_water_to_a_street(self):
        place = Place(512, 512).line("street", "highway=residential", [(400, 420), (480, 420)])
        place.area("hall", "building=warehouse", box(120, 290, 40, 50)).area("pond", "natural=water", box(200, 280, 50, 170))
        for name, (end_x, end_y) in ("Ashville Road", (15900, 3900)), ("Dixie Highway", (10592, 14251)):
            with self.subTest(name):
                built = self.build(place, knox=True, knox_road=name)
                left, top = (256 * cell for cell in built.report["origin"])
                start = (0, end_y - top) if name == "Ashville Road" else (end_x - left, 0)
                reached, waiting = {start}, deque([start])
                while waiting:
                    x, y = waiting.popleft()
                    for at in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - reached:
                        if 0 <= min(at) and max(at) < 512 and built.map.floor(*at).startswith("blends_street"):
                            reached.add(at)
                            waiting.append(at)
                self.assertLessEqual({(end_x - left, end_y - top), (470, 420)}, reached)
                self.assertEqual([at for at in reached if built.map.room_at(*at) or 200 < at[0] < 250 and 280 < at[1] < 450], [])

    def test_a_road_that_cannot_be_is_explained(self):
        self.assertIn("add knox = true", self.refusal(hamlet(), knox_road=True))
        self.assertIn("Dixie Highway", self.refusal(hamlet(), knox=True, knox_road="Dixie Hiway"))
        self.assertIn("ends in cell 62,15", self.refusal(hamlet(), knox=True, knox_road=True, origin=[90, 9]))
        fields = Place().area("field", "landuse=farmland", box(100, 100, 50, 50))
        self.assertIn("no way leads from the end of Ashville Road", self.build(fields, knox=True, knox_road=True).notes)


class FindingTheGame(Case):
    def setUp(self):
        super().setUp()
        self.mod, self.home = self.build(hamlet()).mod, {"HOME": self.folder / "home", "USERPROFILE": None}

    def check(self, *arguments, status=1):
        process = self.pzc("check", *arguments, env=self.home, status=status)
        return process.stdout + process.stderr

    def test_without_it_the_user_is_told_to_name_it(self):
        self.assertIn("name its folder after --game", self.check(self.mod, "--game", status=2))

    def test_it_is_found_in_any_library_on_any_system(self):
        library = self.folder / "Игры и прочее"
        self.write(library / "steamapps/common/ProjectZomboid/media/a.tiles", definitions(only_sheet=[""] * 64))
        listed = '"libraryfolders" { "0" { "path"\t"/gone" } "1" {\r\n"path"\t\t"%s"\r\n} }' % library
        for steam in ".steam/steam", ".local/share/Steam", "Library/Application Support/Steam":
            self.write(f"home/{steam}/steamapps/libraryfolders.vdf", listed)
            for arguments in (self.mod, "--game"), ("--game", "--jobs=1", self.mod):
                self.assertIn("blends_natural_01", self.check(*arguments))  # this game has no such tiles
            shutil.rmtree(self.folder / "home")
