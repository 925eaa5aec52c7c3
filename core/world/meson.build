core_sources += files(
  'codec.c',
  'coder.c',
  'database.c',
  'geopackage.c',
  'load.c',
  'pack.c',
  'seams.c',
  'store.c',
)
