---@meta
-- Declarations for core/script/choices.c. This file is never run.

---A field's value and its origin, in the form in which C keeps them.
---@class pzc.Choice

---@class pzc.choices
local choices = {}

---Records that a line gave a value to a field.
---@param field string
---@param value string
---@param place string file:line
---@param tag string? that the value was read from
---@return integer origin
function choices.origin(field, value, place, tag) end

---@param origin integer
---@param field string? nil for what is not a field
---@param values { layer: string, [string]: any } has the field's value under its name
---@return pzc.Choice
function choices.new(origin, field, values) end

return choices
