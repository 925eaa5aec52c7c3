# A folder for each stage. A file includes only from its own stage and from earlier ones.
core_sources = []
foreach stage : [
  'base', 'geo', 'source', 'straighten', 'survey', 'model', 'script', 'layout', 'generate', 'building', 'world',
  'raster', 'zomboid', 'tibia', 'check', 'preview', 'reuse', 'viewer', 'pipeline', 'serve', 'repl', 'cli',
]
  subdir(stage)
endforeach
alias_target('generated-sources', osm_pbf_code, client_code)

core_includes = include_directories('.', 'source')
core = declare_dependency(
  link_with: static_library('pzc', core_sources, include_directories: core_includes, dependencies: dependencies),
  include_directories: core_includes,
  dependencies: dependencies,
)
