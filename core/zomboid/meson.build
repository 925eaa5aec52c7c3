core_sources += files(
  'biome.c',
  'cell_files.c',
  'lot.c',
  'mod.c',
  'objects.c',
  'palette.c',
  'pyramid.c',
  'rooms.c',
  'spawns.c',
  'square.c',
  'worldmap.c',
)
