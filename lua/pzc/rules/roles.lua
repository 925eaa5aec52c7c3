-- What straightening does with each feature, as `map:straighten` says. core/straighten/ has the same names.

local ordered = require "pzc.base.ordered"
local selector = require "pzc.rules.selector"
local suggest = require "pzc.base.suggest"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local roles = {}

-- Within one statement, a feature gets the first of these that matches it.
local NAMES = { "carried", "kept", "rigid", "streets", "rails", "lanes", "paths", "outlines" }

---@type { name: string, selector: pzc.Selector }[] the one that wins comes first
local choices = {}

---@param given any selectors, by the name of a role
function roles.declare(given)
  if type(given) ~= "table" then
    where.fail(where.here(), ('map:straighten needs a table such as { kept = "junction=roundabout" }, not %s; '
      .. "to switch straightening on, put straighten = 24 in pzc.map"):format(types.show(given)))
  end
  local known, added = {}, 0
  for _, name in ipairs(NAMES) do
    known[name] = true
    if given[name] ~= nil then
      added = added + 1
      table.insert(choices, added, { name = name, selector = selector.compile(given[name]) })
    end
  end
  for name in ordered.pairs(given) do
    if not known[name] then
      where.fail(where.here(), suggest("role in straightening", name, known))
    end
  end
end

---@param feature pzc.Feature
---@return string
function roles.of(feature)
  for i = 1, #choices do
    if choices[i].selector.matches(feature) then
      return choices[i].name
    end
  end
  return "carried"
end

return roles
