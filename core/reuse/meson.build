core_sources += files(
  'cells.c',
  'checkpoint.c',
  'collect.c',
  'fingerprint.c',
  'inventory.c',
  'keep.c',
  'retouch.c',
)
