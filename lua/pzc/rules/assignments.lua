-- Assignments that look as if they changed the map, and do not. Each still takes place, because a
-- file may keep values of its own that way, but the author is told.

local layers = require "pzc.catalogue.layers"
local meant = require "pzc.base.spelling"
local notes = require "pzc.base.notes"
local where = require "pzc.base.where"

---@class pzc.assignments
---@field settings table<string, any> keyed by the names that pzc.map takes
local assignments = { settings = {} }

---@param name string
---@return string
local function as_field(name)
  return ("a rule's function must return its fields, as in return { %s = ... }"):format(name)
end

---@param advise fun(name: string): string? nothing for a name that is plainly the author's own
---@return fun(owner: table, name: any, value: any) newindex
local function noting(advise)
  ---@type table<string, string|false>
  local advice = {}
  return function(owner, name, value)
    if type(name) == "string" and type(value) ~= "function" then
      if advice[name] == nil then
        advice[name] = advise(name) or false
      end
      if advice[name] then
        notes.at(where.here(), ("setting %s here does not change the map; %s"):format(name, advice[name]))
      end
    end
    rawset(owner, name, value)
  end
end

---For `map.seed = 5` and `pzc.seed = 5`.
assignments.to_map = noting(function(name)
  local setting = (assignments.settings[name] or not layers.any_field[name]) and meant(name, assignments.settings)
  return setting and ("give it to pzc.map, as in pzc.map { %s = ... }"):format(setting)
    or 'settings go into pzc.map { ... }, and fields into a rule such as map:building "*" { ... }'
end)

---For `building.wall = "logs"`.
assignments.to_feature = noting(function(name)
  return as_field(meant(name, layers.any_field) or "field")
end)

local to_field = noting(function(name)
  return layers.any_field[name] and as_field(name)
end)

---For `wall = "logs"` in a rule's function.
---@param globals table
---@param name any
---@param value any
function assignments.to_global(globals, name, value)
  (where.feature and to_field or rawset)(globals, name, value)
end

return assignments
