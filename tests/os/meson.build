test('os', executable(
  'test-os', 'contract.c', os_sources,
  include_directories: '../../core', dependencies: os_dependency,
), suite: 'unit')
