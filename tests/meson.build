# Each file of unit tests is a program of its own, so that a crash takes only one subject with it.
cmocka = dependency('cmocka', required: false, allow_fallback: true, default_options: static)
if cmocka.found()
  subdir('unit')
endif

subdir('os')
