"""Prints the C files that match patterns: list_sources.py FOLDER UNWANTED PATTERN..."""

import re
import sys
from pathlib import Path

folder, unwanted, *patterns = sys.argv[1:]
for pattern in patterns:
    print(*sorted(path for path in Path(folder).glob(pattern) if not re.search(unwanted, path.name)))
