core_sources += files(
  'building.c',
  'ground.c',
  'plants.c',
  'raster.c',
  'steps.c',
  'street.c',
)
