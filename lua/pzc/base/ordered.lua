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
  elseif kind ~= "boolean" and not rawequal(a, b) then
    error(("keys that are %ss have no fixed order; use text, such as a feature's id, or a list"):format(kind), 0)
  end
  return kind == "boolean" and b and not a
end

---@generic K
---@param items table<K, any>
---@return K[]
function ordered.keys(items)
  local keys, all_text = {}, true
  for key in next, items do
    keys[#keys + 1], all_text = key, all_text and type(key) == "string"
  end
  table.sort(keys, not all_text and before or nil)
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
  local first
  for key in next, items do
    if (last == nil or before(last, key)) and (first == nil or before(key, first)) then
      first = key
    end
  end
  return first, rawget(items, first)
end

---The first of a table's keys that another table lacks.
---@param items table
---@param known table
---@return any
function ordered.first_missing(items, known)
  local first
  for key in next, items do
    if not known[key] and (first == nil or before(key, first)) then
      first = key
    end
  end
  return first
end

---Keeps ties in their order. table.sort does not, and may even consult the clock.
---@generic T
---@param items T[]
---@param less fun(a: T, b: T): any
function ordered.sort(items, less)
  local unsorted, positions = table.move(items, 1, #items, 1, {}), {}
  for i = 1, #items do
    positions[i] = i
  end
  table.sort(positions, function(i, j)
    local earlier = not less(unsorted[j], unsorted[i])
    if earlier == not less(unsorted[i], unsorted[j]) then
      return i < j
    end
    return earlier
  end)
  for i, position in ipairs(positions) do
    items[i] = unsorted[position]
  end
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
