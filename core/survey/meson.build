core_sources += files(
  'frame.c',
  'survey.c',
)
