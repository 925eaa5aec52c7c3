-- Which layers map:feature puts a feature into, and what to tell the author when its fields suit none.

local layers = require "pzc.catalogue.layers"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local styles = require "pzc.catalogue.styles"
local values = require "pzc.rules.values"
local where = require "pzc.base.where"
local wrong_field = require "pzc.rules.wrong_field"

local entry = {}

---@param layer pzc.Layer
---@param feature pzc.Feature
---@return boolean
local function suits_shape(layer, feature)
  local needs_inside = layer.name == "building" or layer.name == "land"
  return (layer.points or feature.shape ~= "point") and (feature.closed or not needs_inside)
end

---@param found pzc.Membership[]
---@return table<string, pzc.Type>
local function fields_of(found)
  local fields = found[1] and found[1].layer.fields or {}
  for i = 2, #found do
    fields = ordered.merge(fields, found[i].layer.fields)
  end
  return fields
end

---Some defining fields mean different things to different layers, and then the value decides: `ground` makes
---water or land, and `style` makes a fence only if it names a fence.
---@param layer pzc.Layer
---@param value any
---@return boolean
local function is_meant(layer, value)
  local plain = values.is_plain(value)
  if layer.defining == "ground" then
    local style = plain and styles.find("ground", value)
    return (style and style.water or false) == (layer.name == "water")
  end
  return layer.defining ~= "style" or plain and styles.find("fence", value) ~= nil
end

---The layers whose defining field a body gives, unless that is a field of a layer that the feature is in.
---A building is in no other layer.
---@param body table
---@param found pzc.Membership[]
---@param feature pzc.Feature
---@return pzc.Layer[]
function entry.layers_to_enter(body, found, feature)
  local known, entered = fields_of(found), {}
  for _, layer in ipairs(found[1] and found[1].layer.alone and {} or layers) do
    local value = body[layer.defining]
    if value and not known[layer.defining] and suits_shape(layer, feature) and is_meant(layer, value) then
      if layer.alone then
        return { layer }
      end
      entered[#entered + 1], known = layer, ordered.merge(known, layer.fields)
    end
  end
  return entered
end

---How a feature could get into a layer that has all these fields.
---@param names string[]
---@param feature pzc.Feature
---@return string? advice nil if no layer suits
local function ways_in(names, feature)
  local ways = {}
  for _, layer in ipairs(layers) do
    local suits = suits_shape(layer, feature)
    for _, name in ipairs(names) do
      suits = suits and layer.fields[name] ~= nil
    end
    ways[#ways + 1] = suits and ("%s to make it a %s"):format(layer.defining, layer.name) or nil
  end
  return ways[1] and "set " .. table.concat(ways, ", or ")
end

---@param body table
---@param feature pzc.Feature
---@param place pzc.Place
local function note_no_layer(body, feature, place)
  local names = ordered.keys(body)
  local advice = #names == 0 and 'give it tags that a rule knows, or a field such as kind = "shed"'
    or #names == 1 and names[1] == "skip" and "it is not built in any case"
    or ways_in(names, feature)
    or ("no layer for a %s has these fields"):format(feature.shape)
  native.note(("%s: no rule puts %s into a layer; %s"):format(where.show(place), feature.id, advice))
end

---Stops the build if a field belongs to none of the feature's layers. If it is in none, that is only noted.
---@param body table
---@param found pzc.Membership[]
---@param feature pzc.Feature
---@param place pzc.Place
function entry.check_fields(body, found, feature, place)
  if not found[1] then
    note_no_layer(body, feature, place)
    return
  end
  local fields, first = fields_of(found), found[1].layer
  for name in ordered.pairs(body) do
    if not fields[name] then
      local advice = not first.alone and ways_in({ name }, feature)
      where.fail(where.key(place, name),
        wrong_field(first.name .. " field", name, fields) .. (advice and "; " .. advice or ""))
    end
  end
end

return entry
