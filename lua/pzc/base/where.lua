-- Places in rule files: for errors, and for remembering which line decided what.

local outline = require "pzc.base.outline"

---@class pzc.File
---@field name string as shown to the user
---@field folder string where its relative paths start
---@field shipped boolean whether it is one of pzc's own
---@field text string
---@field lines pzc.OutlineLine[]? made when first needed

---@class pzc.Place
---@field file pzc.File
---@field line integer
---@field first integer? set if `line` ends the text in question instead of starting it

---@class pzc.where
---@field feature string? the id of the feature being decided
---@field file pzc.File? the file being run
local where = {}

-- Lua cuts long chunk names short, so chunks are given numbers and messages are translated.
---@type table<string, pzc.File>
local files = {}
local file_count = 0

local Failure = { __metatable = false }
---@type table<table, string>
local failures = setmetatable({}, { __mode = "k" })

---@param failure table
---@return string
function Failure.__tostring(failure)
  return failures[failure]
end

---@param file pzc.File
---@return string chunk_name
function where.register(file)
  file_count = file_count + 1
  local chunk_name = "=rules#" .. file_count
  files[chunk_name] = file
  return chunk_name
end

---The line of a rule file that is running now.
---@return pzc.Place
function where.here()
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then
      break
    elseif files[frame.source] then
      return { file = files[frame.source], line = frame.currentline }
    end
  end
  return { file = where.file, line = 1 }
end

---The statement with which a function returned on the given line.
---@param action function
---@param line integer
---@return pzc.Place?
function where.returned(action, line)
  local info = debug.getinfo(action, "S")
  local inside = line >= info.linedefined and line <= info.lastlinedefined
  local file = files[info.source]
  return file and { file = file, first = info.linedefined, line = inside and line or info.linedefined }
end

---@param place pzc.Place
---@param key any
---@return pzc.Place
local function find_key(place, key)
  local file, step = place.file, place.first and -1 or 1
  file.lines = file.lines or outline(file.text)
  local found, least_depth, open = nil, math.huge, 0
  for number = place.line, place.first or #file.lines, step do
    local line = file.lines[number]
    if not line then
      break
    elseif (line.keys[key] or math.huge) < least_depth then
      found, least_depth = number, line.keys[key]
    end
    open = open + step * line.opened
    if open <= 0 then
      break
    end
  end
  return found and { file = file, line = found } or place
end

-- Most places are only kept in case of an error, so a key is not looked for until its line is wanted.
local UNSOUGHT = {
  __index = function(self, name)
    local found = find_key(self.statement, rawget(self, "key"))
    self.line, self.first = found.line, found.first
    return setmetatable(self, nil)[name]
  end,
}

---The line within a statement on which its outermost table sets a key, or else the statement's own.
---@param place pzc.Place
---@param key any
---@return pzc.Place
function where.key(place, key)
  return setmetatable({ file = place.file, statement = place, key = key }, UNSOUGHT)
end

---@param place pzc.Place
---@return string
function where.show(place)
  return place.file.name .. ":" .. place.line
end

---Puts the names of files in place of their chunks' numbers.
---@param text string
---@return string
function where.translate(text)
  return (text:gsub("rules#%d+%f[:]", function(chunk)
    return files["=" .. chunk] and files["=" .. chunk].name
  end))
end

---@param location string
---@param problem string
---@return string
local function sentence(location, problem)
  return ("%s: %s%s"):format(location, where.feature and where.feature .. ": " or "", problem)
end

---Stops the build with a finished message.
---@param message string
function where.stop(message)
  local failure = setmetatable({}, Failure)
  failures[failure] = message
  error(failure)
end

---@param place pzc.Place
---@param problem string
function where.fail(place, problem)
  where.stop(sentence(where.show(place), problem))
end

---Any Lua error as "file:line: feature: problem". Call it before the stack unwinds.
---@param problem any
---@return string
function where.explain(problem)
  if failures[problem] then
    return failures[problem]
  elseif type(problem) ~= "string" then
    problem = ("error() was called with a %s; give it a message"):format(type(problem))
  end
  local chunk, line, rest = problem:match "^(rules#%d+):(%d+): (.*)"
  local file = chunk and files["=" .. chunk]
  if file then
    return sentence(file.name .. ":" .. line, where.translate(rest))
  end
  return where.file and sentence(where.show(where.here()), problem) or problem
end

return where
