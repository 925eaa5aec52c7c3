-- Lua's own table order changes from run to run, and a build must not.

local ordered = {}

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  local kind = type(a)
  if kind ~= type(b) then
    return kind < type(b)
  elseif kind == "number" or kind == "string" then
    return a < b
  end
  return kind == "boolean" and b and not a
end

---@generic K
---@param items table<K, any>
---@return K[]
function ordered.keys(items)
  local keys = {}
  for key in next, items do
    keys[#keys + 1] = key
  end
  table.sort(keys, before)
  return keys
end

---@generic K, V
---@param items table<K, V>
---@return fun(): K, V
function ordered.pairs(items)
  local keys, index = ordered.keys(items), 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(items, keys[index]) ~= nil
    return keys[index], rawget(items, keys[index])
  end
end

---@param items table
---@param last any
---@return any key
---@return any value
function ordered.next(items, last)
  for key, value in ordered.pairs(items) do
    if last == nil or before(last, key) then
      return key, value
    end
  end
  return nil, nil
end

---Later tables win.
---@param ... table
---@return table
function ordered.merge(...)
  local merged = {}
  for _, items in ipairs { ... } do
    for key, value in next, items do
      merged[key] = value
    end
  end
  return merged
end

return ordered
