core_sources += files('editions.c', 'http.c', 'jobs.c', 'project.c', 'server.c', 'tiles.c')
