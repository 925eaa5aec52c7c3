"""The styles that pzc ships: their tiles, their colours, and the words that choose them."""

import gzip
import json

from places import Place, box
from support import SHARED, Case, lua, needs_shared

EVERY_STYLE = """styles "wall"
for class, known in pairs(require("pzc.catalogue.styles").catalogue) do
  for name, style in pairs(known) do
    print(require("cjson.safe").encode { class, name, require("pzc.targets.zomboid").classes[class].parts(style) })
  end
end"""


class Palette(Case):
    @classmethod
    def setUpClass(cls):
        listed = cls.workspace().pzc("repl", "-e", EVERY_STYLE).stdout.splitlines()
        cls.parts = {(kind, name): parts for kind, name, parts in map(json.loads, listed)}

    def tiles(self, kind, name):
        lists = ([part] if isinstance(part, str) else part for part in dict(self.parts[kind, name]).values())
        return {tile for tiles in lists if isinstance(tiles, list) for tile in tiles if tile}

    def test_only_plants_marked_as_living_are_crops(self):
        plants = [name for kind, name in self.parts if kind == "plant"]
        crops = {name for name in plants if any("_farming_" in tile for tile in self.tiles("plant", name))}
        self.assertEqual(crops, {name for name in plants if self.parts["plant", name].get("living")})
        self.assertEqual(crops, {f"living_{name}" for name in ("potatoes", "cabbages", "carrots", "tomatoes")})

    def test_turning_a_thing_does_not_make_it_another(self):
        for name, tiles in {"water_butt": {"carpentry_02_54"}, "compost_bin": {"carpentry_02_116"},
                            "pallet": {"construction_01_5"}, "tyres": {"location_business_machinery_01_43"},
                            "grave_cross": {f"location_community_cemetary_01_{index}" for index in (22, 23)}}.items():
            self.assertEqual(self.tiles("furniture", name), tiles)

    @needs_shared
    def test_the_game_defines_every_tile_and_furniture_faces_away_from_its_back(self):
        with gzip.open(SHARED / "reference/tiles/properties.tsv.gz", "rt") as table:
            properties = {row[0]: row[-1].split(";") for row in (line.rstrip("\n").split("\t") for line in table)}
        self.assertEqual({tile for style in self.parts for tile in self.tiles(*style)} - set(properties), set())
        for (kind, name), parts in self.parts.items():
            faces_along_itself = name in ("bath", "firewood", "wood_pile")
            if kind == "furniture" and not faces_along_itself and len({str(parts.get(side)) for side in "NWSE"}) == 4:
                for back, front in zip("NWSE", "SENW"):
                    facings = {each for tile in parts[back] for each in properties[tile] if each.startswith("Facing=")}
                    self.assertLessEqual(facings, {f"Facing={front}"}, name)


class Colours(Case):
    def evaluate(self, expression, inputs):
        code = (f'styles "wall"; local parse = require("pzc.base.colour").parse\n'
                f"for _, text in ipairs {lua(list(inputs))} do print({expression}) end")
        return dict(zip(inputs, self.pzc("repl", "-e", code).stdout.split()))

    def test_colours_are_read_as_mappers_write_them(self):
        wanted = {
            "rebeccapurple": "663399", "MediumVioletRed": "c71585", "yellowgreen": "9acd32", "light_grey": "d3d3d3",
            "Dark Red": "8b0000", "dark-slate-gray": "2f4f4f", "#abc": "aabbcc", "A1B2C3": "a1b2c3", "#11223380": "112233",
            "white;red": "ffffff", "odd; red": "ff0000", "red/white": "ff0000", "light red": "fe7f7f", "red-blue": "7f007f",
            "bed": "nil", "dark": "nil", "light_brick": "nil", ";": "nil", "#12345": "nil",
        }
        self.assertEqual(self.evaluate('parse(text) and ("%06x"):format(parse(text))', wanted), wanted)

    def test_a_colour_chooses_a_wall_that_looks_so(self):
        wanted = {"white": "white_plaster", "#bbae98": "beige_brick", "#cbc3ac": "yellow_siding", "pink": "pink_plaster",
                  "blue": "dark_blue_plaster", "lightblue": "blue_plaster", "grey": "grey_plaster", "green": "green_brick"}
        self.assertEqual(self.evaluate('require("pzc.catalogue.styles").nearest("wall", parse(text))', wanted), wanted)


class Styles(Case):
    def test_a_pump_s_halves_join_in_either_direction(self):
        place = Place(256).line("east", "highway=residential", [(10, 50), (90, 50)])
        place.line("south", "highway=residential", [(150, 10), (150, 90)])
        place.point("a", "pump=yes", (50.5, 42.5)).point("b", "pump=yes", (142.5, 50.5))
        built = self.build(place, 'map:fixture "pump" { item = "fuel_pump" }')

        def halves(x, y):
            return [tile[-2:] for j in range(-4, 5) for i in range(-4, 5) for tile in built.map.tiles(x + i, y + j)
                    if "fossoil" in tile]
        self.assertEqual((halves(50, 42), halves(142, 50)), (["15", "14"], ["13", "12"]))

    def test_living_crops_are_marked(self):
        place = Place(256).area("bed", "bed=yes", box(20, 20, 10, 10))
        built = self.build(place, 'map:land "bed" { ground = "dirt", herb = "living_carrots", herbs = 100 }')
        self.assertIn("vegetation_farming_01_36", built.map.tiles(25, 25))
        self.assertEqual(self.parts(built, "living"), [1])

    def parts(self, built, name):
        return [number for number, in built.query("SELECT number FROM looks WHERE part = ?", name)]
