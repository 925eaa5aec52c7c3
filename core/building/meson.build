core_sources += files(
  'plan.c',
  'roof.c',
)
