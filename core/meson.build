# A folder for each stage. A file includes only from its own stage and from earlier ones.
core_sources = []
foreach stage : [
  'base', 'geo', 'source', 'survey', 'script', 'layout', 'generate', 'building', 'world', 'raster', 'zomboid',
  'preview', 'cli',
]
  subdir(stage)
endforeach

core_includes = include_directories('.', 'source')
core = declare_dependency(
  link_with: static_library('pzc', core_sources, include_directories: core_includes, dependencies: dependencies),
  include_directories: core_includes,
  dependencies: dependencies,
)
