core_sources += files(
  'building.c',
  'ground.c',
  'plants.c',
  'put.c',
  'raster.c',
  'steps.c',
  'street.c',
)
