#!/usr/bin/env python3
"""Times whole builds: PZC=build/pzc python3 tests/bench/run.py [--runs N] [--jobs N]

Builds the sample village, and the real Pilna if its data is there. Much of a build is writing files,
so each is compared with `cp -r` of its own output. Outputs go under TMPDIR.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PZC = Path(os.environ.get("PZC", ROOT / "build" / "pzc")).resolve()
SHARED = Path(os.environ.get("PZC_SHARED", ROOT.parent / "shared"))
REAL_PILNA = [ROOT / "rules" / "pilna" / "osm.json", SHARED / "data" / "places" / "pilna.overpass.json"]

MIB = 1 << 20
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
ROW = "{:<8}{:>10}{:>16}{:>10}{:>12}{:>9}{:>7}"


def measure(*command):
    """A command's wall time in seconds, and its peak memory in bytes."""
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command[0]} failed:\n{log.read().decode(errors='replace')}")
    return seconds, usage.ru_maxrss * BYTES_PER_RSS_UNIT


def build_and_copy(source, options):
    with tempfile.TemporaryDirectory(prefix="pzc-bench-") as folder:
        out = Path(folder) / "out"
        build = [PZC, ROOT / "rules" / "pilna.lua", "--source", source, "--strict", "--out", out]
        seconds, memory = measure(*build, *options)
        size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
        copy_seconds, _ = measure("cp", "-r", out, Path(folder) / "copy")
    return seconds, memory, size, copy_seconds


def report(name, runs):
    times, memories, sizes, copy_times = zip(*runs)
    median, copy = statistics.median(times), statistics.median(copy_times)
    print(ROW.format(
        name, f"{median:.2f}", f"{min(times):.2f} to {max(times):.2f}", f"{max(memories) / MIB:.0f}",
        f"{sizes[0] / MIB:.0f}", f"{copy:.2f}", f"{median / copy:.1f}"), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5, help="builds of each place (default: 5)")
    parser.add_argument("--jobs", help="passed on to pzc")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if not shutil.which(PZC):
        parser.error(f"{PZC} is not built")
    options = ["--jobs", arguments.jobs] if arguments.jobs else []
    places = {
        "sample": ROOT / "rules" / "sample" / "village.geojson",
        "Pilna": next((path for path in REAL_PILNA if path.is_file()), None),
    }
    print(ROW.format("place", "median s", "range s", "peak MiB", "output MiB", "cp -r s", "ratio"))
    for name, source in places.items():
        if source:
            report(name, [build_and_copy(source, options) for _ in range(arguments.runs)])
        else:
            print(f"{name:<8}not measured: rules/pilna/osm.json is missing (see docs/sources.md)")


if __name__ == "__main__":
    main()
