project('leaflet', version: '1.7.1', license: 'BSD-2-Clause')

leaflet_files = files('dist/leaflet.js', 'dist/leaflet.css')
