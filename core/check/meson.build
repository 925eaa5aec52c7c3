core_sources += files(
  'cells.c',
  'map.c',
  'mod.c',
  'own_tiles.c',
  'probe.c',
  'server.c',
  'tiles.c',
  'workshop.c',
  'world.c',
)
