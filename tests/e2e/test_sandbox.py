"""Rule files get shared, so they reach nothing outside their folder and cannot run away."""

import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from places import hamlet
from support import Case, Workspace, lua, start_pzc, thorough


class Walls(Case):
    def test_no_way_out_is_in_reach(self):
        names = "io os debug package require load loadfile dofile collectgarbage coroutine string.dump".split()
        names += ['("").dump', "_G.io", 'rawget(_G, "os")', 'getmetatable("")', "getmetatable(_G)", "getmetatable(map)"]
        rules = "\n".join(f"print({lua(name)}, {name} and 'reached' or 'withheld')" for name in names)
        printed = self.build(hamlet(), rules).stderr.splitlines()
        self.assertEqual(printed[:len(names)], [f"{name}\twithheld" for name in names])

    def test_trying_one_is_explained_and_does_nothing(self):
        self.assertRegex(self.refusal(hamlet(), 'io.open("made.txt", "w")'), "^map.lua:2: .*sandbox, without io")
        self.assertFalse((self.folder / "made.txt").exists())

    def test_finalisers_are_refused(self):
        self.assertRegex(self.refusal(hamlet(), "setmetatable({}, { __gc = print })"), "^map.lua:2: .*__gc")

    def test_spoiling_the_libraries_harms_only_the_file_itself(self):
        built = self.build(hamlet(), """
            string.format, string.find, table.insert, math.floor, pzc.mix = nil, nil, nil, nil, false
            map:use "rural-ru"
            map:building "*" { roof = "red" }""")
        self.assertEqual(built.decided("a")["roof"], "red")

    def test_files_outside_the_folder_are_refused_whether_they_exist_or_not(self):
        outside = self.write("outside.lua", 'print "outside runs"')
        self.write("project-2/near.lua", 'print "outside runs"')
        self.write("project/place.geojson", hamlet().geojson())
        (self.folder / "project" / "link.lua").symlink_to(outside)
        (self.folder / "project" / "up").symlink_to(self.folder)
        paths = ["../outside.lua", str(outside), "link.lua", "up/outside.lua", "../project-2/near.lua"]
        for path in paths + ["../missing.lua", "up/no/such.lua"]:
            for rules in (
                f'pzc.map {{ sources = {{ "place.geojson" }} }}:use {lua(path)}',
                f"pzc.map {{ sources = {{ {lua(path)} }} }}",
            ):
                with self.subTest(rules):
                    self.write("project/map.lua", rules)
                    message = self.pzc("project/map.lua", status=1).stderr
                    self.assertRegex(message, "^project/map.lua:1: .*outside the rule file's folder")

    def test_a_preset_s_name_cannot_climb(self):
        self.assertIn("no preset", self.refusal(hamlet(), 'map:use "../default"'))

    def test_print_cannot_drive_the_terminal(self):
        printed = self.build(hamlet(), r'print("a\27[2Jb\rc\u{9b}d", "Пильна")').stderr
        self.assertIn("a [2Jb c d\tПильна\n", printed)


class Limits(Case):
    def test_memory(self):
        for rules in (
            'local huge = ("x"):rep(1 << 30)',
            'local kept = { ("x"):rep(1 << 20) } for i = 2, 1000 do kept[i] = kept[1] .. i end',
        ):
            with self.subTest(rules):
                self.assertRegex(self.refusal(hamlet(), rules), "^map.lua: .*memory limit of 256 MiB")

    def test_time(self):
        cases = {
            'map:building "*" (function()\n  while true do pcall(function() while true do end end) end\nend)':
                "^map.lua:3: a: .*time limit; look for an endless loop",
            'string.find(("a"):rep(200), ("a*"):rep(20) .. "b")': "^map.lua: .*time limit.*slow string pattern",
        }
        # Each takes the whole limit, so they run side by side.
        with ThreadPoolExecutor() as pool:
            messages = list(pool.map(lambda rules: Workspace(self.addCleanup).refusal(hamlet(), rules), cases))
        for message, wanted in zip(messages, cases.values()):
            self.assertRegex(message, wanted)

    @thorough
    def test_time_spent_suspended_does_not_count(self):
        # They print more than a pipe holds, so they are still running when they are stopped.
        rules = self.describe(hamlet(), 'for i = 1, 20000 do print(("x"):rep(50)) end')
        with start_pzc(rules, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as build:
            build.stderr.readline()
            build.send_signal(signal.SIGSTOP)
            time.sleep(6.5)
            build.send_signal(signal.SIGCONT)
            ending = build.stderr.read()[-200:]
            self.assertEqual(build.wait(), 0, ending)


class Order(Case):
    """What varies between runs in plain Lua must not vary in a rule file."""

    def printed(self, rules):
        return self.build(hamlet(), rules).stderr.splitlines()[0]

    def test_pairs_and_next_go_in_order(self):
        rules = """
            local items, seen = { "x", "y", zebra = 1, apple = 1, [10] = 1, mango = 1, [true] = 1 }, {}
            for key in pairs(items) do seen[#seen + 1] = tostring(key) end
            for key in next, items do seen[#seen + 1], items[key] = tostring(key), nil end
            print(table.concat(seen, " "))"""
        self.assertEqual(self.printed(rules), " ".join(["true 1 2 10 apple mango zebra"] * 2))

    def test_keys_that_have_no_order_are_refused(self):
        for loop in ("pairs(seen)", "next, seen"):
            message = self.refusal(hamlet(), f"local seen = {{ [{{}}] = 1, [{{}}] = 2 }} for _ in {loop} do end")
            self.assertRegex(message, "^map.lua:2: .*no fixed order")

    def test_sorting_keeps_ties_in_place(self):
        rules = """
            local items = {}
            for i = 1, 300 do items[i] = i end
            table.sort(items, function(a, b) return a % 3 < b % 3 end)
            print(table.concat(items, " "))"""
        self.assertEqual(self.printed(rules), " ".join(map(str, sorted(range(1, 301), key=lambda i: i % 3))))

    def test_random_numbers_repeat(self):
        rules = "local first = math.random(1 << 40) math.randomseed() print(first, math.random(1 << 40))"
        self.assertEqual(self.printed(rules), self.printed(rules))
