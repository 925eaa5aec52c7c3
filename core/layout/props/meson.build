core_sources += files(
  'areas.c',
  'doorsteps.c',
  'facades.c',
  'fixtures.c',
  'grounds.c',
  'props.c',
  'roadside.c',
  'standing.c',
)
