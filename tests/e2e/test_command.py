"""The command line, its exit statuses, and its care for the output folder."""

import fcntl
import gzip
import os
import pty
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

from places import box, hamlet
from support import PZC, ROOT, Case, digests, run_pzc, start_pzc


class Usage(Case):
    def test_help_and_version_exit_with_0(self):
        self.assertRegex(self.pzc("--help").stdout, "^Usage: pzc RULES.lua")
        self.assertRegex(self.pzc("--version").stdout, r"^pzc \d+\.\d+")

    def test_bad_usage_exits_with_2_and_names_the_fault(self):
        self.describe(hamlet())
        options = """--frobnicate --out --jobs=0 --jobs=two --seed=1.5 --rotation=46 --rotation=nan --origin=5
            --origin=-1,0 --bounds=1,2,3 --metres-per-tile=0 --section-size=300 --target=doom --source= other.lua"""
        for option in options.split():
            with self.subTest(option):
                process = self.pzc("map.lua", option, status=2)
                self.assertIn(option.partition("=")[0], process.stderr)
                self.assertEqual(process.stdout, "")
        self.assertIn("name a rule file", self.pzc(status=2).stderr)

    def test_a_missing_rule_file_or_library_exits_with_1(self):
        self.assertIn("gone.lua: cannot read it", self.pzc("gone.lua", status=1).stderr)
        self.assertIn("PZC_HOME", self.pzc(self.describe(hamlet()), env={"PZC_HOME": self.folder}, status=1).stderr)

    def test_the_default_rules_build_any_source_into_the_default_folder(self):
        self.write("mine.geojson", hamlet().geojson())
        summary = self.pzc(ROOT / "rules" / "default.lua", "--source", "mine.geojson").stdout
        self.assertRegex(summary, r"buildings +3 of 3 placed")
        self.assertIn("To play, copy out/MyPlace/mod/MyPlace", summary)
        self.assertTrue((self.folder / "out/MyPlace/mod/MyPlace/42/mod.info").is_file())

    def test_map_data_in_place_of_a_rule_file_is_sent_to_source(self):
        geojson = hamlet().geojson()
        geojson = geojson.encode() if isinstance(geojson, str) else geojson
        for name, content in (
            ("MAP.OSM", "\ufeff<?xml version='1.0'?>\n<osm/>"), ("export.geojson", geojson), ("interpreter", b"\n" + geojson),
            ("map.json.gz", gzip.compress(geojson)), ("map.osm.pbf", b"\0\0\0\x0d\x0a\x09OSMHeader" + bytes(9 << 20)),
        ):
            self.write(name, content)
            for command in [name], ["sections", name], ["repl", name, "-e", 'find "*"']:
                with self.subTest(command):
                    self.assertIn(f"/rules/default.lua --source {name}\n", self.pzc(*command, status=1).stderr)
        self.assertIn("pzc cyclopedia", self.pzc(self.write("world.otbm", bytes(8)), status=1).stderr)
        for name, slip in ("map.lua", "{ api = 1 }"), ("rules.txt", "local map ="):
            self.assertIn(f"{name}:1:", self.pzc(self.write(name, slip).name, status=1).stderr)

    def test_a_failed_write_to_stdout_exits_with_1(self):
        self.build(hamlet(), out="out")
        for command in ["--help"], ["map.lua"], ["sections", "out/world.gpkg"], ["check", "out/world.gpkg"], ["repl", "-e", "1"]:
            with self.subTest(command), open(self.folder / "map.lua") as unwritable:
                self.assertIn("cannot write to standard output", self.pzc(*command, stdout=unwritable, status=1).stderr)

    def test_the_summary_does_not_count_what_lies_outside_as_not_placed(self):
        place = hamlet().area("far", "building=house", box(2000, 80, 10, 8))
        place.line("away", "highway=service", [(2000, 0), (2100, 0)])
        built = self.build(place, 'map:feature "a" { skip = true }')
        self.assertRegex(built.stdout, r"buildings +2 of 3 placed, not counting 1 outside the bounds\n")
        self.assertRegex(built.stdout, r"roads +(\d) of \1 placed, not counting 1 outside the bounds\n")
        self.assertEqual(built.report["ledger"]["building"]["total"], 4)

    def test_notes_go_to_stderr_and_a_long_list_is_cut(self):
        built = self.build(hamlet(), 'for i = 1, 30 do map:note("remark " .. i) end')
        self.assertIn("note: remark 1\n", built.stderr)
        self.assertNotIn("remark 30", built.stderr + built.stdout)
        self.assertIn("remark 30", built.notes)


class Progress(Case):
    def on_a_terminal(self, kind):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.pzc(self.describe(hamlet()), stderr=terminal, env={"TERM": kind})
        os.write(terminal, b"$")
        shown = b""
        while not shown.endswith(b"$"):
            shown += os.read(screen, 65536)
        return shown[:-1].decode()

    def test_a_terminal_gets_a_bar_that_is_then_wiped(self):
        shown = self.on_a_terminal("xterm")
        self.assertRegex(shown, r"Writing cells \[#+\] 100%")
        self.assertTrue(shown.endswith("\r\x1b[K"))

    def test_a_pipe_or_a_dumb_terminal_gets_none(self):
        self.assertEqual(self.on_a_terminal("dumb"), "")
        self.assertEqual(self.build(hamlet(), env={"TERM": "xterm"}).stderr, "")


class OutputFolder(Case):
    def setUp(self):
        super().setUp()
        self.out = self.build(hamlet(), out="out").out
        self.before = digests(self.out)

    def test_failures_early_and_late_leave_it_untouched(self):
        twins = hamlet().area("a", "building=house", box(150, 80, 10, 8))
        for place, rules, option in (
            (hamlet(), "not Lua", "--seed=1"),
            (hamlet(), 'map:building "*" (error)', "--seed=1"),
            (hamlet(), "", "--bounds=2,2,1,1"),
            (twins, "", "--strict"),
        ):
            with self.subTest(rules=rules, option=option):
                self.refusal(place, rules, option, "--out=out")
                self.assertEqual(digests(self.out), self.before)

    def test_a_full_disk_leaves_it_untouched(self):
        for size, victim in ((2_000, ".pzc-plans"), (100_000, "world.gpkg"), (500_000, ".lotpack")):
            def limit_files():
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

            with self.subTest(victim):
                message = self.pzc("map.lua", "--out=out", "--seed=1", status=1, preexec_fn=limit_files).stderr
                self.assertIn(victim, message)
                self.assertEqual(digests(self.out), self.before)

    def test_a_killed_run_spoils_nothing_and_the_next_tidies_up(self):
        def die_while_writing_cells():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

        self.pzc("map.lua", "--out=out", "--seed=1", status=-signal.SIGXFSZ, preexec_fn=die_while_writing_cells)
        self.assertLess(self.before.items(), digests(self.out).items())
        self.pzc("map.lua", "--out=out")
        self.assertEqual(digests(self.out), self.before)

    def test_a_kill_at_any_rename_leaves_a_whole_mod_and_blocks_no_build(self):
        if not shutil.which("strace") or subprocess.run(["strace", "true"], capture_output=True).returncode:
            self.skipTest("strace cannot run here")
        home = {"HOME": self.folder, "USERPROFILE": None, "ASAN_OPTIONS": "detect_leaks=0"}
        builds = [["map.lua", "--out=out", "--install", f"--origin={origin},100"] for origin in (100, 120)]
        mods = []
        for arguments in builds:
            self.pzc(*arguments, env=home)
            mods.append(digests(self.out / "mod/Test"))

        def disturbed(arguments, *faults):
            strace = ["-o", os.devnull, *(f"--inject={fault}" for fault in faults)]
            return run_pzc(*strace, PZC, *arguments, program="strace", cwd=self.folder, env=home).returncode

        for call in "renameat2", "?rename,?renameat":
            for number in range(1, 99):
                goal = 1 - mods.index(digests(self.out / "mod/Test"))
                status = disturbed(builds[goal], f"{call}:signal=KILL:when={number}")
                with self.subTest(call, number=number):
                    self.assertIn(status, (0, -signal.SIGKILL))
                    self.assertIn(digests(self.out / "mod/Test"), mods)
                    self.assertIn(digests(self.folder / "Zomboid/mods/Test", "[!.]*"), mods)
                if status != -signal.SIGKILL:
                    break
            self.assertGreater(number, 1)

        # Where paths cannot be exchanged, each takes three renames, and any of them may fail.
        self.assertEqual(disturbed(builds[0], "renameat2:error=EINVAL"), 0)
        before = digests(self.out)
        self.assertEqual(digests(self.out / "mod/Test"), mods[0])
        for number in 5, 6:
            self.assertEqual(disturbed(builds[1], "renameat2:error=EINVAL", f"?rename,?renameat:error=EIO:when={number}"), 1)
            self.assertEqual(digests(self.out), before)

    def test_what_a_gis_left_beside_the_world_file_goes_with_it(self):
        with closing(sqlite3.connect(self.out / "world.gpkg")) as gis:
            gis.executescript("PRAGMA journal_mode = WAL; CREATE TABLE layer_styles (a); DELETE FROM ledger")
            left = {path: path.read_bytes() for path in self.out.glob("world.gpkg*")}
        self.assertEqual(len(left), 3)
        for path, content in [*left.items(), (self.out / "world.gpkg-journal", b"")]:
            path.write_bytes(content)
        self.assertEqual(digests(self.build(hamlet(), out="out").out), self.before)

    def test_ctrl_c_while_writing_leaves_nothing_behind(self):
        arguments = ["map.lua", "--out=out", "--jobs=1", "--bounds=45.91,55.5,46,55.55"]
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(number), start_pzc(
                *arguments, cwd=self.folder, stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as build:
                while build.poll() is None and not any(self.out.glob(".pzc-staging/**/*.lotpack")):
                    pass
                build.send_signal(number)
                self.assertEqual(build.wait(), -number)
                self.assertEqual(digests(self.out), self.before)

    def test_a_disk_that_is_too_small_is_refused_before_writing(self):
        small_disk = ["-rm", "sh", "-c", 'mount -t tmpfs -o size=3m none "$0" && exec "$@"', self.out]
        if not shutil.which("unshare") or subprocess.run(["unshare", *small_disk, "true"], capture_output=True).returncode:
            self.skipTest("this system lets no test mount a small disk")
        arguments = [*small_disk, PZC, "map.lua", "--out=out"]
        self.pzc(*arguments, program="unshare")
        message = self.pzc(*arguments, "--bounds=45.91,55.54,45.93,55.55", program="unshare", status=1).stderr
        self.assertRegex(message, r"^out: this needs about \d\d MB, and the disk has 3 MB free")

    def test_a_newer_world_file_is_refused(self):
        self.edit_world("out/world.gpkg", "UPDATE world SET version = version + 1")
        self.assertIn("newer pzc", self.pzc("preview", "out/world.gpkg", "a", status=1).stderr)

    def test_a_failed_first_run_leaves_no_folder(self):
        twins = hamlet().area("a", "building=house", box(150, 80, 10, 8))
        self.refusal(twins, "", "--strict", "--out=new/deep/er")
        self.assertFalse((self.folder / "new").exists())

    def test_a_rebuild_drops_stale_files_and_keeps_the_user_s(self):
        mine = [self.write("out/notes.txt", "mine"), self.write("out/mod/Other/mod.info", "mine")]
        moved = self.build(hamlet(), out="out", origin=[120, 120])
        self.assertEqual(list(moved.map.cells), [(0, 0)])
        self.build(hamlet(), out="out", name="Renamed")
        self.assertCountEqual(os.listdir(self.out / "mod"), ["Other", "Renamed"])
        self.assertEqual([path.read_text() for path in mine], ["mine", "mine"])

    def test_a_hidden_file_or_one_added_to_the_zip_or_tibia_folder_is_not_lost(self):
        built = self.build(hamlet(), "", "--zip", "--target=zomboid", "--target=tibia", out="kept")
        for name in built.mod / ".git" / "HEAD", built.out / "zip" / "v1.zip", built.out / "tibia" / "world" / "mine.xml":
            added = self.write(name, "mine")
            self.assertIn(f"{added.name}: pzc did not write this", self.refusal(hamlet(), "", "--out", "kept"))
            added.unlink()
        self.write(built.out / "zip" / ".pzc-output", "")  # as the first release left it
        added = self.write(built.out / "zip" / "notes.txt", "mine")
        self.assertIn("notes.txt: pzc did not write this", self.refusal(hamlet(), "", "--out", "kept"))
        added.unlink()
        for name in ".DS_Store", "42/Thumbs.db", "desktop.ini", "CREDITS.txt:Zone.Identifier", "../../zip/Thumbs.db":
            self.write(built.mod / name, "")
        self.assertFalse((self.build(hamlet(), out="kept").out / "zip").exists())

    def test_a_file_added_to_the_mod_is_not_lost(self):
        built = self.build(hamlet(), out="kept")
        added = self.write(built.mod / "mine" / "loot.lua", "mine")
        self.assertIn("loot.lua: pzc did not write this", self.refusal(hamlet(), "", "--out", "kept"))
        self.assertEqual(added.read_text(), "mine")
        added.unlink()
        next(built.mod.rglob("*.lotpack")).unlink()
        self.build(hamlet(), out="kept")

    def test_what_pzc_did_not_write_is_not_replaced(self):
        for folder, name in (("a", "report.json"), ("b", "mod/Test/keep.txt"), ("c", "mod")):
            with self.subTest(name):
                self.write(f"{folder}/{name}", "mine")
                before = digests(self.folder / folder)
                message = self.pzc("map.lua", "--out", folder, status=1).stderr
                self.assertIn(f"{folder}/{name.removesuffix('/keep.txt')}:", message)
                self.assertEqual(digests(self.folder / folder), before)

    def test_a_file_is_no_output_folder(self):
        self.assertIn("map.lua: cannot make a folder", self.pzc("map.lua", "--out=map.lua", status=1).stderr)

    def test_two_builds_do_not_share_it(self):
        folder = os.open(self.out, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX)
        self.assertIn("another pzc is building here", self.pzc("map.lua", "--out=out", status=1).stderr)

    def test_its_name_is_only_a_name(self):
        for name in ("file:odd?mode=memory", "Мой мод 100%s"):
            with self.subTest(name):
                self.assertEqual(digests(self.build(hamlet(), out=name).out), self.before)
