-- map:expect: what a rule file says that its rules must decide. The first miss stops the build.

local layers = require "pzc.catalogue.layers"
local new_index = require "pzc.rules.index"
local ordered = require "pzc.base.ordered"
local rule = require "pzc.rules.rule"
local types = require "pzc.catalogue.types"
local where = require "pzc.base.where"

local expect = {}

local index = new_index()
---@type { selector: pzc.Selector, fields: table<string, any>, place: pzc.Place, met: boolean? }[]
local expectations = index.items

---@param selector pzc.Selector
---@param body any
---@param place pzc.Place
function expect.add(selector, body, place)
  if type(body) ~= "table" then
    where.fail(place, 'map:expect needs a table of fields, such as { kind = "house" }')
  end
  local known, fields = layers.any_field, {}
  rule.check_names(body, known, "field", place)
  for name, value in ordered.pairs(body) do
    if known[name].members and type(value) == "table" then
      for member, item in ordered.pairs(value) do
        fields[name .. "." .. tostring(member)] = types.spell(item)
      end
    else
      fields[name] = types.spell(value)
    end
  end
  index:add { selector = selector, fields = fields, place = place }
end

---@param results pzc.RuleResult[]
---@param field string
---@return pzc.FieldOrigin? origin in the first layer that has the field
local function origin_of(results, field)
  for _, result in ipairs(results) do
    if result.decisions[field] then
      return result.decisions[field].origin
    end
  end
end

---@param found string
---@param wanted string
---@return boolean
local function same(found, wanted)
  return (tonumber(found) or found) == (tonumber(wanted) or wanted)
end

---@param feature pzc.Feature
---@param results pzc.RuleResult[]
function expect.check(feature, results)
  for _, each in ipairs(expectations[1] and index:find(feature) or expectations) do
    if each.selector.matches(feature) and (results[1] or not each.selector.everything) then
      each.met = true
      for field, wanted in ordered.pairs(each.fields) do
        local origin = origin_of(results, field)
        if not same(origin and origin.value or "false", wanted) then
          where.fail(where.key(each.place, field), ("expected %s = %s, but %s"):format(field, wanted,
            origin and ("%s makes it %s"):format(origin.place, origin.value) or "no rule sets it"))
        end
      end
    end
  end
end

function expect.check_all_met()
  for _, each in ipairs(expectations) do
    if not each.met then
      where.fail(each.place, 'no feature matches this expectation; check its selector, or write "@id=..." for an id')
    end
  end
end

return expect
