core_sources += files(
  'overview.c',
)
