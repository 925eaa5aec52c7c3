---@meta
-- Declarations for core/script/extras.c. This file is never run.

---@class pzc.Measures
---@field count integer of frames
---@field colours table<integer, integer> by frame from 0, its mean colour; none if nothing is drawn on it
---@field background integer? the colour of the top left pixel, if no pixel at all is transparent

local artwork = {}

---Reads a tile sheet's picture.
---@param path string
---@param transparent integer? a colour that counts as transparent
---@return pzc.Measures?
---@return string? problem
function artwork.measure(path, transparent) end

return artwork
