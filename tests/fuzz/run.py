#!/usr/bin/env python3
"""Runs the fuzz targets of a build folder, side by side. `make fuzz` builds them first."""

import argparse
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def codec_seeds(out):
    with closing(sqlite3.connect(out / "world.gpkg")) as world:
        blobs = "SELECT body FROM objects WHERE length(body) < 2000 GROUP BY role, length(body) / 200"
        return [blob for blob, in world.execute(blobs)]


def inventory_seeds(out):
    checksum_bytes = 8
    return [(out / ".pzc-cells").read_bytes()[:-checksum_bytes]]


# These formats change with the program, so their seeds come from a fresh build, not from seeds/.
FRESH_SEEDS = {"codec": codec_seeds, "inventory": inventory_seeds}


def seed_from_build(corpus, seeds_in):
    with tempfile.TemporaryDirectory() as out:
        command = [os.environ.get("PZC", ROOT / "build/pzc"), ROOT / "rules/pilna.lua", "--out", out]
        command += ["--source", ROOT / "rules/sample/village.geojson", "--bounds=45.912,55.553,45.922,55.559"]
        subprocess.run(command, check=True, capture_output=True)
        for number, seed in enumerate(seeds_in(Path(out))):
            (corpus / f"seed-{number}").write_bytes(seed)


def fuzz(program, build, extent):
    """Whether the target found nothing."""
    name = program.name.removeprefix("fuzz-")
    corpus = build / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    if name in FRESH_SEEDS:
        seed_from_build(corpus, FRESH_SEEDS[name])
    options = [*extent, "-timeout=20", f"-artifact_prefix={corpus}-"]
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([program, *options, corpus, *(HERE / "seeds").glob(name)],
                                cwd=folder, capture_output=True, text=True, errors="replace")
    if result.returncode:
        print("\n".join([*result.stderr.splitlines()[-60:], f"FAIL {name}"]))
    else:
        runs, edges = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", result.stderr).groups()
        print(f"ok   {name} ({runs} inputs, {edges} edges)")
    return not result.returncode


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=lambda name: Path(name).resolve())
    parser.add_argument("--seconds", type=int, default=10, help="for each target")
    parser.add_argument("--runs", type=int, help="this many inputs instead, from a fixed seed")
    parser.add_argument("targets", nargs="*")
    options = parser.parse_intermixed_args()
    extent = [f"-runs={options.runs}", "-seed=1"] if options.runs else [f"-max_total_time={options.seconds}"]
    folder = options.build / "tests/fuzz"
    programs = [folder / f"fuzz-{name}" for name in options.targets] or sorted(filter(Path.is_file, folder.glob("fuzz-*")))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda program: fuzz(program, options.build, extent), programs))
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
