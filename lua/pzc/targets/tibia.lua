-- Loads palettes/tibia/, and finds the set of items that suits each style best. Styles are defined
-- once for every game, so most have no set of their own name, and none needs one.

local colour = require "pzc.base.colour"
local ordered = require "pzc.base.ordered"
local sandbox = require "pzc.rules.sandbox"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---Lists of item ids by role, which core/tibia/compile/palette.c reads, and how styles find them.
---@class pzc.ItemSet
---@field name string
---@field words string? those that lead a style here if its name has one, with spaces between
---@field colour integer? without one, no style comes here for its colour
---@field suits (fun(style: pzc.Style): any)? whether a style may come here for its colour or its words
---@field [string] any

local tibia = {}

local FILES = { "world", "ground", "plants", "walls", "furniture" }

local item_facts = types.record("item fact", {
  stack = types.one_of("stacking class", { "ground", "border", "bottom", "common", "top" }),
  minimap = types.integer(0, 215), colour = types.colour, cover = types.integer(1, 100),
  blocks = types.flag, movable = types.flag, opens = types.flag,
}, { "stack", "colour" })

---The setting `tibia` of pzc.map.
tibia.setting = types.record("Tibia setting", {
  origin = types.record("origin coordinate", { types.integer(0, 254), types.integer(0, 254) }, { 1, 2 }),
  rent = types.integer(0, 1000000),
  unnamed_house = types.text,
  flat = types.text,
})

local items, terrain, defaults = {}, {}, {}

---By class, in the palette's order.
---@type table<string, pzc.ItemSet[]>
local sets = {}

---What the palette's files are given.
local palette = {}

---Describes items that are alike, and returns their ids.
---@param ids integer[]
---@param ... table facts; later ones win
---@return integer[]
function palette.items(ids, ...)
  local facts = types.demand(item_facts, "an item", ordered.merge({ cover = 100 }, ...), where.here())
  for _, id in ipairs(ids) do
    items[#items + 1] = ordered.merge(facts, { id = types.demand(types.integer(1, 65535), "an id", id, where.here()) })
  end
  return ids
end

---Defines a set for one or more classes of style.
---@param classes string with spaces between
---@param name string
---@param fields table
function palette.set(classes, name, fields)
  for class in classes:gmatch "%S+" do
    sets[class] = sets[class] or {}
    table.insert(sets[class], ordered.merge(fields, { name = name, colour = colour.parse(fields.colour) }))
  end
end

---@param colours table<integer, string> how the satellite shows minimap colours, by index
function palette.terrain(colours)
  for index = 0, 215 do
    local own = 51 * (index // 36 << 16 | index // 6 % 6 << 8 | index % 6)
    terrain[index + 1] = colour.parse(colours[index]) or own
  end
end

---@param given table
function palette.defaults(given)
  defaults = types.demand(tibia.setting, "the defaults", given, where.here())
end

---What is not about any one style. It must be asked for before the sets.
---@param setting table? the rule file's
---@return table
function tibia.world(setting)
  for _, file in ipairs(#items == 0 and FILES or {}) do
    sandbox.run_shipped(("palettes/tibia/%s.lua"):format(file), {}, palette)
  end
  local world = ordered.merge(defaults, setting or {}, { items = items, terrain = terrain })
  world.origin_x, world.origin_y = table.unpack(world.origin)
  return world
end

---The first set that has one of a name's words, as in "old_brick" or "vanilla-picket".
---@param candidates pzc.ItemSet[]
---@param name string
---@return pzc.ItemSet?
local function by_word(candidates, name)
  local spaced = " " .. name:lower():gsub("%W", " ") .. " "
  for _, set in ipairs(candidates) do
    for word in (set.words or ""):gmatch "%S+" do
      if spaced:find(" " .. word:gsub("_", " ") .. "s? ") then
        return set
      end
    end
  end
end

---@param candidates pzc.ItemSet[]
---@param rgb integer
---@return pzc.ItemSet?
local function by_colour(candidates, rgb)
  local colours, named = {}, {}
  for _, set in ipairs(candidates) do
    colours[set.name], named[set.name] = set.colour, set
  end
  return named[colour.nearest(rgb, colours)]
end

---The set that a style asks for; else one found by its name, by the name of the style that it is
---like, or by its colour. A class that Tibia has nothing for gets an empty one.
---@param style pzc.Style
---@return table
function tibia.set(style)
  local named, candidates = {}, {}
  for _, set in ipairs(sets[style.class] or {}) do
    named[set.name] = set
    if not set.suits or set.suits(style) then
      candidates[#candidates + 1] = set
    end
  end
  if style.tibia and not named[style.tibia] then
    local problem = suggest("Tibia " .. style.class, style.tibia, named)
    where.stop(('the %s style "%s": %s'):format(style.class, style.name, problem))
  end
  return named[style.tibia] or by_word(candidates, style.name) or by_word(candidates, style.like or "")
    or by_colour(candidates, style.colour) or {}
end

return tibia
