-- Invents the sample village. None of it is a real place or OpenStreetMap data.
--
--   lua5.4 rules/sample/generate.lua > rules/sample/village.geojson
--
-- Everything is drawn in metres east and south of the village's crossroads, along the tile grid that
-- rules/pilna.lua sets up.

package.path = (arg[0]:match "^(.*[/\\])" or "") .. "?.lua"
math.randomseed(42)

local sheet = require "sheet"

-- Houses come last, and fill the room that the others leave.
for _, part in ipairs { "countryside", "streets", "centre", "outskirts", "surveyed", "houses" } do
  require(part)
end

sheet.write(io.stdout)
