-- Lines painted along a side of a square. `slanted` starts the sheet that has them on diagonals.
local marking = ...

---@param name string
---@param first integer
---@param slanted string
---@param colour string
local function line(name, first, slanted, colour)
  local tiles = pzc.tiles("street_trafficlines_01", first, first + 2, first + 4, first + 6)
  marking(name) {
    W = tiles[1], N = tiles[2], E = tiles[3], S = tiles[4], colour = colour,
    slanted = "street_trafficlines_curb_" .. slanted .. "_0",
  }
end

line("faded_white", 0, "white_faded", "#ffffff")
line("white", 8, "white_full", "#ffffff")
line("faded_yellow", 16, "yellow_faded", "#e6db23")
line("yellow", 24, "yellow_full", "#e6db23")

-- A broad stroke through the middle of the square.
local along_y, along_x = table.unpack(pzc.tiles("street_trafficlines_01", 32, 34))
marking "broad_white" {
  N = along_x, S = along_x, W = along_y, E = along_y, colour = "#e4e4e4", model = { { "block", 0, 100, 28, 72, 1, 1 } },
}
