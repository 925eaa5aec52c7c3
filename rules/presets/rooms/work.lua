-- The rooms of shops, eating places, offices and industry.
local map = ...

local TILES, PAINT = "grey_tiles|beige_tiles|white_tiles", "white_paint|cream_paint|blue_paint|green_paint"
local TILL = { "shop_counter", on = "till" }

map:room "corridor" {
  name = "hall", squares = 10, access = "hall", windows = 30, floor = TILES, wall = PAINT, exit = "metal",
  furniture = {
    "bin", { "noticeboard|picture|clock", count = 1, per = 14 }, { "bench", per = 30 }, { "pot_plant", per = 20 },
    { "water_cooler", per = 70 },
  },
}

map:room "landing" {
  like = "corridor", wall = "green_paint|blue_paint|cream_paint",
  furniture = { "steel_shelf", "noticeboard", { "bin|pot_plant", per = 14 } },
}

map:room "washroom" {
  like = "bathroom", squares = 8,
  furniture = { { "toilet", count = 1, per = 9 }, { "basin", over = "medicine_cabinet", count = 1, per = 12 }, "bin" },
}

map:room "janitor" { like = "closet", name = "janitor", floor = TILES }

map:room "archive" {
  name = "officestorage", windows = 0, furniture = { { "filing_cabinet", count = 2, per = 5 }, { "box", per = 10 } },
}

map:room "office" {
  squares = 22, floor = "grey_carpet|blue_carpet|parquet|linoleum", wall = PAINT, curtains = "white_curtains",
  unlit = "archive",
  furniture = {
    { "desk", seat = "office_chair", on = "computer|telephone|table_lamp", count = 1, per = 24 },
    { "filing_cabinet", count = 1, per = 18 }, { "white_bookcase", per = 20 }, { "pot_plant|bin", per = 18 },
    "noticeboard|clock", { "desk", place = "rows", seat = "office_chair", per = 30 },
  },
}

map:room "meeting_room" {
  like = "office", squares = 30,
  furniture = {
    { "long_table", place = "middle", seats = "office_chair", count = 1, per = 50 }, { "filing_cabinet", count = 2 },
    "water_cooler", "wall_map", { "pot_plant", per = 14 },
  },
}

map:room "breakroom" {
  squares = 16, floor = TILES, wall = PAINT,
  furniture = {
    "fridge", { "white_counter", place = "run", on = "microwave" }, { "white_counter", place = "run", on = "sink" },
    { "plastic_table", place = "middle", seats = "plastic_chair", count = 1, per = 30 }, { "snack_machine", from = 18 },
    { "white_counter", per = 16 },
  },
}

map:room "stockroom" {
  name = "storage", squares = 20, access = "through", windows = 0, floor = "concrete", door = "metal", exit = "metal",
  furniture = { { "rack", count = 1, per = 12 }, { "box|crate", per = 7 }, { "rack", place = "rows", per = 14 } },
}
for _, name in ipairs { "grocerystorage", "pharmacystorage", "clothingstorage", "toolstorestorage", "poststorage" } do
  map:room(name) { like = "stockroom", name = name, share = 0.12 }
end

---A sales floor: a till, then what is particular to the trade, then shelves.
---@param name string
---@param ... table|string
local function shop(name, ...)
  local furniture = { TILL, { "shop_counter", place = "run" }, ... }
  table.insert(furniture, { "shop_shelves", count = 1, per = 14 })
  table.insert(furniture, { "gondola|shop_shelves", place = "rows", per = 12 })
  map:room(name) {
    squares = 30, most_squares = 260, open = true, access = "through", floor = TILES, wall = PAINT, door = false,
    front = "glass", exit = "shop",
    furniture = furniture,
  }
end

shop("generalstore", { "drinks_fridge", per = 50 }, "magazine_rack")
shop("conveniencestore", { "drinks_fridge", count = 1, per = 40 }, "magazine_rack")
shop("grocery", { "checkout", place = "entrance", on = "till", from = 150, count = 1, per = 400 },
  { "chiller", count = 1, per = 90 }, { "produce_stand", count = 1, per = 40 }, { "freezer", per = 60 })
shop("bakery", { "cake_counter", place = "run", count = 2 }, "drinks_fridge")
shop("butcher", { "meat_counter", place = "run", count = 1, per = 50 }, { "freezer", count = 2 })
shop("pharmacy", { "drug_cabinet", count = 1, per = 40 })
shop("liquorstore", { "drinks_fridge", count = 2, per = 30 })
shop("bookstore", { "bookcase", per = 10 }, "magazine_rack")
shop("toolstore", { "rack", count = 1, per = 20 })
shop("clothingstore", "mirror", { "clothes_rail", place = "rows", per = 10 })
shop("electronicstore", { "low_shelves", on = "television|radio", per = 16 })
shop("gardenstore", { "pot_plant", per = 10 }, { "crate", per = 30 })
shop("furniturestore", { "red_sofa|green_sofa", per = 30 }, { "oak_table", place = "rows", seats = "chair", per = 20 })

---A room of tables, served from a counter.
---@param name string
---@param ... table|string
local function eating_place(name, ...)
  local furniture = { { "counter", on = "till" }, { "counter", place = "run", count = 1, per = 50 }, ... }
  table.insert(furniture, { "round_table|oak_table", place = "rows", seats = "dark_chair|chair", per = 9 })
  table.insert(furniture, { "round_table", seat = "dark_chair|chair", count = 1, per = 22 })
  table.insert(furniture, { "picture|pot_plant", per = 20 })
  map:room(name) {
    squares = 30, most_squares = 200, open = true, access = "through", floor = "oak|beige_checks|parquet",
    wall = "panelling|yellow_paint|cream_paint", curtains = "beige_curtains|brown_curtains", door = false,
    furniture = furniture,
  }
end

eating_place("cafe", { "cake_counter", place = "run" })
eating_place("bar", { "drinks_fridge", place = "run" }, { "wall_shelf", count = 2 })
eating_place("restaurantdining", "sideboard")
eating_place("cafeteria", "drinks_machine")
for _, name in ipairs { "cafe", "bar", "restaurantdining" } do
  map:room(name) { front = "glass", exit = "shop" }
end
map:room "hotel_dining" { like = "restaurantdining", front = false, exit = false }

map:room "restaurantkitchen" {
  squares = 18, access = "through", floor = "white_tiles", wall = "bathroom_tiles", exit = "metal",
  furniture = {
    { "fridge", count = 1, per = 30 }, { "steel_counter", place = "run", on = "sink" },
    { "range", place = "run", count = 1, per = 30 }, { "steel_counter", place = "run", count = 1, per = 9 }, "freezer",
    { "steel_shelf", count = 2 },
  },
}
map:room "cafekitchen" { like = "restaurantkitchen", name = "cafekitchen", squares = 14 }
map:room "bakerykitchen" { like = "restaurantkitchen", name = "bakerykitchen" }

map:room "warehouse" {
  squares = 60, most_squares = 400, open = true, access = "through", windows = 4, floor = "concrete", wall = "concrete",
  door = false, exit = "loading",
  furniture = {
    { "rack", count = 1, per = 70 }, { "crate|steel_crate", per = 50 }, { "pallet|oil_drum", per = 20 },
    { "rack", place = "rows", per = 40 },
  },
}

map:room "factory" {
  like = "warehouse", name = "factory", windows = 100,
  furniture = {
    { "rack", count = 1, per = 34 }, { "tool_chest", count = 1, per = 60 },
    { "press", per = 60 }, { "steel_crate|oil_drum", per = 18 }, { "workbench", place = "rows", per = 9 },
  },
}
map:room "factorystorage" { like = "stockroom", name = "factorystorage", squares = 40 }

map:room "mechanic" {
  like = "warehouse", name = "mechanic", squares = 40, most_squares = 120, exit = "garage",
  furniture = {
    { "tool_chest", count = 1, per = 30 }, { "workbench", count = 1, per = 40 }, { "rack", count = 1, per = 26 },
    { "tyres|oil_drum", per = 10 }, { "steel_shelf", per = 20 },
  },
}
