-- What grows. A set has items for each tier, so that a herb of any name never becomes a tree.
-- Colours of items are their sprites' averages; those of sets are model-labelled.
local tibia = ...

local WOODY = { stack = "bottom", minimap = 12, blocks = true }

---@param colours table<integer, string> by item
---@return integer[]
local function trees(colours)
  local ids = {}
  for id, colour in pairs(colours) do
    ids[#ids + 1] = tibia.items({ id }, WOODY, { colour = colour })[1]
  end
  return ids
end

local conifers = trees { [3614] = "#17350d", [3626] = "#232e10" }
local broadleaves = trees { [957] = "#264818", [3615] = "#1c2e05", [3621] = "#012a01", [3622] = "#0b3305" }
local bushes = tibia.items({ 3681, 3699 }, WOODY, { colour = "#123f0e", cover = 72 })
local green_crop = tibia.items({ 3652 }, { stack = "common", colour = "#566517" })
local cut_crop = tibia.items({ 3651 }, { stack = "common", colour = "#674600", cover = 95 })

---A mapped plant counts as a tree, whatever it is. So these look the same in every tier.
---@param name string
---@param ids integer[]
---@param words string
local function any_tier(name, ids, words)
  tibia.set("plant", name, { tree = ids, shrub = ids, herb = ids, words = words })
end

-- Tibia's grass is in its ground.
any_tier("none", {}, "grass fern flower")
any_tier("reeds", green_crop, "reed vegetable potatoe cabbage carrot tomatoe")
any_tier("crop", cut_crop, "maize wheat corn crop")
tibia.set("plant", "bushes", { tree = bushes, shrub = bushes, words = "bush shrub hedge" })

---@param name string
---@param ids integer[]
---@param colour string?
---@param words string
local function wood(name, ids, colour, words)
  tibia.set("plant", name, { tree = ids, shrub = bushes, herb = green_crop, colour = colour, words = words })
end

wood("conifers", conifers, "#24452c", "conifer pine fir spruce needleleaved")
wood("orchard", trees { [3617] = "#303e0c", [3619] = "#2e341a" }, nil, "fruit apple orchard")
wood("broadleaves", broadleaves, "#3c6238", "birch oak broadleaved")
wood("maples", trees { [3618] = "#501d0c", [3620] = "#634501" }, "#a8642c", "maple")

tibia.set("fence", "hedge", {
  pole = bushes, horizontal = bushes, vertical = bushes, corner = bushes, words = "hedge bush",
})
