---@meta
-- Declarations for core/script/native.c. This file is never run. Lengths are in metres.

---@class pzc.native
---@field home string the folder that holds pzc's own lua/, rules/ and palettes/
local native = {}

---@param path string
---@return string? text
---@return string? problem
function native.read(path) end

---The absolute path with links followed, or nil if nothing is there.
---@param path string
---@return string?
function native.resolve(path) end

---@param text string
---@param quiet boolean? whether it is only for the report
function native.note(text, quiet) end

---A number from 0 up to 1 that depends only on the map's seed and the arguments.
---@param ... string
---@return number
function native.random(...) end

---Picks one of several names by weight, with the same kind of chance.
---@param lots { [1]: string, [2]: number }[] names and their weights
---@param ... string
---@return integer index
function native.draw(lots, ...) end

---An empty table with room for so many items and keys. Growing one costs more than filling it.
---@param items integer
---@param keys integer
---@return table
function native.table(items, keys) end

---Calls a function on the clock, and also tells on which line it returned.
---@param action function
---@param ... any
---@return any result
---@return integer line
function native.call(action, ...) end

---Calls one of pzc's own functions off the clock, which is faster.
---@param action function
function native.trusted(action) end

---@param tiles number
---@return number
function native.metres(tiles) end

---@param number integer
---@return string id
---@return table<string, string> tags
---@return pzc.Shape shape
---@return boolean closed
function native.feature(number) end

---@param number integer
---@return number area
---@return number length
function native.size(number) end

---@param number integer
---@return number long
---@return number short
function native.sides(number) end

---@param number integer
---@return string
function native.block(number) end

---The other features that may be within reach, in id order; with keys, only those that have one.
---@param number integer
---@param reach number
---@param ... string keys
---@return integer[]
function native.around(number, reach, ...) end

---@param outer integer
---@param inner integer
---@return boolean
function native.encloses(outer, inner) end

---@param first integer
---@param second integer
---@return number
function native.gap(first, second) end

return native
