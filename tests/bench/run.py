#!/usr/bin/env python3
"""Times whole builds: PZC=build/pzc python3 tests/bench/run.py [--runs N] [--jobs N] [PLACE...]

Builds an invented town at two sizes, and the real places whose data is there. Much of a build is
writing files, so each is compared with `cp -r` of its own output. Outputs go under TMPDIR, and the
largest needs 9 GB there.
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
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from live import seconds_for_edits
from support import PZC, ROOT, SHARED, lua
from town import town

MIB = 1 << 20
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
LEAST_STAGE_SHARE = 0.01
PILNA_HOUSE = "osm-way-161025159"


@dataclass
class Run:
    seconds: float
    memory: int
    log: str


@dataclass
class Trial:
    build: Run
    copy: Run
    rebuild: Run
    repl: Run
    cells: int
    size: int

    @property
    def stages(self):
        return {name: float(seconds) for seconds, name in re.findall(r"^ *([\d.]+) s  (.*)", self.build.log, re.M)}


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
        return Run(seconds, usage.ru_maxrss * BYTES_PER_RSS_UNIT, log.read())


def new_roof(world_file):
    with closing(sqlite3.connect(world_file)) as world:
        [(house,)] = world.execute("SELECT min(source_id) FROM decisions WHERE field = 'kind' AND value = 'house'")
    return f'map:feature "{house}" {{ roof = "green" }}\n'


def trial(rules, options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        rule_file, out = Path(folder) / "map.lua", Path(folder) / "out"
        command = [PZC, rule_file, "--strict", "--timings", "--out", out, *options]
        rule_file.write_text(rules, "utf-8")
        build = measure(*command)
        copy = measure("cp", "-r", out, Path(folder) / "copy")
        rule_file.write_text(rules + new_roof(out / "world.gpkg"), "utf-8")
        return Trial(build, copy, measure(*command), measure(PZC, "repl", out / "world.gpkg", "-e", "1"),
                     cells=json.loads((out / "report.json").read_text("utf-8"))["cells"],
                     size=sum(path.stat().st_size for path in out.rglob("*") if path.is_file()))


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
    return rules_for("suburb-us", bounds=bounds, rotation=2.1), SHARED / "data/places/baltimore-county.osm.pbf"


PLACES = {
    "town": lambda folder: invented(folder, 1, 1),
    "town-x10": lambda folder: invented(folder, 5, 2),
    "pilna": pilna,
    "baltimore": baltimore,
}


# ---- The report ----

def figures(trials):
    times = [each.build.seconds for each in trials]
    copies = [each.copy.seconds for each in trials]
    ratios = [build / copy for build, copy in zip(times, copies)]
    return {
        "Cells": trials[0].cells,
        "Output, MiB": f"{trials[0].size / MIB:.0f}",
        "Build, s": f"{median(times):.2f}",
        "  range of builds": f"{min(times):.2f}-{max(times):.2f}",
        "  for each cell, ms": f"{1000 * median(times) / trials[0].cells:.1f}",
        "  peak memory, MiB": f"{max(each.build.memory for each in trials) / MIB:.0f}",
        "cp -r, s": f"{median(copies):.2f}",
        "  range of copies": f"{min(copies):.2f}-{max(copies):.2f}",
        "Build over its cp -r": f"{median(ratios):.1f}",
        "  range of ratios": f"{min(ratios):.1f}-{max(ratios):.1f}",
        "Rebuild with one new roof, s": f"{median(each.rebuild.seconds for each in trials):.2f}",
        "Opening the REPL, s": f"{median(each.repl.seconds for each in trials):.2f}",
    }


def stage_figures(trials):
    copy = median(each.copy.seconds for each in trials)
    stages = {name: median(each.stages.get(name, 0) for each in trials) for name in trials[0].stages}
    return {name: f"{seconds:.2f} ({seconds / copy:.1f})"
            for name, seconds in stages.items() if seconds >= LEAST_STAGE_SHARE * stages["In all"]}


def print_table(title, columns, rows):
    print(f"\n{title:<42}" + "".join(f"{name:>14}" for name in columns))
    for row in rows:
        if any(row in column for column in columns.values()):
            print(f"{row:<42}" + "".join(f"{column.get(row, ''):>14}" for column in columns.values()))


def report(results):
    totals = {name: figures(trials) for name, trials in results.items()}
    stages = {name: stage_figures(trials) for name, trials in results.items()}
    print_table("Medians", totals, next(iter(totals.values())))
    fullest = max((trials[0].stages for trials in results.values()), key=len)
    print_table("Stages, s (times cp -r)", stages, fullest)


def run_rounds(places, rounds, options):
    """The places take turns, so that a machine whose speed drifts treats them alike."""
    results = {name: [] for name, (_, source) in places.items() if source.is_file()}
    for name in places.keys() - results:
        print(f"{name} is left out, for lack of {places[name][1]}")
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", flush=True)
        for name, trials in results.items():
            rules, source = places[name]
            trials.append(trial(rules, ["--source", source, *options]))
    return results


def report_live_edits(rules, source, options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        (Path(folder) / "map.lua").write_text(rules, "utf-8")
        usual, longest = seconds_for_edits(folder, "map.lua", PILNA_HOUSE, "--source", source, *options)
    print(f"\nFrom an edit in pzc serve to the new picture, in Pilna: {usual:.2f} s; the slowest of ten took {longest:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=3, help="builds of each place (default: 3)")
    parser.add_argument("--jobs", help="passed on to pzc")
    parser.add_argument("places", nargs="*", metavar="PLACE", help=f"of {', '.join(PLACES)} (default: all)")
    arguments = parser.parse_args()
    if arguments.runs < 1 or set(arguments.places) - set(PLACES):
        parser.error(f"--runs must be at least 1, and a place one of {', '.join(PLACES)}")
    if not shutil.which(PZC):
        parser.error(f"{PZC} is not built")
    jobs = ["--jobs", arguments.jobs] if arguments.jobs else []
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        results = run_rounds({name: PLACES[name](Path(folder)) for name in arguments.places or PLACES}, arguments.runs, jobs)
    if results:
        report(results)
    if "pilna" in results:
        report_live_edits(*pilna(None), jobs)


if __name__ == "__main__":
    main()
