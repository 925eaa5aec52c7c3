"""Runs pzc as a user would, in a temporary folder, and reads what it leaves there.

    class Roads(Case):
        def test_gravel(self):
            built = self.build(hamlet(), 'map:road "highway" { surface = "gravel" }', "--jobs", 1)
            self.assertEqual(built.decided("street")["surface"], "gravel")
            self.assertTrue(built.map.has(50, 100, "blends_street_01"))
"""

import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from contextlib import closing
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from cells import Map

ROOT = Path(__file__).resolve().parents[2]
PZC = Path(os.environ.get("PZC", ROOT / "build" / "pzc")).resolve()
ON_WINDOWS = PZC.suffix == ".exe"

# Real places and independent checkers, which cannot be kept in the repository.
SHARED = Path(os.environ.get("PZC_SHARED", ROOT.parent / "shared")).resolve()
needs_shared = unittest.skipUnless((SHARED / "tools").is_dir(), "PZC_SHARED names no folder of real data")
THOROUGH = bool(os.environ.get("PZC_THOROUGH"))
thorough = unittest.skipUnless(THOROUGH, "it is slow; set PZC_THOROUGH=1")

# A sanitiser's own status is 1, which would pass for refused input.
SANITISER_STATUS = "exitcode=99"


def command_for(program, arguments, env):
    """The words and the environment. The download brings its own Lua, and Wine sets the home folder itself."""
    words, environment = [program, *map(str, arguments)], {**os.environ, "PZC_HOME": ROOT, **(env or {})}
    if str(program).endswith(".exe"):
        words, environment = ["wine", *words], environment | {"PZC_HOME": (env or {}).get("PZC_HOME")}
        if (env or {}).get("HOME") and {"--install", "check", "serve"} & set(words):
            words.append(f"--zomboid={env['HOME']}/Zomboid")
    for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
        environment[name] = f"{environment.get(name, '')}:{SANITISER_STATUS}"
    return words, {name: str(value) for name, value in environment.items() if value is not None}


def run_pzc(*arguments, cwd=None, env=None, program=PZC, **options):
    words, environment = command_for(program, arguments, env)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | ({} if "input" in options else {"stdin": subprocess.DEVNULL})
    return subprocess.run(words, cwd=cwd, env=environment, encoding="utf-8", errors="replace", timeout=600, **streams | options)


def start_pzc(*arguments, cwd, env=None, **options):
    """For a test that does something to pzc while it runs."""
    words, environment = command_for(PZC, arguments, env)
    return subprocess.Popen(words, cwd=cwd, env=environment, **options)


def lua(value):
    """A Python value as Lua source."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {lua(item)}" for key, item in value.items() if item is not None) + " }"
    if isinstance(value, (list, tuple)):
        return "{ " + ", ".join(map(lua, value)) + " }"
    if isinstance(value, str):
        plain = set(range(32, 127)) - set(b'"\\')
        return '"' + "".join(chr(byte) if byte in plain else f"\\{byte:03}" for byte in value.encode()) + '"'
    return json.dumps(value)


def digests(folder, pattern="*"):
    """The hash of every matching file under a folder, by relative path."""
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(folder.rglob(pattern)) if path.is_file()
    }


class Built:
    """A finished build. Features are named by their ids without "geo-"."""

    def __init__(self, process, out):
        self.stdout, self.stderr, self.out = process.stdout, process.stderr, out
        self.report = json.loads((out / "report.json").read_text("utf-8"))
        self.notes = "\n".join(self.report["notes"])
        self.mod = out / "mod" / self.report["mod_id"]
        self.map_folder = self.mod / "common" / "media" / "maps" / self.report["mod_id"]

    @cached_property
    def map(self):
        return Map(self.map_folder, self.report["origin"])

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.out / "world.gpkg")) as world:
            return world.execute(sql, values).fetchall()

    def ledger(self, name):
        """A feature's one (kind, outcome, reason)."""
        [row] = self.query("SELECT kind, outcome, reason FROM ledger WHERE source_id = ?", f"geo-{name}")
        return row

    def decided(self, name, column="value", layer=None):
        """By field, what the rules decided for a feature, as text; or its "origin" or "tag"."""
        sql = f"SELECT field, {column} FROM decisions WHERE source_id = ? AND layer = ifnull(?, layer)"
        return dict(self.query(sql, f"geo-{name}", layer))


class Workspace:
    """A temporary folder. Each build in it has an output folder of its own, unless told `out`."""

    def __init__(self, add_cleanup):
        self.folder = Path(tempfile.mkdtemp(prefix="pzc-test-")).resolve()
        self._builds = 0
        add_cleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def describe(self, place, rules="", **settings):
        """Writes place.geojson and map.lua, whose line 1 declares `map`, so `rules` start on line 2.

        `settings` are those of pzc.map; None leaves one out.
        """
        self.write("place.geojson", place.geojson())
        usual = {"api": 1, "name": "Test", "sources": ["place.geojson"], "bounds": place.bounds, "rotation": 0}
        return self.write("map.lua", f"local map = pzc.map {lua(usual | settings)}\n{rules}\n")

    def edit_world(self, name, sql):
        with closing(sqlite3.connect(self.folder / name)) as world:
            world.executescript(sql)

    def pzc(self, *arguments, status=0, **options):
        process = run_pzc(*arguments, cwd=self.folder, **options)
        if process.returncode != status:
            raise AssertionError(f"pzc exited with {process.returncode}, not {status}:\n{process.stderr}")
        return process

    def compile(self, rule_file, *options, out=None, env=None):
        self._builds += 1
        out = out or f"out-{self._builds}"
        return Built(self.pzc(rule_file, "--out", out, *options, env=env), self.folder / out)

    def build(self, place, rules="", *options, out=None, env=None, **settings):
        """Builds a place under --strict."""
        return self.compile(self.describe(place, rules, **settings).name, "--strict", *options, out=out, env=env)

    def refusal(self, place, rules="", *options, **settings):
        """What pzc says as it exits with status 1."""
        return self.pzc(self.describe(place, rules, **settings).name, *options, status=1).stderr


class Case(unittest.TestCase, Workspace):
    """A test that is its own workspace. For one build that a class shares, see `workspace`."""

    def setUp(self):
        Workspace.__init__(self, self.addCleanup)

    @classmethod
    def workspace(cls):
        """For setUpClass: a workspace that lasts until the class is done."""
        return Workspace(cls.addClassCleanup)

    def watch(self):
        """Starts pzc map.lua --watch. Returns it, and a function that waits for a build and gives what it said."""
        watcher = start_pzc("map.lua", "--watch", "--out=out", cwd=self.folder, encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(watcher.communicate)
        self.addCleanup(watcher.terminate)
        return watcher, lambda: "".join(takewhile(lambda line: not line.startswith("Watching"), watcher.stdout))

    def assert_checker_passes(self, checker, built, *options):
        """Runs check_mod.py or check_play.py. Mark the test with @needs_shared."""
        command = [sys.executable, "-B", SHARED / "tools" / checker, built.mod, *options]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout
