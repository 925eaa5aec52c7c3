"""map:tileset, and the setting `files`."""

import os
import random
import shutil
import zipfile
import zlib

from packs import Sprite, integers, pack
from pictures import Picture
from places import Place, hamlet
from sheets import GREY, GREY_ALPHA, INDEXED, RGB, as_sprites, chunk, heading, read_definitions, read_pack, sheet
from support import ROOT, SHARED, Case, digests, needs_shared

RED, GREEN, BLUE = b"\xc8\0\0\xff", b"\0\xc8\0\xff", b"\0\0\xc8\xff"
POST, FLOOR = (40, 60, 48, 170), (0, 192, 128, 64)
PATCHES = {0: (POST, RED), 1: (FLOOR, GREEN), 3: ((127, 255, 1, 1), b"\1\2\3\4"), 4: (POST, BLUE), 5: (POST, BLUE)}
PICTURE = sheet(PATCHES, columns=3, rows=2)

TILESET = """map:tileset "mine_01" {
  image = "art/signs.png",
  others = "obstacle",
  tiles = {
    [0] = { solidtrans = true, CustomName = "Знак", PickUpWeight = 6 / 2 },
    [1] = "floor",
    [3] = { like = "sign", StopCar = false },
    [4] = { like = "fencing_01_032" },
  },
}"""
USES = """
map:style "furniture" "my_sign" { sheet = "mine_01", N = 0, either_way = true }
map:fixture "amenity=bench" { item = "my_sign" }
map:style "ground" "my_paving" { like = "pavement", tiles = "mine_01_1" }
map:style "ground" "my_lane" { tiles = "mine_01_1", colour = "#102030" }
map:road "highway" { surface = "my_paving" }
map:land "natural=sand" { ground = "my_lane" }
"""
FILES = {"README.txt": b"Hello", "42/icon.png": b"\0\1\r\n", "common/media/lua/shared/My Town.lua": b""}
DEFINITIONS, PACK = "common/media/Test_tiles.tiles", "common/media/texturepacks/Test_tiles.pack"
FLOOR_PACK = "common/media/texturepacks/Test_tiles.floor.pack"


def village():
    place = Place(512, 256).line("street", "highway=residential", [(10, 100), (500, 100)])
    return place.point("sign", "amenity=bench", (50, 110)).area("sand", "natural=sand", [(9, 9), (19, 9), (19, 19)])


def declared(mod):
    return [line for line in (mod / "42/mod.info").read_text().splitlines() if line.startswith(("pack=", "tiledef="))]


class OneMod(Case):
    """Each test gets a copy of one project, which is built, zipped and installed."""

    @classmethod
    def setUpClass(cls):
        cls.space = cls.workspace()
        cls.space.write("art/signs.png", PICTURE)
        for name, content in (FILES | {".git/config": b"", "42/Thumbs.db": b""}).items():
            cls.space.write(f"extra/{name}", content)
        cls.built = cls.space.build(village(), TILESET + USES, "--zip", "--install", out="out", files="extra/",
                                    section_size=256, env={"HOME": cls.space.folder})

    def setUp(self):
        super().setUp()
        shutil.copytree(self.space.folder, self.folder, dirs_exist_ok=True)
        self.mod, self.home = self.folder / "out/mod/Test", {"HOME": self.folder}

    def test_the_definitions(self):
        # Saves store both numbers, so no later pzc may choose others.
        self.assertEqual(declared(self.mod), ["pack=Test_tiles", "pack=Test_tiles.floor", "tiledef=Test_tiles 3969"])
        self.assertEqual(read_definitions(self.mod / DEFINITIONS), {"mine_01": ("mine_01.png", (3, 2), 305, [
            {"solidtrans": "", "CustomName": "Знак", "PickUpWeight": "3"},
            {"solidfloor": "", "diamondFloor": ""},
            {},
            {"BlocksPlacement": ""},
            {"HoppableN": "", "WallNTrans": "", "wall": ""},
            {"BlocksPlacement": "", "solidtrans": ""},
        ])})
        self.assertNotIn("map.lua", self.built.notes)

    def test_the_sprites_are_trimmed_and_floors_kept_apart(self):
        wanted = as_sprites("mine_01", PATCHES)
        self.assertEqual(read_pack(self.mod / FLOOR_PACK), (["Test_tiles.floor0"], {"mine_01_1": wanted.pop("mine_01_1")}))
        self.assertEqual(read_pack(self.mod / PACK), (["Test_tiles0"], wanted))

    def test_styles_place_the_tiles_and_take_their_colours(self):
        self.assertEqual(self.built.map.floor(50, 100), "mine_01_1")
        self.assertIn("mine_01_0", self.built.map.tile_names)
        self.assertEqual(dict(self.built.query("SELECT name, colour FROM styles WHERE name LIKE 'my%'")),
                         {"my_sign": 0xC80000, "my_paving": 0x00C800, "my_lane": 0x102030})
        self.assertIn((0, 200, 0), {Picture(self.built.out / "preview.png").pixel(50, y) for y in range(90, 110)})

    def test_previews_draw_from_the_mods_pack(self):
        self.write("game/media/invented.tiles", b"tdef" + integers(1, 0))
        self.write("game/media/texturepacks/Tiles2x.pack", pack([Sprite("other_0", (9, 9, 9))]))
        result = self.pzc("preview", "out/world.gpkg", "--around=geo-sign", "--size=25", "--game=game", env=self.home)
        self.assertNotIn("mine_01", result.stderr)
        picture = Picture(self.folder / result.stdout.strip())
        seen = {picture.pixel(x, y) for x in range(0, picture.width, 4) for y in range(0, picture.height, 4)}
        self.assertLessEqual({(200, 0, 0), (0, 200, 0)}, seen)

    def test_the_files_are_copied_zipped_and_installed(self):
        self.assertEqual({name: (self.mod / name).read_bytes() for name in FILES}, FILES)
        self.assertFalse((self.mod / ".git").exists() or (self.mod / "42/Thumbs.db").exists())
        with zipfile.ZipFile(self.folder / "out/zip/Test.zip") as archive:
            self.assertEqual(sorted(archive.namelist()), sorted(f"Test/{name}" for name in digests(self.mod)))
        self.assertLessEqual(digests(self.mod).items(), digests(self.folder / "Zomboid/mods/Test").items())

    def test_a_rebuild_shows_every_change(self):
        changed = PATCHES | {0: (POST, BLUE)}
        self.write("art/signs.png", sheet(changed, columns=3, rows=2))
        (self.folder / "extra/README.txt").rename(self.folder / "extra/NEWS.txt")
        self.compile("map.lua", "--install", "--jobs=1", out="out", env=self.home)
        self.assertEqual(digests(self.mod), digests(self.compile("map.lua", "--jobs=3").mod))
        for mod in self.mod, self.folder / "Zomboid/mods/Test":
            self.assertEqual(read_pack(mod / PACK)[1]["mine_01_0"], as_sprites("mine_01", changed)["mine_01_0"])
            self.assertEqual([path.name for path in sorted(mod.glob("*.txt"))], ["CREDITS.txt", "NEWS.txt"])

    def test_sections_need_only_the_world_file(self):
        sections = self.pzc("sections", "map.lua", "--out=parts").stdout.split()
        for name in "art", "extra":
            shutil.rmtree(self.folder / name)
        for section in sections:
            self.pzc("parts/world.gpkg", "--section", section)
            self.assertEqual(declared(self.folder / "parts" / section / "mod/Test"), declared(self.mod))
        self.pzc("assemble", "parts/world.gpkg", "--out=joined")
        self.assertEqual(digests(self.folder / "joined/mod/Test"), digests(self.mod))

    def test_a_world_file_cannot_write_outside_the_mod(self):
        for path in "../../../../../escaped", "/escaped", "a\\..\\..\\escaped":
            self.edit_world("out/world.gpkg", f"UPDATE extra_files SET path = '{path}' WHERE fid = 1")
            said = self.pzc("out/world.gpkg", "--section=100,100", "--out=a/b", status=1).stderr
            self.assertIn("whose name is damaged", said)
        self.assertEqual(list(self.folder.rglob("*escaped")), [])

    def test_check_needs_no_game_for_them(self):
        self.assertIn("own tiles  5 with pictures, on 1 sheet", self.pzc("check", self.mod).stdout)
        (self.mod / PACK).write_bytes((self.mod / PACK).read_bytes()[:-1])
        (self.mod / FLOOR_PACK).unlink()
        (self.mod / DEFINITIONS).write_bytes(b"tdef" + integers(1, 1) + b"mine_01\nmine_01.png\n" + integers(1, 1, 1, 1, 0))
        self.write(self.mod / "42/mod.info", (self.mod / "42/mod.info").read_text().replace(" 3969", " 99"))
        result = self.pzc("check", self.mod, status=1)
        for finding in ("the file ends too soon", "has no media/texturepacks/Test_tiles.floor.pack", "from 100 to 8189",
                        "its sheet has only 1 tile", '"mine_01_0" in cell 100,100: the mod\'s packs have no picture'):
            self.assertIn(finding, result.stdout + result.stderr)

    def test_watch_sees_a_new_picture_and_a_new_file(self):
        _, said = self.watch()
        said()
        for name, content in ("extra/42/new.txt", b"new"), ("art/signs.png", b"GIF89a"):
            self.write("saving", content).replace(self.folder / name)
            last = said()
        self.assertEqual((self.mod / "42/new.txt").read_bytes(), b"new")
        self.assertIn("this is not a PNG", last)


class Sheets(Case):
    def mod_of(self, pictures, fields="", **settings):
        for name, picture in pictures.items():
            self.write(f"{name}.png", picture)
        rules = "\n".join(f'map:tileset "{name}" {{ image = "{name}.png", {fields} }}' for name in pictures)
        self.built = self.build(hamlet(), rules, **settings)
        return self.built.mod

    def test_every_kind_of_png_gives_the_same_sprite(self):
        grey = b"\x40\x40\x40\xff"
        forms = {
            "plain": (grey, dict(blank=b"\1\2\3\0")),
            "interlaced": (grey, dict(interlaced=True)),
            "deep": (b"\x40\x40" * 3 + b"\xff\xff", dict(blank=bytes(8), depth=16)),
            "indexed": (b"\1", dict(blank=b"\0", kind=INDEXED, chunks=chunk(b"PLTE", b"abc@@@") + chunk(b"tRNS", b"\0"))),
            "grey": (b"\x40", dict(blank=b"\x09", kind=GREY, chunks=chunk(b"tRNS", b"\0\x09"))),
            "deep_grey": (b"\x40\x40\xff\xff", dict(kind=GREY_ALPHA, depth=16)),
            "on_white": (b"\x40" * 3, dict(blank=b"\xff" * 3, kind=RGB, chunks=chunk(b"iCCP", b"odd\0\0profile"))),
        }
        pictures = {name: sheet({0: (POST, pixel)}, **form) for name, (pixel, form) in forms.items()}
        sprites = read_pack(self.mod_of(pictures, 'transparent = "white"') / PACK)[1]
        self.assertEqual(sprites, {f"{name}_0": as_sprites("any", {0: (POST, grey)})["any_0"] for name in forms})

    def test_sprites_of_any_size_survive_packing(self):
        dice, patches = random.Random(1), {}
        for index in range(160):
            width, height = (dice.choice([1, most, dice.randint(1, most)]) for most in (128, 256))
            box = dice.randint(0, 128 - width), dice.randint(0, 256 - height), width, height
            patches[index] = box, bytes([index, 7, 9, dice.randint(1, 255)])
        pages, sprites = read_pack(self.mod_of({"many": sheet(patches, columns=8, rows=20)}) / PACK)
        self.assertEqual(pages, [f"Test_tiles{number}" for number in range(max(2, len(pages)))])
        self.assertTrue(sprites == as_sprites("many", patches))

    def test_numbers_stay_as_sheets_are_added_and_can_be_set(self):
        def numbers(mod):
            return {name: found[2] for name, found in read_definitions(mod / DEFINITIONS).items()}, declared(mod)[-1]

        before, tiledef = numbers(self.mod_of({"mine_01": PICTURE}))
        after, later_tiledef = numbers(self.mod_of({"a": PICTURE, "mine_01": PICTURE, "z": PICTURE}, seed=5))
        self.assertEqual((after["mine_01"], later_tiledef, len(set(after.values()))), (before["mine_01"], tiledef, 3))
        self.assertEqual(numbers(self.mod_of({"a": PICTURE}, "number = 7", tiledef=4321)),
                         ({"a": 7}, "tiledef=Test_tiles 4321"))

    def test_put_knows_what_they_do_wherever_the_sheet_is_defined(self):
        self.write("art/signs.png", PICTURE)
        puts = [f'map:put {{ tile = "mine_01_{tile}", at = {{ {25610 + 2 * tile}, 25610 }} }}' for tile in (0, 1, 3)]
        built = self.build(hamlet(), "\n".join([*puts, TILESET]))
        self.assertEqual([built.map.tiles(x, 10)[-1] for x in (10, 12, 16)], ["mine_01_0", "mine_01_1", "mine_01_3"])
        self.assertEqual(built.map.floor(12, 10), "mine_01_1")
        self.assertNotEqual(built.map.flags(10, 10), built.map.flags(16, 10))
        self.assertEqual(built.query("SELECT colour FROM styles WHERE name = 'mine_01_0'"), [(0xC80000,)])
        self.assertNotIn("mine_01", built.notes)

    def test_so_does_a_prefab(self):
        self.write("art/signs.png", PICTURE)
        self.write("hut.tbx", """<building version="3" width="2" height="1">
            <tile_entry category="floors"><tile enum="Floor" tile="mine_01_001"/></tile_entry>
            <furniture><entry orient="W"><tile x="0" y="0" name="mine_01_000"/></entry></furniture>
            <room Name="hall" InternalName="hall" Color="1 2 3" Floor="1"/>
            <floor><object type="furniture" x="1" y="0" orient="W" FurnitureTiles="0"/><rooms>1,1</rooms></floor>
            </building>""")
        built = self.build(hamlet(), 'map:prefab { file = "hut.tbx", at = { 25610, 25610 } }\n' + TILESET)
        self.assertEqual([list(built.map.tiles(x, 10)) for x in (10, 11)], [["mine_01_1"], ["mine_01_1", "mine_01_0"]])
        self.assertNotEqual(built.map.flags(10, 10), built.map.flags(11, 10))
        self.assertNotIn("mine_01", built.notes)

    def test_slips_are_noted(self):
        self.write("a.png", PICTURE)
        self.write("b.png", sheet({0: (POST, b"abc")}, blank=b"\xff\0\xff", kind=RGB))
        self.write("extra/media/theirs.pack", "")
        notes = self.build(hamlet(), """\
            map:tileset "a" { image = "a.png", tiles = { [0] = { solidtrnas = true, floor = true }, [2] = "sign" } }
            map:tileset "b" { image = "b.png" }
            map:building "*" { wall = "a_4" }""", files="extra").notes
        for note in ('map.lua:2: no tile of the game has the property "solidtrnas"; did you mean "solidtrans"?',
                     'did you mean like = "floor"?', "nothing is drawn on tile [2]", 'add transparent = "#ff00ff"',
                     'uses a_4, which has no properties; add [4] = "wall_west"', "uses a_6, but nothing is drawn",
                     "move that folder to extra/common/media", "will not load media/theirs.pack"):
            self.assertIn(note, notes)

    def test_bad_pictures_are_refused(self):
        for picture, complaint in [
            (b"\xff\xd8\xff\xe0\0\x10JFIF", "this is a JPEG; open it in a paint program"),
            (b"", "this is not a PNG"),
            (heading(200, 300), "200 x 300 pixels, but must be a grid of tiles that are each 128 wide and 256 high"),
            (heading(1 << 24, 1 << 24), "more than the 512 tiles"),
            (heading(1024, 65 * 256), "more than the 512 tiles"),
            (PICTURE[:-100], "the picture is damaged"),
            (PICTURE + bytes(32 << 20), "too large"),
        ]:
            with self.subTest(complaint):
                self.write("a.png", picture)
                said = self.refusal(hamlet(), 'map:tileset "a" {\nimage = "a.png" }')
                self.assertIn("map.lua:3: a.png: ", said)
                self.assertIn(complaint, said)

    def test_all_sheets_together_have_a_limit(self):
        rows = zlib.compress(bytes((1 + 1024 // 8) * 64 * 256))
        self.write("a.png", heading(1024, 64 * 256, 1, GREY) + chunk(b"IDAT", rows) + chunk(b"IEND", b""))
        said = self.refusal(hamlet(), 'for i = 1, 5 do map:tileset("a" .. i) { image = "a.png" } end')
        self.assertIn("room for over 2048 tiles", said)

    def test_mistakes_are_refused(self):
        self.write("a.png", PICTURE)
        (self.folder / "link.png").symlink_to(ROOT / "rules/sample/tiles.png")
        for rules, complaint in [
            ('"my signs" {}', "letters, digits and _"),
            ('"a" {}', '"image" is missing'),
            ('"a" { image = "b.png" }', "there is no picture b.png"),
            ('"a" { image = "." }', "not an ordinary file"),
            ('"a" { image = "link.png" }', "outside the rule file's folder"),
            ('"fencing_01" { image = "a.png" }', "the game has a sheet called"),
            ('"a" { image = "a.png" } map:tileset "a" { image = "a.png" }', "already defined at map.lua:2"),
            ('"a" { image = "a.png", number = 1 } map:tileset "b" { image = "a.png", number = 1 }', "write number = 2"),
            ('"a" { image = "a.png", tiles = { [6] = {} } }', "its first is [0], and its last is [5]"),
            ('"a" { image = "a.png", tiles = { solid = true } }', "listed by number"),
            ('"a" { image = "a.png", tiles = { [0] = "flor" } }', 'did you mean "floor"?'),
            ('"a" { image = "a.png", tiles = { [0] = "fencing_01_9999" } }', "the game has no tile fencing_01_9999"),
            ('"a" { image = "a.png", tiles = { [0] = { "solid" } } }', "write solid = true"),
            ('"a" { image = "a.png", tiles = { [0] = { CustomName = "a\\nb" } } }', "one line of text"),
            ('"a" { image = "a.png", tiles = { [0] = { ["a\\nb"] = true } } }', "a property's name"),
        ]:
            with self.subTest(rules):
                self.assertIn(complaint, self.refusal(hamlet(), "map:tileset " + rules))


class Files(Case):
    def assert_refused(self, complaint, *options, files="extra"):
        self.assertIn(complaint, self.refusal(hamlet(), "", *options, files=files))
        self.assertFalse((self.folder / "out").exists())
        shutil.rmtree(self.folder / "extra", ignore_errors=True)

    def test_none_replaces_or_hides_one_of_pzcs(self):
        for name in "42/mod.info", "common/Poster.PNG", "42/media/maps/Test/100_100.lotheader", "CREDITS.txt/a", "42":
            with self.subTest(name):
                self.write(f"extra/{name}", "mine")
                self.assert_refused(f"{name}, in the folder that the setting `files` names, would replace")

    def test_names_must_suit_every_system(self):
        for name, complaint in ("a?.txt", "plain punctuation"), ("a\nb", "plain punctuation"), ("42.13/a", "called 42"):
            with self.subTest(name):
                self.write(f"extra/{name}", "")
                self.assert_refused(complaint)

    def test_only_a_folder_of_their_own_will_do(self):
        self.assert_refused("map.lua:1: there is no folder extra")
        self.assert_refused("the whole project", files="./")
        self.assert_refused("outside the rule file's folder", files="..")
        self.assert_refused("is not a folder", files="map.lua")
        self.write("extra/a", "")
        self.assert_refused("copied into itself", "--out=extra/new/out")

    def test_links_stay_within_it(self):
        for target, complaint in ("../map.lua", "not within"), ("gone", "not within"), (".", "link/link"):
            with self.subTest(target):
                (self.write("extra/a", "").parent / "link").symlink_to(target)
                self.assert_refused(complaint)
        os.mkfifo(self.write("extra/a", "").parent / "pipe")
        self.assert_refused("extra/pipe is not an ordinary file")

    def test_limits(self):
        for number in range(501):
            self.write(f"extra/{number}.txt", "")
        self.assert_refused("over 500 files")
        os.truncate(self.write("extra/film", ""), 101 << 20)
        self.assert_refused("limit of 100 MiB")


class Example(Case):
    def test_it_uses_its_tiles(self):
        built = self.compile(ROOT / "rules/own-tiles.lua")
        self.assertIn("sample_street_01_2", built.map.tile_names)
        self.assertTrue({"sample_street_01_0", "sample_street_01_1"} & built.map.tile_names)
        self.assertNotIn("own-tiles.lua", built.notes)

    @needs_shared
    def test_it_passes_with_the_games_tiles(self):
        built = self.compile(ROOT / "rules/own-tiles.lua", "--game", SHARED / "data/game")
        self.assert_checker_passes("check_mod.py", built)
