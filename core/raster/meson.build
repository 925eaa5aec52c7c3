core_sources += files(
  'building.c',
  'cell.c',
  'ground.c',
  'plants.c',
  'street.c',
)
