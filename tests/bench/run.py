#!/usr/bin/env python3
"""Times whole builds: PZC=build/pzc python3 tests/bench/run.py [--runs N] [--jobs N] [PLACE...]

Builds an invented town at two sizes, and the real places whose data is there. Pilna is also built by the
first release, in turn with this program. Outputs go under TMPDIR, and the largest needs 4 GB there.
"""

import argparse
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

import yardstick
from live import seconds_for_edits
from support import PZC, ROOT, SHARED, lua
from town import town

MIB = 1 << 20
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
LEAST_STAGE_SHARE = 0.01
FIRST_SHARED_STAGE = "Packing objects"
PILNA_HOUSE = "osm-way-161025159"


@dataclass
class Run:
    seconds: float
    processor_seconds: float
    memory: int
    log: str

    @property
    def stages(self):
        return {name: float(seconds) for seconds, name in re.findall(r"^ *([\d.]+) s  (.*)", self.log, re.M)}

    @property
    def layout_seconds(self):
        """The stages that have one leading thread, whatever the others find to do beside it."""
        stages = takewhile(lambda stage: stage[0] != FIRST_SHARED_STAGE, self.stages.items())
        return sum(seconds for name, seconds in stages if "beside" not in name)


@dataclass
class Trial:
    build: Run
    rebuild: Run
    repl: Run
    cells: int
    size: int


def measure(*command):
    os.sync()  # so that no command waits for the files of the one before
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        if process.returncode:
            sys.exit(f"{command[0]} failed:\n{log.read()}")
        return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT, log.read())


def edited(rules, world_file):
    """The comment moves every line, and so changes the origin of every decision."""
    with closing(sqlite3.connect(world_file)) as world:
        [(house,)] = world.execute("SELECT min(source_id) FROM decisions WHERE field = 'kind' AND value = 'house'")
    return f'-- A comment\n{rules}map:feature "{house}" {{ levels = 3 }}\n'


def trial(rules, options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        rule_file, out = Path(folder) / "map.lua", Path(folder) / "out"
        command = [PZC, rule_file, "--strict", "--timings", "--out", out, *options]
        rule_file.write_text(rules, "utf-8")
        build = measure(*command)
        rule_file.write_text(edited(rules, out / "world.gpkg"), "utf-8")
        return Trial(build, measure(*command), measure(PZC, "repl", out / "world.gpkg", "-e", "1"),
                     cells=json.loads((out / "report.json").read_text("utf-8"))["cells"],
                     size=sum(path.stat().st_size for path in out.rglob("*") if path.is_file()))


def first_release(options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        return measure(yardstick.PROGRAM, yardstick.RULES, "--strict", "--out", Path(folder) / "out", *options)


# ---- Places: each returns its rules and its source ----

def rules_for(preset, **settings):
    return f"local map = pzc.map {lua({'api': 1, 'name': 'Bench', **settings})}\nmap:use {lua(preset)}\n"


def invented(folder, across, down):
    place, source = town(across, down), folder / f"town-{across}x{down}.geojson"
    source.write_text(place.geojson(), "utf-8")
    return rules_for("rural-ru", bounds=place.bounds, rotation=0), source


def pilna(_):
    fetched = ROOT / "rules/pilna/osm.json"
    source = fetched if fetched.is_file() else SHARED / "data/places/pilna.overpass.json"
    return (ROOT / "rules/pilna.lua").read_text("utf-8"), source


def baltimore(_):
    bounds = {"west": -76.8160, "south": 39.3685, "east": -76.6415, "north": 39.4360}
    rules = rules_for("suburb-us", bounds=bounds, rotation=2.1, straighten=24)
    return rules, SHARED / "data/places/baltimore-county.osm.pbf"


PLACES = {
    "town": lambda folder: invented(folder, 1, 1),
    "town-x10": lambda folder: invented(folder, 5, 2),
    "pilna": pilna,
    "baltimore": baltimore,
}


# ---- The report ----

def figures(trials):
    builds = [each.build for each in trials]
    times = [build.seconds for build in builds]
    return {
        "Cells": trials[0].cells,
        "Output, MiB": f"{trials[0].size / MIB:.0f}",
        "Build, s": f"{median(times):.2f}",
        "  range of builds": f"{min(times):.2f}-{max(times):.2f}",
        "  for each cell, ms": f"{1000 * median(times) / trials[0].cells:.1f}",
        "  processor time, s": f"{median(build.processor_seconds for build in builds):.2f}",
        "  layout's share of that": f"{median(build.layout_seconds / build.processor_seconds for build in builds):.2f}",
        "  peak memory, MiB": f"{max(build.memory for build in builds) / MIB:.0f}",
        "Rebuild after an edit, s": f"{median(each.rebuild.seconds for each in trials):.2f}",
        "Opening the REPL, s": f"{median(each.repl.seconds for each in trials):.2f}",
    }


def stage_figures(runs):
    stages = {name: median(run.stages.get(name, 0) for run in runs) for name in runs[0].stages}
    return {name: f"{seconds:.2f}" for name, seconds in stages.items() if seconds >= LEAST_STAGE_SHARE * stages["In all"]}


def print_table(title, columns, rows):
    print(f"\n{title:<42}" + "".join(f"{name:>14}" for name in columns))
    for row in rows:
        if any(row in column for column in columns.values()):
            print(f"{row:<42}" + "".join(f"{column.get(row, ''):>14}" for column in columns.values()))


def print_ratio(title, above, below):
    """Each round has a ratio of its own, since the machine's speed drifts from one to the next."""
    ratios = [first / second for first, second in zip(above, below)]
    print(f"{title:<56}{median(ratios):>6.2f}   ({min(ratios):.2f}-{max(ratios):.2f})")


def report_ratios(results, yardsticks):
    def seconds(name, for_each_cell=False):
        return [each.build.seconds / (each.cells if for_each_cell else 1) for each in results[name]]

    print("\nRatios: the median, and the range")
    if "pilna" in results:
        old = [run.seconds for run in yardsticks]
        print_ratio(f"Pilna over {yardstick.COMMIT}'s, which took {median(old):.2f} s", seconds("pilna"), old)
        print_ratio("Pilna's rebuild over the same", [each.rebuild.seconds for each in results["pilna"]], old)
    if {"pilna", "baltimore"} <= results.keys():
        print_ratio("Baltimore over Pilna, for each cell", seconds("baltimore", True), seconds("pilna", True))
    if {"town", "town-x10"} <= results.keys():
        print_ratio("Ten towns over one", seconds("town-x10"), seconds("town"))


def report(results):
    totals = {name: figures(trials) for name, trials in results.items()}
    print_table("Medians", totals, next(iter(totals.values())))
    runs = {name: [each.build for each in trials] for name, trials in results.items()}
    if "pilna" in results:
        runs["pilna again"] = [each.rebuild for each in results["pilna"]]
    fullest = max((each[0].stages for each in runs.values()), key=len)
    print_table("Stages, s", {name: stage_figures(each) for name, each in runs.items()}, fullest)


def run_rounds(places, rounds, options):
    """The places take turns, so that a machine whose speed drifts treats them alike."""
    results, yardsticks = {name: [] for name, (_, source) in places.items() if source.is_file()}, []
    for name in places.keys() - results:
        print(f"{name} is left out, for lack of {places[name][1]}")
    if "pilna" in results:
        yardstick.build()
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", flush=True)
        for name, trials in results.items():
            rules, source = places[name]
            if name == "pilna":
                yardsticks.append(first_release(["--source", source, *options]))
            trials.append(trial(rules, ["--source", source, *options]))
    return results, yardsticks


def report_live_edits(rules, source, options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        (Path(folder) / "map.lua").write_text(rules, "utf-8")
        usual, longest = seconds_for_edits(folder, "map.lua", PILNA_HOUSE, "--source", source, *options)
    print(f"\nFrom an edit in pzc serve to the new picture, in Pilna: {usual:.2f} s; the slowest of ten took {longest:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=7, help="builds of each place (default: 7)")
    parser.add_argument("--jobs", help="passed on to pzc")
    parser.add_argument("places", nargs="*", metavar="PLACE", help=f"of {', '.join(PLACES)} (default: all)")
    arguments = parser.parse_args()
    if arguments.runs < 1 or set(arguments.places) - set(PLACES):
        parser.error(f"--runs must be at least 1, and a place one of {', '.join(PLACES)}")
    if not shutil.which(PZC):
        parser.error(f"{PZC} is not built")
    jobs = ["--jobs", arguments.jobs] if arguments.jobs else []
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        places = {name: PLACES[name](Path(folder)) for name in arguments.places or PLACES}
        results, yardsticks = run_rounds(places, arguments.runs, jobs)
    if results:
        report(results)
        report_ratios(results, yardsticks)
    if "pilna" in results:
        report_live_edits(*pilna(None), jobs)


if __name__ == "__main__":
    main()
