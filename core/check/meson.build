core_sources += files(
  'cells.c',
  'map.c',
  'mod.c',
  'own_tiles.c',
  'server.c',
  'tiles.c',
  'world.c',
)
