"""The styles that pzc ships: their tiles, their colours, and the words that choose them."""

from places import Place, box
from support import Case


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
