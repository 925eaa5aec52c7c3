"""pzc preview --game: views drawn with the sprites of texture packs."""

import os
import shutil

from packs import Sprite, cell, definitions, integers, pack, png
from pictures import Picture
from places import Place, box
from support import SHARED, Case, needs_shared

RED, GREEN, BLUE, GREY = (200, 0, 0), (0, 200, 0), (0, 0, 200), (90, 90, 90)
BACKDROP, MARK = (0xEE, 0xF0, 0xF0), (255, 0, 255)
PACKS = "game/media/texturepacks"


def colours(picture, step=4):
    return {picture.pixel(x, y) for y in range(0, picture.height, step) for x in range(0, picture.width, step)}


def unpictured(result):
    return [line.strip() for line in result.stderr.splitlines() if line.startswith("  ")]


class WithGame(Case):
    def setUp(self):
        super().setUp()
        self.write("game/media/invented.tiles", b"tdef" + integers(1, 0))

    def preview(self, *arguments, status=0):
        return self.pzc("preview", *arguments, "--game", "game", status=status, env={"HOME": self.folder})


class InventedMod(WithGame):
    """Views of the last square of cell 3,4, in which a pixel is two of a 2x sprite's."""

    def setUp(self):
        super().setUp()
        self.write("mods/Map/42/mod.info", "id=Map\n")
        self.lay({(0, 0, 0): ["a_0"]})

    def lay(self, squares):
        """Takes squares by their distance from the one in the middle of the view."""
        cells = {}
        for (east, south, level), tiles in squares.items():
            (cell_x, x), (cell_y, y) = divmod(1023 + east, 256), divmod(1279 + south, 256)
            cells.setdefault(f"{cell_x}_{cell_y}", {})[x, y, level] = tiles
        for name, content in cells.items():
            for file, data in zip((f"{name}.lotheader", f"world_{name}.lotpack"), cell(content)):
                self.write(f"mods/Map/common/media/maps/Map/{file}", data)

    def install(self, *sprites, name="Tiles2x"):
        self.write(f"{PACKS}/{name}.pack", pack(sprites))

    def look(self, *options, status=0):
        self.result = self.preview("mods/Map", "--at=1023,1279", "--size=25", *options, status=status)
        self.picture = Picture(self.folder / self.result.stdout.strip()) if self.result.stdout else None
        return self.result.stderr

    def seen(self, x, y):
        """The colour at so many 2x pixels from the middle square's north corner."""
        return self.picture.pixel(800 + x // 2, 484 + y // 2)

    def assert_rectangle(self, colour, left, top, width, height):
        right, bottom = left + width, top + height
        self.assertEqual([self.seen(left, top), self.seen(right - 1, bottom - 1)], [colour] * 2)
        for outside in (left - 1, top), (left, top - 1), (right, bottom - 1), (right - 1, bottom):
            self.assertEqual(self.seen(*outside), BACKDROP, outside)


class Drawing(InventedMod):
    def test_both_layouts_put_a_trimmed_sprite_where_it_was_in_its_frame(self):
        for old in False, True:
            with self.subTest(old=old):
                second = [Sprite("b_1", GREEN), Sprite("a_0", RED, (20, 30), (10, 100))]
                self.write(f"{PACKS}/Tiles2x.pack", pack([Sprite("b_0", BLUE)], second, old=old))
                self.assertEqual(self.look(), "")
                self.assertEqual(self.result.stdout, "previews/1023_1279-around.png\n")
                self.assert_rectangle(RED, -54, -92, 20, 30)

    def test_a_large_frame_stands_on_the_same_floor(self):
        self.install(Sprite("a_0", RED, (300, 400), (40, 100), (384, 512)))
        self.look()
        self.assert_rectangle(RED, -152, -348, 300, 400)

    def test_1x_sprites_are_doubled(self):
        self.lay({(0, 0, 0): ["a_0", "tree_0"]})
        self.install(Sprite("a_0", RED, (10, 15), (5, 50), (64, 128)), name="Any")
        self.install(Sprite("tree_0", GREEN, (30, 20), (100, 10), (192, 256)), name="Trees1x")
        self.look()
        self.assert_rectangle(RED, -54, -92, 20, 30)
        self.assert_rectangle(GREEN, 8, -428, 60, 40)

    def test_2x_is_preferred(self):
        self.install(Sprite("a_0", RED, (64, 32), (0, 96), (64, 128)), name="Tiles1x")
        self.install(Sprite("a_0", GREEN))
        self.look()
        self.assertEqual(self.seen(0, 32), GREEN)

    def test_squares_and_storeys_are_placed_across_cells(self):
        self.lay({(0, 0, 0): ["a_0"], (3, 0, 0): ["a_1"], (0, 5, 0): ["a_2"], (-2, 0, 1): ["a_1"],
                  (45, 45, 15): ["a_2"], (0, 0, 20): ["unseen_0"]})
        self.install(Sprite("a_0", RED), Sprite("a_1", GREEN), Sprite("a_2", BLUE, (20, 20), (0, 0)))
        self.assertEqual(self.look(), "")
        self.assert_rectangle(RED, -64, 0, 128, 64)
        self.assert_rectangle(GREEN, 128, 96, 128, 64)
        self.assert_rectangle(BLUE, -384, -32, 20, 20)
        self.assert_rectangle(GREEN, -192, -256, 128, 64)
        self.assert_rectangle(BLUE, -64, -192, 20, 20)

    def test_later_nearer_and_higher_tiles_cover_the_others(self):
        wide = {"size": (400, 400), "offset": (0, 0), "frame": (400, 400)}
        self.install(Sprite("under_0", RED, **wide), Sprite("over_0", GREEN, **wide))
        for squares in ({(0, 0, 0): ["under_0", "over_0"]},
                        {(-1, 0, 0): ["over_0"], (0, -2, 0): ["under_0"]},
                        {(-1, -1, 1): ["over_0"], (0, 0, 0): ["under_0"]}):
            with self.subTest(squares):
                self.lay(squares)
                self.look()
                self.assertEqual(self.seen(0, -250), GREEN)
                self.assertEqual(RED in colours(self.picture), len(squares) > 1)

    def test_glass_shows_what_is_behind(self):
        self.lay({(0, 0, 0): ["a_0", "glass_0"]})
        self.install(Sprite("a_0", RED), Sprite("glass_0", BLUE, alpha=51))
        self.look()
        self.assertEqual(self.seen(0, 32), (160, 0, 40))

    def test_floors_meet_without_seams_at_any_size(self):
        self.lay({(x, y, 0): ["a_0"] for x in range(-20, 20) for y in range(-20, 20)})
        self.install(Sprite("a_0", GREY, diamond=True))
        for size in 8, 37, 256:
            self.look(f"--size={size}")
            self.assertEqual({self.picture.pixel(x, y) for x in range(770, 830) for y in range(480, 520)}, {GREY})

    def test_a_storey_cuts_away_those_above(self):
        self.lay({(0, 0, -1): ["a_0"], (0, 0, 0): ["a_1"], (0, 0, 1): ["a_2"]})
        self.install(Sprite("a_0", RED), Sprite("a_1", GREEN), Sprite("a_2", BLUE))
        for options, expected in {(): {GREEN, BLUE}, ("--storey=0",): {GREEN}, ("--storey=-1",): {RED}}.items():
            self.look(*options)
            self.assertEqual(colours(self.picture), {BACKDROP, *expected})

    def test_tiles_without_sprites_are_named_and_marked(self):
        self.lay({(0, 0, 0): ["a_0", "lost_7"], (-2, 0, 0): ["lost_7", "gone_1"], (-100, 0, 0): ["unseen_0"]})
        self.install(Sprite("a_0", RED))
        self.assertIn("1023_1279-around.png: no pack has a sprite for 2 tiles", self.look())
        self.assertEqual(unpictured(self.result), ["gone_1", "lost_7"])
        self.assertEqual([self.seen(0, 32), self.seen(40, 32)], [MARK, RED])

    def test_tiles_without_sprites_take_the_shapes_of_their_properties(self):
        self.write("game/media/invented.tiles", definitions(
            new=["wall WallW", "WallN", "WindowN", "solidfloor", "FloorOverlay", "IsLow"]))
        self.install(Sprite("a_0", RED))
        west, north, in_window, floor = (-32, -40), (32, -10), (32, -90), (0, 48)
        for index, covered in enumerate([{west}, {north, in_window}, {north}, {floor}, set()]):
            with self.subTest(index):
                self.lay({(0, 0, 0): [f"new_{index}"]})
                self.look()
                self.assertEqual({at for at in (west, north, in_window, floor) if self.seen(*at) != BACKDROP}, covered)
                self.assertNotEqual(self.seen(0, 32), MARK)
                self.assertEqual(unpictured(self.result), [f"new_{index}"])
        self.lay({(0, 0, 0): ["new_5"]})
        self.look()
        self.assertEqual(self.seen(0, 32), MARK)

    def test_a_bare_folder_of_cells(self):
        self.install(Sprite("a_0", RED))
        result = self.preview("mods/Map/common/media/maps/Map", "--at=1023,1279", "--out=.")
        self.assertEqual(Picture(self.folder / result.stdout.strip()).pixel(800, 500), RED)


class ModPacks(InventedMod):
    def test_required_mods_come_before_the_game(self):
        self.lay({(0, 0, 0): ["a_0"], (-2, 0, 0): ["a_1"], (-4, 0, 0): ["a_2"]})
        self.install(*(Sprite(f"a_{number}", GREY) for number in range(3)))
        self.write("mods/Map/42/mod.info", "id=Map\nrequire=Near,Absent\n")
        self.write("mods/Near/42/mod.info", "id=Near\nrequire=Far\npack=near\n")
        self.write("mods/Near/42/media/texturepacks/near.pack", pack([Sprite("a_0", RED)]))
        self.write("mods/Near/42/media/texturepacks/undeclared.pack", pack([Sprite("a_2", BLUE)]))
        self.write("Zomboid/mods/Far/42/mod.info", "id=Far\npack=far\n")
        self.write("Zomboid/mods/Far/common/media/texturepacks/far.pack",
                   pack([Sprite("a_0", BLUE), Sprite("a_1", GREEN)], old=True))
        self.assertIn("requires the mod Absent, which is not installed", self.look())
        self.assertEqual([self.seen(0, 32), self.seen(-128, -32), self.seen(-256, -96)], [RED, GREEN, GREY])

    def test_a_declared_pack_must_be_there(self):
        self.install(Sprite("a_0", RED))
        self.write("mods/Map/42/mod.info", "id=Map\npack=own\n")
        self.assertIn("mod.info: the mod has no media/texturepacks/own.pack", self.look(status=1))


class Damage(InventedMod):
    def test_a_damaged_pack_is_reported_and_the_others_are_used(self):
        self.install(Sprite("a_0", RED))
        sprites = [Sprite("a_0", GREEN)]
        new, old = pack(sprites), pack(sprites, old=True)
        for content, problem in [
            (b"", "the file ends too soon"),
            (new[:40], "the file ends too soon"),
            (new[:-1], "the file ends too soon"),
            (old[:-30], "the file ends too soon"),
            (new + b"\0", "there is more after the end"),
            (old[:-1] + b"\0", "a page lacks its closing mark"),
            (old.replace(b"PNG", b"GIF"), "a page is not a PNG"),
            (b"Milk, bread.", "it is no texture pack"),
            (b"PZPK" + integers(2, 0), "its version is unknown"),
            (integers(1, 2**31 - 1), "a name is over 255 bytes"),
            (integers(1, 0, 2**31 - 1), "it would bring the sprites to over a million"),
            (pack([Sprite("a_0", GREEN, offset=(2**31 - 1, 0))]), "a sprite has an impossible size or place"),
        ]:
            with self.subTest(problem):
                self.write(f"{PACKS}/Broken.pack", content)
                self.assertRegex(self.look(status=1), rf"Broken.pack: byte \d+: {problem}.*; reinstall")
                self.assertEqual(self.seen(0, 32), RED)

    def test_a_page_that_is_needed_must_decode(self):
        for picture, problem in [
            (b"no picture", "a page's PNG is damaged"),
            (png(128, 65, [bytes(512)]), "a page's PNG is damaged"),
            (png(60000, 60000, []), "a page is over 8192 pixels"),
            (png(1, 1, [bytes(4)]), "the sprite a_0 lies outside its page"),
        ]:
            with self.subTest(problem):
                self.write(f"{PACKS}/Tiles2x.pack", pack([Sprite("a_0", RED)], picture=picture))
                self.assertRegex(self.look(status=1), rf"Tiles2x.pack: byte \d+: {problem}.*; reinstall")
                self.assertIsNone(self.picture)

    def test_other_pages_are_skipped_even_if_they_take_gigabytes(self):
        self.lay({(0, 0, 0): ["a_0"], (-100, 0, 0): ["far_0"]})
        hollow = pack([Sprite("far_0", BLUE)], picture=b"?")[12:-5] + integers(2**31 - 1)
        with self.write(f"{PACKS}/Tiles2x.pack", b"PZPK" + integers(1, 4)).open("r+b") as file:
            file.seek(0, os.SEEK_END)
            for _ in range(3):
                file.write(hollow)
                file.seek(2**31 - 1, os.SEEK_CUR)
            file.write(pack([Sprite("a_0", RED)])[12:])
        self.look()
        self.assertEqual(self.seen(0, 32), RED)

    def test_sprites_cannot_claim_all_memory(self):
        small = pack([Sprite("a_0", RED)])
        self.write(f"{PACKS}/Tiles2x.pack", small.replace(integers(128, 64), integers(20000, 20000)))
        self.assertIn("Tiles2x.pack: with a_0, the sprites in view pass 512 MiB", self.look(status=1))

    def test_a_damaged_cell_is_named(self):
        self.install(Sprite("a_0", RED))
        os.truncate(self.folder / "mods/Map/common/media/maps/Map/world_3_4.lotpack", 9000)
        self.assertRegex(self.look(status=1), r"world_3_4.lotpack: byte \d+: the file ends too soon; pzc check")

    def test_what_cannot_be_drawn(self):
        self.assertIn("no sprites could be read from texturepacks", self.look(status=1))
        self.install(Sprite("a_0", RED))
        self.assertIn("add --game", self.pzc("preview", "mods/Map", "--at=1023,1279", status=1).stderr)
        self.assertIn("no media/*.tiles", self.pzc("preview", "mods/Map", "--at=1,1", "--game=.", status=1).stderr)
        self.assertIn("no cell 0_1", self.preview("mods/Map", "--at=5,300", status=1).stderr)
        self.assertIn("a mod has no ids", self.preview("mods/Map", "house", status=1).stderr)


class BuiltWorld(WithGame):
    @classmethod
    def setUpClass(cls):
        place = (Place().area("house", "building=house building:levels=1", box(40, 80, 10, 8))
                 .area("next-door", "building=house building:levels=1", box(51, 80, 8, 8)))
        cls.built = cls.workspace().build(place, 'map:building "building" { wall = "logs" }\n'
                                          'map:feature "next-door" { wall = "brick" }')

    def draw(self, *arguments):
        result = self.preview(self.built.out / "world.gpkg", *arguments, "--out=.")
        return [Picture(self.folder / line) for line in result.stdout.splitlines()], unpictured(result)

    def test_a_close_up_shows_the_exported_tiles(self):
        floor = self.built.map.floor(45, 84)
        self.write(f"{PACKS}/Tiles2x.pack", pack([Sprite(floor, RED, diamond=True)]))
        [picture], missing = self.draw("--around=house", "--size=24", "--storey=0")
        self.assertIn(RED, colours(picture))
        near = {name for x in range(40, 51) for y in range(80, 89) for name in self.built.map.tiles(x, y)}
        self.assertLessEqual(near - {floor}, set(missing))
        self.assertLessEqual(set(missing), self.built.map.tile_names - {floor})

    def test_a_building_has_its_own_walls_but_not_its_neighbours(self):
        def walls(*columns):
            return {name for x in columns for y in range(80, 89) for name in self.built.map.tiles(x, y)
                    if name.startswith("walls_")}
        own, others = walls(50) - walls(*range(40, 50)), walls(51) - walls(*range(40, 51))
        self.assertTrue(own and others)
        self.write(f"{PACKS}/Tiles2x.pack", pack([Sprite(name, RED if name in own else BLUE) for name in own | others]))
        (around, _, alone), _ = self.draw("--storey=0", "--around=house", "house")
        self.assertEqual([colours(picture) & {RED, BLUE} for picture in (alone, around)], [{RED}, {RED, BLUE}])

    def test_tiles_without_sprites_are_drawn_as_their_styles_are(self):
        """So with no sprites at all, the picture has the outlines of the schematic one."""
        built = self.build(Place().area("house", "building=house building:levels=1", box(40, 80, 10, 7)), """
            map:style "wall" "red_logs" { first = "logs_0", gable = "gables_0", colour = "#ff0000" }
            map:style "roof" "azure" { like = "grey", sheet = "slates", colour = "#0000ff" }
            map:feature "house" { wall = "red_logs", roof = "azure", roof_shape = "gabled" }""")
        self.write(f"{PACKS}/Tiles2x.pack", pack([Sprite("logs_1", GREEN, alpha=0)]))
        result = self.preview(built.out / "world.gpkg", "house", "--out=sprites")
        self.pzc("preview", built.out / "world.gpkg", "house", "--out=models")
        drawn, schematic = (Picture(self.folder / name / "house-iso.png") for name in ("sprites", "models"))
        self.assertNotIn(MARK, colours(drawn))
        self.assertLessEqual({"logs_1", "slates_0"}, set(unpictured(result)))
        for channel in 0, 2:
            ours, theirs = ({(x, y) for y in range(0, picture.height, 6) for x in range(0, picture.width, 6)
                             if 2 * (pixel := picture.pixel(x, y))[channel] > 1.8 * sum(pixel)}
                            for picture in (drawn, schematic))
            self.assertGreater(len(ours & theirs), 0.9 * len(ours | theirs))

    def test_the_mod_must_be_beside_the_world(self):
        shutil.copy(self.built.out / "world.gpkg", self.folder)
        self.assertRegex(self.preview("world.gpkg", "house", status=1).stderr, "mod/Test: .* not there")


@needs_shared
class RealPacks(WithGame):
    REAL = SHARED / "data" / "zomboid-cells"

    def test_real_cells_with_their_own_pack_in_the_old_layout(self):
        result = self.preview(self.REAL / "sample-mod", f"--at={78 * 256 + 134},{256 + 48}", "--size=16")
        self.assertIn("blends_natural_01_16", unpictured(result))
        self.assertNotIn("f_housecar", result.stderr)
        self.assertGreater(len(colours(Picture(self.folder / result.stdout.strip()))), 200)

    def test_the_new_layout(self):
        self.write(f"{PACKS}/real.pack", (self.REAL / "other" / "dwap_tiles_01.floor.pack").read_bytes())
        for name, data in zip(("0_0.lotheader", "world_0_0.lotpack"), cell({(9, 9, 0): ["dwap_tiles_01_3"]})):
            self.write(f"cells/{name}", data)
        result = self.preview("cells", "--at=9,9", "--size=8")
        picture = Picture(self.folder / result.stdout.strip())
        self.assertEqual(result.stderr, "")
        self.assertEqual([picture.pixel(x, 500) == BACKDROP for x in (690, 720, 880, 910)], [True, False, False, True])
