-- Railway track. Straight track is three tiles across; core/layout/streets/markings.c has the diagonals' squares.
local rails = ...

local SHEET = "industry_railroad_01"

rails "standard" {
  along_x = pzc.tiles(SHEET, 5, 4, 3), along_y = pzc.tiles(SHEET, 0, 1, 2),
  south_east = pzc.tiles(SHEET, 16, 17, 18, 19, 20), north_east = pzc.tiles(SHEET, 12, 13, 10, 11, 8, 9),
  colour = "#574a44",
}
