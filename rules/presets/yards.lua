-- Gives each home that has a `yard` its plot, with a fence, gates, a path, outbuildings and a garden.
-- Whatever is mapped there stays as it is. The regional presets use this, and say who gets a yard.
local map = ...

-- An outbuilding's width and depth in metres, and where it likes to stand: across the plot from
-- its own side, and back from the street.
local SHEDS = {
  garage = { 4, 6, 0, 0 },
  shed = { 4, 5, 0, 0.55 },
  bathhouse = { 4, 5, 1, 0.75 },
  greenhouse = { 3, 6, 0.6, 0.65 },
  toilet = { 2, 2, 0, 1 },
  barn = { 6, 9, 0, 0.7 },
}

local PARCELS = "boundary=cadastral|parcel|lot @area<10000, place=plot @area<10000"
local LONGEST_PATH, DRIVE_TILES, WICKET_CLEARANCE = 30, 4, 2

---@param from pzc.Point
---@param step pzc.Point
---@param count number
---@return pzc.Point
local function ahead(from, step, count)
  return { from[1] + step[1] * count, from[2] + step[2] * count }
end

---@param a pzc.Point
---@param b pzc.Point
---@param half number
---@return pzc.Box
local function strip(a, b, half)
  return {
    x0 = math.min(a[1], b[1]) - half, y0 = math.min(a[2], b[2]) - half,
    x1 = math.max(a[1], b[1]) + half, y1 = math.max(a[2], b[2]) + half,
  }
end

---Where a way from a gate ends: on the road, if that lies straight ahead.
---@param site pzc.Site
---@param gate pzc.Point
---@param past_paths boolean? whether it goes on over a pavement
---@return pzc.Point
local function way_end(site, gate, past_paths)
  local reached = gate
  for count = 0.5, LONGEST_PATH do
    local cover = site:cover(ahead(gate, site.front, count))
    if cover == "road" or cover == "path" then
      reached = ahead(gate, site.front, count)
    end
    if cover ~= "open" and not (past_paths and cover == "path") then
      break
    end
  end
  return reached
end

---The middle of a drive beside the house, on the side that has more room; nil if neither has enough.
---@param site pzc.Site
---@param plot pzc.Plot
---@return pzc.Point? middle
---@return integer side 0 or 1, as Plot:place counts across
local function find_drive(site, plot)
  local house, land, along_x = site.box, plot.box, site.front[1] == 0
  local low, high = along_x and "x0" or "y0", along_x and "x1" or "y1"
  local before, after = house[low] - land[low], land[high] - house[high]
  local across = after > before and house[high] + 1 + DRIVE_TILES / 2 or house[low] - 1 - DRIVE_TILES / 2
  local middle = along_x and { across, (house.y0 + house.y1) / 2 } or { (house.x0 + house.x1) / 2, across }
  return math.max(before, after) > DRIVE_TILES and middle or nil, after > before and 1 or 0
end

---The middle of the front of a garage that is a part of the house.
---@param site pzc.Site
---@return pzc.Point?
local function garage_door(site)
  local box, front = site:wing(), assert(site.front)
  return box and {
    (box.x0 + box.x1 + front[1] * (box.x1 - box.x0 + 1)) / 2, (box.y0 + box.y1 + front[2] * (box.y1 - box.y0 + 1)) / 2,
  }
end

---@param site pzc.Site
---@param plot pzc.Plot
---@param wants_drive boolean?
---@return string[] gates as pz:gates lists them
---@return integer side of the drive
local function lay_ways(site, plot, wants_drive)
  local gates, metres = {}, site.metres_per_tile
  local door, front = assert(site.door), assert(site.front)
  local wicket, wicket_at = plot:exit(door)
  if wicket then
    gates[1] = ('{"at": %.2f}'):format(math.max(0, wicket_at - metres / 2))
    plot:take(strip(door, wicket, 0))
  end
  local path_end = way_end(site, wicket or ahead(door, front, -0.5))
  if not plot.fenced and (path_end[1] - door[1]) * front[1] + (path_end[2] - door[2]) * front[2] > 0 then
    site:emit("path", { yard = "path" }, { door, path_end })
  end
  local drive, side = find_drive(site, plot)
  local garage = garage_door(site)
  drive = garage or drive
  local gate, gate_at = plot:exit(drive or door)
  local clear = not wicket or math.abs(gate_at - wicket_at) >= (DRIVE_TILES / 2 + WICKET_CLEARANCE) * metres
  local free = drive and (garage or clear and not plot.fenced and site:cover(drive) == "open")
  if wants_drive and drive and gate and free then
    gates[#gates + 1] = ('{"at": %.2f, "width": 4}'):format(math.max(0, gate_at - DRIVE_TILES / 2 * metres))
    plot:take(strip(drive, gate, 1))
    site:emit("drive", { yard = "drive" }, { drive, way_end(site, gate, true) })
  end
  return gates, side
end

---Each outbuilding that is mapped stands in for one of the yard's own.
---@param house pzc.Feature
---@param site pzc.Site
---@param plot pzc.Plot
---@param yard table
---@param side integer
local function raise_sheds(house, site, plot, yard, side)
  for i, kind in ipairs(yard.sheds or {}) do
    local width, depth, across, back = table.unpack(SHEDS[kind] or SHEDS.shed)
    local box = i > plot.buildings and house:random(kind .. i) < yard.shed_chance
      and plot:place(width, depth, math.abs(side - across), back)
    if box then
      site:emit(kind:gsub("%A", "_") --[[@as string]], { building = "shed", ["pz:kind"] = kind }, box)
    end
  end
end

---@param site pzc.Site
---@param plot pzc.Plot
local function dig_garden(site, plot)
  local bed = plot:largest()
  if bed and math.min(bed.x1 - bed.x0, bed.y1 - bed.y0) >= 5 then
    site:emit("garden", { yard = "garden" }, { x0 = bed.x0 + 1, y0 = bed.y0 + 1, x1 = bed.x1 - 1, y1 = bed.y1 - 1 })
  end
end

map:generate "building" (function(house, site)
  local yard = site:field "yard"
  local parcel = yard and house:within(PARCELS)
  local plot = yard and site:plot(parcel)
  if not plot then
    return
  end
  local gates, side = lay_ways(site, plot, yard.drive)
  if yard.fence and not plot.fenced then
    local listed = "[" .. table.concat(gates, ", ") .. "]"
    site:emit("fence", { barrier = "fence", fence_type = yard.fence, ["pz:gates"] = listed }, plot.outline)
  end
  raise_sheds(house, site, plot, yard, side)
  if yard.garden then
    dig_garden(site, plot)
  end
end)

-- No fence, mapped or generated, may shut a building in.
map:building "*" { way_out = true }

-- A parcel is its owner's, so no neighbour's plot may grow into it.
map:land(PARCELS)(function(parcel)
  if parcel:contents("building")[1] and not parcel.landuse then
    return { ground = "grass", patches = "lush_grass", trees = 0.35, herb = "short_grass", herbs = 20, no_yards = true }
  end
end)

map:road "yard=path" { class = "path", width = 1, surface = "dirt" }
map:road "yard=drive" { class = "path", width = 3, surface = "grassy_dirt", drops_kerb = true }
map:zone "yard=drive" { type = "ParkingStall", cars = 1 }
map:land "yard=garden" {
  ground = "dirt", herb = pzc.mix { potatoes = 5, cabbages = 2, carrots = 1, tomatoes = 1 }, herbs = 80, herb_rows = 2,
  trees = 0.5, shrub = "garden_bush", shrubs = 1,
}
map:zone "yard=garden" { type = "Vegitation" }
