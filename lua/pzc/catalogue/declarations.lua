---@meta
-- What core/script/fields.c says of the fields in core/model/intent.h. This file is never run.

---@class pzc.Declaration
---@field name string
---@field type string
---@field subject string a style's class, or what an option is called in messages
---@field least number
---@field most number
---@field options string[]
---@field required boolean
---@field optional boolean whether it may be false

---@type table<string, pzc.Declaration[]> by layer
local declarations = {}

return declarations
