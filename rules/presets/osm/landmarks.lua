-- Landmarks of which the map has only a point, or only a part.
local map = ...

local TOWERS = "man_made=water_tower|lighthouse|silo @shape=point"
local TOWER_NAMES = { water_tower = "Water tower", lighthouse = "Lighthouse", silo = "Silo" }
local FARTHEST_TRACK, PLATFORM_TILES, PLATFORM_OVERHANG = 40, 4, 15

-- Generators run only on what is built, and nothing but its label is built of such a point.
map:label(TOWERS)(function(tower)
  return not tower:within "building, man_made=water_tower|lighthouse|silo"
    and { text = tower.name or TOWER_NAMES[tower.man_made] } or nil
end)
map:generate(TOWERS)(function(tower, site)
  local x, y = site.box.x0, site.box.y0
  local half = tower.man_made == "lighthouse" and 3 or 2
  site:emit("tower", { building = "yes", man_made = tower.man_made },
    { x0 = x - half, y0 = y - half, x1 = x + half + 1, y1 = y + half + 1 })
end)

---How many squares from a box's middle the nearest track is, in one direction.
---@param site pzc.Site
---@param step pzc.Point
---@return number?
local function steps_to_track(site, step)
  local box = site.box
  local half = (step[1] ~= 0 and box.x1 - box.x0 or box.y1 - box.y0) / 2
  for steps = half + 0.5, half + FARTHEST_TRACK do
    local point = { (box.x0 + box.x1) / 2 + step[1] * steps, (box.y0 + box.y1) / 2 + step[2] * steps }
    local road = site:cover(point) == "road" and site:road(point, 4, "track")
    if road then
      return road.fields.rails and steps - 0.5 or nil
    end
  end
end

-- A station with no mapped platform gets one along the track that passes it.
map:generate "building=train_station, building railway=station" (function(station, site)
  local box = site.box
  local has_platform = station:near("railway=platform", 80)[1]
  for _, step in ipairs(has_platform and {} or { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }) do
    local steps = steps_to_track(site, step)
    if steps then
      local along, across = step[1] == 0 and "x" or "y", step[1] == 0 and "y" or "x"
      local middle = (box[across .. 0] + box[across .. 1]) / 2 + (step[1] + step[2]) * (steps - PLATFORM_TILES / 2)
      return site:emit("platform", { railway = "platform" }, {
        [along .. 0] = box[along .. 0] - PLATFORM_OVERHANG, [along .. 1] = box[along .. 1] + PLATFORM_OVERHANG,
        [across .. 0] = middle - PLATFORM_TILES / 2, [across .. 1] = middle + PLATFORM_TILES / 2,
      })
    end
  end
end)
