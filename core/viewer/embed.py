"""Prints C that holds text files: embed.py NAME FILE [NAME FILE...]"""

import sys
from pathlib import Path

for name, path in zip(sys.argv[1::2], sys.argv[2::2]):
    # A browser would look for the source map beside the page.
    text = Path(path).read_bytes().split(b"//# sourceMappingURL")[0].split(b"/*# sourceMappingURL")[0]
    print(f"const char {name}[] = {{")
    for start in range(0, len(text), 32):
        print("".join(f"'\\{byte:o}'," for byte in text[start:start + 32]))
    print("0};")
