-- How things age. Each style starts at the decay `from`, and covers its whole `share` of its place at the decay `to`.
-- The game's own towns are at about 0.2. A style without a model is not drawn in previews.
local wear = ...

---@param sheet string
---@param first integer
---@param last integer
---@param step integer?
---@return string[]
local function run(sheet, first, last, step)
  local tiles = {}
  for index = first, last, step or 1 do
    tiles[#tiles + 1] = sheet .. "_" .. index
  end
  return tiles
end

local GRIME, FLOOR_GRIME = "#4a4640", "overlay_grime_floor_01"
local BLOTS = { { "block", 20, 55, 25, 45, 0, 100 }, { "block", 45, 80, 45, 70, 0, 100 } }
local TUFTS = { { "block", 15, 40, 20, 45, 0, 100 }, { "block", 55, 85, 50, 80, 0, 70 } }

---@param name string
---@param first integer
---@param fields table
local function wall_grime(name, first, fields)
  for part, offset in pairs { W = 0, N = 1, window_w = 8, window_n = 9, door_w = 10, door_n = 11 } do
    fields[part] = "overlay_grime_wall_01_" .. first + offset
  end
  fields.colour, fields.whole = GRIME, true
  wear(name)(fields)
end

-- Ordinary grime

wall_grime("inner_grime", 16, { on = "inner_wall", to = 0.3, share = 0.8 })
wall_grime("outer_grime", 0, { on = "outer_wall", to = 0.25, share = 0.85 })
wear "dust" {
  on = "wall_foot", N = FLOOR_GRIME .. "_29", W = FLOOR_GRIME .. "_28", to = 0.3, share = 0.8, whole = true,
  colour = GRIME,
}
wear "stains" { on = "floor", tiles = run(FLOOR_GRIME, 12, 15), share = 0.2, patch = 2, colour = GRIME }
wear "gutter_dirt" {
  on = "kerb", N = FLOOR_GRIME .. "_29", W = FLOOR_GRIME .. "_28", to = 0.4, share = 0.6, patch = 12, colour = GRIME,
}
wear "oil" { on = "paving", tiles = run(FLOOR_GRIME, 20, 23), to = 0.5, share = 0.06, patch = 2, colour = GRIME }
wear "cracks" {
  on = "paving", tiles = run("blends_streetoverlays_01", 0, 31), from = 0.1, share = 0.2, patch = 3,
  colour = "#56524a", height = 0.01, model = BLOTS,
}

-- Neglect

wear "litter" {
  on = "paving", tiles = run("trash_01", 0, 12), from = 0.18, share = 0.04, colour = "#c0b8a8", height = 0.05,
  model = BLOTS,
}
wear "rubbish" { like = "litter", on = "floor", tiles = run("trash_01", 16, 23), from = 0.3, share = 0.12, patch = 2 }
wear "leaves" {
  like = "litter", tiles = run("d_floorleaves_1", 0, 11), from = 0.3, share = 0.12, patch = 5, colour = "#80602c",
}
wall_grime("damp", 0, { on = "inner_wall", from = 0.35, share = 0.7 })
wear "wall_cracks" {
  on = "outer_wall", W = pzc.tiles("d_wallcracks_1", 0, 1, 9, 10, 11, 18, 19, 20),
  N = pzc.tiles("d_wallcracks_1", 3, 4, 5, 12, 13, 14, 21, 22), from = 0.25, share = 0.25, climbs = true,
  colour = GRIME,
}
wear "boards" {
  on = "window", W = run("carpentry_01", 12, 14, 2), N = run("carpentry_01", 13, 15, 2), from = 0.3, share = 0.25,
  whole = true, colour = "#5c4024", height = 3,
  model = { { "block", 5, 95, 8, 12, 38, 48 }, { "block", 5, 95, 8, 12, 52, 62 }, { "block", 5, 95, 8, 12, 66, 76 } },
}
wear "shards" { on = "glass", tiles = run("brokenglass_1", 0, 3), from = 0.3, share = 0.4, colour = "#a8b4bc" }

-- Nature's return

---@param name string
---@param west integer
---@param height number
---@param fields table
local function vines(name, west, height, fields)
  fields.W, fields.N = run("f_wallvines_1", west, west + 1), run("f_wallvines_1", west + 2, west + 3)
  fields.colour, fields.height, fields.model = "#3c5824", height, { { "block", 4, 96, 6, 14, 0, 100 } }
  wear(name)(fields)
end

vines("low_vines", 24, 1, { on = "outer_wall", from = 0.25, share = 0.5, patch = 4 })
vines("tall_vines", 36, 2.7, { on = "outer_wall", from = 0.5, share = 0.35, patch = 3 })
vines("fence_vines", 24, 1, { on = "fence", from = 0.35, share = 0.4, patch = 5 })
wear "road_grass" {
  on = "paving", tiles = run("e_newgrass_1", 0, 5), from = 0.4, share = 0.3, patch = 4, colour = "#4c6428",
  height = 0.35, model = TUFTS,
}
wear "long_growth" {
  on = "herbs", tiles = run("vegetation_groundcover_01", 44, 46), from = 0.35, share = 0.4, patch = 7,
  colour = "#5a6a24",
}
wear "brambles" {
  on = "shrubs", tiles = run("vegetation_foliage_01", 8, 14), from = 0.55, share = 0.04, patch = 3, colour = "#4c5729",
}

-- Disaster

local BURNT = "walls_burnt_01_"
wear "fire" {
  on = "fire", tiles = "floors_burnt_01_0", W = BURNT .. 0, N = BURNT .. 1, NW = BURNT .. 2, SE = BURNT .. 3,
  window_w = BURNT .. 8, window_n = BURNT .. 9, door_w = BURNT .. 10, door_n = BURNT .. 11,
  from = 0.45, share = 0.08, whole = true, colour = "#2a2020",
}
wear "ashes" {
  on = "ashes", tiles = run("floors_burnt_01", 1, 2), to = 0.01, share = 0.25, colour = "#1c1c1c", height = 0.15,
  model = BLOTS,
}
wear "wrecks" { on = "wreck", from = 0.35, share = 0.05, colour = "#3c2c24" }
wear "jams" { on = "jam", from = 0.45, share = 0.25, colour = "#3c2c24" }
