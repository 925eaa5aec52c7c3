-- The shapes that previews draw for furniture, when they have none of the game's sprites. All are model-labelled.
--
-- A solid is { form, from, to, back, front, bottom, top, paint }: along the piece's back, out from it, and up, in
-- percent of the style's size and height. A slope's two heights are those of its back and its front. The paint is a
-- colour, or a percent of the style's own.
local model = ...

local IRON, WOOD, STONE, EARTH, WHITE = "#33363a", "#5c4630", "#8f8c88", "#4a3820", "#e8e8e4"
local WATER, GLOW, LEAF = "#5a86a8", "#fff2c0", "#4c6a34"

model "bench" {
  { "block", 6, 94, 25, 75, 48, 56 }, { "block", 6, 94, 22, 30, 62, 105, 90 }, { "block", 10, 14, 22, 72, 0, 62, IRON },
  { "block", 86, 90, 22, 72, 0, 62, IRON },
}
model "chair" {
  { "block", 25, 75, 25, 75, 46, 54 }, { "block", 25, 75, 22, 30, 54, 105, 90 }, { "block", 25, 31, 25, 75, 0, 46, 80 },
  { "block", 69, 75, 25, 75, 0, 46, 80 },
}
model "table" {
  { "block", 6, 94, 20, 80, 90, 100 }, { "block", 12, 17, 26, 74, 0, 90, 70 }, { "block", 83, 88, 26, 74, 0, 90, 70 },
}
model "picnic_table" {
  { "block", 8, 92, 32, 68, 90, 100 }, { "block", 8, 92, 8, 24, 50, 58 }, { "block", 8, 92, 76, 92, 50, 58 },
  { "block", 16, 20, 12, 88, 0, 50, 60 }, { "block", 80, 84, 12, 88, 0, 50, 60 },
  { "block", 16, 20, 40, 60, 50, 90, 60 }, { "block", 80, 84, 40, 60, 50, 90, 60 },
}

model "bin" { { "drum", 26, 74, 26, 74, 0, 88 }, { "drum", 22, 78, 22, 78, 88, 100, 70 } }
model "wheelie_bin" {
  { "block", 28, 72, 28, 72, 8, 92 }, { "block", 24, 76, 22, 76, 92, 100, 75 },
  { "block", 22, 78, 24, 40, 0, 18, IRON },
}
model "skip" {
  { "block", 4, 96, 8, 92, 8, 80 }, { "slope", 4, 49, 8, 92, 100, 81, IRON }, { "slope", 51, 96, 8, 92, 100, 81, IRON },
  { "block", 4, 96, 8, 14, 80, 99 },
}
model "barrel" {
  { "drum", 20, 80, 20, 80, 0, 100 }, { "drum", 18, 82, 18, 82, 28, 34, 65 }, { "drum", 18, 82, 18, 82, 66, 72, 65 },
}
model "box" { { "block", 18, 82, 18, 82, 0, 100 }, { "block", 46, 54, 17, 83, 0, 101, 75 } }
model "stack" {
  { "drum", 16, 84, 16, 84, 0, 30 }, { "drum", 20, 88, 14, 82, 34, 64, 120 }, { "drum", 14, 82, 18, 86, 68, 100 },
  { "drum", 34, 62, 38, 66, 0, 101, 40 },
}
model "pallet" {
  { "block", 6, 26, 6, 94, 40, 60 }, { "block", 40, 60, 6, 94, 40, 60 }, { "block", 74, 94, 6, 94, 40, 60 },
  { "block", 6, 94, 6, 18, 0, 40, 70 }, { "block", 6, 94, 82, 94, 0, 40, 70 },
}
model "logs" {
  { "block", 4, 96, 12, 36, 0, 36 }, { "block", 6, 98, 39, 62, 0, 36, 115 }, { "block", 3, 95, 65, 88, 0, 36 },
  { "block", 6, 94, 25, 48, 36, 70, 120 }, { "block", 4, 97, 52, 75, 36, 70, 90 }, { "block", 7, 95, 38, 62, 70, 100 },
}
model "bale" {
  { "block", 8, 92, 18, 82, 0, 100 }, { "block", 28, 32, 17, 83, 0, 101, 60 }, { "block", 68, 72, 17, 83, 0, 101, 60 },
}
model "trough" {
  { "block", 5, 95, 25, 33, 0, 100 }, { "block", 5, 95, 67, 75, 0, 100 }, { "block", 5, 10, 25, 75, 0, 100 },
  { "block", 90, 95, 25, 75, 0, 100 }, { "block", 10, 90, 33, 67, 0, 60, 50 },
}
model "heap" {
  { "drum", 6, 94, 6, 94, 0, 35 }, { "drum", 20, 82, 18, 80, 35, 70, 110 }, { "drum", 36, 66, 34, 64, 70, 100, 120 },
}
model "boards" { { "block", 0, 100, 8, 14, 62, 76 }, { "block", 0, 100, 8, 14, 88, 102, 85 } }

model "well" {
  { "drum", 10, 90, 10, 90, 0, 45 }, { "drum", 22, 78, 22, 78, 0, 46, IRON }, { "block", 8, 16, 45, 55, 0, 100, WOOD },
  { "block", 84, 92, 45, 55, 0, 100, WOOD }, { "block", 8, 92, 44, 56, 80, 90, WOOD },
}
model "fountain" {
  { "drum", 8, 92, 8, 92, 0, 40 }, { "drum", 14, 86, 14, 86, 0, 41, WATER }, { "drum", 46, 54, 46, 54, 0, 130 },
  { "drum", 36, 64, 36, 64, 90, 100 },
}
model "kennel" {
  { "block", 18, 82, 14, 86, 0, 70 }, { "block", 10, 90, 8, 92, 70, 82, IRON },
  { "block", 32, 68, 8, 92, 82, 100, IRON }, { "block", 38, 62, 80, 87, 0, 50, 25 },
}
model "tent" { { "slope", 4, 96, 0, 50, 0, 100 }, { "slope", 4, 96, 50, 100, 100, 0 } }
model "grill" {
  { "drum", 22, 78, 22, 78, 60, 88 }, { "drum", 32, 68, 32, 68, 88, 100, 120 },
  { "block", 46, 54, 46, 54, 0, 60, STONE },
}
model "line" {
  { "block", 1, 3, 46, 54, 0, 100 }, { "block", 97, 99, 46, 54, 0, 100 }, { "block", 1, 99, 49, 51, 94, 96, WHITE },
  { "block", 20, 38, 49, 51, 55, 94, WHITE }, { "block", 55, 66, 49, 51, 65, 94, WATER },
}
model "planter" { { "block", 20, 80, 20, 80, 0, 50 }, { "drum", 24, 76, 24, 76, 50, 100, LEAF } }
model "bush" { { "drum", 12, 88, 12, 88, 10, 75, LEAF }, { "drum", 24, 76, 24, 76, 75, 100 } }
model "flowers" {
  { "block", 4, 96, 4, 96, 0, 40, LEAF }, { "drum", 10, 42, 12, 44, 0, 100 }, { "drum", 56, 90, 20, 54, 0, 85, 120 },
  { "drum", 28, 64, 58, 92, 0, 90, 85 },
}

model "mailbox" { { "block", 46, 54, 46, 54, 0, 78, WOOD }, { "block", 38, 62, 26, 78, 78, 100 } }
model "post_box" {
  { "block", 24, 76, 24, 76, 12, 88 }, { "block", 24, 76, 32, 68, 88, 100 }, { "block", 34, 66, 70, 77, 68, 78, WHITE },
  { "block", 24, 32, 24, 76, 0, 12, 70 }, { "block", 68, 76, 24, 76, 0, 12, 70 },
}
model "booth" {
  { "block", 40, 60, 15, 30, 0, 55, IRON }, { "block", 12, 88, 10, 25, 55, 100 }, { "block", 12, 18, 10, 55, 55, 100 },
  { "block", 82, 88, 10, 55, 55, 100 }, { "block", 35, 65, 25, 38, 62, 90, IRON },
}
model "hydrant" {
  { "drum", 38, 62, 38, 62, 0, 85 }, { "drum", 44, 56, 44, 56, 85, 100 }, { "block", 28, 72, 45, 55, 52, 66, 80 },
}
model "bollard" { { "drum", 39, 61, 39, 61, 0, 100 } }
model "cone" {
  { "block", 28, 72, 28, 72, 0, 8, IRON }, { "drum", 35, 65, 35, 65, 8, 42 }, { "drum", 40, 60, 40, 60, 42, 68, WHITE },
  { "drum", 45, 55, 45, 55, 68, 100 },
}
model "barrier" { { "block", 4, 96, 28, 72, 0, 30 }, { "block", 4, 96, 41, 59, 30, 100 } }
model "meter" { { "block", 47, 53, 47, 53, 0, 75, STONE }, { "block", 40, 60, 43, 57, 75, 100 } }
model "sign" {
  { "block", 47, 53, 44, 50, 0, 98, STONE }, { "block", 22, 78, 50, 53, 80, 94 }, { "block", 34, 66, 50, 53, 74, 100 },
}
model "finger_post" {
  { "block", 47, 53, 47, 53, 0, 100, STONE }, { "block", 12, 88, 48, 52, 92, 100 }, { "block", 48, 52, 12, 88, 83, 91 },
}
model "board" {
  { "block", 10, 16, 44, 52, 0, 98, STONE }, { "block", 84, 90, 44, 52, 0, 98, STONE },
  { "block", 2, 98, 52, 56, 45, 100 },
}
model "lamp" {
  { "drum", 45, 55, 45, 55, 0, 88 }, { "drum", 40, 60, 40, 60, 0, 12 }, { "drum", 34, 66, 34, 66, 88, 97, GLOW },
  { "drum", 38, 62, 38, 62, 97, 100 },
}
model "pole" { { "drum", 44, 56, 44, 56, 0, 100 } }
model "pillar" { { "block", 38, 62, 38, 62, 0, 99 } }
model "lamp_arm" {
  { "drum", 44, 56, 44, 56, 0, 100 }, { "block", 46, 54, 50, 120, 94, 98 }, { "block", 38, 62, 100, 145, 88, 94, GLOW },
}
model "signal" {
  { "drum", 44, 56, 44, 56, 0, 100, STONE }, { "block", 32, 68, 56, 80, 25, 95 },
  { "block", 40, 60, 80, 84, 74, 90, "#e03020" }, { "block", 40, 60, 80, 84, 52, 68, "#403820" },
  { "block", 40, 60, 80, 84, 30, 46, "#30b060" },
}
model "cross_arm" { { "drum", 43, 57, 43, 57, 0, 100 }, { "block", 45, 55, -5, 105, 78, 86 } }
model "wire" { { "block", 0, 100, 6, 8, 99, 100 }, { "block", 0, 100, 92, 94, 99, 100 } }
model "flag" { { "drum", 46, 54, 46, 54, 0, 100, STONE }, { "block", 54, 150, 49, 51, 68, 97 } }
model "cover" { { "drum", 18, 82, 18, 82, 0, 100 }, { "drum", 30, 70, 30, 70, 0, 110, 130 } }
model "grate" { { "block", 15, 85, 8, 42, 0, 100 } }

model "statue" {
  { "block", 16, 84, 16, 84, 0, 32, 85 }, { "drum", 34, 66, 36, 64, 32, 70 }, { "block", 26, 74, 40, 60, 66, 86 },
  { "drum", 41, 59, 41, 59, 86, 100 },
}
model "gravestone" {
  { "block", 22, 78, 30, 62, 0, 14, 85 }, { "block", 27, 73, 38, 54, 14, 88 }, { "block", 35, 65, 38, 54, 88, 100 },
}
model "cross" { { "block", 45, 55, 45, 53, 0, 100 }, { "block", 24, 76, 45, 53, 66, 76 } }
model "mound" { { "block", 12, 88, 4, 96, 0, 60 }, { "block", 26, 74, 10, 90, 60, 100, EARTH } }

model "swing" {
  { "slope", 2, 5, 0, 50, 0, 100 }, { "slope", 2, 5, 50, 100, 100, 0 }, { "slope", 95, 98, 0, 50, 0, 100 },
  { "slope", 95, 98, 50, 100, 100, 0 }, { "block", 2, 98, 47, 53, 96, 101 }, { "block", 22, 38, 42, 58, 20, 23, WATER },
  { "block", 22, 23, 49, 51, 23, 96, IRON }, { "block", 37, 38, 49, 51, 23, 96, IRON },
  { "block", 62, 78, 42, 58, 20, 23, WATER }, { "block", 62, 63, 49, 51, 23, 96, IRON },
  { "block", 77, 78, 49, 51, 23, 96, IRON },
}
model "slide" {
  { "block", 22, 78, 8, 30, 94, 100 }, { "slope", 22, 78, 30, 98, 100, 6, 140 },
  { "block", 22, 28, 8, 11, 0, 130, IRON }, { "block", 72, 78, 8, 11, 0, 130, IRON },
  { "block", 22, 78, 8, 11, 30, 34, IRON }, { "block", 22, 78, 8, 11, 62, 66, IRON },
}
model "roundabout" {
  { "drum", 8, 92, 8, 92, 8, 22 }, { "drum", 47, 53, 47, 53, 0, 100, "#c03028" },
  { "block", 14, 86, 49, 51, 76, 82, STONE }, { "block", 49, 51, 14, 86, 76, 82, STONE },
}
model "goal" {
  { "block", 0, 2, 44, 56, 0, 100 }, { "block", 98, 100, 44, 56, 0, 100 }, { "block", 0, 100, 44, 56, 95, 100 },
}
model "net" {
  { "block", 0, 1, 0, 10, 0, 105 }, { "block", 99, 100, 0, 10, 0, 105 }, { "block", 0, 100, 4, 6, 15, 92 },
  { "block", 0, 100, 3, 7, 92, 100, WHITE },
}
model "hoop" { { "block", 5, 95, 52, 58, 0, 100 }, { "drum", 32, 68, 58, 96, 14, 19, "#c85030" } }

model "wreck" {
  { "block", 8, 92, 3, 97, 16, 58 }, { "block", 14, 86, 22, 68, 58, 92, IRON },
  { "block", 14, 86, 25, 64, 92, 100, 85 }, { "block", 5, 95, 12, 26, 0, 34, IRON },
  { "block", 5, 95, 72, 86, 0, 34, IRON },
}
model "chimney" { { "block", 24, 76, 24, 76, 0, 90 }, { "block", 18, 82, 18, 82, 90, 100, 70 } }
model "wall_lamp" { { "block", 40, 60, 8, 26, 92, 106, GLOW }, { "block", 37, 63, 8, 29, 106, 110 } }
model "shutters" { { "block", 0, 20, 8, 13, 55, 140 }, { "block", 80, 100, 8, 13, 55, 140 } }
model "awning" { { "slope", 0, 100, 8, 85, 115, 95 } }
model "steps" { { "block", 5, 95, 0, 50, 0, 100 }, { "block", 5, 95, 50, 100, 0, 50 } }
