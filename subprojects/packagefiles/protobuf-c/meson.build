project('protobuf-c', 'c', version: '1.5.0', license: 'BSD-2-Clause')

# The run-time library only. The code generator needs C++ and protobuf, and comes from the system.
library = static_library('protobuf-c', 'protobuf-c/protobuf-c.c')
meson.override_dependency('libprotobuf-c', declare_dependency(link_with: library, include_directories: '.'))
