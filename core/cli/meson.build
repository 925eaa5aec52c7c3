cli_sources = files(
  'build.c',
  'main.c',
  'options.c',
  'output.c',
  'progress.c',
  'report.c',
)
