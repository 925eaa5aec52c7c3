---@meta
-- The one global of rule files, declared for editors. This file is never run.

---@type pzc.Api
pzc = nil
