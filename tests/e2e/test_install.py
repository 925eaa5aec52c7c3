"""--zip and --install, in a temporary home."""

import hashlib
import zipfile

from places import hamlet
from support import Case, digests


class Sharing(Case):
    def setUp(self):
        super().setUp()
        self.home = {"HOME": self.folder / "home", "USERPROFILE": None}
        self.mods = self.folder / "home" / "Zomboid" / "mods"

    def test_the_zip_holds_the_mod_and_is_reproducible(self):
        one = self.build(hamlet(), "", "--zip", "--jobs=1", env={"TZ": "UTC0"})
        two = self.build(hamlet(), "", "--zip", "--jobs=2", env={"TZ": "JST-9"})
        with zipfile.ZipFile(one.out / "zip" / "Test.zip") as archive:
            packed = {name: hashlib.sha256(archive.read(name)).hexdigest() for name in archive.namelist()}
        self.assertEqual(packed, digests(one.out / "mod"))
        self.assertEqual(digests(one.out / "zip"), digests(two.out / "zip"))
        self.assertIn("  Mods=Test\n  Map=Test\n", one.stdout)

    def test_a_stale_zip_goes_but_a_strangers_stays(self):
        self.build(hamlet(), "", "--zip", out="out")
        self.assertFalse((self.build(hamlet(), out="out").out / "zip").exists())
        own = self.write("out/zip/Test.zip", "mine")
        self.assertIn("pzc did not write this", self.refusal(hamlet(), "", "--zip", "--out=out"))
        self.build(hamlet(), out="out")
        self.assertEqual(own.read_text(), "mine")

    def test_installing_replaces_the_last_install_whole(self):
        self.build(hamlet(), "", "--install", "--origin=1,1", env=self.home)
        for litter in "42/Thumbs.db", "desktop.ini", "CREDITS.txt:Zone.Identifier", ".DS_Store":
            self.write(self.mods / "Test" / litter, "")
        built = self.build(hamlet(), "", "--install", "--seed=5", env=self.home)
        installed = digests(self.mods)
        del installed["Test/.pzc-installed"]
        self.assertEqual(installed, digests(built.out / "mod"))
        self.assertIn(f"Installed in {self.mods}", built.stdout)

    def assert_spares(self, *names):
        for name in names:
            added = self.write(self.mods / "Test" / name, "mine")
            before = digests(self.mods)
            with self.subTest(name):
                self.assertIn(f"{added}: pzc did not install this", self.pzc("map.lua", "--install", env=self.home, status=1).stderr)
                self.assertEqual(digests(self.mods), before)
            added.unlink()

    def test_a_file_added_to_the_installed_mod_is_not_lost(self):
        self.build(hamlet(), "", "--install", env=self.home)
        self.assert_spares("42/media/lua/server/loot.lua", ".git/HEAD", "common/media/maps/Test/1_1.lotheader")

    def test_nor_is_one_added_to_a_mod_that_the_first_release_installed(self):
        in_map = """map.info thumb.png objects.lua spawnpoints.lua spawnregions.lua streets.xml worldmap.xml worldmap.xml.bin
            worldmap-annotations.lua spawnSelectImagePyramid.zip 7_12.lotheader world_7_12.lotpack chunkdata_7_12.bin
            maps/biomemap_7_12.png""".split()
        for name in ".pzc-installed", "CREDITS.txt", "42/mod.info", "42/poster.png", *(f"common/media/maps/Test/{name}" for name in in_map):
            self.write(self.mods / "Test" / name, "")
        self.describe(hamlet())
        self.assert_spares("notes.txt", "common/media/maps/Test/7_12.lotheader.bak", "common/media/maps/Other/map.info")
        built = self.build(hamlet(), "", "--install", env=self.home)
        self.assertEqual(digests(self.mods, "[!.]*"), digests(built.out / "mod"))

    def test_a_server_is_to_offer_only_this_map_s_places_to_start(self):
        built = self.build(hamlet(), out="out")
        self.assertRegex(built.stdout, "replace its <name>_spawnregions.lua.*\n  out/mod/Test/common/media/maps/Test/spawnregions.lua\n")
        self.write("server/start-server.sh", """#!/bin/sh
cp "${1#-cachedir=}/Server/$4_spawnregions.lua" seen; echo SERVER STARTED; read -r order""").chmod(0o755)
        self.pzc("check", built.mod, "--server=server")
        self.assertEqual((self.folder / "seen").read_bytes(), (built.map_folder / "spawnregions.lua").read_bytes())

    def test_installing_spares_a_mod_that_pzc_did_not_install(self):
        self.write(self.mods / "Test/42/mod.info", "mine")
        before = digests(self.mods)
        refused = self.pzc(self.describe(hamlet()), "--install", env=self.home, status=1)
        self.assertIn("pzc did not install this", refused.stderr)
        self.assertEqual(digests(self.mods), before)

    def test_they_need_a_home_and_a_mod(self):
        rules = self.describe(hamlet())
        self.assertIn("set HOME", self.pzc(rules, "--install", env=self.home | {"HOME": ""}, status=1).stderr)
        self.assertIn("--target zomboid", self.pzc(rules, "--zip", "--target=tibia", status=2).stderr)
