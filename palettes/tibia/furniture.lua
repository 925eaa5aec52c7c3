-- What stands on floors and streets. A piece is a row from west to east or from north to south,
-- whose last item repeats. Colours of items are their sprites' averages; the rest is model-labelled.
local tibia = ...

local LOOSE = { stack = "common", movable = true }
local HEAVY = { stack = "common", blocks = true }
local BUILT_IN = { stack = "bottom", minimap = 186, blocks = true }

---@param name string
---@param facts table
---@param colour string
---@param cover integer
---@param set table `horizontal`, `vertical` if that differs, and how styles find it
local function piece(name, facts, colour, cover, set)
  set.horizontal = tibia.items(set.horizontal, facts, { colour = colour, cover = cover })
  set.vertical = set.vertical and tibia.items(set.vertical, facts, { colour = colour, cover = cover }) or set.horizontal
  tibia.set("furniture", name, set)
end

---A style that no word leads anywhere gets a piece of about its height, and then of its colour.
---@param least number
---@param most number
---@return fun(style: pzc.Style): boolean
local function high(least, most)
  return function(style)
    return (style.height or 1) >= least and (style.height or 1) < most
  end
end

piece("bed", HEAVY, "#5e6272", 70, {
  horizontal = { 2493, 2494 }, vertical = { 2487, 2488 }, bed = true, words = "bed cot bunk",
})
piece("armchair", LOOSE, "#21400f", 67, { horizontal = { 2366 }, words = "armchair sofa couch" })
piece("chair", LOOSE, "#914303", 40, { horizontal = { 2358 }, words = "chair stool bench pew seat toilet" })
piece("small_table", LOOSE, "#6a4925", 50, { horizontal = { 2319 }, words = "nightstand side_table coffee_table" })
piece("table", BUILT_IN, "#734220", 75, { horizontal = { 2303 }, words = "table desk workbench altar piano" })
piece("counter", BUILT_IN, "#9c7c59", 100, {
  horizontal = { 2317, 2318 }, vertical = { 2321, 2320 }, words = "counter stand",
})
piece("oven", BUILT_IN, "#493c2e", 72, { horizontal = { 2536 }, words = "cooker stove range oven" })
piece("drawers", LOOSE, "#9c6a2e", 64, { horizontal = { 2431 }, words = "drawer chest" })
piece("lamp", BUILT_IN, "#40395e", 75, { horizontal = { 2109 }, words = "lamp lamppost light pole" })
piece("sign", BUILT_IN, "#9b5a25", 25, { horizontal = { 2012 }, words = "sign signal stop" })
piece("mailbox", BUILT_IN, "#251770", 54, { horizontal = { 3501 }, words = "mailbox postbox post_box letterbox" })

piece("shelves", HEAVY, "#7e5432", 100, {
  horizontal = { 2435, 2436 }, vertical = { 2438, 2439 }, colour = "#a87c48", suits = high(1.3, 100),
})
piece("barrel", LOOSE, "#9e824a", 69, { horizontal = { 2523 }, colour = "#8a9096", suits = high(0, 1.3) })
piece("crate", LOOSE, "#795a2a", 81, { horizontal = { 2471 }, colour = "#b08a52", suits = high(0, 1.3) })
