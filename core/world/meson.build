core_sources += files(
  'codec.c',
  'database.c',
  'geopackage.c',
  'load.c',
  'seams.c',
  'store.c',
)
