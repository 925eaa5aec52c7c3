-- A European town: masonry under red tiles, cellars, pavements, and small gardens behind hedges.
local map = ...

map:use "yards"
map:use "lived-in"

local walls = pzc.mix {
  white_plaster = 2, cream_plaster = 3, yellow_plaster = 2, ochre_plaster = 1, pink_plaster = 1, sandstone = 2,
  brick = 2, stone = 1, per = "block", exceptions = 0.4,
}
local tiles = pzc.mix { red = 6, rust = 3, brown = 2, grey = 2 }

map:kind "building" {
  wall = walls, roof = tiles, path = "paving_stones", plinth = pzc.mix { stone_plinth = 2, grey_plinth = 2 },
}
map:kind "flats" {
  cellar = { "cellar", more = { "cellar" }, reach = 8 }, cornice = "dentils", corners = "stone_quoins",
}
map:kind "house" {
  wall = walls, roof_shape = "gabled",
  levels = function(house) return house.short_side >= 7 and 2 or 1 end,
  yard = {
    front = 7, side = 5, back = 14, sheds = { "shed" }, shed_chance = 0.4,
    fence = pzc.mix {
      hedge = 3, low_hedge = 3, ["vanilla-short-planks"] = 2, ["vanilla-black-metal"] = 1, low_wall = 1,
    },
  },
  cornice = "cornice", corners = function(house) return house:random "quoins" < 0.3 and "stone_quoins" end,
  shutters = pzc.mix { wooden_shutters = 3, red_shutters = 2, dark_shutters = 1, white_shutters = 1 },
}

map:props "house" {
  { "chimney", at = "roof" },
  { "mailbox", at = "gate", chance = 0.4 },
  { "park_bench|iron_bench|oak_bench", at = "door", chance = 0.6 },
  { "planter", at = "door", count = 2, chance = 0.5 },
  { "wheelie_bin", at = "wall", count = 3 },
  { "firewood|wood_pile", at = "wall", count = 2, chance = 0.65 },
  { "barbecue|gas_grill", at = "wall", chance = 0.5 },
  { "gnome|bird_bath", at = "lawn", chance = 0.3 },
  { "garden_table|oak_table", at = "back", seats = "garden_chair|folding_chair",
    ground = "paving_stones", chance = 0.7 },
  { "deck_chair", at = "back", count = 2, chance = 0.3 },
  { "washing_line", at = "back", chance = 0.4 },
  { "compost_heap", at = "back", chance = 0.5 },
  { "swing|slide|picnic_table|kennel", at = "back", chance = 0.3 },
}
map:props "shed" {
  { "firewood|wood_pile", at = "wall", chance = 0.5 }, { "crate|pallet|tyres", at = "wall", chance = 0.3 },
}
map:props "flats" { { "chimney", at = "roof", count = 1, per = 200 }, { "wheelie_bin", at = "wall", count = 3 } }

map:props "street" { { "street_name", at = "corner" }, { "hydrant", at = "verge", every = 200 } }
map:props "main_road" { { "grey_bin", at = "kerb", every = 250 } }

map:road "highway=primary|secondary|tertiary|residential" (function(road)
  return road:near("building", 20)[1] and { pavement = 2, lamp = "street_lamp" } or nil
end)
map:road "yard=path|drive" { surface = "paving_stones" }
map:land "yard=garden" {
  ground = "lush_grass", herb = "flowers", herbs = 25, herb_rows = false, shrubs = 3, no_yards = false,
}
