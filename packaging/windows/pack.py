"""Makes the download: pack.py PROGRAM CLASSES ZIP, from the root of the repository."""

import html
import re
import subprocess
import sys
import zipfile
from pathlib import Path

SHIPPED = ["lua", "palettes", "probe", "viewer", "rules/presets", "rules/sample/prefabs", "rules/sample/tiles.png",
           "rules/sample/village.geojson", "rules/*.lua"]
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
  body {{ max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; }}
  img {{ max-width: 100%; }} pre {{ padding: .6em; overflow: auto; background: #f3f2ee; }}
  table {{ border-collapse: collapse; }} td, th {{ padding: .2em .6em; border: 1px solid #ccc; text-align: left; }}
</style>
{body}"""


def with_id(heading):
    """As GitHub names it, which is what the manual's links expect."""
    name = re.sub(r"[^\w -]", "", html.unescape(re.sub("<.*?>", "", heading[2])).lower()).replace(" ", "-")
    return f'<h{heading[1]} id="{name}">{heading[2]}<'


def as_page(path):
    body = subprocess.run(["cmark-gfm", "-e", "table", path], capture_output=True, check=True, encoding="utf-8").stdout
    body = re.sub(r'(href="[^":]*)\.md([#"])', r"\1.html\2", body)
    body = re.sub(r"<h(\d)>(.*)<(?=/h)", with_id, body)
    return PAGE.format(title=re.sub("<.*?>", "", body.split("\n")[0]), body=body)


def licences():
    """Debian's account of each library's copyright refers to its common licences."""
    yield "pzc", Path("LICENSE")
    for source in Path("build-sources").glob("[!.]*"):
        yield source.name, source / "debian/copyright"
    for name, package in [("leaflet", "libjs-leaflet"), ("mingw-w64", "mingw-w64-common"), ("libgcc", "gcc-mingw-w64-base")]:
        yield name, Path("/usr/share/doc", package, "copyright")
    for name in "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "Apache-2.0":
        yield f"common/{name}", Path("/usr/share/common-licenses", name)


def contents(program, classes):
    yield "pzc.exe", Path(program).read_bytes()
    yield "README.txt", Path("packaging/windows/README.txt").read_bytes().replace(b"\n", b"\r\n")
    for found in (found for pattern in SHIPPED for found in Path().glob(pattern)):
        yield from ((path.as_posix(), path.read_bytes()) for path in [found, *found.rglob("*")] if path.is_file())
    yield from ((f"probe/{path.name}", path.read_bytes()) for path in Path(classes).glob("*.class"))
    for path in [Path("README.md"), *Path("docs").rglob("*.md")]:
        yield path.with_suffix(".html").as_posix(), as_page(path).encode()
    yield from ((path.as_posix(), path.read_bytes()) for path in Path("docs").rglob("*.png"))
    yield from ((f"licences/{name}.txt", path.read_bytes()) for name, path in licences())


def main(program, classes, download):
    with zipfile.ZipFile(download, "w") as archive:
        for name, data in sorted(contents(program, classes)):
            archive.writestr(zipfile.ZipInfo(f"pzc/{name}"), data, zipfile.ZIP_DEFLATED)


main(*sys.argv[1:])
