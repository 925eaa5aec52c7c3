std = "lua54"
max_line_length = 120

-- Rule files and palettes run in a sandbox that gives them this one global.
files["rules"] = { read_globals = { "pzc" } }
files["palettes"] = { read_globals = { "pzc" } }
files["tests"] = { read_globals = { "pzc" } }

-- Declarations only: their arguments have no body to be used in.
files["lua/pzc/base/native.lua"] = { unused_args = false }
files["lua/pzc/catalogue/artwork.lua"] = { unused_args = false }
files["lua/pzc/catalogue/drawing_loader.lua"] = { unused_args = false }
files["lua/pzc/generate/ground.lua"] = { unused_args = false }
files["lua/pzc/rules/choices.lua"] = { unused_args = false }
files["lua/pzc/globals.lua"] = { globals = { "pzc" } }
