cli_sources = files(
  'build.c',
  'cyclopedia.c',
  'download.c',
  'fetch.c',
  'main.c',
  'options.c',
  'output.c',
  'preview.c',
  'progress.c',
  'report.c',
  'restore.c',
  'syntax.c',
)
