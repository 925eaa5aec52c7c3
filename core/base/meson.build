core_sources += files(
  'buffer.c',
  'error.c',
  'hash.c',
  'memory.c',
  'notes.c',
  'os.c',
  'parallel.c',
  'png.c',
  'quote.c',
)
