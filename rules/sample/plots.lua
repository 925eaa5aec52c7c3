-- The ground that is spoken for, so that houses keep off it.

local plots = {}

---@type { west: number, north: number, east: number, south: number }[]
local taken = {}

---@param path sample.Path
---@param margin number
---@return { west: number, north: number, east: number, south: number }
local function extent(path, margin)
  local box = { west = math.huge, north = math.huge, east = -math.huge, south = -math.huge }
  for _, point in ipairs(path) do
    box.west, box.east = math.min(box.west, point[1] - margin), math.max(box.east, point[1] + margin)
    box.north, box.south = math.min(box.north, point[2] - margin), math.max(box.south, point[2] + margin)
  end
  return box
end

---@param outline sample.Path
---@param margin number?
---@return sample.Path outline
function plots.take(outline, margin)
  taken[#taken + 1] = extent(outline, margin or 0)
  return outline
end

---@param outline sample.Path
---@return boolean
function plots.is_free(outline)
  local own = extent(outline, 0)
  for _, other in ipairs(taken) do
    if own.west < other.east and other.west < own.east and own.north < other.south and other.north < own.south then
      return false
    end
  end
  return true
end

return plots
