-- Zone types, as the two values of a cell's biome picture: `biome` (red) chooses the species of
-- trees and bushes, and `foraging` (green) what can be found there.
local zone = ...

zone "TownZone" { colour = "#e0524a", biome = 115, foraging = 115 }
zone "TrailerPark" { colour = "#f0913a", biome = 102, foraging = 102 }
zone "Farm" { colour = "#e8c93a", biome = 128, foraging = 128 }
zone "FarmLand" { colour = "#b8a02a", biome = 141, foraging = 141 }
zone "Forest" { colour = "#2e9e4f", biome = 243, foraging = 59 }
zone "BirchForest" { colour = "#8fd14f", biome = 217, foraging = 217 }

-- The deep forest's own biome, 255, would turn four in five of its trees into undergrowth.
zone "DeepForest" { colour = "#0d5c3a", biome = 243, foraging = 255 }

-- The game's own spelling. The picture has no value for it, so it gets the town's biome, which
-- spares garden plants, and the foraging of farm woodland.
zone "Vegitation" { colour = "#58d6b0", biome = 115, foraging = 204, also = { "Vegetation" } }

zone "Nav" { colour = "#6f7bd9", biome = 254, foraging = 64 }

-- Zones of cars. Stalls keep clear of roads; other vehicles stand wherever they are drawn. `vehicles`
-- is the distribution for a zone that names none.
zone "ParkingStall" { colour = "#38a8f0", parking = "stalls" }
zone "Vehicle" { colour = "#1f5fbf", parking = "vehicles", vehicles = "parkingstall" }

-- The game puts a herd into each of these. `animals` is for a zone that names none.
zone "Ranch" { colour = "#b5703c", holds = "animals", animals = "chicken" }

-- This is no zone of the game's: pzc builds a fuel station's pumps and their forecourt in it.
zone "Forecourt" { colour = "#c45ad6", holds = "pumps" }
