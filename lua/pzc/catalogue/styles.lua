-- The catalogue of styles: those of the palette, and those that a rule file adds or changes.

local colour = require "pzc.base.colour"
local models = require "pzc.catalogue.models"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"
local zomboid = require "pzc.targets.zomboid"

---@class pzc.Style
---@field class string
---@field name string
---@field colour integer
---@field number integer? given when it is first used
---@field solids string? its model as C reads it, from then on
---@field coloured boolean? whether the author gave it a colour
---@field spelt boolean? whether it was defined by spelling it out in tiles
---@field [string] any the fields of its class

---@class pzc.styles
---@field on_first_use fun(style: pzc.Style)?
local styles = {}

local MOST_USED = 60000
local TILE_NUMBER = "_%d"

---By class, then by name or alias.
---@type table<string, table<string, pzc.Style>>
local catalogue = {}
for class in pairs(zomboid.classes) do
  catalogue[class] = {}
end
styles.catalogue = catalogue

---What the build uses, in the order of their numbers. Number 0 means no style.
---@type pzc.Style[]
styles.used = { { class = "", name = "", colour = 0 } }

---@type table<string, pzc.Type>
local records = {}
---Styles that name other styles, which may be defined later.
---@type { style: pzc.Style, place: pzc.Place }[]
local references = {}

styles.class_type = types.one_of("style class", ordered.keys(catalogue))

local COMMON_FIELDS = {
  colour = types.colour, height = types.number(0, 30), by_name_only = types.flag, also = types.list(types.text),
  warning = types.text, tibia = types.word, mod = types.matching("a mod's id", "^[%w_. -]+$"),
  model = models.type,
}

---@param class string
---@param name string
---@param fields any
---@param place pzc.Place
---@return pzc.Style
function styles.define(class, name, fields, place)
  types.demand(styles.class_type, "the class", class, place)
  types.demand(types.text, "a style's name", name, place)
  local spec = zomboid.classes[class]
  records[class] = records[class] or types.record(class .. " style field",
    ordered.merge(COMMON_FIELDS, { like = styles.type(class) }, spec.fields))
  local given = types.demand(records[class], "a style", fields, place)
  local style = catalogue[class][name] or { class = class, name = name, colour = 0x808080 }
  local own = { name = style.name, number = style.number or false, also = given.also or false }
  own.coloured = not place.file.shipped and (given.colour ~= nil or style.coloured) or false
  for key, value in pairs(ordered.merge(catalogue[class][given.like] or {}, given, own)) do
    style[key] = value
  end
  for _, key in ipairs(spec.required) do
    if style[key] == nil then
      where.fail(place, ('the %s style "%s" needs the field "%s"'):format(class, name, key))
    end
  end
  local problem = spec.complete and spec.complete(style)
  if problem then
    where.fail(place, ('the %s style "%s" %s'):format(class, name, problem))
  end
  references[#references + 1] = spec.refers and { style = style, place = place } or nil
  for _, alias in ipairs { name, table.unpack(given.also or {}) } do
    catalogue[class][alias] = style
  end
  return style
end

---@param class string
---@param name string
---@return pzc.Style
function styles.get(class, name)
  return catalogue[class][name] or error(("the palette has no %s style %q"):format(class, name), 0)
end

---The style that text names. Some classes can be spelt out in tiles, which defines a style.
---@param class string
---@param text any
---@return pzc.Style?
function styles.find(class, text)
  local known, spec = catalogue[class], zomboid.classes[class]
  if known[text] or type(text) ~= "string" or not spec.spell then
    return known[text]
  end
  local name, fields = spec.spell(text)
  if name and not known[name] then
    styles.define(class, name, fields, where.here()).spelt = true
  end
  return known[name]
end

---The style whose colour is nearest: of those named, or else of all that are not `by_name_only`.
---@param class string
---@param rgb integer
---@param among string[]?
---@return string?
function styles.nearest(class, rgb, among)
  local candidates = {}
  for _, name in ipairs(among or ordered.keys(catalogue[class])) do
    local style = catalogue[class][name]
    if among or not style.by_name_only then
      candidates[style.name] = style.colour
    end
  end
  return colour.nearest(rgb, candidates)
end

---The number by which the build knows a style.
---@param class string
---@param name string
---@return integer
function styles.number(class, name)
  local style = catalogue[class][name]
  if not style.number then
    assert(#styles.used < MOST_USED, "a map may use at most " .. MOST_USED .. " styles")
    style.number, style.solids = #styles.used, models.spell(style)
    table.insert(styles.used, style)
    if styles.on_first_use then
      styles.on_first_use(style)
    end
    if style.warning then
      notes.once(('the %s style "%s" %s'):format(class, style.name, style.warning))
    end
  end
  return style.number
end

---@param name string
---@param style pzc.Style
---@return boolean
local function is_named_after_tile(name, style)
  return style.spelt or style.first ~= nil and name:sub(1, #style.first) == style.first
end

---Presets and tags make styles that are named after a tile. Those help only someone who typed a tile.
---@param class string
---@param wrong any
---@return string
function styles.suggest(class, wrong)
  local wants_tile, offered = tostring(wrong):find(TILE_NUMBER) ~= nil, {}
  for name, style in pairs(catalogue[class]) do
    offered[name] = (wants_tile or not is_named_after_tile(name, style)) or nil
  end
  return suggest(class .. " style", wrong, offered)
end

---The type of a field that names a style. A "#rrggbb" stands for the style nearest in colour.
---@param class string
---@return pzc.Type
function styles.type(class)
  return {
    class = class,
    check = function(value)
      local rgb = type(value) == "string" and value:find "^#" and colour.parse(value)
      local style = styles.find(class, rgb and styles.nearest(class, rgb) or value)
      if style then
        return style.name
      elseif type(value) ~= "string" then
        return nil, ("must be the name of a %s style, not %s"):format(class, types.show(value))
      end
      return nil, styles.suggest(class, value)
    end,
    parse = function(text)
      local name = styles.find(class, text) and text or text:lower()
      local rgb = not catalogue[class][name] and colour.parse(text)
      return rgb and styles.nearest(class, rgb) or name
    end,
    export = function(name)
      return styles.number(class, name)
    end,
  }
end

local any_door = styles.type "door"

---The type of a field for a doorway of one edge, where only the first part of a wide door would stand.
---@type pzc.Type
styles.single_door = ordered.merge(any_door, {
  check = function(value, place)
    local name, problem = any_door.check(value, place)
    if name and (catalogue.door[name].width or 1) > 1 then
      notes.once(('the door style "%s" is too wide for a doorway; it is meant for a room\'s exit'):format(name))
    end
    return name, problem
  end,
})

function styles.check()
  for _, each in ipairs(references) do
    for field, class in ordered.pairs(zomboid.classes[each.style.class].refers or {}) do
      if each.style[field] then
        types.demand(styles.type(class), field, each.style[field], where.key(each.place, field))
      end
    end
  end
end

return styles
