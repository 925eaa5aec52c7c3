core_sources += files(
  'cells.c',
  'map.c',
  'mod.c',
  'server.c',
  'tiles.c',
  'world.c',
)
