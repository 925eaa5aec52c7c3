core_sources += files(
  'roofs.c',
  'storeys.c',
  'trim.c',
  'wear.c',
)
