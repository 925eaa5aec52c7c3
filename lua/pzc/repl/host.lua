---@meta
-- Declarations for core/repl/. This file is never run.

---@class pzc.Piece
---@field class string
---@field style string
---@field edge "north"|"west"|nil
---@field form "wall"|"window"|"doorway"|"gap"|"standing"|nil

---@class pzc.Square
---@field ground string?
---@field plant string?
---@field use "water"|"road"|"pavement"|nil
---@field room string?
---@field building string? the stored id of the room's building
---@field pieces pzc.Piece[]
---@field tiles string[] empty until use_palette is called

---@class pzc.BuiltMark
---@field kind "wall"|"gap"|"door"|"window"|"flight"|"rug"|"standing"|"on_top"|"hung"|"curtain"
---@field level integer
---@field row integer of a flight, that of its lowest step, as is the column
---@field column integer
---@field side "N"|"W"|"S"|"E" of a flight, the way up; of furniture, the way it faces
---@field style string?
---@field flat boolean? set by drawing.lua

---@class pzc.BuiltPlan
---@field x integer the square of its first row and column, with y
---@field y integer
---@field rows integer
---@field columns integer
---@field east integer how far it stands from the middle of its outline, with south
---@field south integer
---@field lowest integer
---@field storeys integer
---@field window string the building's own style
---@field rooms { type: string, home: integer }[]
---@field numbers integer[] each square's room or 0, row by row and level by level
---@field marks pzc.BuiltMark[]

---@class pzc.World
---@field query fun(self: pzc.World, sql: string, ...: any): table[], string[] rows, and the columns' names
---@field squares fun(self: pzc.World, x: integer, y: integer, w: integer, h: integer, storey: integer): pzc.Square[]
---@field objects_at fun(self: pzc.World, x: integer, y: integer): string[] stored ids, the lowest first
---@field plans fun(self: pzc.World, source_id: string): pzc.BuiltPlan[] one for each outline that was built
---@field has_flat_roof fun(self: pzc.World, fid: integer): boolean of a building, as it was built
---@field project fun(self: pzc.World, longitude: number, latitude: number): number, number
---@field unproject fun(self: pzc.World, x: number, y: number): number, number
---@field load fun(self: pzc.World) reads all that is read by the file's name, which may then be removed
---@field use_palette fun(self: pzc.World, rule_file: string, trial: string?)
---@field close fun(self: pzc.World)

---`read` gives a line, or else nil and whether that was for Ctrl-C. On Tab, `complete` gets the text
---before the cursor and returns what to insert, or "" if it has printed something.
---@class pzc.Editor
---@field read fun(self: pzc.Editor, prompt: string, complete: fun(typed: string): string?): string?, boolean

---@class pzc.host
---@field open fun(path: string): pzc.World
---@field assets fun(folder: string): table[], table[], string[] a Tibia folder's houses, chunks and faults
---@field editor fun(history_file: string?): pzc.Editor? nil unless there is a terminal
---@field temporary_folder fun(): string
---@field remove fun(path: string) a file or a whole folder
---@field build fun(trial_file: string?, only_world_file: string?): boolean prints its own errors
---@field attempt fun(action: function, handler: function): boolean, ... like xpcall, and Ctrl-C is an error
local host = {}

return host
