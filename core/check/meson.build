core_sources += files(
  'cells.c',
  'decode.c',
  'findings.c',
  'info.c',
  'map.c',
  'mod.c',
  'pack.c',
  'server.c',
  'tiles.c',
  'world.c',
)
