-- A feature's fields as a generator sees them. No table is kept for each feature: C already knows which
-- decisions each has, and the engine what each decision says.

local engine = require "pzc.rules.engine"

local PLAIN = { string = true, number = true, boolean = true }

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
return function(origins)
  local fields = {}
  for i = 1, #origins do
    local origin = engine.origins[origins[i]]
    local name, value = origin.field, origin.checked
    if name:find(".", 1, true) then
      local owner, member = name:match "^(.*)%.(.*)$"
      if fields[owner] then
        fields[owner] = fields[owner] == true and {} or fields[owner]
        fields[owner][member] = copy(value)
      end
    elseif fields[name] == nil then
      fields[name] = copy(value)
    end
  end
  fields.yard = fields.yard == true and {} or fields.yard
  return fields
end
