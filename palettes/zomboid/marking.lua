-- Lines painted along a side of a square.
local marking = ...

---@param name string
---@param first integer
---@param colour string
local function line(name, first, colour)
  local tiles = pzc.tiles("street_trafficlines_01", first, first + 2, first + 4, first + 6)
  marking(name) { W = tiles[1], N = tiles[2], E = tiles[3], S = tiles[4], colour = colour }
end

line("faded_white", 0, "#ffffff")
line("white", 8, "#ffffff")
line("faded_yellow", 16, "#e6db23")
line("yellow", 24, "#e6db23")
