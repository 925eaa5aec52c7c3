-- What differs between two builds of one map.

local selector = require "pzc.rules.selector"
local show = require "pzc.repl.show"

---By stored id: what was decided and what came of it, as lines of "name=value".
---@param world pzc.World
---@return table<string, string>
local function summaries(world)
  local by_id = {}
  for _, row in ipairs(world:query [[
    SELECT source_id, group_concat(line, char(10)) AS lines FROM (
      SELECT source_id, layer || ' ' || field || '=' || value AS line FROM decisions UNION ALL
      SELECT source_id, 'outcome=' || ifnull(reason, 'placed') FROM ledger UNION ALL
      SELECT source_id, 'outcome=' || ifnull(reason, 'placed') FROM generated) GROUP BY source_id]]) do
    by_id[row.source_id] = row.lines
  end
  return by_id
end

---@param summary string?
---@return table<string, string>
local function values_in(summary)
  local values = {}
  for name, value in (summary or ""):gmatch "([^\n=]+)=([^\n]*)" do
    values[name] = value
  end
  return values
end

---@param before pzc.World
---@param after pzc.World
---@return { count: integer, field: string, now: string, example: string }[]
return function(before, after)
  local old, new, by_change, rows = summaries(before), summaries(after), {}, {}
  ---@type fun(id: string, field: string, now: string)
  local function count(id, field, now)
    local key, example = field .. "=" .. now, selector.short_id(id)
    local row = by_change[key] or { count = 0, field = field, now = now, example = example }
    rows[#rows + 1] = not by_change[key] and row or nil
    by_change[key], row.count, row.example = row, row.count + 1, example < row.example and example or row.example
  end
  for id, summary in pairs(old) do
    if not new[id] then
      count(id, "feature", "gone")
    elseif new[id] ~= summary then
      local was = values_in(summary)
      for name, value in pairs(values_in(new[id])) do
        if was[name] ~= value then
          count(id, name, value)
        end
        was[name] = nil
      end
      for name in pairs(was) do
        count(id, name, "unset")
      end
    end
  end
  for id in pairs(new) do
    if not old[id] then
      count(id, "feature", "new")
    end
  end
  table.sort(rows, function(a, b)
    return a.count > b.count or a.count == b.count and a.field .. "=" .. a.now < b.field .. "=" .. b.now
  end)
  return show.tabulated(rows, { "count", "field", "now", "example" })
end
