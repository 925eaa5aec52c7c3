-- The rooms of houses, flats and outbuildings. A room's name chooses its loot in the game. Its
-- furniture is placed in the order given, so the essentials come first; docs/buildings.md has the fields.
local map = ...

local PAPERS = "striped_paper|yellow_paper|green_paper|pink_paper|cream_paint|blue_paint|panelling"
local BOARDS = "hardwood|oak|birch|pine|parquet"
local CURTAINS = "beige_curtains|white_curtains|blue_curtains|pink_curtains|brown_curtains"
local COUNTER, CUPBOARD = "counter|white_counter", "cupboard|white_cupboard"
local TABLE, CHAIR = "oak_table|dark_table|round_table", "chair|dark_chair|white_chair"
local LAMP = "table_lamp|blue_lamp|white_lamp|green_lamp|globe_lamp"
local PICTURE, RUG = "picture|seascape|landscape|still_life|river_view", "rug|patterned_rug|oriental_rug|plain_rug"
local WARDROBE, DRAWERS = "white_wardrobe|dark_wardrobe", "white_drawers|oak_drawers"

-- Every other room starts from this one.
map:room "room" {
  name = "storage", squares = 16, most_squares = 140, access = "private", windows = 100,
  floor = "linoleum|grey_tiles", wall = "white_paint|cream_paint", door = "wooden", switch = "switch", furniture = {},
}

map:room "hall" {
  squares = 10, access = "hall", windows = 1, floor = BOARDS, wall = PAPERS, exit = "front",
  furniture = {
    { "oak_drawers|low_shelves|nightstand", on = "telephone" },
    "coat_hooks",
    { "wall_shelf", per = 14 },
    { PICTURE .. "|mirror", per = 10 },
    { "pot_plant", per = 18 },
  },
}

map:room "livingroom" {
  squares = 32, access = "through", floor = BOARDS .. "|red_carpet|brown_carpet", wall = PAPERS, curtains = CURTAINS,
  door = false, unlit = "hall",
  furniture = {
    { "red_sofa|green_sofa|brown_sofa", focus = true },
    { "coffee_table", place = "middle", from = 20 },
    { "side_table|low_shelves", on = "television" },
    { "bookcase|white_bookcase|low_shelves", count = 1, per = 30 },
    { "sideboard", from = 20, chance = 0.6 },
    { "red_armchair|green_armchair|brown_armchair|rocking_chair", per = 14 },
    { "nightstand", on = LAMP .. "|radio|hi_fi", from = 16 },
    { "piano", from = 34, chance = 0.25 },
    RUG,
    { "pot_plant", per = 20 },
    { PICTURE .. "|clock", per = 16 },
  },
}

map:room "kitchen" {
  squares = 20, access = "through", next_to = "livingroom",
  floor = "linoleum|beige_tiles|beige_checks|blue_checks|pine",
  wall = "cream_paint|yellow_paint|green_paint|blue_paint|white_paint", curtains = CURTAINS,
  furniture = {
    { "cooker|green_cooker" },
    { COUNTER, place = "run", on = "sink" },
    { "fridge|old_fridge", place = "run" },
    { COUNTER, place = "run", over = CUPBOARD, on = "toaster|coffee_maker" },
    { COUNTER, place = "run", over = CUPBOARD, on = "microwave|radio", from = 12 },
    { TABLE, place = "middle", seats = CHAIR, from = 10 },
    { COUNTER, place = "run", over = CUPBOARD, per = 18 },
    { "bin", from = 14 },
    { "clock", chance = 0.5 },
  },
}

map:room "bathroom" {
  squares = 8, access = "end", windows = 1, floor = "white_tiles|blue_checks|green_tiles", wall = "bathroom_tiles",
  door = "panelled",
  furniture = {
    "toilet",
    { "basin", over = "medicine_cabinet" },
    { "bath", over = "shower", from = 6 },
    { "white_drawers", from = 7 },
    { "wall_shelf", chance = 0.5 },
    { "bath_mat", from = 8 },
    { "white_counter|bin", per = 12 },
  },
}

map:room "bedroom" {
  squares = 20, floor = BOARDS .. "|blue_carpet|beige_carpet|green_carpet", wall = PAPERS, curtains = CURTAINS,
  unlit = "box_room",
  furniture = {
    { "double_bed|oak_double_bed|bed", beside = "nightstand" },
    WARDROBE,
    { DRAWERS .. "|dressing_table", count = 1, per = 28 },
    { "writing_desk", seat = CHAIR, on = LAMP, from = 22, chance = 0.6 },
    { "brown_armchair|chest", per = 18 },
    { RUG, from = 16, chance = 0.6 },
    { PICTURE .. "|mirror" },
  },
}

map:room "kidsbedroom" {
  like = "bedroom", name = "kidsbedroom", squares = 16,
  furniture = {
    { "blue_bed|bed|bunk" },
    DRAWERS,
    { "writing_desk", seat = CHAIR, on = "table_lamp|radio|computer" },
    { "white_bookcase|low_shelves" },
    { WARDROBE, from = 15 },
    { "chest", per = 12 },
    { "wall_map|picture" },
  },
}

map:room "dining" {
  like = "livingroom", name = "dining", squares = 20, next_to = "kitchen", unlit = false,
  furniture = {
    { "long_table|oak_table|dark_table", place = "middle", seats = CHAIR },
    "sideboard",
    { DRAWERS, count = 1, per = 24 },
    { "pot_plant", per = 16 },
    "picture",
  },
}

map:room "study" {
  like = "bedroom", name = "office", squares = 16,
  furniture = {
    { "desk", seat = "office_chair|chair", on = "table_lamp|computer" },
    { "bookcase", count = 1, per = 10 },
    { "green_armchair", from = 12 },
    "picture",
  },
}

map:room "closet" {
  name = "closet", squares = 6, access = "end", windows = 0, floor = BOARDS,
  furniture = { "rack", { "box|crate", count = 1, per = 5 }, "wall_shelf" },
}

-- What a bedroom is used for if it has no outer wall.
map:room "box_room" {
  like = "closet", access = "private", wall = PAPERS,
  furniture = { { WARDROBE, count = 1, per = 14 }, DRAWERS, { "box|chest", per = 6 }, "wall_shelf" },
}

map:room "laundry" {
  squares = 9, access = "end", windows = 1,
  furniture = {
    "washer", { "dryer|white_counter", place = "run" }, { "white_counter", place = "run", on = "sink" },
    { "box", per = 8 }, "wall_shelf",
  },
}

-- The working end of a large house, with a door to the yard.
map:room "lumber_room" {
  name = "closet", squares = 28, windows = 1, floor = "boards", wall = "planks", door = "shed",
  exit = "shed",
  furniture = {
    "rack", { "freezer", chance = 0.4 }, { "crate|box", per = 7 }, { "firewood", from = 14 }, "steel_shelf",
  },
}

-- A whole home in one room.
map:room "cabin" {
  like = "livingroom", name = "livingroom",
  furniture = {
    { "bed|cot" }, "wood_stove", { "counter", on = "sink" }, { "old_fridge", from = 16 }, "oak_drawers",
    { TABLE, place = "middle", seats = CHAIR, from = 14 }, { WARDROBE, from = 24 },
    { "low_shelves|bookcase", per = 14 }, { "brown_sofa", per = 30 }, "wall_shelf", { "rug", from = 20 },
  },
}

map:room "cellar" {
  name = "closet", squares = 24, windows = 0, floor = "concrete", wall = "old_brick", door = "shed",
  furniture = { { "rack", count = 1, per = 16 }, { "crate|box", per = 7 }, { "water_butt", chance = 0.4 } },
}

map:room "shed" {
  squares = 20, access = "through", windows = 1, floor = "boards", wall = "planks", door = "shed",
  furniture = {
    { "rack", from = 6 }, { "crate", count = 1, per = 9 }, { "workbench", from = 12, chance = 0.7 },
    { "firewood", per = 16 }, { "counter", per = 20 }, "steel_shelf",
  },
}

map:room "garage" {
  name = "garagestorage", squares = 24, access = "through", windows = 0, floor = "concrete", wall = "white_brick",
  door = "metal", exit = "garage",
  furniture = {
    { "rack", count = 1, per = 24 }, "tool_chest", { "workbench", from = 20 }, { "tyres|oil_drum|box", per = 9 },
    { "steel_shelf", count = 1, per = 20 },
  },
}

map:room "attached_garage" { like = "garage", squares = 30, wall = "white_paint" }

map:room "bathhouse" {
  like = "shed", name = "bathroom",
  furniture = {
    "wood_stove", "water_butt", { "bench", count = 1, per = 14 }, { "counter", on = "sink", from = 9 }, "wall_shelf",
    { "firewood", from = 16 }, { "oak_drawers", per = 12 },
  },
}

map:room "privy" {
  like = "shed", name = "bathroom", windows = 0,
  furniture = { "toilet", "wall_shelf", { "basin", from = 6 }, { "toilet|bin", per = 7 } },
}

map:room "greenhouse" {
  like = "shed", name = "greenhouse", most_squares = 400, windows = 0, wall = "glass",
  furniture = {
    "compost_bin", "water_butt", { "pot_plant", per = 4 }, { "crate", per = 30 }, { "trough", place = "rows", per = 6 },
  },
}

map:room "barn" {
  like = "shed", name = "barn", squares = 40, most_squares = 250, windows = 4, exit = "garage",
  furniture = {
    { "crate", count = 1, per = 30 }, { "trough", per = 16 }, { "rack", per = 50 }, { "haystack|hay", per = 9 },
    { "hay|haystack", place = "rows", per = 12 },
  },
}

map:room "farmstorage" { like = "shed", name = "farmstorage" }
