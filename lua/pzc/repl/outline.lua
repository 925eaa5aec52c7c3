-- A feature as the map:add rule that makes a copy of it, in squares.

local features = require "pzc.repl.features"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local where = require "pzc.base.where"

local POINTS_PER_LINE = 4

---@param value number
---@return string
local function rounded(value)
  return (("%.2f"):format(value):gsub("%.?0*$", ""))
end

---@param point number[] in degrees
---@return string
local function point_text(point)
  local x, y = session.world():project(point[1], point[2])
  return ("{ %s, %s }"):format(rounded(x), rounded(y))
end

---@param points number[][]
---@param count integer
---@param indent string
---@return string
local function path_text(points, count, indent)
  local parts = {}
  for i = 1, count do
    parts[i] = (i % POINTS_PER_LINE == 1 and "\n  " .. indent or " ") .. point_text(points[i]) .. ","
  end
  return ("{%s\n%s}"):format(table.concat(parts), indent)
end

---@param subject any
---@return string
return function(subject)
  local feature, parts, rules = features.get(subject), {}, {}
  features.each_path(feature, function(shape, points, hole)
    if hole then
      table.insert(parts[#parts].holes, path_text(points, #points - 1, "    "))
    else
      local field = shape == "point" and "at = " .. point_text(points[1])
        or shape == "line" and "line = " .. path_text(points, #points, "  ")
        or "outline = " .. path_text(points, #points - 1, "  ")
      table.insert(parts, { field = field, holes = {} })
    end
  end)
  for number, part in ipairs(parts) do
    local id = ("copy-of-%s%s"):format(feature.id:gsub("[^%w_-]", "-"), parts[2] and "-" .. number or "")
    local holes = part.holes[1] and ("  holes = {\n    %s,\n  },\n"):format(table.concat(part.holes, ",\n    ")) or ""
    rules[number] = ("map:add {\n  id = %s,\n  tags = %s,\n  %s,\n%s}")
      :format(show.quoted(id), show.tags(feature.tags), part.field, holes)
  end
  if not rules[1] then
    where.stop(feature.id .. " has no shape in its source")
  end
  return table.concat(rules, "\n")
end
