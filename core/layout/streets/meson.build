core_sources += files(
  'markings.c',
)
