---@meta
-- Declarations for core/zomboid/tbx/prefab_lua.c. This file is never run.
-- luacheck: no unused args

---@class pzc.TbxFile: userdata

---The box that a building takes on the ground, counted from its (0, 0), and what it is.
---@class pzc.Measures
---@field x0 integer
---@field y0 integer
---@field x1 integer
---@field y1 integer
---@field legend string? what the game's map calls it
---@field rooms string[] the names of those above the ground
---@field doors integer? how many lead out of it on the ground; only a design knows
---@field flights integer? how many flights of stairs it has; only a design knows

---What the loader asks about a file's tiles and rooms.
---@class pzc.Adviser
---@field ceiling string the tile over the rooms of a file that is too old to name one
---@field facts fun(tile: string): pzc.TileFacts?
---@field number fun(tile: string): integer its own style
---@field floor_like fun(tile: string): integer a floor style that looks like it
---@field wall_like fun(tile: string): integer? the same for a wall
---@field welcome fun(room: string): integer how likely a door into that room is the front door

local loader = {}

---@param path string
---@return string[]? names in order; nil if it is no folder
function loader.list(path) end

---@param path string
---@return pzc.TbxFile?
---@return string? problem
function loader.read(path) end

---@param file pzc.TbxFile
---@param level integer? of its lowest rooms
---@param adviser pzc.Adviser
---@return pzc.Measures?
---@return string? problem
function loader.measure(file, level, adviser) end

---@param file pzc.TbxFile
---@param level integer?
---@param adviser pzc.Adviser
---@return lightuserdata? design which has no name yet
---@return pzc.Measures|string measures or the problem
function loader.design(file, level, adviser) end

---A copy of a design under a name, for one kind of building or for any.
---@param design lightuserdata
---@param name string
---@param kind string?
---@return lightuserdata
function loader.offer(design, name, kind) end

---Frees a file without waiting for the collector, which does not know its size.
---@param file pzc.TbxFile
function loader.close(file) end

return loader
