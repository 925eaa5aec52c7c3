-- Walls with their doors and windows, fences, gates and stairs. Horizontal pieces go into walls that
-- run from east to west. Colours of items are their sprites' averages; those of sets are model-labelled.
local tibia = ...

local SOLID = { minimap = 186, blocks = true }

---Gives each role one item.
---@param set table
---@param ids table<string, integer>
---@param facts table
local function add(set, ids, facts)
  for role, id in pairs(ids) do
    set[role] = tibia.items({ id }, SOLID, facts)
  end
end

---@param name string
---@param set table
---@param paint string
---@param pieces table<string, integer>
---@param doors integer[] horizontal, then vertical
---@param windows integer[] likewise
local function wall(name, set, paint, pieces, doors, windows)
  add(set, pieces, { stack = "bottom", colour = paint })
  add(set, { horizontal_window = windows[1], vertical_window = windows[2] }, { stack = "bottom", colour = paint })
  add(set, { horizontal_door = doors[1], vertical_door = doors[2] },
    { stack = "common", colour = "#8c6040", opens = true })
  tibia.set("wall", name, set)
end

wall("brick", { colour = "#964a3a", words = "brick" }, "#5c3b36",
  { pole = 1272, horizontal = 1271, vertical = 1270, corner = 1274 }, { 5098, 5107 }, { 1736, 1737 })
wall("wood", { colour = "#765638", words = "log plank board wood wooden timber panelling" }, "#703114",
  { pole = 6841, horizontal = 6840, vertical = 6839, corner = 6843 }, { 6892, 6901 }, { 7027, 7028 })
wall("stone", { colour = "#8c8c8c", words = "stone concrete metal block panel church" }, "#686868",
  { pole = 1296, horizontal = 1295, vertical = 1294, corner = 1298 }, { 6252, 6249 }, { 1738, 1739 })
wall("framework", { colour = "#dac8a0", words = "siding plaster render stucco" }, "#c5a482",
  { pole = 1283, horizontal = 1282, vertical = 1281, corner = 1287 }, { 1632, 1629 }, { 1734, 1735 })

local railing = { words = "stone brick concrete wall" }
add(railing, { pole = 2166, horizontal = 2162, vertical = 2164, corner = 2168 },
  { stack = "common", colour = "#6a6a6a", cover = 88 })
tibia.set("fence", "stone", railing)

local fence = { colour = "#7a5a38" }
add(fence, { pole = 2171, horizontal = 2174, vertical = 2172, corner = 2173 },
  { stack = "common", colour = "#603d22", cover = 51 })
tibia.set("fence", "wood", fence)

local gate = { colour = "#7a5a38" }
add(gate, { horizontal_door = 2179, vertical_door = 2177 },
  { stack = "common", colour = "#5c3b20", cover = 60, opens = true })
tibia.set("gate", "wood", gate)

-- `north` and `west` are the sides that stairs rise to, and `down` is the ground above them.
local STEPS = { stack = "bottom", minimap = 210 }
local stone_steps = tibia.items({ 1977, 1978 }, STEPS, { colour = "#626158" })

tibia.set("stairs", "wood", {
  colour = "#9a7040", north = tibia.items({ 1958 }, STEPS, { colour = "#8b6f59" }), west = { stone_steps[2] },
  down = tibia.items({ 414 }, STEPS, { stack = "ground", colour = "#7e6b4b" }),
})
tibia.set("stairs", "stone", {
  colour = "#909090", north = { stone_steps[1] }, west = { stone_steps[2] },
  down = tibia.items({ 437 }, STEPS, { stack = "ground", colour = "#a39d83" }),
})
