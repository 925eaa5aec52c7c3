core_sources += files(
  'blocks.c',
  'corridor.c',
  'memory.c',
  'network.c',
  'runs.c',
  'straighten.c',
  'strokes.c',
  'untangle.c',
)
