-- A Russian village: log and plank houses under painted iron, on long plots behind tall fences.
local map = ...

map:use "yards"
map:use "lived-in"
map:use "sheet-fences"

map:kind "house" {
  wall = pzc.mix {
    logs = 6, planks = 3, brick = 3, white_brick = 3, blue_siding = 2, green_siding = 2, yellow_siding = 1,
    per = "block", exceptions = 0.4,
  },
  roof = pzc.mix { silver = 4, red = 4, green = 3, brown = 2, blue = 2, rust = 2, grey = 1 },
  yard = {
    front = 14, side = 9, back = 32,
    fence = pzc.mix {
      ["vanilla-planks"] = 4, ["vanilla-short-planks"] = 3, ["vanilla-picket"] = 2, ["vanilla-tall-planks-2"] = 2,
      ["vanilla-short-picket"] = 1, ["vanilla-wire"] = 1, per = "block", exceptions = 0.4,
    },
    sheds = { "shed", "bathhouse", "toilet", "greenhouse" }, shed_chance = 0.55,
  },
  path = "dirt", plinth = pzc.mix { brick_plinth = 2, grey_plinth = 2, stone_plinth = 1 },
  cornice = pzc.mix { dentils = 2, cornice = 1 }, corners = pzc.mix { white_corners = 2, brown_corners = 1 },
  shutters = pzc.mix { white_shutters = 4, blue_shutters = 4, wooden_shutters = 1, red_shutters = 1 },
  porch = function(house) return house:random "porch" < 0.6 end,
}

map:props "house" {
  { "chimney", at = "roof", count = 1, per = 150 },
  { "oak_bench|birch_bench|park_bench", at = "gate", chance = 0.8 },
  { "oak_bench|birch_bench|rocking_chair|folding_chair", at = "door", chance = 0.5 },
  { "firewood|wood_pile", at = "wall", count = 2, chance = 0.85 },
  { "oil_drum", at = "wall", count = 2, chance = 0.6 },
  { "dustbin|green_bin", at = "wall", chance = 0.7 },
  { "well", at = "lawn", chance = 0.3 },
  { "kennel", at = "lawn", chance = 0.45 },
  { "lilac_bush", at = "lawn", count = 2, chance = 0.6 },
  { "washing_line", at = "back", chance = 0.75 },
  { "oak_table|plastic_table|garden_table", at = "back", seats = "chair|folding_chair|garden_chair", chance = 0.4 },
  { "picnic_table", at = "back", chance = 0.12 },
  { "compost_heap", at = "back", chance = 0.4 },
  { "bricks|pallet|mixer|barbecue|bath", at = "back", chance = 0.3 },
  { "swing|slide", at = "back", chance = 0.08 },
}
map:props "shed" {
  { "firewood|wood_pile", at = "wall", chance = 0.4 }, { "crate|tyres|pallet|hay|carton", at = "wall", chance = 0.4 },
}
map:props "flats" { { "washing_line", at = "back", count = 2 }, { "satellite_dish", at = "roof", per = 200 } }

map:props "street" { clear = true, { "power_pole", at = "verge", side = "left", wires = "wires", every = 45 } }
map:props "main_road" { like = "street" }
map:fixture "highway=bus_stop shelter!=no" { item = "bus_shelter" }

map:road "highway=residential|unclassified" { width = 5, stop_line = false, verge = "long_grass" }
map:road "highway=service" { width = 3, surface = "gravel" }
map:road "highway=primary|secondary|tertiary" (function(road)
  return road:near("building", 30)[3] and { pavement = 2, lamp = "tall_lamp" } or nil
end)
map:road "highway=residential" { lamp = "street_lamp", lamp_spacing = 60 }

-- A few households keep animals.
map:generate "yard=garden" (function(garden, site)
  local draw = garden:random "herd"
  if draw < 0.04 then
    site:zone("herd", { herd = draw < 0.025 and "chicken" or draw < 0.033 and "pig" or "cow" }, site.box)
  end
end)
