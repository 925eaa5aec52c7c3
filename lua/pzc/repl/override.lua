-- The map:feature line that is offered for a feature. viewer/panel.js offers the same, in the same words.

local features = require "pzc.repl.features"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"

---@class pzc.DecidedLayer
---@field name string
---@field values table<string, string> by field
---@field unused table<string, string> why a field has no effect

local override = {}

-- What people most often want to change.
local USUAL_FIELDS = {
  building = { "wall", "roof", "flat_roof", "roof_shape" },
  road = { "surface", "width" }, fence = { "style" }, gate = { "style" }, land = { "ground" },
}

---A roof's shape is only a wish, so this asks what was built.
---@param feature pzc.Found
---@param shape string
---@return table<string, string>
local function unused_roof_fields(feature, shape)
  local flat, pitched = false, false
  for _, outline in ipairs(features.outlines(feature)) do
    local is_flat = session.world():has_flat_roof(outline.fid)
    flat, pitched = flat or is_flat, pitched or not is_flat
  end
  if flat and not pitched then
    local misfit = shape == "flat" and "" or "roof_shape does not fit the outline, and "
    return { roof = misfit .. "the roof is flat, so flat_roof covers it" }
  end
  return { flat_roof = pitched and not flat and "the roof is pitched, so roof covers it" or nil }
end

---@param feature pzc.Found
---@param decisions { layer: string, field: string, value: string }[]
---@return pzc.DecidedLayer[]
function override.layers(feature, decisions)
  local layers = {}
  for _, decision in ipairs(decisions) do
    if decision.layer ~= (layers[#layers] or {}).name then
      layers[#layers + 1] = { name = decision.layer, values = {}, unused = {} }
    end
    layers[#layers].values[decision.field] = decision.value
  end
  if feature.kind == "building" then
    layers[1].unused = unused_roof_fields(feature, layers[1].values.roof_shape)
  end
  return layers
end

---@param layer pzc.DecidedLayer
---@return boolean
local function is_skipped(layer)
  return (layer.values.skip or "false") ~= "false"
end

---`skip = false` undoes a rule, but not what the layout or the outline itself forbids.
---@param feature pzc.Found
---@param layer pzc.DecidedLayer
---@return boolean
local function can_return(feature, layer)
  local fills = layer.name == "building" or layer.name == "land" or layer.values.area == "true"
  return is_skipped(layer) and feature.reason == "skipped: " .. layer.values.skip and (feature.closed or not fills)
end

---@param layer pzc.DecidedLayer
---@return string
local function usual_fields(layer)
  local fields = {}
  for _, name in ipairs(USUAL_FIELDS[layer.name] or {}) do
    local value = layer.values[name] or "false"
    if value ~= "false" and not layer.unused[name] then
      fields[#fields + 1] = ("%s = %s"):format(name, name == "width" and value or show.quoted(value))
    end
  end
  return fields[1] and table.concat(fields, ", ") or "skip = true"
end

---@param feature pzc.Found
---@param layers pzc.DecidedLayer[]
---@return string? fields
local function offered_fields(feature, layers)
  local built
  for _, layer in ipairs(layers) do
    if can_return(feature, layer) then
      return "skip = false"
    end
    built = built or feature.outcome ~= "evidence" and not is_skipped(layer) and layer
  end
  return built and usual_fields(built) or nil
end

---@param feature pzc.Found
---@param layers pzc.DecidedLayer[]
---@return string? line nil if none can work
function override.line(feature, layers)
  local fields = offered_fields(feature, layers)
  return fields and ("map:feature %s { %s }"):format(show.quoted(feature.id), fields)
end

return override
