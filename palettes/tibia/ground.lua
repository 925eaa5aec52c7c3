-- Ground, floors and roofs. A set's own colour is that of the styles it should attract, and is
-- model-labelled; an item's is its sprite's average. Where two sets have a word, the first wins.
local tibia = ...

local GRASS, WATER, PAVED, SAND = 24, 51, 129, 207

---@param ids integer[]
---@param minimap integer
---@param colour string
---@return integer[]
local function ground(ids, minimap, colour)
  return tibia.items(ids, { stack = "ground", minimap = minimap, colour = colour, blocks = minimap == WATER })
end

---@param style pzc.Style
---@return boolean
local function is_dry(style)
  return not style.water
end

---@param classes string
---@return fun(name: string, items: integer[], colour: string?, words: string)
local function sets_for(classes)
  return function(name, items, colour, words)
    tibia.set(classes, name, { items = items, colour = colour, words = words, suits = is_dry })
  end
end

tibia.set("ground", "water", {
  items = ground({ 4597, 4598 }, WATER, "#264ba4"), colour = "#5b93b5", suits = function(style) return style.water end,
})

local outdoor = sets_for "ground"
outdoor("dirt", ground({ 103 }, PAVED, "#573014"), "#a0805a", "dirt earth mud clay ground")
outdoor("grass", ground({ 4515, 4516, 4517 }, GRASS, "#4d6b1f"), "#86a35a", "grass lawn meadow")
outdoor("dark_grass", ground({ 106 }, GRASS, "#1a4f1b"), "#35602f", "moss")
outdoor("field", ground({ 950, 952 }, PAVED, "#472812"), "#8a6c48", "furrow field")
outdoor("sand", ground({ 231 }, SAND, "#e1ca8b"), "#d6c796", "sand")
outdoor("snow", ground({ 6580 }, 215, "#e6eff1"), "#f4f4f4", "snow")
outdoor("gravel", ground({ 4555 }, PAVED, "#878788"), "#c2b89c", "gravel ballast")
outdoor("cobbles", ground({ 870 }, PAVED, "#666666"), "#5c5c60", "asphalt cobble")
outdoor("pavement", ground({ 9481 }, PAVED, "#8d7759"), "#aea4a0", "pavement paving")
outdoor("planks", ground({ 1771 }, PAVED, "#936735"), nil, "decking plank wood")

sets_for "ground floor"("stone", ground({ 436 }, PAVED, "#999799"), "#9c9c9a", "concrete stone glass")

local indoor = sets_for "floor"
indoor("wood", ground({ 408 }, PAVED, "#c29a60"), "#c39f68", "pine birch oak")
indoor("dark_wood", ground({ 486 }, PAVED, "#7e623d"), "#8a6a50", "board hardwood")
indoor("parquet", ground({ 17516 }, PAVED, "#a47f44"), "#a3784c", "parquet")
indoor("tiles", ground({ 423 }, PAVED, "#c3a65a"), "#cfc3a8", "linoleum carpet tiles")
indoor("white_marble", ground({ 409 }, PAVED, "#d8cdaf"), "#e2e2de", "marble")
indoor("black_marble", ground({ 410 }, PAVED, "#373539"), "#373539", "black")
indoor("terracotta", ground({ 17544 }, SAND, "#8b553c"), "#8e4646", "terracotta")

local slabs = ground({ 429 }, PAVED, "#7f7f7f")
indoor("slabs", slabs, "#7f7f7f", "felt")

-- A roof is the ground of the floor above. Its item follows the direction of its ridge.
tibia.set("roof", "tiles", {
  horizontal = ground({ 1171 }, PAVED, "#623b34"), vertical = ground({ 1161 }, PAVED, "#623b34"),
  colour = "#703c38", words = "tile red rust",
})
tibia.set("roof", "shingles", {
  horizontal = ground({ 1179 }, PAVED, "#875c29"), vertical = ground({ 1189 }, PAVED, "#875c29"),
  colour = "#795f4f", words = "wood shingle thatch brown green moss",
})
tibia.set("roof", "slate", { horizontal = slabs, vertical = slabs, colour = "#606264", words = "slate" })
