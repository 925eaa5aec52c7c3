-- The setting knox_road runs this: it leads one of the game's roads on to the town's nearest street.
local map, road = ...

local CELL, STEP, WIDTH = 256, 8, 6
local BEND_COST, HASTE = 6, 1.5

---What a step costs, by the worst that the road would cover. It cannot go over anything else.
local COSTS = { open = 1, path = 1, road = 1, plot = 4, water = 8 }
local HEADINGS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }
local heading = road.heads_south and 2 or 1

-- The map's cell replaces the game's, with the last stretch of its road, so that is laid again. It is a lane so that
-- it is not taken for the town's street.
local entry = road.heads_south and { road.x, road.y - road.y % CELL } or { road.x - road.x % CELL, road.y }
map:add {
  id = "knox-road", tags = { highway = "service", name = road.name }, line = { entry, { road.x, road.y } },
  surface = "asphalt", width = WIDTH,
}
map:road "knox" { surface = "asphalt", width = WIDTH }

---@param site pzc.Site
---@return pzc.Point?
local function nearest_street(site)
  local at, way = { road.x, road.y }, HEADINGS[heading]
  while site:cover(at) ~= "off" do
    local found = site:road(at, 1000, "street")
    if found then
      return found.point
    end
    at = { at[1] + way[1] * CELL, at[2] + way[2] * CELL }
  end
end

---@param site pzc.Site
---@param x number
---@param y number
---@return number? cost nil if the road cannot go there
local function cost_at(site, x, y)
  local worst = 0
  for right = -4, 4, 2 do
    for down = -4, 4, 2 do
      local cost = COSTS[site:cover { x + right, y + down }]
      if not cost then
        return nil
      end
      worst = math.max(worst, cost)
    end
  end
  return worst
end

---@alias pzc.RoadStep { x: number, y: number, heading: integer, cost: number, from: pzc.RoadStep? }

---A search that tries the most promising steps first, which wait in a list for each whole estimate.
---@param site pzc.Site
---@param goal pzc.Point
---@return pzc.RoadStep? last
local function search(site, goal)
  local waiting, count, least, seen = { [0] = { { x = road.x, y = road.y, heading = heading, cost = 0 } } }, 1, 0, {}
  while count > 0 do
    while not (waiting[least] and waiting[least][1]) do
      least = least + 1
    end
    local step = table.remove(waiting[least])
    count = count - 1
    if step.from and site:road({ step.x, step.y }, STEP, "street") then
      return step
    end
    for number, way in ipairs(HEADINGS) do
      local x, y = step.x + STEP * way[1], step.y + STEP * way[2]
      local cost = not seen[x << 24 | y] and cost_at(site, x, y)
      seen[x << 24 | y] = true
      if cost then
        cost = step.cost + cost + (number == step.heading and 0 or BEND_COST)
        local estimate = math.floor(cost + HASTE * (math.abs(goal[1] - x) + math.abs(goal[2] - y)) / STEP)
        waiting[estimate] = waiting[estimate] or {}
        table.insert(waiting[estimate], { x = x, y = y, heading = number, cost = cost, from = step })
        count, least = count + 1, math.min(least, estimate)
      end
    end
  end
end

map:generate "@id=knox-road" (function(_, site)
  local goal = nearest_street(site)
  local step = goal and search(site, goal)
  local street = step and site:road({ step.x, step.y }, STEP, "street")
  if not step or not street then
    return map:note("no way leads from the end of " .. road.name .. " to a street, so draw that road yourself")
  end
  local line, after = { street.point }, nil
  while step do
    line[#line + 1] = (not after or not step.from or after.heading ~= step.heading) and { step.x, step.y } or nil
    after, step = step, step.from
  end
  site:emit("link", { highway = "unclassified", name = road.name, ["knox"] = "yes" }, line)
end)
