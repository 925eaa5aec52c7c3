-- What became of a feature, and what decided each of its fields.

local features = require "pzc.repl.features"
local ordered = require "pzc.base.ordered"
local override = require "pzc.repl.override"
local session = require "pzc.repl.session"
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

---@param feature pzc.Found
---@param decisions table[]
---@return pzc.OverrideSubject
local function override_subject(feature, decisions)
  local layers = {}
  for _, decision in ipairs(decisions) do
    if decision.layer ~= (layers[#layers] or {}).name then
      layers[#layers + 1] = { name = decision.layer, values = {} }
    end
    layers[#layers].values[decision.field] = decision.value
  end
  local subject = {
    id = feature.id, built = feature.outcome ~= "evidence", reason = feature.reason, closed = feature.closed,
    layers = layers,
  }
  for _, outline in ipairs(features.outlines(feature)) do
    subject[session.world():has_flat_roof(outline.fid) and "flat" or "pitched"] = true
  end
  return subject
end

---@param layer string
---@param decisions table[]
---@param unused string? a field that has no effect
---@param why string?
---@return string
local function fields_of(layer, decisions, unused, why)
  local rows = {}
  for _, decision in ipairs(decisions) do
    if decision.layer == layer then
      local origin = decision.origin .. (decision.tag and ", from the tag " .. decision.tag or "")
      local remark = decision.field == unused and "; not in use: " .. why or ""
      rows[#rows + 1] = { decision.field, decision.value, origin .. remark }
    end
  end
  return section(("Its %s fields"):format(layer), show.columns(rows, 3))
end

---@param wanted any
---@return string
return function(wanted)
  local feature = features.get(wanted)
  local decisions = features.decisions(feature)
  local subject = override_subject(feature, decisions)
  local line, unused, why = override(subject)
  local sections = { section(feature.id, outcome(feature)) }
  for _, layer in ipairs(subject.layers) do
    sections[#sections + 1] = fields_of(layer.name, decisions, unused, why)
  end
  sections[#sections + 1] = line and section("To change it, add a line like this to the end of the rule file", line)
  return table.concat(sections, "\n\n")
end
