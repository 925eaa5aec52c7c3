-- A feature's fields as a generator sees them. No table is kept for each feature: C already knows which
-- decisions each has, and the engine what each decision says.

local engine = require "pzc.rules.engine"
local layers = require "pzc.catalogue.layers"
local native = require "pzc.base.native"

local fields = {}

local PLAIN = { string = true, number = true, boolean = true }

local MEMBERS = {}
for member in pairs(layers.named.building.fields.yard.members) do
  MEMBERS["yard." .. member] = member
end

---Many features share a value, so a generator must not be able to change it.
---@param value any
---@return any
local function copy(value)
  if type(value) ~= "table" then
    if PLAIN[type(value)] then
      return value
    end
    return nil
  end
  local own = {}
  for key, item in next, value do
    own[key] = copy(item)
  end
  return own
end

---Where two of its layers have a field, the first wins. A field such as yard.fence is a member of `yard`.
---@param origins integer[]
---@return table<string, any>
function fields.all(origins)
  local all = native.table(0, #origins)
  for i = 1, #origins do
    local origin = engine.origins[origins[i]]
    local name, value = origin.field, origin.checked
    if not PLAIN[type(value)] then
      value = copy(value)
    end
    local member = MEMBERS[name]
    if member and all.yard then
      all.yard[member] = value
    elseif not member and all[name] == nil then
      all[name] = name == "yard" and value and {} or value
    end
  end
  return all
end

---@param origins integer[]
---@param name any
---@return any
function fields.one(origins, name)
  local known = engine.origins
  for i = 1, #origins do
    local origin = known[origins[i]]
    if origin.field == name then
      if name == "yard" then
        return fields.all(origins).yard
      end
      return copy(origin.checked)
    end
  end
  return nil
end

return fields
