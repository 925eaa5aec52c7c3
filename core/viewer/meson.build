# Leaflet goes into the program, so that a page needs no network and no other file.
leaflet = '/usr/share/javascript/leaflet'
if import('fs').is_dir(leaflet)
  leaflet_files = files(leaflet / 'leaflet.min.js', leaflet / 'leaflet.css')
else
  leaflet_files = subproject('leaflet').get_variable('leaflet_files')
endif

core_sources += files('data.c', 'offers.c', 'page.c', 'things.c')
core_sources += custom_target(
  input: ['embed.py', leaflet_files],
  output: 'leaflet.c',
  command: [python, '@INPUT0@', 'pzc_leaflet_script', '@INPUT1@', 'pzc_leaflet_style', '@INPUT2@'],
  capture: true,
)
