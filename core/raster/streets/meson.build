core_sources += files(
  'edges.c',
  'roads.c',
)
