core_sources += files(
  'dialects.c',
  'download.c',
  'edits.c',
  'feature.c',
  'geojson.c',
  'input.c',
  'json.c',
  'osm.c',
  'osm_cut.c',
  'osm_features.c',
  'osm_file.c',
  'osm_pbf.c',
  'osm_versions.c',
  'osm_xml.c',
  'overpass.c',
  'source.c',
  'strangers.c',
  'strays.c',
  'tile_sheet.c',
)

osm_pbf_code = custom_target(
  input: 'osm_pbf.proto',
  output: ['osm_pbf.pb-c.c', 'osm_pbf.pb-c.h'],
  command: [find_program('protoc-c', 'protoc'), '--proto_path=@CURRENT_SOURCE_DIR@', '--c_out=@OUTDIR@', '@INPUT@'],
)
core_sources += osm_pbf_code
core_sources += files(on_windows ? 'post_windows.c' : 'post_curl.c')
