-- pzc repl: reads Lua from -e, a pipe or a terminal, runs it, and prints what it gives.

local commands = require "pzc.repl.commands"
local complete = require "pzc.repl.complete"
local host = require "pzc.repl.host"
local ordered = require "pzc.base.ordered"
local session = require "pzc.repl.session"
local show = require "pzc.repl.show"
local suggest = require "pzc.base.suggest"
local where = require "pzc.base.where"

-- The help ends by saying how to leave.
local ASKS_FOR_HELP = { help = true, exit = true, quit = true }

---@param ... any
local function print_values(...)
  local texts = table.pack(...)
  for i = 1, texts.n do
    texts[i] = show.value(texts[i])
  end
  show.say(table.concat(texts, "\t"))
end

local provided = ordered.merge(_G, commands, { print = print_values })
local globals = setmetatable({}, { __index = provided })

---Takes an expression or statements. A line's locals would end with it, so they become globals.
---@param code string
---@return function? chunk
---@return string? problem
---@return boolean? unfinished
local function compile(code)
  where.file = { name = "input", folder = ".", shipped = false, text = code }
  local name = where.register(where.file)
  local chunk, expression_problem = load("return " .. code, name, "t", globals)
  if chunk then
    return chunk
  end
  local statements = code:gsub("^%s*local%s+([%w_,%s]+=)", "%1"):gsub("^%s*local%s+(function%s)", "%1")
  local statement_chunk, problem = load(statements, name, "t", globals)
  return statement_chunk, problem, ("%s\n%s\n"):format(problem, expression_problem):find "<eof>\n" ~= nil
end

---@param problem any
---@return string
local function describe(problem)
  local message = where.explain(problem):gsub("^input:1: ", ""):gsub("^[^\n]*/lua/pzc/[%w/]+%.lua:%d+: ", "")
  local unknown = message:match "attempt to call a nil value %(global '([%w_]+)'%)"
  return unknown and suggest("function", unknown, commands) or message
end

---@param ... any
local function print_results(...)
  if select("#", ...) > 0 then
    globals._ = ...
    print_values(...)
  end
end

---@param code string
---@return string? problem
local function evaluate(code)
  local word = code:match "^%s*(%a+)%s*$"
  local chunk, syntax_problem = compile(ASKS_FOR_HELP[word] and not rawget(globals, word) and "help()" or code)
  if not chunk then
    return describe(syntax_problem)
  end
  local done, problem = host.attempt(function() print_results(chunk()) end, describe)
  return not done and tostring(problem) or nil
end

---@param read fun(prompt: string): string?, boolean?
---@return integer failures
local function converse(read)
  local failures, pending = 0, ""
  repeat
    local line, cancelled = read(pending == "" and "pzc> " or " ..> ")
    local code = cancelled and "" or pending .. (line or "")
    local chunk, _, unfinished = compile(code)
    pending = line and not chunk and unfinished and code or ""
    local problem = pending == "" and evaluate((code:gsub("\n$", "")))
    if problem then
      failures = failures + 1
      show.say(problem, io.stderr)
    end
    io.stdout:flush()
  until not line and not cancelled
  return failures
end

---@param editor pzc.Editor
local function converse_at_terminal(editor)
  show.say(("%s. Type help() for what you can ask, or Ctrl-D to leave."):format(session.path or "No map is open"))
  converse(function(prompt)
    local line, cancelled = editor:read(prompt, function(typed)
      return complete({ globals, provided }, typed)
    end)
    io.stdout:write(line and "" or "\n")
    return line, cancelled
  end)
end

---@param path string?
---@param snippets string[]
return function(path, snippets)
  if path then
    session.open(path)
  end
  for _, code in ipairs(snippets) do
    local problem = evaluate(code)
    if problem then
      where.stop(problem)
    end
  end
  if snippets[1] then
    return
  end
  local home = os.getenv "HOME"
  local editor = host.editor(home and home .. "/.pzc_history")
  if editor then
    return converse_at_terminal(editor)
  end
  local failures = converse(function() return io.read "L" end)
  if failures > 0 then
    where.stop(("%d of the inputs failed"):format(failures))
  end
end
