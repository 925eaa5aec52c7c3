core_sources += files(
  'cells.c',
  'decode.c',
  'findings.c',
  'info.c',
  'map.c',
  'mod.c',
  'tiles.c',
  'world.c',
)
