-- Animals in farmyards and paddocks, and by the barns that stand in no farmyard.
local map = ...

local FARMYARD = "landuse=farmyard|animal_keeping"
local BARN_REACH = 15

-- The game's names for herds, by the values of the tags that say what is kept.
local HERDS = {
  cowshed = "cow", dairy = "cow", cattle = "cow", cow = "cow", sty = "pig", pig = "pig", sheep = "sheep",
  sheepfold = "sheep", goat = "sheep", poultry = "poultry", chicken = "chicken", chicken_coop = "chicken",
  turkey = "turkey", rabbit = "rabbit",
}
local ANY_HERD = { "cow", "cow", "sheep", "sheep", "pig", "pig", "chicken", "poultry" }

---@param farm pzc.Feature
---@return table<string, string> tags
local function herd_of(farm)
  return {
    herd = farm["pz:animals"] or HERDS[farm.animal_keeping or farm.livestock or farm.farmyard] or HERDS[farm.building]
      or ANY_HERD[1 + math.floor(farm:random "herd" * #ANY_HERD)],
  }
end

map:generate(FARMYARD .. ", landuse=meadow meadow=pasture|paddock")(function(farm, site)
  if not farm["pz:zone"] then
    site:zone("herd", herd_of(farm), site:points())
  end
end)

map:generate "building" (function(barn, site)
  if site:field "kind" == "barn" and (HERDS[barn.building] or not barn:within(FARMYARD)) then
    local box, reach = site.box, BARN_REACH // site.metres_per_tile
    site:zone("herd", herd_of(barn),
      { x0 = box.x0 - reach, y0 = box.y0 - reach, x1 = box.x1 + reach, y1 = box.y1 + reach })
  end
end)

map:zone "herd" { type = "Ranch", animals = pzc.tag "herd" }
