core_sources += files(
  'draft.c',
  'generate.c',
)
