"""pzc check passes what pzc builds, and names each kind of damage."""

import shutil
import sqlite3
from contextlib import closing

from places import hamlet
from support import Case


class Damaged(Case):
    """Each test spoils its own copy of one build."""

    @classmethod
    def setUpClass(cls):
        cls.built = cls.workspace().build(hamlet(), "", "--target", "zomboid", "--target", "tibia")

    def faults(self, path, *options):
        result = self.pzc("check", path, *options, status=1)
        self.assertIn("the check found", result.stderr)
        return "\n".join(line for line in result.stdout.splitlines() if line.startswith("fault: "))

    def assert_sound(self, path, *options):
        stdout = self.pzc("check", path, *options).stdout
        self.assertIn("No faults.", stdout)
        return stdout


class Worlds(Damaged):
    def test_a_build_is_sound(self):
        self.assertRegex(self.assert_sound(self.built.out / "world.gpkg"), r"features +[1-9]")

    def test_each_fault_names_its_feature(self):
        for change, fault in {
            "DELETE FROM ledger WHERE source_id = 'geo-a'": "no outcome",
            "DELETE FROM features WHERE source_id = 'geo-a'": "not stored",
            "UPDATE ledger SET outcome = 'evidence'": "without a reason",
            "UPDATE ledger SET outcome = 'evidence', reason = 'skipped: why'": "both placed and kept",
            "DELETE FROM objects WHERE source_id = 'geo-a'": "no object",
            "UPDATE object_boxes SET x1 = x1 + 5000": "within the section",
            "INSERT INTO ledger SELECT NULL, source_id, kind, outcome, reason FROM ledger": "in the ledger more",
            "INSERT INTO objects SELECT NULL, id, source_id, role, section_id, body FROM objects": "placed more",
        }.items():
            with self.subTest(change):
                path = shutil.copy(self.built.out / "world.gpkg", self.folder)
                with closing(sqlite3.connect(path)) as world, world:
                    world.execute(change)
                self.assertRegex(self.faults(path), f"geo-a is .*{fault}")

    def test_other_files_are_refused(self):
        self.assertIn("not a world file", self.faults(self.write("notes.txt", "Milk, bread. " * 20)))
        self.assertIn("nowhere", self.pzc("check", "nowhere", status=1).stderr)
        self.pzc("check", status=2)


class TibiaAssets(Damaged):
    def test_a_changed_file_is_found(self):
        assets = shutil.copytree(self.built.out / "tibia" / "assets", self.folder / "assets")
        self.assert_sound(assets)
        image = next(assets.glob("minimap-*"))
        image.write_bytes(image.read_bytes()[:-20])
        self.assertIn(image.name, self.faults(assets))
