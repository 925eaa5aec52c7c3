-- A European town: masonry under red tiles, cellars, pavements, and small gardens behind hedges.
local map = ...

map:use "yards"

local walls = pzc.mix {
  white_plaster = 2, cream_plaster = 3, yellow_plaster = 2, ochre_plaster = 1, pink_plaster = 1, sandstone = 2,
  brick = 2, stone = 1, per = "block", exceptions = 0.4,
}
local tiles = pzc.mix { red = 6, rust = 3, brown = 2, grey = 2 }

map:kind "building" { wall = walls, roof = tiles }
map:kind "flats" { cellar = { "cellar", more = { "cellar" }, reach = 8 } }
map:kind "house" {
  wall = walls, roof_shape = "gabled",
  levels = function(house) return house.short_side >= 7 and 2 or 1 end,
  yard = {
    front = 7, side = 5, back = 14, sheds = { "shed" }, shed_chance = 0.4,
    fence = pzc.mix {
      hedge = 3, low_hedge = 3, ["vanilla-short-planks"] = 2, ["vanilla-black-metal"] = 1, low_wall = 1,
    },
  },
}

map:road "highway=primary|secondary|tertiary|residential" (function(road)
  return road:near("building", 20)[1] and { pavement = 2, lamp = "street_lamp" } or nil
end)
map:road "yard=path|drive" { surface = "paving_stones" }
map:land "yard=garden" { ground = "lush_grass", herb = "flowers", herbs = 25, herb_rows = false, shrubs = 3 }
