#include "world/geopackage.h"

#include "base/quote.h"

/* Version 1.3 of the standard fixes these names and columns. */
const char pzc_geopackage_schema[] =
    "PRAGMA application_id = 0x47504B47;"
    "PRAGMA user_version = 10300;"
    "CREATE TABLE gpkg_spatial_ref_sys ("
    "  srs_name TEXT NOT NULL, srs_id INTEGER NOT NULL PRIMARY KEY, organization TEXT NOT NULL,"
    "  organization_coordsys_id INTEGER NOT NULL, definition TEXT NOT NULL, description TEXT);"
    "INSERT INTO gpkg_spatial_ref_sys VALUES"
    "  ('Undefined Cartesian SRS', -1, 'NONE', -1, 'undefined', NULL),"
    "  ('Undefined geographic SRS', 0, 'NONE', 0, 'undefined', NULL),"
    "  ('WGS 84', 4326, 'EPSG', 4326, 'GEOGCS[\"WGS 84\",DATUM[\"WGS_1984\",SPHEROID[\"WGS 84\","
    "6378137,298.257223563]],PRIMEM[\"Greenwich\",0],UNIT[\"degree\",0.0174532925199433],"
    "AUTHORITY[\"EPSG\",\"4326\"]]', NULL);"
    "CREATE TABLE gpkg_contents ("
    "  table_name TEXT NOT NULL PRIMARY KEY, data_type TEXT NOT NULL, identifier TEXT UNIQUE,"
    "  description TEXT DEFAULT '',"
    "  last_change DATETIME NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')),"
    "  min_x DOUBLE, min_y DOUBLE, max_x DOUBLE, max_y DOUBLE,"
    "  srs_id INTEGER REFERENCES gpkg_spatial_ref_sys(srs_id));"
    "CREATE TABLE gpkg_geometry_columns ("
    "  table_name TEXT NOT NULL UNIQUE REFERENCES gpkg_contents(table_name),"
    "  column_name TEXT NOT NULL, geometry_type_name TEXT NOT NULL,"
    "  srs_id INTEGER NOT NULL REFERENCES gpkg_spatial_ref_sys(srs_id),"
    "  z TINYINT NOT NULL, m TINYINT NOT NULL, PRIMARY KEY (table_name, column_name));";

/* In well-known binary, points, lines and polygons are types 1 to 3, as in pzc_shape_type. */
enum { LITTLE_ENDIAN_MARK = 1, MULTIPLE = 3 };

static void put_type(struct pzc_buffer *out, int type) {
	pzc_put_u8(out, LITTLE_ENDIAN_MARK);
	pzc_put_i32(out, type);
}

/* One point, one line, or one outline with its holes. */
static void put_member(struct pzc_buffer *out, const struct pzc_shape *member) {
	put_type(out, (int)member->type);
	if (member->type == PZC_SHAPE_AREA)
		pzc_put_i32(out, (int32_t)member->count);
	PZC_EACH (path, member) {
		if (member->type != PZC_SHAPE_POINT)
			pzc_put_i32(out, (int32_t)path->count);
		PZC_EACH (point, path) {
			pzc_put_f64(out, point->x);
			pzc_put_f64(out, point->y);
		}
	}
}

struct pzc_blob pzc_geopackage_geometry(struct pzc_buffer *out, const struct pzc_shape *shape) {
	out->count = 0;
	if (!shape->count)
		return (struct pzc_blob){0};
	pzc_put(out, (const uint8_t[]){'G', 'P', 0, LITTLE_ENDIAN_MARK}, 4);
	pzc_put_i32(out, PZC_WGS84);
	int32_t members = 0;
	PZC_EACH (path, shape)
		members += !path->hole;
	if (members > 1) {
		put_type(out, MULTIPLE + (int)shape->type);
		pzc_put_i32(out, members);
	}
	for (size_t first = 0; first < shape->count;) {
		const struct pzc_shape member = pzc_shape_polygon(shape, first);
		put_member(out, &member);
		first += member.count;
	}
	return pzc_blob_of(out);
}

const char *pzc_geopackage_tags(struct pzc_buffer *out, struct pzc_tags tags) {
	out->count = 0;
	pzc_put_u8(out, '{');
	PZC_EACH (tag, &tags) {
		pzc_put_text(out, tag == tags.items ? "" : ",");
		pzc_quote_json(out, tag->key);
		pzc_put_u8(out, ':');
		pzc_quote_json(out, tag->value);
	}
	pzc_put_u8(out, '}');
	return pzc_buffer_text(out);
}
