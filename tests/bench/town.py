"""An invented town for timing. Each district has Pilna's 19 x 22 cells and about as many buildings."""

import random

from places import Place, box, turned

WIDTH, HEIGHT = 19 * 256, 22 * 256
STREETS, BLOCKS, HOUSES_IN_A_ROW = 14, 8, 8
BLOCK_WIDTH, BLOCK_HEIGHT = 300, 170
COUNTRY = ["landuse=farmland", "landuse=meadow", "natural=wood", "natural=scrub", "landuse=farmland"]
LARGE_BUILDINGS = ["building=apartments building:levels=3", "building=retail", "building=school building:levels=2",
                   "building=warehouse"]


class District:
    def __init__(self, place, west, north):
        self.place, self.west, self.north = place, west, north
        self.chance = random.Random(f"{west},{north}")

    def draw(self, shape, tags, points):
        name = f"f{len(self.place.features)}"
        shape(name, tags, [(self.west + x, self.north + y) for x, y in points])

    def country(self):
        for x in range(40, WIDTH - 700, 680):
            for y in range(40, HEIGHT - 700, 680):
                field = turned(box(x, y, 600, 600), self.chance.uniform(-3, 3), (x + 300, y + 300))
                self.draw(self.place.area, self.chance.choice(COUNTRY), field)
        river = [(x, 700 + self.chance.uniform(-80, 80)) for x in range(0, WIDTH, 200)]
        self.draw(self.place.line, "waterway=river", river)
        self.draw(self.place.line, "highway=secondary", [(1150, 0), (1200, HEIGHT / 2), (1150, HEIGHT - 1)])

    def building(self, x, street_y, north_of_it):
        if self.chance.random() < 0.04:
            tags, width, depth = self.chance.choice(LARGE_BUILDINGS), self.chance.uniform(20, 30), 14
        else:
            tags, width, depth = "building=house", self.chance.uniform(7, 13), self.chance.uniform(7, 14)
        y = street_y - 12 - depth if north_of_it else street_y + 12
        self.draw(self.place.area, tags, turned(box(x, y, width, depth), self.chance.uniform(-8, 8), (x, y)))

    def streets(self, west=1200, north=1600):
        east, south = west + BLOCKS * BLOCK_WIDTH, north + (STREETS - 1) * BLOCK_HEIGHT
        self.draw(self.place.area, "landuse=residential", box(west - 60, north - 80, east - west + 120, south - north + 160))
        for x in range(west + BLOCK_WIDTH, east + 1, BLOCK_WIDTH):
            self.draw(self.place.line, "highway=tertiary", [(x, north), (x, south)])
        for y in range(north, south + 1, BLOCK_HEIGHT):
            self.draw(self.place.line, "highway=residential", [(west, y), (east, y)])
            for block in range(west, east, BLOCK_WIDTH):
                for house in range(2 * HOUSES_IN_A_ROW):
                    self.building(block + 20 + 34 * (house // 2), y, house % 2)


def town(across, down):
    place = Place(across * WIDTH, down * HEIGHT)
    for west in range(0, across * WIDTH, WIDTH):
        for north in range(0, down * HEIGHT, HEIGHT):
            district = District(place, west, north)
            district.country()
            district.streets()
    return place
