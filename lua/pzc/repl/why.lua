-- What became of a feature, and what decided each of its fields.

local features = require "pzc.repl.features"
local ordered = require "pzc.ordered"
local show = require "pzc.repl.show"

-- The field that people most often want to change, by layer.
local USUAL_FIELD = { building = "roof", road = "surface", fence = "style", gate = "style", land = "ground" }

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

---@param subject any
---@return string
return function(subject)
  local feature = features.get(subject)
  local layers, example = {}, "skip = true"
  for _, decision in ipairs(features.decisions(feature)) do
    if decision.layer ~= (layers[#layers] or {}).name then
      layers[#layers + 1] = { name = decision.layer }
    end
    local origin = decision.origin .. (decision.tag and ", from the tag " .. decision.tag or "")
    table.insert(layers[#layers], { decision.field, decision.value, origin })
    if decision.field == "skip" and decision.value ~= "false" then
      example = "skip = false"
    elseif decision.field == USUAL_FIELD[decision.layer] and example == "skip = true" then
      example = ("%s = %s"):format(decision.field, show.quoted(decision.value))
    end
  end
  local sections = { section(feature.id, outcome(feature)) }
  for _, rows in ipairs(layers) do
    sections[#sections + 1] = section(("Its %s fields"):format(rows.name), show.columns(rows, 3))
  end
  sections[#sections + 1] = layers[1] and section("To change it, add a line like this to the rule file",
    ("map:feature %s { %s }"):format(show.quoted(feature.id), example))
  return table.concat(sections, "\n\n")
end
