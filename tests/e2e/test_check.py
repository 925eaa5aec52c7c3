"""pzc check passes what pzc builds, and names each kind of damage."""

import re
import shutil
import struct
from xml.etree import ElementTree

from packs import integers
from places import hamlet
from support import SHARED, Case, needs_shared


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
                self.edit_world(path, change)
                self.assertRegex(self.faults(path), f"geo-a is .*{fault}")

    def test_other_files_are_refused(self):
        self.assertIn("not a world file", self.faults(self.write("notes.txt", "Milk, bread. " * 20)))
        self.assertIn("nowhere", self.pzc("check", "nowhere", status=1).stderr)
        self.assertIn("for a mod", self.pzc("check", "notes.txt", "--game=.", status=1).stderr)
        self.pzc("check", status=2)


class TibiaAssets(Damaged):
    def test_a_changed_file_is_found(self):
        assets = shutil.copytree(self.built.out / "tibia" / "assets", self.folder / "assets")
        self.assert_sound(assets)
        image = next(assets.glob("minimap-*"))
        image.write_bytes(image.read_bytes()[:-20])
        self.assertIn(image.name, self.faults(assets))
        self.assertIn(image.name, self.pzc("repl", "-e", 'tibia("assets").faults[1]').stdout)

    def test_the_repl_lists_houses_and_chunks(self):
        tibia = self.built.out / "tibia"
        shutil.copytree(tibia / "assets", self.folder / "assets")
        def listed(name, key):
            code = f'for _, row in ipairs(tibia("assets").{name}) do print(row.{key}) end'
            return sorted(self.pzc("repl", "-e", code).stdout.splitlines())
        houses = ElementTree.parse(next(tibia.rglob("*house*.xml"))).getroot()
        self.assertTrue(len(houses))
        self.assertEqual(listed("houses", "name"), sorted(house.get("name") for house in houses))
        self.assertEqual(listed("chunks", "file"), sorted(path.name for path in tibia.glob("assets/*.bmp.lzma")))
        self.assertIn("name a Tibia assets folder", self.pzc("repl", "-e", 'tibia "nowhere"', status=1).stderr)


def header(tiles=(b"grass_0",), boxes=((1, 1, 2, 2),), building=(0,), zombies=0):
    rooms = b"".join(b"hall\n" + integers(0, 1, *box, 0) for box in boxes)
    return (b"LOTH" + integers(1, len(tiles)) + b"".join(name + b"\n" for name in tiles)
            + integers(8, 8, 0, 0, len(boxes)) + rooms + integers(1, len(building), *building)
            + bytes([zombies]) * 1024)


def lotpack(*first_chunk):
    """The other chunks are empty."""
    starts = [8204] + [8204 + 4 * len(first_chunk) + 8 * number for number in range(1023)]
    return (b"LOTP" + integers(1, 1024) + struct.pack("<1024q", *starts)
            + integers(*first_chunk) + integers(-1, 64) * 1023)


def definitions(sheets):
    return b"tdef" + integers(1, len(sheets)) + b"".join(
        f"{name}\n{name}.png\n".encode() + integers(count, 1, 1, count) + integers(0) * count
        for name, count in sheets.items())


class Cells(Case):
    def check(self, changes, status):
        shutil.rmtree(self.folder / "cells", ignore_errors=True)
        files = {"3_4.lotheader": header(), "world_3_4.lotpack": lotpack(*[2, -1, 0] * 64),
                 "chunkdata_3_4.bin": b"\0\1" + bytes(1024)}
        for name, content in (files | changes).items():
            if content is not None:
                self.write(f"cells/{name}", content)
        return self.pzc("check", "cells", status=status).stdout

    def test_faults(self):
        for name, content, fault in [
            ("3_4.lotheader", header()[:-1], "ends too soon"),
            ("3_4.lotheader", header()[4:], "Build 42"),
            ("3_4.lotheader", header(boxes=[(500, 0, 13, 1)]), "outside its cell"),
            ("3_4.lotheader", header(building=[1]), "room that is not listed"),
            ("3_4.lotheader", header(tiles=[b"grass_01"]), "leading zeros"),
            ("3_4.lotheader", None, "has no 3_4.lotheader"),
            ("copy.lotheader", header(), "not named X_Y"),
            ("world_3_4.lotpack", lotpack(2, -1, 1, -1, 63), "byte 8216: a square has a tile that"),
            ("world_3_4.lotpack", lotpack(1, -1, -1, 63), "has no tiles"),
            ("world_3_4.lotpack", lotpack(-1, 65), "does not fit"),
            ("world_3_4.lotpack", lotpack(-1, 64, 0), "where the table says"),
            ("chunkdata_3_4.bin", b"\0\1\6" + bytes(1023), "type is unknown"),
            ("chunkdata_3_4.bin", None, "chunkdata_3_4.bin: cannot read"),
            ("maps/biomemap_3_4.png", b"", "not a whole PNG"),
        ]:
            with self.subTest(fault):
                self.assertRegex(self.check({name: content}, 1), f"fault: .*{fault}")

    def test_warnings(self):
        for name, content, warning in [
            ("3_4.lotheader", header(boxes=[(1, 1, 2, 2), (2, 2, 2, 2)], building=[0, 1]), "overlaps"),
            ("3_4.lotheader", header(building=[]), "exactly one building"),
            ("3_4.lotheader", header(zombies=11), "reaches 11"),
            ("world_3_4.lotpack", lotpack(2, -1, 0, -1, 63), "square 768,1025 has no ground"),
        ]:
            with self.subTest(warning):
                self.assertRegex(self.check({name: content}, 0), f"warning: .*{warning}")

    @needs_shared
    def test_the_games_own_editor_writes_sound_cells(self):
        stdout = self.pzc("check", SHARED / "data" / "zomboid-cells" / "sample-mod").stdout
        self.assertIn("12, with 24 rooms", stdout)


class Mods(Damaged):
    def test_a_build_is_sound(self):
        self.assertNotIn("warning", self.assert_sound(self.built.mod))

    def test_files_beside_the_cells(self):
        maps = "common/media/maps/Test/"
        for name, content, finding in [
            ("42/mod.info", None, "fault: .*needs 42/mod.info"),
            ("42/mod.info", "name=Test\r\n", "fault: .*no id="),
            (maps + "map.info", None, "fault: .*does not see this map"),
            (maps + "map.info", "title=Test", "warning: .*fixed2x"),
            (maps + "objects.lua", "objects = {\n{", "fault: .*objects.lua: line:2"),
            (maps + "streets.xml", "<streets>", "fault: .*streets.xml: line 1"),
            (maps + "worldmap.xml", None, "fault: .*needs worldmap.xml beside"),
            (maps + "worldmap.xml.bin", "IGMB", "fault: .*ends too soon"),
            (maps + "spawnpoints.lua", "unemployed = { posX = 5, posY = 6 }", "warning: .*5,6 is in none"),
        ]:
            with self.subTest(finding):
                mod = shutil.copytree(self.built.mod, self.folder / "mod", dirs_exist_ok=True)
                self.write(mod / name, content) if content else (mod / name).unlink()
                self.assertRegex(self.pzc("check", mod, status=int("fault" in finding)).stdout, finding)

    def test_tile_names_are_looked_up_in_the_game_and_required_mods(self):
        listed = (self.built.map_folder / "100_100.lotheader").read_bytes()
        sheets = {name.decode(): 2000 for name in re.findall(rb"(\w+)_\d+\n", listed)}
        home = {"HOME": self.folder, "USERPROFILE": None}
        self.write("game/media/all.tiles", definitions(sheets))
        self.build(hamlet(), "", "--game", "game")
        self.write("game/media/all.tiles", definitions(sheets | {"blends_natural_01": 1}))
        self.assertIn('tile "blends_natural_01_', self.refusal(hamlet(), "", "--game", "game"))

        mod = shutil.copytree(self.built.mod, self.folder / "mods" / "Test")
        self.write(mod / "42/mod.info", "id=Test\nrequire=\\Grass\n")
        self.assertIn("Grass, which is not", self.pzc("check", mod, "--game=game", status=1, env=home).stdout)
        self.write("Zomboid/mods/any/42.1/mod.info", "id=Grass\ntiledef=grass 100\nrequire=Test\n")
        self.write("Zomboid/mods/any/common/media/grass.tiles", definitions({"blends_natural_01": 2000}))
        self.assertIn("looked up in the game", self.pzc("check", mod, "--game=game", env=home).stdout)
        self.assertIn("--game takes", self.faults(mod, "--game", "nowhere"))


class Servers(Damaged):
    STAND_IN = """#!/bin/sh
cache=${1#-cachedir=}
{ echo "$2 $3 $5"; cat "$cache/Server/$4.ini" "$cache"/mods/*/42/mod.info; } >seen
"""
    SERVE = 'echo "LOG: *** SERVER STARTED ****"; read -r order; echo "$order" >>seen'

    def serve(self, script, status):
        self.write("server/start-server.sh", self.STAND_IN + script).chmod(0o755)
        temporary = self.folder / "tmp"
        temporary.mkdir()
        result = self.pzc("check", self.built.mod, "--server", "server", status=status, env={"TMPDIR": temporary})
        self.assertEqual(list(temporary.iterdir()), [])
        return result.stdout

    def test_it_starts_on_the_mod_and_is_told_to_quit(self):
        stdout = self.serve("echo 'ERROR: no sound card' >&2;" + self.SERVE, 0)
        self.assertIn("warning: server: ERROR: no sound card", stdout)
        self.assertRegex((self.folder / "seen").read_text(),
                         "(?s)^-nosteam -servername -adminpassword\nMods=Test\nMap=Test\n.*id=Test\n.*quit\n$")

    def test_an_error_about_the_map_is_a_fault(self):
        stdout = self.serve("echo 'ERROR: cannot load 1_2.lotheader';" + self.SERVE, 1)
        self.assertIn("fault: server: ERROR: cannot load 1_2.lotheader", stdout)

    def test_an_early_end_shows_the_last_lines(self):
        self.assertRegex(self.serve("echo 'No Java here'", 1), "(?s)No Java here.*ended before it had started")

    def test_the_script_must_be_there_and_runnable(self):
        self.assertIn("--server takes", self.faults(self.built.mod, "--server", "server"))
        self.write("server/start-server.sh", self.STAND_IN)
        self.assertIn("cannot run it", self.faults(self.built.mod, "--server", "server"))
