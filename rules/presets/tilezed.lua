-- The 25 building templates of the game's editor, for pz:style=tilezed:Bank and the like. Each gives
-- the outer wall, door and window, and floors and walls by room; a template for a trade also gives the
-- kind. Floors and walls are named here by their tiles.
local map = ...

local TILES, CARPET = "floors_interior_tilesandwood_01_", "floors_interior_carpet_01_"
local SLAB, WHITE, BLOCKS = "floors_exterior_street_01_0", "walls_interior_house_03_20", "walls_garage_01_36"
local BOARDS = "walls_exterior_wooden_01_24"

---@param first string
---@param colour string
---@param frame integer?
---@return string name
local function door(first, colour, frame)
  local name = frame and ("%s framed %d"):format(first, frame) or first
  map:style("door", name, { first = first, frame = frame and "fixtures_doors_frames_01_" .. frame, colour = colour })
  return name
end

local SHOP_DOOR, STEEL_DOOR = door("fixtures_doors_01_48", "#35322f", 4), door("fixtures_doors_01_52", "#7c7a77")

---@param name string
---@param fields table
---@param finishes table<string, string[]> a floor and a wall, by rooms' names with "|" between them
local function template(name, fields, finishes)
  fields.window, fields.finishes = fields.window or "sliding", {}
  for rooms, finish in pairs(finishes) do
    for room in rooms:gmatch "[^|]+" do
      fields.finishes[room] = { floor = finish[1], wall = finish[2] }
    end
  end
  map:template("tilezed:" .. name)(fields)
end

local STORES = "storage|janitor|grocerystorage"

template("Default", { wall = "white_siding", door = "wooden", window = "white_sash", stairs = "oak" }, {
  ["*"] = { TILES .. 43, WHITE }, ["bedroom|kidsbedroom"] = { CARPET .. 0, WHITE }, laundry = { TILES .. 0, WHITE },
  bathroom = { TILES .. 0, "bathroom_tiles" }, shed = { TILES .. 41, BOARDS },
})
template("Shed", {
  wall = BOARDS, door = door("fixtures_doors_01_8", "#543922", 8), window = "wooden", stairs = "planks",
}, {
  ["*"] = { TILES .. 41, BOARDS },
})
-- The editor's own walls for these two can be climbed or vaulted, so they get the nearest that cannot.
template("Log", { wall = "logs", door = door("walls_logs_40", "#765638"), window = "wooden", stairs = "logs" }, {
  ["*"] = { TILES .. 41, "logs" },
})
template("Carpentry", { wall = BOARDS, door = "shed", window = "wooden", stairs = "planks" }, {
  ["*"] = { "carpentry_02_56", BOARDS },
})
template("Burnt", {
  wall = "walls_burnt_01_0", window = "wooden", stairs = "planks", flat_roof = "roofs_burnt_01_22",
}, {
  ["*"] = { "floors_burnt_01_0", "walls_burnt_01_0" },
})
template("Basement", {
  wall = "location_sewer_01_0", door = door("fixtures_doors_01_56", "#9f9785"), stairs = "rough",
}, {
  ["*"] = { SLAB, "location_sewer_01_0" },
})
template("Trailer", {
  wall = "location_trailer_01_0", door = door("fixtures_doors_01_16", "#b29a70"), stairs = "metal",
}, {
  ["*"] = { TILES .. 16, "location_trailer_01_24" },
})
template("Truck", { wall = "industry_trucks_01_0", stairs = "steel" }, { ["*"] = { SLAB, "industry_trucks_01_4" } })
for name, first in pairs { green = "location_military_tent_01_0", yellow = "location_military_tent_01_64" } do
  template("Militarytent_" .. name, { wall = first, stairs = "steel" }, { ["*"] = { SLAB, first } })
end

template("Barn", { kind = "barn", wall = "barn_boards", window = "wooden", stairs = "rough" }, {
  ["*"] = { TILES .. 41, "walls_exterior_wooden_01_28" },
})
template("Bank", { kind = "bank", wall = "orange_brick", door = SHOP_DOOR, stairs = "metal" }, {
  ["*"] = { TILES .. 31, "cream_paint" }, office = { CARPET .. 8, "cream_paint" }, bathroom = { TILES .. 29, WHITE },
  [STORES] = { SLAB, WHITE },
})
template("Church", { kind = "church", wall = "church", door = "wooden", window = "wooden", stairs = "oak" }, {
  ["*"] = { TILES .. 43, "church_plaster" }, hall = { TILES .. 44, "church_plaster" },
  ["office|officechurch"] = { CARPET .. 9, "church_plaster" }, ["bathroom|kitchen"] = { TILES .. 11, "church_plaster" },
})
template("Police", { kind = "police", wall = "grey_brick", door = SHOP_DOOR, stairs = "public" }, {
  ["*"] = { SLAB, "white_brick" }, hall = { SLAB, "school_paint" }, ["policeoffice|office"] = { CARPET .. 5, WHITE },
})
template("Mechanic", { kind = "workshop", wall = "white_brick", door = STEEL_DOOR, stairs = "steel" }, {
  ["*"] = { TILES .. 16, WHITE }, mechanic = { "floors_exterior_street_01_17", BLOCKS },
})
template("StarEplex", { kind = "civic", wall = "walls_interior_house_02_32", door = SHOP_DOOR, stairs = "metal" }, {
  ["*"] = { CARPET .. 2, "walls_interior_house_02_32" }, office = { TILES .. 19, "walls_interior_house_03_0" },
  bathroom = { TILES .. 22, "walls_interior_house_03_36" }, [STORES] = { TILES .. 19, "cream_paint" },
})

template("Gigamart", { kind = "grocery", wall = "walls_interior_house_03_32", door = STEEL_DOOR, stairs = "steel" }, {
  ["*"] = { TILES .. 16, WHITE }, office = { CARPET .. 5, WHITE },
  ["grocerystorage|bathroom"] = { "floors_exterior_street_01_17", BLOCKS },
})
for name, brand in pairs {
  Fossoil = { "location_shop_fossoil_01_6", door("location_shop_fossoil_01_60", "#4968ac") },
  Gas2Go = { "location_shop_gas2go_01_0", door("location_shop_gas2go_01_60", "#873a3c") },
  Zippee = { "dark_brick", SHOP_DOOR, WHITE },
} do
  template(name, { kind = "convenience", wall = brand[1], door = brand[2], stairs = "metal" }, {
    ["*"] = { "location_shop_generic_01_4", brand[3] or brand[1] }, [STORES] = { SLAB, BLOCKS },
    bathroom = { TILES .. 11, WHITE },
  })
end

local DINER, PIZZA = "location_restaurant_diner_01_", "location_restaurant_pizzawhirled_01_"
local CREPE, SEAHORSE = "location_restaurant_pileocrepe_01_", "location_restaurant_seahorse_01_"
local SPIFFO = "location_restaurant_spiffos_01_"

template("Diner", { kind = "restaurant", wall = DINER .. 0, door = SHOP_DOOR, stairs = "steel" }, {
  ["*"] = { DINER .. 40, DINER .. 0 }, ["bathroom|" .. STORES] = { TILES .. 11, "walls_interior_house_02_0" },
})
template("PizzaWhirled", {
  kind = "restaurant", wall = "brown_brick", door = door(PIZZA .. 56, "#50302a", 4), stairs = "metal",
}, {
  ["*"] = { PIZZA .. 16, PIZZA .. 0 }, restaurantkitchen = { TILES .. 11, WHITE },
  ["bathroom|" .. STORES] = { TILES .. 11, PIZZA .. 0 },
})
template("Spiffo", {
  kind = "restaurant", wall = SPIFFO .. 0, door = door(SPIFFO .. 48, "#654530"), stairs = "metal",
}, {
  ["*"] = { SPIFFO .. 38, SPIFFO .. 8 }, restaurantkitchen = { TILES .. 11, SPIFFO .. 8 },
  bathroom = { SPIFFO .. 38, SPIFFO .. 40 }, [STORES] = { SLAB, "yellow_paint" },
})
template("PileoCrepe", {
  kind = "cafe", wall = "sandstone", door = door(CREPE .. 48, "#325898", 0), window = "white_sash",
  stairs = "pale_wood",
}, {
  ["*"] = { CREPE .. 14, "walls_exterior_wooden_02_0" }, bathroom = { TILES .. 9, "walls_interior_house_01_52" },
  office = { CARPET .. 5, WHITE }, [STORES] = { SLAB, WHITE },
})
template("Seahorse", { kind = "cafe", wall = "brown_brick", door = SHOP_DOOR, stairs = "metal" }, {
  ["*"] = { TILES .. 43, SEAHORSE .. 0 }, bathroom = { TILES .. 9, SEAHORSE .. 4 }, [STORES] = { SLAB, WHITE },
})
