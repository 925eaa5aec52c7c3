-- Gates. W and N list the closed pieces, one for each edge. The vanilla- names are the transfer
-- contract's; the other names, the colours and the heights are model-labelled.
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

wicket("vanilla-wicket", 12, 2, "#7a5c3a")
wicket("vanilla-wicket-short", 4, 1, "#7a5c3a")
wicket("vanilla-wicket-picket", 8, 1, "#dcdcd4")
wicket("vanilla-wicket-wire", 16, 1, "#8e9294")
wicket("vanilla-wicket-metal", 0, 1, "#222224")
wicket("barred_wicket", 20, 2, "#222224")
wicket("steel_wicket", 24, 2, "#70767a")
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

double("iron_gates", 32, 2, "#222224")
double("plain_gates", 48, 2, "#8a7a64")
double("wire_gates", 64, 2, "#8e9294")
double("barbed_gates", 80, 2.4, "#8e9294")
double("wooden_gates", 96, 2, "#7a5c3a")
double("farm_gates", 112, 1, "#8e8a80")
