-- The map:feature line that `pzc explain` and the viewer offer for a feature.
-- core/viewer/offers.c runs this file on its own, so it requires nothing.

---@class pzc.DecidedLayer
---@field name string
---@field values table<string, string> by field

---@class pzc.OverrideSubject
---@field id string
---@field built boolean
---@field reason string? from the ledger
---@field closed boolean
---@field flat boolean? whether any of its outlines was built with a flat roof
---@field pitched boolean? whether any was built with a pitched one
---@field layers pzc.DecidedLayer[]

-- What people most often want to change.
local USUAL_FIELDS = {
  building = { "wall", "roof", "flat_roof", "roof_shape" },
  road = { "surface", "width" }, fence = { "style" }, gate = { "style" }, land = { "ground" },
}

---@param text string
---@return string
local function quoted(text)
  return (("%q"):format(text):gsub("\\\n", "\\n"))
end

---A roof's shape is only a wish, so this goes by what was built.
---@param subject pzc.OverrideSubject
---@return string? field
---@return string? why
local function unused_field(subject)
  if subject.flat and not subject.pitched then
    local misfit = subject.layers[1].values.roof_shape == "flat" and "" or "roof_shape does not fit the outline, and "
    return "roof", misfit .. "the roof is flat, so flat_roof covers it"
  elseif subject.pitched and not subject.flat then
    return "flat_roof", "the roof is pitched, so roof covers it"
  end
end

---@param layer pzc.DecidedLayer
---@param field string
---@return boolean
local function is_set(layer, field)
  return (layer.values[field] or "false") ~= "false"
end

---`skip = false` undoes a rule, but not what the layout or the outline itself forbids.
---@param subject pzc.OverrideSubject
---@param layer pzc.DecidedLayer
---@return boolean
local function can_return(subject, layer)
  local fills = layer.name == "building" or layer.name == "land" or is_set(layer, "area")
  return is_set(layer, "skip") and subject.reason == "skipped: " .. layer.values.skip and (subject.closed or not fills)
end

---@param layer pzc.DecidedLayer
---@param unused string?
---@return string
local function usual_fields(layer, unused)
  local fields = {}
  for _, name in ipairs(USUAL_FIELDS[layer.name] or {}) do
    if is_set(layer, name) and name ~= unused then
      local value = layer.values[name]
      fields[#fields + 1] = ("%s = %s"):format(name, name == "width" and value or quoted(value))
    end
  end
  return fields[1] and table.concat(fields, ", ") or "skip = true"
end

---@param subject pzc.OverrideSubject
---@param unused string?
---@return string? fields
local function offered_fields(subject, unused)
  local built
  for _, layer in ipairs(subject.layers) do
    if can_return(subject, layer) then
      return "skip = false"
    end
    built = built or subject.built and not is_set(layer, "skip") and layer
  end
  return built and usual_fields(built, unused) or nil
end

---@param subject pzc.OverrideSubject
---@return string? line nil if none can work
---@return string? unused a field that has no effect
---@return string? why
return function(subject)
  local unused, why = unused_field(subject)
  local fields = offered_fields(subject, unused)
  return fields and ("map:feature %s { %s }"):format(quoted(subject.id), fields), unused, why
end
