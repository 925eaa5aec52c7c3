---@meta
-- Declarations for core/building/drawing_lua.c. This file is never run.

local loader = {}

---@param drawing pzc.Drawing
---@return lightuserdata design or nil for a mistake, which the rest describe
---@return string problem
---@return integer level
---@return integer row
---@return integer column
---@return integer mark its index, or 0 if the mistake is in the letters
function loader.settle(drawing) end

return loader
