-- Overlays for the walls round windows. The game has no carved surrounds; a mod's can be named here,
-- or spelt out as "north_tile:west_tile".
local trim = ...

trim "plinth" { N = "walls_detailing_01_22", W = "walls_detailing_01_21", colour = "#cac9c2" }
trim "cornice" { N = "walls_detailing_01_30", W = "walls_detailing_01_29", colour = "#cac9c2" }
