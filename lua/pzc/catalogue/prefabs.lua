local types = require "pzc.catalogue.types"

local prefabs = {}

---Exports a list of designs as light userdata, with `pool = true` if layout is to choose among them.
prefabs.type = types.new("left out", function() end)

return prefabs
