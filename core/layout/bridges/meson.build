core_sources += files(
  'overpasses.c',
  'trimmings.c',
)
