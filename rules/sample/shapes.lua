-- Outlines and lines, in metres.

local shapes = {}

---@param ... number x and y of each point in turn
---@return sample.Path
function shapes.path(...)
  local numbers, path = { ... }, {}
  for i = 1, #numbers, 2 do
    path[#path + 1] = { numbers[i], numbers[i + 1] }
  end
  return path
end

---@param x number the west side
---@param y number the north side
---@param width number
---@param height number
---@return sample.Path
function shapes.box(x, y, width, height)
  return shapes.path(x, y, x + width, y, x + width, y + height, x, y + height)
end

---@param least number
---@param most number
---@return number
function shapes.between(least, most)
  return least + (most - least) * math.random()
end

---An uneven oval, for ponds and copses.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@return sample.Path
function shapes.blob(x, y, radius_x, radius_y)
  local path, corners, phase = {}, 18, shapes.between(0, 2 * math.pi)
  for i = 1, corners do
    local angle = 2 * math.pi * i / corners
    local reach = 1 + 0.14 * math.sin(2 * angle + phase) + 0.1 * math.sin(3 * angle - 2 * phase)
    path[i] = { x + radius_x * reach * math.cos(angle), y + radius_y * reach * math.sin(angle) }
  end
  return path
end

---Points along a curve, both ends included, at most `step` apart.
---@param curve fun(along: number): sample.Point
---@param from number
---@param to number
---@param step number
---@return sample.Path
function shapes.trace(curve, from, to, step)
  local path, steps = {}, math.max(1, math.ceil(math.abs(to - from) / step))
  for i = 0, steps do
    path[i + 1] = curve(from + (to - from) * i / steps)
  end
  return path
end

---One path from several. Where one ends on the start of the next, that point is kept once.
---@param ... sample.Path
---@return sample.Path
function shapes.join(...)
  local joined = {}
  for _, path in ipairs { ... } do
    for _, point in ipairs(path) do
      local last = joined[#joined]
      if not last or math.abs(last[1] - point[1]) + math.abs(last[2] - point[2]) > 0.5 then
        joined[#joined + 1] = point
      end
    end
  end
  return joined
end

return shapes
