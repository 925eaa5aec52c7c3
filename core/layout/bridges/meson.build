core_sources += files(
  'course.c',
  'descents.c',
  'overpasses.c',
  'trimmings.c',
)
