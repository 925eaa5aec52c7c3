-- An American suburb: siding and shingles, sidewalks, open lawns and a paved drive to every house.
local map = ...

map:use "yards"
map:use "lived-in"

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
  wing = function(house) return house:random "garage" < 0.8 and "attached_garage" end,
  path = "concrete", plinth = pzc.mix { brick_plinth = 1, stone_plinth = 1, grey_plinth = 1 }, cornice = "cornice",
  corners = "white_corners",
  shutters = pzc.mix {
    dark_shutters = 4, white_shutters = 2, red_shutters = 2, blue_shutters = 1, wooden_shutters = 1,
  },
  porch = function(house) return house:random "porch" < 0.6 end,
  ["porch.width"] = 5, ["porch.floor"] = pzc.mix { decking = 1, brick_paving = 1 }, ["porch.railing"] = "porch_rail",
}

map:props "house" {
  { "chimney", at = "roof", chance = 0.6 },
  { "mailbox", at = "gate" },
  { "rocking_chair|garden_chair|planter|iron_bench", at = "door", chance = 0.5 },
  { "box_bush", at = "front", count = 4, chance = 0.7 },
  { "wheelie_bin|dustbin", at = "wall", count = 2 },
  { "air_conditioner", at = "wall", chance = 0.4 },
  { "firewood|wood_pile", at = "wall", chance = 0.35 },
  { "gas_grill|barbecue", at = "wall", chance = 0.7 },
  { "bird_bath|gnome", at = "lawn", chance = 0.25 },
  { "flag_pole", at = "lawn", chance = 0.06 },
  { "garden_table", at = "back", seats = "garden_chair", ground = "brick_paving", chance = 0.65 },
  { "picnic_table", at = "back", chance = 0.25 },
  { "deck_chair", at = "back", count = 2, chance = 0.3 },
  { "swing|slide|play_castle", at = "back", chance = 0.25 },
  { "washing_line", at = "back", chance = 0.25 },
  { "kennel", at = "back", chance = 0.2 },
}
map:props "shed" { { "pallet|tyres|crate|compost_heap", at = "wall", chance = 0.5 } }
map:props "shop" { { "news_box|dispatch_box|herald_box|times_box|pay_phone", at = "door", chance = 0.6 } }
map:props "public" { { "flag_pole", at = "lawn", chance = 0.5 } }

map:props "street" {
  { "stop_sign", at = "corner" }, { "street_name", at = "corner" }, { "hydrant", at = "verge", every = 120 },
  { "power_pole", at = "verge", side = "left", wires = "wires", every = 50 },
}
map:props "main_road" {
  { "hydrant", at = "verge", every = 150 }, { "power_pole", at = "verge", side = "left", wires = "wires", every = 50 },
}

map:road "highway=residential" { width = 8, pavement = 1.5, lamp = "old_street_lamp", lamp_spacing = 50 }
map:road "highway=residential" { turning_circle = 9 }
map:road "highway=primary|secondary|tertiary" {
  pavement = 2, centre_line = "faded_yellow", double_line = true, lamp = "tall_lamp",
}
map:road "yard=path|drive" { surface = "concrete" }
