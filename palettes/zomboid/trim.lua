-- Overlays for the walls round windows. The game has no carved surrounds; a mod's can be named here,
-- or spelt out as "north_tile:west_tile". The name and colour are model-labelled.
local trim = ...

trim "plinth" { N = "walls_detailing_01_30", W = "walls_detailing_01_29", colour = "#b0aca4" }
