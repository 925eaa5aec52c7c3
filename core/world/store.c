#include "world/box_tree.h"
#include "world/codec.h"
#include "world/extra_files.h"
#include "world/file.h"
#include "world/geopackage.h"
#include "world/warp_table.h"

#include <math.h>

static const char schema[] =
    "CREATE TABLE world ("
    "  version INTEGER NOT NULL, name TEXT NOT NULL, mod_id TEXT NOT NULL, description TEXT,"
    "  credit TEXT NOT NULL, seed INTEGER NOT NULL, west REAL, south REAL, east REAL, north REAL,"
    "  metres_per_tile REAL, rotation REAL, origin_x INTEGER, origin_y INTEGER,"
    "  background_land BLOB, background_zone BLOB);"
    "CREATE TABLE styles (id INTEGER PRIMARY KEY, class TEXT, name TEXT, colour INTEGER,"
    "  height REAL, solids TEXT);"
    "CREATE TABLE looks (fid INTEGER PRIMARY KEY, style INTEGER, part TEXT, number INTEGER, tiles "
    "TEXT);"
    "CREATE TABLE sections ("
    "  fid INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, world_x INTEGER, world_y INTEGER,"
    "  width INTEGER, height INTEGER, west REAL, south REAL, east REAL, north REAL);"
    "CREATE TABLE features ("
    "  fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom GEOMETRY,"
    "  source_id TEXT NOT NULL UNIQUE, tags TEXT NOT NULL);"
    "CREATE TABLE ledger ("
    "  fid INTEGER PRIMARY KEY, source_id TEXT NOT NULL, kind TEXT NOT NULL,"
    "  outcome TEXT NOT NULL, reason TEXT);"
    "CREATE TABLE generated ("
    "  fid INTEGER PRIMARY KEY, source_id TEXT NOT NULL, kind TEXT NOT NULL,"
    "  outcome TEXT NOT NULL, reason TEXT, parent_id TEXT);"
    "CREATE TABLE zones ("
    "  fid INTEGER PRIMARY KEY, source_id TEXT NOT NULL, type TEXT NOT NULL, x INTEGER, y INTEGER,"
    "  width INTEGER, height INTEGER, vehicles TEXT, direction TEXT);"
    "CREATE TABLE objects ("
    "  fid INTEGER PRIMARY KEY, id TEXT NOT NULL, source_id TEXT NOT NULL, role TEXT NOT NULL,"
    "  section_id TEXT REFERENCES sections (id), body BLOB NOT NULL);"
    "CREATE VIRTUAL TABLE object_boxes USING rtree_i32 (fid, x0, x1, y0, y1);"
    "CREATE TABLE choices ("
    "  id INTEGER PRIMARY KEY, field TEXT, value TEXT, origin TEXT, tag TEXT);"
    "CREATE TABLE verdicts (feature INTEGER, layer TEXT, choices TEXT);"
    "CREATE VIEW decisions AS"
    "  SELECT source_id, layer, field, choices.value AS value, origin, tag"
    "  FROM features JOIN verdicts ON feature = fid JOIN json_each(verdicts.choices) AS listed"
    "  JOIN choices ON choices.id = listed.value;"
    /* A fixed date, because the same input must give the same bytes. */
    "INSERT INTO gpkg_contents (table_name, data_type, identifier, last_change, srs_id) VALUES"
    "  ('features', 'features', 'features', '1970-01-01T00:00:00.000Z', 4326),"
    "  ('ledger', 'attributes', 'ledger', '1970-01-01T00:00:00.000Z', NULL),"
    "  ('generated', 'attributes', 'generated', '1970-01-01T00:00:00.000Z', NULL),"
    "  ('zones', 'attributes', 'zones', '1970-01-01T00:00:00.000Z', NULL),"
    "  ('objects', 'attributes', 'objects', '1970-01-01T00:00:00.000Z', NULL),"
    "  ('sections', 'attributes', 'sections', '1970-01-01T00:00:00.000Z', NULL);"
    "INSERT INTO gpkg_geometry_columns VALUES ('features', 'geom', 'GEOMETRY', 4326, 0, 0);";

/* Sorting once at the end is faster than keeping them up to date. */
static const char indexes[] = "CREATE INDEX ledger_by_source ON ledger (source_id);"
                              "CREATE INDEX objects_by_source ON objects (source_id);"
                              "CREATE INDEX verdicts_by_feature ON verdicts (feature);";

static void store_world(struct pzc_database *database, const struct pzc_world *world) {
	const struct pzc_reference *reference = &world->projection.reference;
	const struct pzc_extent bounds = reference->bounds;
	struct pzc_codec land = {0}, zone = {0};
	pzc_database_insert(
	    database,
	    pzc_database_prepare(database,
	                         "INSERT INTO world VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"),
	    "ittttiddddddiibb", (int64_t)PZC_WORLD_VERSION, world->name, world->id, world->description,
	    world->credit, world->seed, bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y,
	    reference->metres_per_tile, reference->rotation, (int64_t)reference->origin.x,
	    (int64_t)reference->origin.y,
	    pzc_codec_pack(&land, &(struct pzc_object){.intent = world->background_land}),
	    pzc_codec_pack(&zone, &(struct pzc_object){.intent = world->background_zone}));
	pzc_codec_free(&land);
	pzc_codec_free(&zone);
}

static void store_styles(struct pzc_database *database, const struct pzc_styles *styles) {
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO styles VALUES (?,?,?,?,?,?)");
	PZC_EACH (style, styles)
		pzc_database_insert(database, insert, "ittidt", (int64_t)(style - styles->items),
		                    style->class, style->name, (int64_t)pzc_colour_rgb(style->colour),
		                    style->height, style->solids);
}

/* Tiles' names have no commas. */
static void store_palette(struct pzc_database *database, const struct pzc_world *world) {
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO looks VALUES (NULL,?,?,?,?)");
	struct pzc_buffer tiles = {0};
	for (size_t id = 0; id < world->styles.count; id++)
		PZC_EACH (part, &world->palette[id]) {
			tiles.count = 0;
			PZC_EACH (tile, part)
				pzc_put_format(&tiles, "%s%s", tile == part->items ? "" : ",", *tile);
			pzc_database_insert(database, insert, "itit", (int64_t)id, part->name,
			                    (int64_t)part->number, pzc_buffer_text(&tiles));
		}
	free(tiles.items);
}

static void store_sections(struct pzc_database *database, const struct pzc_world *world) {
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO sections VALUES (NULL,?,?,?,?,?,?,?,?,?)");
	PZC_EACH (section, &world->sections) {
		const struct pzc_box squares = pzc_cell_squares(section->cells);
		struct pzc_extent bounds = pzc_section_bounds(&world->projection, squares);
		if (pzc_extent_empty(bounds))
			bounds = (struct pzc_extent){{NAN, NAN}, {NAN, NAN}}; /* stored as NULL */
		pzc_database_insert(database, insert, "tiiiidddd", section->id.text,
		                    (int64_t)section->cells.x0, (int64_t)section->cells.y0,
		                    (int64_t)pzc_box_width(squares), (int64_t)pzc_box_height(squares),
		                    bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y);
	}
}

static void store_features(struct pzc_database *database, const struct pzc_layout *layout) {
	const struct pzc_features *features = layout->survey->features;
	sqlite3_stmt *insert = pzc_database_prepare(database, "INSERT INTO features VALUES (?,?,?,?)");
	sqlite3_stmt *record =
	    pzc_database_prepare(database, "INSERT INTO ledger VALUES (NULL,?,?,?,?)");
	struct pzc_buffer geometry = {0}, tags = {0};
	for (size_t i = 0; i < features->count; i++) {
		const struct pzc_feature *feature = &features->items[i];
		const struct pzc_entry *entry = &layout->ledger.items[i];
		pzc_database_insert(database, insert, "ibtt", (int64_t)i + 1,
		                    pzc_geopackage_geometry(&geometry, &feature->shape), feature->id,
		                    pzc_geopackage_tags(&tags, feature->tags));
		pzc_database_insert(database, record, "tttt", feature->id, entry->kind,
		                    pzc_outcome_names[entry->outcome], entry->reason);
	}
	free(geometry.items);
	free(tags.items);
}

/* They join the source features, so that a map viewer shows them, but have a ledger of their own.
 */
static void store_generated(struct pzc_database *database, const struct pzc_layout *layout) {
	sqlite3_stmt *insert = pzc_database_prepare(database, "INSERT INTO features VALUES (?,?,?,?)");
	sqlite3_stmt *record =
	    pzc_database_prepare(database, "INSERT INTO generated VALUES (NULL,?,?,?,?,?)");
	struct pzc_buffer geometry = {0}, tags = {0};
	size_t number = layout->survey->count;
	PZC_EACH (feature, &layout->generated) {
		const struct pzc_entry *entry = &layout->ledger.items[number++];
		pzc_database_insert(database, insert, "ibtt", (int64_t)number,
		                    pzc_geopackage_geometry(&geometry, &feature->degrees), feature->id,
		                    pzc_geopackage_tags(&tags, feature->tags));
		pzc_database_insert(
		    database, record, "ttttt", feature->id, entry->kind, pzc_outcome_names[entry->outcome],
		    entry->reason,
		    feature->parent == PZC_NO_FEATURE ? NULL : pzc_layout_id(layout, feature->parent));
	}
	free(geometry.items);
	free(tags.items);
}

/* For people and their tools. Cells are painted from the objects. */
static void store_zones(struct pzc_database *database, const struct pzc_world *world) {
	static const char *const directions[PZC_SIDES + 1] = {"N", "W", "S", "E", NULL};
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO zones VALUES (NULL,?,?,?,?,?,?,?,?)");
	PZC_EACH (zone, &world->objects)
		PZC_EACH (each, &zone->rectangles)
			pzc_database_insert(database, insert, "ttiiiitt", zone->source_id,
			                    world->styles.items[each->type].name, (int64_t)each->box.x0,
			                    (int64_t)each->box.y0, (int64_t)pzc_box_width(each->box),
			                    (int64_t)pzc_box_height(each->box),
			                    zone->intent.zone.parking ? zone->intent.zone.vehicles : NULL,
			                    directions[each->facing]);
}

static void store_objects(struct pzc_database *database, const struct pzc_layout *layout) {
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO objects VALUES (?,?,?,?,?,?)");
	struct pzc_boxes boxes = {0};
	int64_t number = 0;
	PZC_EACH (object, &layout->world.objects) {
		const struct pzc_section *owner = layout->ledger.items[object->feature].section;
		const struct pzc_id id = pzc_id_of(object->source_id, object->role);
		pzc_database_insert(database, insert, "ittttb", ++number, id.text, object->source_id,
		                    object->role, owner ? owner->id.text : NULL, object->packed);
		pzc_push(&boxes, object->box);
	}
	pzc_box_tree_fill(database, "object_boxes", &boxes);
	free(boxes.items);
}

static void store_decisions(struct pzc_database *database,
                            const struct pzc_rule_results *rule_results) {
	sqlite3_stmt *insert = pzc_database_prepare(database, "INSERT INTO choices VALUES (?,?,?,?,?)");
	PZC_EACH (origin, &rule_results->origins)
		pzc_database_insert(database, insert, "itttt",
		                    (int64_t)(origin - rule_results->origins.items), origin->field,
		                    origin->value, origin->place, origin->tag);
	insert = pzc_database_prepare(database, "INSERT INTO verdicts VALUES (?,?,?)");
	struct pzc_buffer list = {0};
	PZC_EACH (result, rule_results) {
		list.count = 0;
		pzc_put_u8(&list, '[');
		for (size_t i = 0; i < result->origin_count; i++)
			pzc_put_numbers(&list, &(int){(int)result->origins[i]}, 1);
		list.count -= result->origin_count > 0; /* the last comma */
		pzc_put_u8(&list, ']');
		pzc_database_insert(database, insert, "itt", (int64_t)result->feature + 1,
		                    pzc_layers[result->layer].name, pzc_buffer_text(&list));
	}
	free(list.items);
}

/* Leaves the database open, with all that cells are painted from. */
static void store_scenery(struct pzc_database *database, const struct pzc_layout *layout,
                          const char *path) {
	pzc_database_open(database, path, true);
	/* No journal: the file is moved into place only once it is complete. */
	pzc_database_execute(database, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
	                               "PRAGMA temp_store = MEMORY; PRAGMA page_size = 8192; BEGIN");
	pzc_database_execute(database, pzc_geopackage_schema);
	pzc_database_execute(database, schema);
	store_world(database, &layout->world);
	store_styles(database, &layout->world.styles);
	store_palette(database, &layout->world);
	store_sections(database, &layout->world);
	store_objects(database, layout);
}

bool pzc_world_store_scenery(const struct pzc_layout *layout, const char *path,
                             struct pzc_error *error) {
	struct pzc_database database;
	store_scenery(&database, layout, path);
	pzc_database_execute(&database, "COMMIT");
	return pzc_database_close(&database, error);
}

bool pzc_world_store(const struct pzc_layout *layout, const char *path, struct pzc_error *error) {
	struct pzc_database database;
	store_scenery(&database, layout, path);
	pzc_extra_files_store(&database, &layout->world);
	pzc_warp_table_store(&database, &layout->world);
	store_features(&database, layout);
	store_generated(&database, layout);
	store_zones(&database, &layout->world);
	store_decisions(&database, layout->rule_results);
	pzc_database_execute(&database, indexes);
	pzc_database_execute(&database, "COMMIT");
	return pzc_database_close(&database, error);
}
