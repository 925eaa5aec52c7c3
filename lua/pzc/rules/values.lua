-- Field values that depend on the feature: mixes, tags, nearest colours and functions.

local colour = require "pzc.base.colour"
local native = require "pzc.base.native"
local notes = require "pzc.base.notes"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

---@class pzc.Field
---@field name string
---@field type pzc.Type
---@field place pzc.Place

---Gives a checked value, or nil to leave the field alone, and the tag it was read from, if any.
---@alias pzc.Getter fun(feature: pzc.Feature): any, string?

---What pzc.mix and its kin return. It means nothing until it is put in a field.
---@class pzc.Recipe

local values = {}

---The keys that some rule has given to pzc.tag.
---@type table<string, true>
values.keys_read = {}

---@type table<pzc.Recipe, fun(field: pzc.Field): pzc.Getter>
local recipes = setmetatable({}, { __mode = "k" })

---For each recipe that gives nothing without a certain tag, that tag's key.
---@type table<any, string>
values.needed_keys = setmetatable({}, { __mode = "k" })

---@param compile fun(field: pzc.Field): pzc.Getter
---@param needed_key string?
---@return pzc.Recipe
local function recipe(compile, needed_key)
  local handle = setmetatable({}, { __metatable = false })
  recipes[handle], values.needed_keys[handle] = compile, needed_key
  return handle
end

---@param field pzc.Field
---@param value any
---@return any
local function demand(field, value)
  return types.demand(field.type, field.name, value, field.place)
end

---An author's function runs on the clock. pzc's own are trusted, which is faster.
---@param action function
---@param place pzc.Place
---@return function
function values.guarded(action, place)
  return place.file.shipped and action or function(...)
    return (native.call(action, ...))
  end
end

---Whether a value is the same for every feature.
---@param value any
---@return boolean
function values.is_plain(value)
  return not recipes[value] and type(value) ~= "function"
end

---Checks as much as can be checked without a feature.
---@param field pzc.Field
---@param value any
---@return pzc.Getter
function values.compile(field, value)
  if recipes[value] then
    return recipes[value](field)
  elseif type(value) == "function" then
    local action = values.guarded(value, field.place)
    return function(feature)
      local result = action(feature)
      if result ~= nil and values.is_plain(result) then
        return demand(field, result)
      elseif result ~= nil then
        return values.compile(field, result)(feature)
      end
    end
  end
  local checked = demand(field, value)
  return function() return checked end
end

local mix_settings = {
  per = types.one_of("mix grouping", { "feature", "block", "street" }),
  exceptions = types.number(0, 1),
}

---@param feature pzc.Feature
---@param settings { per: string?, exceptions: number? }
---@param purpose string
---@return string
local function mix_group(feature, settings, purpose)
  if (settings.per or "feature") == "feature"
    or native.random("exception", feature.id, purpose) < (settings.exceptions or 0) then
    return feature.id
  end
  return settings.per == "street" and (feature.tags["addr:street"] or feature.block:match "^[^/]*") or feature.block
end

---One of several values, by weight: `pzc.mix { logs = 5, brick = 2, per = "block" }`.
---@param weights table
---@return pzc.Recipe
function values.mix(weights)
  local place, settings, options, lots = where.here(), {}, {}, {}
  for key, weight in ordered.pairs(type(weights) == "table" and weights or {}) do
    local line = where.key(place, key)
    if mix_settings[key] then
      settings[key] = types.demand(mix_settings[key], key, weight, line)
    elseif types.demand(types.number(0, 1e9), "the weight of " .. tostring(key), weight, line) > 0 then
      options[#options + 1], lots[#lots + 1] = key, { tostring(key), weight }
    end
  end
  if #options == 0 then
    where.fail(place, "pzc.mix needs values with weights, such as { logs = 5, brick = 2 }")
  end
  return recipe(function(field)
    local checked = {}
    for i, option in ipairs(options) do
      checked[i] = demand(field, option)
    end
    return function(feature)
      return checked[native.draw(lots, "mix", mix_group(feature, settings, field.name), field.name)]
    end
  end)
end

---@param field pzc.Field
---@param convert table|function|nil
---@return fun(text: string, feature: pzc.Feature): any
local function tag_reader(field, convert)
  if type(convert) == "table" then
    local getters = {}
    for text, value in ordered.pairs(convert) do
      getters[text] = values.compile(field, value)
    end
    return function(text, feature)
      local getter = getters[text] or getters[text:lower():match "^%s*([^;]-)%s*%f[;\0]" or ""] or getters["*"]
      return getter and getter(feature)
    end
  end
  ---@type fun(text: string, feature: pzc.Feature): any
  local read = convert and values.guarded(convert, field.place) or field.type.parse or tostring
  return function(text, feature)
    return (field.type.check(read(text, feature), field.place))
  end
end

---The value of a tag, as it stands or through a table or function. Without the tag, or with a value
---that cannot be used, the field keeps what it had.
---@param key string
---@param convert table<string, any>|(fun(text: string, feature: pzc.Feature): any)|nil
---@return pzc.Recipe
function values.tag(key, convert)
  types.demand(types.text, "a tag's key", key, where.here())
  if convert and type(convert) ~= "table" and type(convert) ~= "function" then
    where.fail(where.here(), 'the second argument of pzc.tag must be a table such as { wood = "planks" } '
      .. "or a function, not " .. types.show(convert))
  end
  values.keys_read[key] = true
  return recipe(function(field)
    local read = tag_reader(field, convert)
    return function(feature)
      local text = feature.tags[key]
      if text == nil then
        return nil
      end
      local value = read(text, feature)
      if value == nil then
        local beyond_the_author = field.place.file.shipped and not key:find "^pz:"
        notes.once(("%s=%s cannot be used for %s, and is ignored"):format(key, text, field.name), beyond_the_author)
      end
      return value, key
    end
  end, key)
end

---The style nearest to a colour, of all the field's styles or of those listed.
---@param wanted string
---@param among string[]?
---@return pzc.Recipe
function values.nearest(wanted, among)
  local place = where.here()
  local rgb = types.demand(types.colour, "the first argument of pzc.nearest", wanted, place)
  return recipe(function(field)
    if not field.type.class then
      where.fail(place, ("pzc.nearest chooses a style, which %s is not"):format(field.name))
    end
    local names = among and types.demand(types.list(field.type), "the second argument", among, place)
    return values.compile(field, styles.nearest(field.type.class, rgb, names))
  end)
end

---Whether text names a colour, for use before pzc.nearest.
---@param text any
---@return boolean
function values.is_colour(text)
  return colour.parse(text) ~= nil
end

---Whether text names a style of a class, or spells one out in tiles.
---@param class string
---@param text any
---@return boolean
function values.is_style(class, text)
  local known, problem = styles.class_type.check(class)
  if not known then
    where.fail(where.here(), 'pzc.is_style needs a class first, as in pzc.is_style("wall", "logs"): ' .. problem)
  end
  local style_type = styles.type(class)
  return type(text) == "string" and style_type.check(style_type.parse(text)) ~= nil
end

return values
