-- Places in rule files: for errors, and for remembering which line decided what.

---@class pzc.File
---@field name string as shown to the user
---@field folder string where its relative paths start
---@field shipped boolean whether it is one of pzc's own
---@field text string
---@field lines string[]? split when first needed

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

---@param file pzc.File
---@param number integer
---@return string? code without strings and comments
local function code_on_line(file, number)
  if not file.lines then
    file.lines = {}
    for line in (file.text .. "\n"):gmatch "(.-)\n" do
      file.lines[#file.lines + 1] = line:gsub('"[^"]*"', '""'):gsub("'[^']*'", "''"):gsub("%-%-.*", "")
    end
  end
  return file.lines[number]
end

---The line within a statement on which a key is set, or else the statement's own.
---@param place pzc.Place
---@param key any
---@return pzc.Place
function where.key(place, key)
  if type(key) ~= "string" or not key:find "^[%a_][%w_]*$" then
    return place
  end
  local backwards, depth = place.first ~= nil, 0
  for line = place.line, place.first or math.maxinteger, backwards and -1 or 1 do
    local code = code_on_line(place.file, line)
    if code and code:find("%f[%w_.]" .. key .. "%s*=[^=]") then
      return { file = place.file, line = line }
    end
    depth = code and depth + select(2, code:gsub("[{(]", "")) - select(2, code:gsub("[})]", "")) or 0
    if depth == 0 then
      break
    end
  end
  return place
end

---@param place pzc.Place
---@return string
function where.show(place)
  return place.file.name .. ":" .. place.line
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
    return sentence(file.name .. ":" .. line, rest)
  end
  return where.file and sentence(where.show(where.here()), problem) or problem
end

return where
