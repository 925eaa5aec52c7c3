local types = require "pzc.catalogue.types"

local drawings = {}

---Exports a list of designs as light userdata, with `pool = true` if layout is to choose among them.
drawings.type = types.new("left out", function() end)

return drawings
