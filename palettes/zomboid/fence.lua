-- Fences, walls and hedges. W and N are the pieces for a west and a north edge; with W_alt and N_alt
-- they are the two halves of one panel. The vanilla- names are the transfer contract's.
local fence = ...

---A fence of the game's own sheet, by the numbers of its pieces.
---@param name string
---@param height number
---@param colour string
---@param pieces table<string, integer|string|string[]>
local function vanilla(name, height, colour, pieces)
  local fields = { height = height, colour = colour }
  for key, piece in pairs(pieces) do
    fields[key] = math.type(piece) and "fencing_01_" .. piece or piece
  end
  fence("vanilla-" .. name)(fields)
end

vanilla("planks", 2, "#58321d", { W = 11, W_alt = 10, N = 8, N_alt = 9, NW = 12, post = 13, also = { "planks" } })
vanilla("tall-planks-2", 2, "#5c351f", { W = 72, N = 73, NW = 75, post = 74, wide_gate = "plain_gates" })
vanilla("sheet", 2, "#85848e", { W = 40, N = 41, NW = 42, post = 43, wide_gate = "plain_gates" })
vanilla("short-planks", 1, "#614a2f", {
  W = 35, W_alt = 34, N = 32, N_alt = 33, NW = 36, post = 37, wicket = "vanilla-wicket-short", wide_gate = "farm_gates",
})
vanilla("picket", 1, "#acaa9b", {
  W = 4, N = 5, NW = 6, post = 7, wicket = "vanilla-wicket-picket", wide_gate = "farm_gates", also = { "picket" },
})
vanilla("short-picket", 0.8, "#b49868", { W = 121, N = 120, NW = 122, post = 123, wide_gate = "farm_gates" })
vanilla("cattle", 1, "#232222", { W = 20, N = 21, NW = 18, post = 19, wide_gate = "farm_gates" })
vanilla("wire", 1, "#656469", {
  W = 27, W_alt = 26, N = 24, N_alt = 25, NW = 28, post = 29, wicket = "vanilla-wicket-wire", wide_gate = "farm_gates",
})
vanilla("tall-wire", 2, "#66656a", {
  W = 59, W_alt = 58, N = 56, N_alt = 57, NW = 60, post = 61, wide_gate = "wire_gates",
})
vanilla("black-metal", 1, "#1f1e1e", {
  W = 2, N = 1, NW = 3, post = 0, wicket = "vanilla-wicket-metal", wide_gate = "iron_gates",
})
vanilla("black-bars", 2, "#1c1c1c", {
  W = 67, W_alt = 66, N = 64, N_alt = 65, NW = 68, post = 69, wide_gate = "iron_gates",
})
vanilla("military", 2.6, "#525350", {
  W = 51, W_alt = 50, N = 48, N_alt = 49, NW = 52, post = 53, wide_gate = "barbed_gates",
})
vanilla("construction", 2, "#928f91", { W = 83, W_alt = 82, N = 80, N_alt = 81, NW = 84, wide_gate = "wire_gates" })
vanilla("construction-barbed", 2.4, "#8e8b8d", {
  W = 91, W_alt = 90, N = 88, N_alt = 89, NW = 92, wide_gate = "barbed_gates",
})

---Four tiles in a row: west, north, corner and pillar.
---@param name string
---@param sheet string
---@param first integer
---@param height number
---@param colour string
local function masonry(name, sheet, first, height, colour)
  local tiles = pzc.tiles(sheet, first, first + 1, first + 2, first + 3)
  fence(name) {
    W = tiles[1], N = tiles[2], NW = tiles[3], post = tiles[4], height = height, colour = colour,
    wicket = height < 1.5 and "vanilla-wicket-metal" or "barred_wicket", wide_gate = "iron_gates",
  }
end

masonry("low_wall", "walls_exterior_house_low_01", 0, 1, "#8a9096")
masonry("low_brick_wall", "walls_exterior_house_low_01", 4, 1, "#964a3a")
masonry("brick_wall", "walls_exterior_house_01", 4, 2.4, "#916960")
masonry("stone_wall", "walls_exterior_house_02", 0, 2.4, "#a19887")
masonry("banister", "fixtures_railings_01", 24, 1, "#5e4633")

-- A hedge stands on the square that owns its edge, and only slows those who push through.
local hedge = pzc.tiles("vegetation_ornamental_01", 0, 1, 3, 4, 5, 7)
fence "hedge" {
  N = hedge[1], W = hedge[2], NW = hedge[3], hedge = true, height = 1.8, colour = "#304219",
  wicket = "vanilla-wicket-short", wide_gate = "farm_gates",
}
fence "low_hedge" { like = "hedge", N = hedge[4], W = hedge[5], NW = hedge[6], height = 1, colour = "#32451a" }
fence "porch_rail" {
  W = "fixtures_railings_01_64", N = "fixtures_railings_01_65", NW = "fixtures_railings_01_66", height = 1,
  colour = "#c4c2bc", by_name_only = true,
}
