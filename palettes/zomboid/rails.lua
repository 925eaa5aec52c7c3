-- Railway track. core/model/track.c says on which squares these tiles lie.
local rails = ...

local SHEET = "industry_railroad_01"

-- Row by row. A number from 100 up is on the second sheet.
local BENDS = {
  { 147, 146, 145, 154, 152, 150, 153, 151, 149, 148 }, -- east to south-east
  { 19, 102, 17, 101, 104, 107, 100, 103, 106, 109, 111, 105, 108, 110, 112 }, -- south-east to south
  { 26, 29, 31, 41, 25, 28, 30, 24, 27 }, -- south to south-west
  { 37, 13, 34, 38, 11, 32, 35, 39, 9, 40, 33, 36 }, -- east to north-east
  { 19, 118, 17, 117, 120, 123, 116, 119, 122, 125, 121, 124, 126, 128, 127 }, -- south-east to east
  { 142, 141, 139, 140, 138, 136, 134, 137, 135, 133, 132 }, -- south to south-east
  { 54, 13, 53, 55, 11, 49, 52, 46, 9, 48, 50, 51 }, -- south-west to south
  { 57, 58, 62, 63, 12, 13, 56, 59, 61, 10, 11, 47, 60, 8, 9 }, -- north-east to east
}

local bends = {}
for _, bend in ipairs(BENDS) do
  for _, number in ipairs(bend) do
    bends[#bends + 1] = ("industry_railroad_0%d_%d"):format(1 + number // 100, number % 100)
  end
end

rails "standard" {
  along_x = pzc.tiles(SHEET, 5, 4, 3), along_y = pzc.tiles(SHEET, 0, 1, 2),
  south_east = pzc.tiles(SHEET, 16, 17, 18, 19, 20), north_east = pzc.tiles(SHEET, 12, 13, 10, 11, 8, 9),
  bends = bends, colour = "#574a44",
}
