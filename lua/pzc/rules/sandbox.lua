-- Runs rule files, presets and palettes with nothing but an allow-list. The limits on their time
-- and memory are in core/script/limits.c.

local assignments = require "pzc.rules.assignments"
local native = require "pzc.base.native"
local ordered = require "pzc.base.ordered"
local suggest = require "pzc.base.suggest"
local typing = require "pzc.base.typing"
local where = require "pzc.base.where"

local sandbox = {}

-- These read as nil, so that a file can test for them. Any other unknown name is a typing error.
local WITHHELD = {
  io = true, os = true, debug = true, package = true, require = true, load = true, loadfile = true,
  loadstring = true, dofile = true, collectgarbage = true, coroutine = true, xpcall = true, warn = true,
}

-- All strings share this table, and the library with them.
rawset(string, "dump", nil)
getmetatable("").__metatable = false

---A stand-in for one of Lua's functions on tables. Like the original, it blames its caller.
---@param name string
---@param action function
---@return function
local function on_table(name, action)
  return function(items, ...)
    if type(items) ~= "table" then
      error(("bad argument #1 to '%s' (table expected, got %s)"):format(name, type(items)), 2)
    end
    return action(items, ...)
  end
end

---@param items table
---@param metatable table?
---@return table
local function set_metatable(items, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("rule files cannot use __gc, which would escape the time limit", 0)
  end
  local done, problem = pcall(setmetatable, items, metatable)
  return done and items or error(problem, 0)
end

---@param items any[]
---@param less function?
local function sort(items, less)
  if less == nil then
    table.sort(items)
  elseif type(less) == "function" then
    ordered.sort(items, less)
  else
    error(("bad argument #2 to 'sort' (function expected, got %s)"):format(type(less)), 0)
  end
end

---Control characters become spaces, or a stranger's file or tag could drive the terminal.
---@param ... any
local function print_to_stderr(...)
  local texts = table.pack(...)
  for i = 1, texts.n do
    texts[i] = where.translate(tostring(texts[i])):gsub("[\0-\8\11-\31\127]", " "):gsub("\xC2[\x80-\x9F]", " ")
  end
  io.stderr:write(table.concat(texts, "\t"), "\n")
end

---@param seed integer?
local function random_seed(seed)
  math.randomseed(seed or 0)
end

---@param api table
---@return table pzc
local function offer(api)
  local pzc = {}
  for name, action in pairs(api) do
    pzc[name] = function(...)
      if rawequal((...), pzc) then
        where.fail(where.here(), ("write pzc.%s, with a dot"):format(name))
      end
      return action(...)
    end
  end
  return setmetatable(pzc, {
    __index = function(_, name)
      error(suggest("pzc function", name, api), 2)
    end,
    __newindex = assignments.to_map,
  })
end

---@param api table
---@return table
local function environment(api)
  local globals = {
    assert = assert, error = error, pcall = pcall, select = select, type = type,
    tonumber = tonumber, tostring = tostring, ipairs = ipairs,
    rawequal = rawequal, rawget = rawget, rawlen = rawlen, rawset = rawset,
    getmetatable = getmetatable, setmetatable = on_table("setmetatable", set_metatable),
    pairs = on_table("pairs", ordered.pairs), next = on_table("next", ordered.next), print = print_to_stderr,
    string = ordered.merge(string), utf8 = ordered.merge(utf8),
    table = ordered.merge(table, { sort = on_table("sort", sort) }),
    math = ordered.merge(math, { randomseed = random_seed }),
    pzc = offer(api), _VERSION = _VERSION,
  }
  globals._G = globals
  return setmetatable(globals, {
    __metatable = false,
    __newindex = assignments.to_global,
    __index = function(_, name)
      if not WITHHELD[name] then
        error(('"%s" is not defined; text needs quotes, and a variable needs a value first'):format(name), 2)
      end
    end,
  })
end

---Adds the reason to Lua's bare complaint about a name that the sandbox withholds.
---@param message string
---@return string
function sandbox.explain(message)
  local name = message:match "nil value %(global '(%w+)'%)$"
  return WITHHELD[name] and ("%s; rule files run in a sandbox, without %s"):format(message, name) or message
end

---@param path string
---@param name string
---@param shipped boolean
---@return pzc.File
local function read(path, name, shipped)
  local text, problem = native.read(path)
  if not text then
    where.stop(problem --[[@as string]])
  end
  ---@cast text string
  if text:find "^\xFF\xFE" or text:find "^\xFE\xFF" then
    where.stop(name .. ": the file is UTF-16; save it as UTF-8")
  elseif text:find "^\27Lua" then
    where.stop(name .. ": compiled Lua is refused; give the rule file as text")
  end
  text = text:gsub("^\xEF\xBB\xBF", ""):gsub("^#!", "--")
  text = text:find("\r", 1, true) and text:gsub("\r\n?", "\n") or text
  local line = typing.foreign_line(text)
  if line then
    where.stop(("%s:%d: this text is not UTF-8; open the file in a text editor and save it as UTF-8")
      :format(name, line))
  end
  return { name = name, folder = path:match "^(.*)/" or ".", shipped = shipped, text = text }
end

---@param file pzc.File
---@param api table
---@param ... any
local function run(file, api, ...)
  local outer = where.file
  where.file = file
  local chunk, problem = load(file.text, where.register(file), "t", environment(api))
  if not chunk then
    error(typing.explain(problem --[[@as string]], file.text), 0)
  end
  chunk(...)
  where.file = outer or file
end

---Runs a user's file.
---@param path string
---@param api table
---@param ... any
function sandbox.run(path, api, ...)
  random_seed()
  run(read(path, path, false), api, ...)
end

---Runs rules that are in no file.
---@param text string
---@param folder string where its relative paths start
---@param api table
---@param map pzc.Map
function sandbox.run_trial(text, folder, api, map)
  run({ name = "try", folder = folder, shipped = false, text = "local map = ...; " .. text }, api, map)
end

---Runs one of pzc's own files, named from its home folder.
---@param name string
---@param api table
---@param ... any
function sandbox.run_shipped(name, api, ...)
  run(read(native.home .. "/" .. name, name, true), api, ...)
end

---Where a path really leads, or would lead: whether a file exists out of bounds must not show either.
---@param path string
---@return string
local function destination(path)
  local resolved = native.resolve(path)
  while not resolved and path ~= "." do
    path = path:match "^(.+)/" or path:match "^(/)." or "."
    resolved = native.resolve(path)
  end
  return resolved or ""
end

---A path that a file names, taken from that file's folder. It may not lead out of `root`.
---@param place pzc.Place
---@param name string
---@param root string
---@return string path
---@return boolean exists
function sandbox.path(place, name, root)
  local absolute = name:find "^/" or name:find "^%a:/"
  local path = (absolute or place.file.folder == ".") and name or place.file.folder .. "/" .. name
  local inside = (native.resolve(root .. "/") .. "/"):gsub("//$", "/")
  if (destination(path) .. "/"):sub(1, #inside) ~= inside then
    where.fail(place, ('"%s" is outside the rule file\'s folder, which is all that a rule file may read; '
      .. "move it there, or pass a source with --source"):format(name))
  end
  return path, native.resolve(path) ~= nil
end

return sandbox
