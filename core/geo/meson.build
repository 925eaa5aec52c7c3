core_sources += files(
  'band.c',
  'coast.c',
  'heap.c',
  'index.c',
  'mask.c',
  'parts.c',
  'projection.c',
  'rings.c',
  'scan.c',
  'shape.c',
  'staircase.c',
  'strip.c',
)
