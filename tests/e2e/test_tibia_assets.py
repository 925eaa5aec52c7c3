"""pzc cyclopedia and pzc restore, on an invented client and on the real one's files."""

import gzip
import json
import shutil
import struct
import subprocess
import unittest

from pictures import Picture
from support import PZC, Case, digests, needs_shared, run_pzc, thorough
from tibia import (ARCH, BARE, BLUE, CATALOG, COINS, GRASS, GREEN, RED, ROAD, SHARED_DATA, SIGN, TREE, WALL, WHITE,
                   Assets, decode, invented_client, node, otbm, position, stock_house)

SEA, SATELLITE_SEA, NOTHING = (51, 102, 153, 255), (39, 77, 166, 255), (0, 0, 0, 0)
HOUSE = {(65, 64, 7): (1, [WALL, GRASS]), (64, 65, 7): (1, [GRASS, 9999])}
LOSSY_OPTIONS = "--no-templates|--no-match|--drop-areas"

can_kill = unittest.skipUnless(
    shutil.which("strace") and subprocess.run(["strace", "true"], capture_output=True).returncode == 0, "needs strace")


class Export(Case):
    def setUp(self):
        super().setUp()
        self.assets = invented_client(self.folder / "clients" / "mine" / "assets")

    def write_map(self, tiles, houses):
        self.write("isle-house.xml", f"<houses>{houses}</houses>".encode("latin-1"))
        return self.write("isle.otbm", tiles if isinstance(tiles, bytes) else otbm(tiles))

    def export(self, tiles=HOUSE, *options, houses='<house houseid="1" name="Hut"/>', status=0):
        return self.pzc("cyclopedia", self.write_map(tiles, houses), "--assets", self.assets.folder, *options,
                        status=status)

    def restore(self, *arguments, status=0):
        return self.pzc("restore", "--assets", self.assets.folder, *arguments, status=status)

    def refused(self, *arguments, **options):
        before = digests(self.assets.folder)
        said = self.export(*arguments, status=1, **options).stderr
        self.assertEqual(digests(self.assets.folder), before)
        self.assertNotRegex(said, LOSSY_OPTIONS)
        return said


class Chunks(Export):
    def test_the_minimap_at_every_scale(self):
        self.export({(64, 64, 7): [WALL, GRASS], (65, 64, 7): [GRASS], (66, 64, 7): [BARE], (64, 64, 6): [ROAD]})
        plain, fine, coarse = (self.assets.chunk(f"minimap-{level}-0002-0002-07") for level in (32, 16, 64))
        self.assertEqual([plain(x, 0) for x in range(4)], [(255, 51, 0, 255), (0, 204, 0, 255), SEA, SEA])
        self.assertEqual({fine(x, y) for x in (2, 3) for y in (0, 1)}, {plain(1, 0)})
        self.assertEqual((coarse(0, 0), coarse(511, 511)), ((89, 115, 77, 255), SEA))
        upper = self.assets.chunk("minimap-64-0002-0002-06")
        self.assertEqual((upper(0, 0), upper(1, 0)), ((153, 153, 153, 64), NOTHING))
        self.assertEqual(Picture(self.folder / "out" / "isle" / "minimap.png").pixel(2, 0), (0, 204, 0))

    def test_the_satellite_draws_sprites_in_order(self):
        two_coins = struct.pack("<HBB", COINS, 15, 2)
        row = [[GRASS], [GRASS], [WALL, GRASS], [ARCH, WALL], [GRASS], [GRASS, SIGN], [COINS], [two_coins], [ROAD]]
        self.export({(64 + x, 64, 7): items for x, items in enumerate(row)})
        pixel = self.assets.chunk("satellite-16-0002-0002-07")
        road = (130, 131, 131, 255)
        self.assertEqual([pixel(2 * x, 0) for x in range(10)],
                         [GREEN, BLUE, RED, BLUE, GREEN, WHITE, RED, WHITE, road, SATELLITE_SEA])
        self.assertEqual([pixel(9, 0), pixel(11, 0)], [WHITE, BLUE], "the sign is shifted by half a tile")

    def test_a_large_sprite_spills_into_the_next_chunk_and_is_made_opaque(self):
        self.export({(64, 64, 6): [ROAD], (320, 70, 6): [TREE]})
        pixel = self.assets.chunk("satellite-16-0002-0002-06")
        self.assertEqual([pixel(510, 9), pixel(510, 10), pixel(510, 13), pixel(511, 10)], [NOTHING, WHITE, WHITE, NOTHING])
        self.assertEqual(self.assets.chunk("satellite-64-0002-0002-06")(127, 2), WHITE)

    def test_islands_far_apart_take_a_chunk_each_and_caves_none(self):
        self.export({(0, 0, 7): [GRASS], (65535, 65535, 7): [GRASS], (30000, 9, 8): [GRASS]}, "--drop-areas")
        self.assertEqual(len(self.assets.images()), 12)
        self.assertEqual(position(self.assets.data("map")[5][0]), (65535, 65535, 7))
        self.assertNotIn(1, self.assets.data("map"))

    def test_server_ids_are_translated(self):
        item = node(0, bytes(4) + struct.pack("<BHHBHH", 16, 2, 0xFEFD, 17, 2, GRASS))
        self.write("items.otb", bytes(4) + node(0, b"", item))
        self.export(gzip.compress(otbm({(64, 64, 7): [0xFEFD, WALL]})), "--items", "items.otb")
        self.assertEqual(self.assets.chunk("minimap-32")(0, 0), (0, 204, 0, 255))


class Houses(Export):
    def test_a_map_of_its_own_replaces_the_houses_and_keeps_the_rest(self):
        before = self.assets.data("staticdata"), self.assets.data("map"), self.assets.catalog
        self.export(otbm(HOUSE, town=b"K\xf6ln"), houses='<house houseid="1" clientid="7" name="Caf\xe9 (Shop)" '
                    'townid="1" rent="3" entryx="5" entryy="6" entryz="7"/><house houseid="2" name="No tiles"/>')
        [(number, house)] = self.assets.houses().items()
        self.assertEqual((number, house[2][0].decode(), house[9][0].decode()), (7, "Café (Shop)", "Köln"))
        self.assertEqual((house[4], house[7], house[10], position(house[6][0])), ([3], [1], [1], (5, 6, 7)))
        self.assertEqual(self.assets.preview(7), ((64, 64, 7), (2, 2, 1), [([], 0), ([GRASS], 0), ([GRASS, WALL], 1)]))
        for kind, old, fields in ("staticdata", before[0], (1, 2, 4, 5, 30)), ("map", before[1], (1, 2, 9)):
            self.assertEqual([self.assets.data(kind)[field] for field in fields], [old[field] for field in fields])
        self.assertEqual(self.assets.data("map")[3][0], before[1][3][0])
        self.assertEqual([list(entry.items()) for entry in self.assets.catalog[:3]],
                         [list(entry.items()) for entry in before[2][:3]])

    def test_a_matching_house_keeps_its_record_and_frame(self):
        for name in "Mill Lane 1", " mill  LANE 1", "Mill Road 1":
            self.export(HOUSE, "--only", "houses", houses=f'<house houseid="1" name="{name}" rent="80"/>')
            houses = self.assets.houses()
            self.assertEqual(list(houses), [501, 502, 503])
            self.assertEqual([houses[501][field] for field in (2, 4, 5, 44)], [[b"Mill Lane 1"], [80], [1], [b"unknown"]])
            self.assertEqual(self.assets.preview(501), ((64, 64, 7), (3, 2, 1), [([], 1), ([GRASS, WALL], 0), ([], 2)]))
        self.assertEqual(self.assets.preview(502)[2], [([ROAD], 1), ([ROAD], 0), ([ROAD], 2)])
        self.assertIn(b"\xaa\x06\x02\x08\x03", self.assets.path("staticmapdata").read_bytes(), "an item's field 101")
        self.assertNotIn(b"\x10\x00\x18\x01", self.assets.path("staticmapdata").read_bytes(), "the house mask")

    def test_items_can_be_kept_and_matching_turned_off(self):
        twin = '<house houseid="1" name="Mill Lane 1"/>'
        self.export(HOUSE, "--only=houses", "--keep-items", houses=twin)
        self.assertEqual(self.assets.preview(501)[2], [([ROAD], 1), ([ROAD], 0), ([ROAD], 2)])
        self.export(HOUSE, "--only=houses", "--no-match", houses=twin)
        self.assertEqual(list(self.assets.houses()), [1])

    def test_a_house_that_outgrew_its_frame_is_named(self):
        said = self.export(HOUSE, "--only=houses", houses='<house houseid="1" name="Mill Lane 1"/>').stderr
        self.assertIn('"Mill Lane 1" has no place for 1 of its tiles', said)
        self.assertNotRegex(said, LOSSY_OPTIONS)

    def test_an_entry_matches_and_a_taken_id_is_remapped(self):
        tiles = {(70, 71, 7): (1, [GRASS]), (80, 80, 7): (502, [GRASS])}
        said = self.export(tiles, "--only=houses", houses='<house houseid="502" name="New"/>'
                           '<house houseid="1" name="Keep" entryx="70" entryy="70" entryz="7"/>').stderr
        self.assertEqual({number: house[2][0] for number, house in self.assets.houses().items()},
                         {501: b"Mill Lane 1", 502: b"Dock 2", 503: b"Tower", 504: b"New"})
        self.assertEqual(self.assets.preview(503)[:2], ((70, 71, 7), (1, 1, 1)), "the client's frame is elsewhere")
        self.assertIn('house 502, "New", as 504', said)

    def test_each_flow_runs_alone(self):
        for flow, changed in ("houses", ["staticdata", "staticmapdata"]), ("map", ["map"]):
            before = self.assets.catalog
            self.export(HOUSE, "--only", flow)
            self.assertEqual([entry["type"] for entry in self.assets.catalog if entry not in before], changed)
            self.assertEqual(self.assets.damage(), [])


class NewerClient(Export):
    """Its staticdata has the houses in field 4."""

    def setUp(self):
        super().setUp()
        self.assets = invented_client(self.folder / "newer", newer=True)

    def all_but_houses(self):
        return [field for field in self.assets.data("staticdata").items() if field[0] != 4]

    def test_only_its_houses_change_and_it_is_checked_and_restored(self):
        state, rest = self.assets.state(), self.all_but_houses()
        self.export(houses='<house houseid="1" name="Mill Lane 1" rent="80"/>')
        self.assertEqual({number: house[4] for number, house in self.assets.houses(4).items()},
                         {501: [80], 502: [5], 503: [5]})
        self.assertEqual((self.all_but_houses(), list(self.assets.data("staticdata"))), (rest, [1, 2, 3, 4, 5, 6, 30]))
        self.assertIn("3 houses, 3 previews, in the layout of newer", self.pzc("check", self.assets.folder).stdout)
        self.restore("latest")
        self.assertEqual(self.assets.state(), state)

    def test_the_layout_outlasts_a_map_without_houses(self):
        rest = self.all_but_houses()
        for houses, ids in ("", []), ('<house houseid="1" name="Hut"/>', [1]):
            self.export(HOUSE, "--only=houses", houses=houses)
            self.assertEqual((list(self.assets.houses(4)), self.all_but_houses()), (ids, rest))

    def test_the_layout_outlasts_starting_from_nothing(self):
        for options in ["--no-templates"], []:
            self.export(HOUSE, "--only=houses", *options)
            self.assertEqual((list(self.assets.houses(4)), self.all_but_houses()), ([1], []))


class Templates(Export):
    def test_a_damaged_one_is_refused_unless_it_is_waived(self):
        for kind in "map", "staticmapdata", "staticdata":
            path = self.assets.path(kind)
            path.write_bytes(path.read_bytes() + b"\x78\x01")
            self.assertRegex(self.refused(), f"{path.name}: .*hash.*--client")
        self.export(HOUSE, "--no-templates")
        self.assertEqual(self.assets.damage(), [])

    def test_an_unknown_layout_is_refused_and_the_advice_keeps_it(self):
        boss, house = {1: 1, 2: "a boss"}, stock_house(1, "Hut" * 50, (1, 1, 7))
        others = [entry for entry in self.assets.catalog if entry["type"] != "staticdata"]
        for fields in {3: boss}, {3: boss, 4: boss, 5: house}, {3: boss, 5: house}, {5: house}, {3: [house, boss], 5: boss}:
            # The invented client's own file stays in the folder, and must not stand in.
            (self.assets.folder / CATALOG).write_text(json.dumps(others))
            name = self.assets.add_data("staticdata", fields)
            self.assertRegex(self.refused(), f"{name}: it is intact, but not staticdata data .*--only map")
        self.export(HOUSE, "--only", "map")
        self.assertEqual((self.assets.path("staticdata").name, self.assets.damage()), (name, []))

    def test_a_sound_sibling_stands_in(self):
        shutil.copytree(self.assets.folder, self.folder / "clients" / "other" / "assets")
        self.assets.path("staticdata").write_bytes(b"damaged")
        self.assertRegex(self.export().stderr, "other/assets/staticdata-.* is used instead")
        self.assertEqual(decode(self.assets.data("staticdata")[1][0]), {2: [b"rat"]})

    def test_a_missing_subarea_comes_from_a_backup_or_the_client(self):
        client, name = self.assets, self.assets.images()[0]
        self.assets = Assets(self.folder / "new")
        self.export(HOUSE, "--client", client.folder.parent)
        self.assertEqual(self.assets.damage(), [])
        (self.assets.folder / name).unlink()
        self.assertRegex(self.refused(), f"{name}: .*--client.*--only houses")
        self.write(f"new/bkps/export-2020-01-01_00-00-00/{name}.bkp", (client.folder / name).read_bytes())
        (client.folder / name).unlink()
        self.export(HOUSE, "--client", client.folder)
        self.assertEqual(self.assets.damage(), [])


class Mistakes(Export):
    def test_a_corrupt_map_changes_nothing(self):
        good = otbm(HOUSE)
        for content, complaint in [
            (b"", "not an OTBM map"), (b"<html>", "not an OTBM map"), (good[:-1], "cut short"),
            (gzip.compress(good)[:-20], "cannot unpack"), (otbm(HOUSE, version=9), "byte 4: .*version 9"),
            (otbm({(1, 1, 16): []}), r"byte \d+: the tile 1,1,16 is off the map"), (otbm({}), "no tiles"),
            (otbm({(1, 1, 7): [b"\x01"]}), "too short"), (otbm({(1, 1, 7): [WALL] * 1025}), "too many items"),
            (good[:-2] + b"\xFE\x01" * 300, "nested"),
        ]:
            with self.subTest(complaint):
                self.assertRegex(self.refused(content), f"isle.otbm: .*{complaint}")

    def test_a_corrupt_list_of_houses_changes_nothing(self):
        self.assertRegex(self.refused(houses="\n<house"), "isle-house.xml:2: not valid XML")
        self.assertRegex(self.refused(houses='<house houseid="1" rent="-4"/>'), 'xml:1: rent must be .* not "-4"')
        self.assertIn("houseid 1", self.refused(houses='<house houseid="1"/>' * 2))
        self.assertIn("too far apart", self.refused({(0, 0, 7): (1, [GRASS]), (65000, 65000, 7): (1, [GRASS])}))

    def test_a_damaged_client_changes_nothing(self):
        sheet = self.assets.path("sprite")
        sheet.write_bytes(sheet.read_bytes()[:-3])
        self.assertIn(sheet.name, self.refused())
        (self.assets.folder / CATALOG).write_text("[{")
        self.assertIn(f"{CATALOG}: not a JSON list", self.refused())

    def test_a_map_with_nothing_to_show_leaves_no_folder(self):
        self.assets = Assets(self.folder / "new")
        self.assertIn("--client", self.refused({(1, 1, 7): [9999]}))
        self.assertFalse(self.assets.folder.exists())

    def test_bad_usage(self):
        for arguments in ["cyclopedia"], ["cyclopedia", "a.otbm"], ["restore"], ["cyclopedia", "a", "--only=roofs"]:
            self.pzc(*arguments, status=2)


class Backups(Export):
    def test_each_snapshot_gives_back_its_state(self):
        self.assets.add_picture("satellite-16-0009-0009-07", [[RED]])
        states = [self.assets.state()]
        for tiles in HOUSE, {**HOUSE, (64, 64, 6): [ROAD]}, {(500, 500, 7): [ROAD]}:
            self.export(tiles)
            states.append(self.assets.state())
        self.export(tiles)
        snapshots = [line.split()[0] for line in self.restore().stdout.splitlines()]
        self.assertEqual(len(snapshots), 3, "an export that changes nothing leaves none")
        kept = digests(self.assets.folder / "bkps")
        for age in 1, 2, 0:
            self.restore(snapshots[age])
            self.assertEqual(self.assets.state(), states[2 - age])
        self.restore("latest")
        self.assertEqual(self.assets.state(), states[0], "a restore can itself be undone")
        self.assertLessEqual(kept.items(), digests(self.assets.folder / "bkps").items())

    def test_a_damaged_catalog_can_be_restored_but_not_one_from_before_an_update(self):
        self.export()
        catalog, sheet = self.assets.folder / CATALOG, self.assets.path("sprite")
        sheet.rename(sheet.with_name("updated"))
        catalog.write_text(catalog.read_text().replace(sheet.name, "updated"))
        before = digests(self.assets.folder)
        self.assertIn(sheet.name, self.restore("latest", status=1).stderr)
        self.assertIn('no snapshot "../.."', self.restore("../..", status=1).stderr)
        self.assertEqual(digests(self.assets.folder), before)
        sheet.with_name("updated").rename(sheet)
        catalog.write_text("")
        self.restore("latest")
        self.assertEqual(self.assets.damage(), [])

    def kill_at_every_step(self, *arguments):
        """Kills pzc before each rename in turn, starting afresh each time, and yields after each death."""
        original = shutil.copytree(self.assets.folder, self.folder / "original")
        for step in range(1, 100):
            shutil.rmtree(self.assets.folder)
            shutil.copytree(original, self.assets.folder)
            process = run_pzc("-o", "trace", "-e", "trace=/^rename", "-e", f"inject=/^rename:signal=KILL:when={step}",
                              PZC, *arguments, "--assets", self.assets.folder, program="strace", cwd=self.folder,
                              env={"ASAN_OPTIONS": "detect_leaks=0"})
            if process.returncode == 0:
                break
            yield
        self.assertIn(step, range(10, 99))

    @can_kill
    def test_an_export_killed_at_any_step_leaves_a_working_client_that_can_be_restored(self):
        before = self.assets.state()
        for _ in self.kill_at_every_step("cyclopedia", self.write_map(HOUSE, "")):
            self.assertEqual(self.assets.damage(), [])
            if self.restore().stdout:
                self.restore("latest")
            self.assertLessEqual(before.items(), self.assets.state().items())

    @can_kill
    def test_so_does_a_restore(self):
        self.export()
        for _ in self.kill_at_every_step("restore", "latest"):
            self.assertEqual(self.assets.damage(), [])

    def copy_real_client(self):
        self.assets = Assets(self.folder / "real")
        shutil.copytree(SHARED_DATA / "assets", self.assets.folder, copy_function=shutil.copyfile).chmod(0o755)

    @can_kill
    @needs_shared
    @thorough
    def test_the_real_client_passes_the_independent_checker_after_any_kill(self):
        self.copy_real_client()
        stock = self.assets.catalog
        for _ in self.kill_at_every_step("cyclopedia", SHARED_DATA / "maps" / "thais.otbm"):
            self.assets.assert_checker_passes("--only=map", *["--stock"] * (self.assets.catalog == stock))
            self.assertEqual(self.assets.damage(), [])

    @needs_shared
    @thorough
    def test_real_maps_pass_the_independent_checker_and_restore(self):
        self.copy_real_client()
        before = self.assets.state()
        for name in "world.otbm", "forgotten.otbm.gz", "thais.otbm":
            self.pzc("cyclopedia", SHARED_DATA / "maps" / name, "--assets", self.assets.folder)
            self.assets.assert_checker_passes("--strict")
            self.restore("latest")
            self.assertEqual(self.assets.state(), before)
