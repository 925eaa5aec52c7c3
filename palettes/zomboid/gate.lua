-- Gates. W and N list the closed pieces, one for each edge. The vanilla- names are the transfer
-- contract's.
local gate = ...

local SHEET = "fixtures_doors_fences_01"

---A wicket's four tiles run closed west, closed north, open west, open north.
---@param name string
---@param first integer
---@param height number
---@param colour string
local function wicket(name, first, height, colour)
  local tiles = pzc.tiles(SHEET, first, first + 1, first + 2, first + 3)
  gate(name) { W = tiles[1], N = tiles[2], open_w = tiles[3], open_n = tiles[4], height = height, colour = colour }
end

wicket("vanilla-wicket", 12, 2, "#5c3621")
wicket("vanilla-wicket-short", 4, 1, "#604a31")
wicket("vanilla-wicket-picket", 8, 1, "#b3b2a4")
wicket("vanilla-wicket-wire", 16, 1, "#5e5b5d")
wicket("vanilla-wicket-metal", 0, 1, "#1e1d1e")
wicket("barred_wicket", 20, 2, "#1c1b1c")
wicket("steel_wicket", 24, 2, "#5a514b")
wicket("tall_wire_wicket", 128, 2, "#8e9294")

---The game finds the four parts of a double gate by position, so their order is fixed, and it is
---always written closed.
---@param name string
---@param first integer
---@param height number
---@param colour string
local function double(name, first, height, colour)
  gate(name) {
    W = pzc.tiles(SHEET, first + 1, first, first + 9, first + 8),
    N = pzc.tiles(SHEET, first + 2, first + 3, first + 10, first + 11),
    rigid = true, height = height, colour = colour,
  }
end

double("iron_gates", 32, 2, "#1c1c1d")
double("plain_gates", 48, 2, "#603922")
double("wire_gates", 64, 2, "#6b6a6e")
double("barbed_gates", 80, 2.4, "#584e49")
double("wooden_gates", 96, 2, "#604021")
double("farm_gates", 112, 1, "#8e8a80")
