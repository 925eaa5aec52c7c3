"""The first release, which every build is timed against. A ratio to it holds however fast the machine is."""

import subprocess
import sys

from support import ROOT

COMMIT = "e108241"
FOLDER = ROOT / "build-yardstick"
PROGRAM, RULES = FOLDER / "build/pzc", FOLDER / "rules/pilna.lua"


def build():
    if PROGRAM.is_file():
        return
    print(f"Building {COMMIT} in {FOLDER.name}", flush=True)
    archive = subprocess.run(["git", "-C", ROOT, "archive", COMMIT], stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"The benchmark needs commit {COMMIT}; run it in a clone that has the whole history")
    FOLDER.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", FOLDER], input=archive.stdout, check=True)
    subprocess.run(["make", "-C", FOLDER, "build"], stdout=subprocess.DEVNULL, check=True)
