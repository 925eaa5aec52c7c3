core_sources += files('page.c', 'data.c', 'offers.c')
