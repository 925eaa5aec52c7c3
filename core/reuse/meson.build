core_sources += files(
  'cells.c',
  'collect.c',
  'fingerprint.c',
  'inventory.c',
  'keep.c',
  'plans.c',
  'streets.c',
)
