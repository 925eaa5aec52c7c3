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
        self.build(hamlet(), "", "--install", env=self.home)
        self.write(self.mods / "Test/common/media/maps/Test/1_1.lotheader", "stale")
        built = self.build(hamlet(), "", "--install", "--seed=5", env=self.home)
        installed = digests(self.mods)
        del installed["Test/.pzc-installed"]
        self.assertEqual(installed, digests(built.out / "mod"))
        self.assertIn(f"Installed in {self.mods}", built.stdout)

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
