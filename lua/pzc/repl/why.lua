-- What became of a feature, and what decided each of its fields.

local features = require "pzc.repl.features"
local ordered = require "pzc.base.ordered"
local override = require "pzc.repl.override"
local show = require "pzc.repl.show"

---@param feature pzc.Found
---@return string
local function outcome(feature)
  local box = features.box(feature)
  local rows = { { "kind", feature.kind }, { "outcome", feature.outcome } }
  rows[#rows + 1] = feature.reason and { "reason", feature.reason }
  rows[#rows + 1] = box and { "squares", ("%d, %d to %d, %d"):format(box.x0, box.y0, box.x1 - 1, box.y1 - 1) }
  rows[#rows + 1] = feature.parent and { "generated for", feature.parent }
  for key, value in ordered.pairs(feature.tags) do
    rows[#rows + 1] = { "tag", key .. "=" .. value }
  end
  for _, child in ipairs(features.generated_for(feature)) do
    rows[#rows + 1] = { "generated", child.id .. (child.reason and ": " .. child.reason or "") }
  end
  return show.columns(rows, 2)
end

---@param title string
---@param text string
---@return string
local function section(title, text)
  return title .. ("\n" .. text):gsub("\n", "\n  ")
end

---@param layer pzc.DecidedLayer
---@param decisions table[]
---@return string
local function fields_of(layer, decisions)
  local rows = {}
  for _, decision in ipairs(decisions) do
    if decision.layer == layer.name then
      local origin = decision.origin .. (decision.tag and ", from the tag " .. decision.tag or "")
      local unused = layer.unused[decision.field]
      rows[#rows + 1] = { decision.field, decision.value, origin .. (unused and "; not in use: " .. unused or "") }
    end
  end
  return section(("Its %s fields"):format(layer.name), show.columns(rows, 3))
end

---@param subject any
---@return string
return function(subject)
  local feature = features.get(subject)
  local decisions = features.decisions(feature)
  local layers = override.layers(feature, decisions)
  local sections = { section(feature.id, outcome(feature)) }
  for _, layer in ipairs(layers) do
    sections[#sections + 1] = fields_of(layer, decisions)
  end
  local line = override.line(feature, layers)
  sections[#sections + 1] = line and section("To change it, add a line like this to the end of the rule file", line)
  return table.concat(sections, "\n\n")
end
