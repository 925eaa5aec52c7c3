core_sources += files('page.c', 'scene.c')
