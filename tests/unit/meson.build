subjects = [
  'base',
  'box_tree',
  'flat_deflate',
  'frame',
  'geojson',
  'identity',
  'lot',
  'mask',
  'osm_pbf',
  'osm_xml',
  'overpass',
  'pipeline',
  'projection',
  'quote',
  'rings',
  'scan',
  'sources',
  'straighten',
  'tbx',
  'tbx_oracles',
]

subdir('building')
foreach subject : building_subjects
  subjects += 'building' / subject
endforeach

subdir('tibia')
foreach subject : tibia_subjects
  subjects += 'tibia' / subject
endforeach

support = declare_dependency(
  link_with: static_library(
    'support', 'reading.c', 'support.c',
    dependencies: [core, cmocka], build_by_default: false,
  ),
  include_directories: '.',
  dependencies: [core, cmocka],
)

variables = {
  'PZC_HOME': meson.project_source_root(),
  'PZC_SHARED': meson.project_source_root() / '../shared',
}
programs = []
foreach subject : subjects
  program = executable(
    'test-' + subject.replace('/', '-'), subject + '.c',
    dependencies: support, build_by_default: false,
  )
  test(subject, program, suite: 'unit', env: variables)
  programs += program
endforeach
alias_target('unit-tests', programs)
