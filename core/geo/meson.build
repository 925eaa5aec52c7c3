core_sources += files(
  'index.c',
  'mask.c',
  'projection.c',
  'rings.c',
  'scan.c',
  'shape.c',
)
