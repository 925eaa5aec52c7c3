-- An American suburb: siding and shingles, sidewalks, open lawns and a paved drive to every house.
local map = ...

map:use "yards"

map:kind "house" {
  wall = pzc.mix {
    white_siding = 5, brick = 4, blue_siding = 2, yellow_siding = 2, brown_siding = 1, per = "street", exceptions = 0.3,
  },
  roof = pzc.mix { grey = 5, umber = 3, brown = 2, moss = 1 },
  yard = {
    front = 12, side = 7, back = 16, garden = false, sheds = { "shed" }, shed_chance = 0.3,
    fence = function(house)
      local draw = house:random "fence"
      return draw < 0.2 and "vanilla-picket" or draw < 0.35 and "vanilla-wire"
    end,
  },
}

map:road "highway=residential" { width = 8, pavement = 1.5, lamp = "old_street_lamp", lamp_spacing = 50 }
map:road "highway=residential" { turning_circle = 9 }
map:road "highway=primary|secondary|tertiary" {
  pavement = 2, centre_line = "faded_yellow", double_line = true, lamp = "street_lamp",
}
map:road "yard=path|drive" { surface = "concrete" }
