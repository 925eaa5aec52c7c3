#include "tibia/assets/export.h"

#include "tibia/assets/houses.h"
#include "tibia/assets/templates.h"

bool pzc_export_open(struct pzc_export *export, const char *folder, const char *client,
                     struct pzc_error *error) {
	struct pzc_install *install = &export->install;
	if (!pzc_install_open(install, folder, error) ||
	    !pzc_catalog_load(&export->own, install->folder, PZC_CATALOG_FILE, error))
		return false;
	const char *source = client ? pzc_assets_folder(&install->arena, client) : install->folder;
	return pzc_catalog_load(&export->client, source, PZC_CATALOG_FILE, error) &&
	       (!client || export->client.json ||
	        pzc_fail(error, "%s: there is no %s in it; --client takes a client's assets folder",
	                 client, PZC_CATALOG_FILE));
}

/* The template, or else an empty message. NULL on failure. */
static void *start_from(struct pzc_export *export, enum pzc_data type,
                        const ProtobufCMessageDescriptor *descriptor, struct pzc_error *error) {
	const bool waived = export->options.no_templates;
	struct pzc_notes unheard = {0};
	const struct pzc_templates templates = {
	    &export->own, &export->client, &export->install.snapshots,
	    waived ? &unheard : export->notes, &export->install.arena};
	void *message = NULL;
	const bool ok = pzc_template_load(&templates, type, &message, error);
	pzc_notes_free(&unheard);
	if (!waived && (message || !ok))
		return message;
	/* Even a template that is waived tells which layout the client reads. */
	return pzc_message_new(templates.arena,
	                       message ? ((ProtobufCMessage *)message)->descriptor : descriptor);
}

static bool stage(struct pzc_export *export, enum pzc_data type, const void *message,
                  struct pzc_error *error) {
	struct pzc_install *install = &export->install;
	struct pzc_buffer bytes = {0};
	pzc_data_encode(message, &bytes);
	export->files[type] = pzc_arena_format(&install->arena, "%s-%s.dat", pzc_data_names[type],
	                                       pzc_digest_of(&bytes).text);
	install->replaces[type] = true;
	pzc_push(&install->needed, export->files[type]);
	const bool ok = pzc_install_write(install, export->files[type], &bytes, error);
	free(bytes.items);
	return ok;
}

static bool export_houses(struct pzc_export *export, const struct pzc_tibia_map *map,
                          const struct pzc_map_blocks *blocks, struct pzc_error *error) {
	Tibia__Register *list = start_from(export, PZC_STATICDATA, &tibia__register__descriptor, error);
	Tibia__Gallery *gallery =
	    list ? start_from(export, PZC_STATICMAPDATA, &tibia__gallery__descriptor, error) : NULL;
	/* A real "Market Road 4" is not the game's "Market Street 4". */
	struct pzc_house_export houses = {.map = map,
	                                  .blocks = blocks,
	                                  .match = !export->options.no_match && !map->compiled,
	                                  .keep_items = export->options.keep_items,
	                                  .notes = export->notes,
	                                  .arena = &export->install.arena};
	if (!gallery || !pzc_houses_export(&houses, list, gallery, error))
		return false;
	export->houses = houses.exported;
	export->matched = houses.matched;
	return stage(export, PZC_STATICDATA, list, error) &&
	       stage(export, PZC_STATICMAPDATA, gallery, error);
}

static bool keep_subarea(struct pzc_export *export, const char *name, struct pzc_error *error) {
	struct pzc_install *install = &export->install;
	if (pzc_name_is_plain(name) && pzc_install_has(install, name))
		return true;
	const char *copy = pzc_snapshots_find(&install->arena, &install->snapshots, name);
	copy = copy ? copy : pzc_path_in(&install->arena, export->client.folder, name);
	if (pzc_name_is_plain(name) && pzc_path_kind(copy) == PZC_PATH_FILE)
		return pzc_install_copy(install, name, copy, error);
	return pzc_fail(error,
	                "%s/%s: the client's map needs this subarea, and no backup has it; name a "
	                "client that does with --client, or leave the map as it is with --only houses",
	                install->folder, name);
}

/* Leaves the atlas with all but its chunks. */
static bool keep_areas(struct pzc_export *export, Tibia__Atlas *atlas, struct pzc_error *error) {
	if (export->options.drop_areas)
		atlas->n_areas = atlas->n_npcs = atlas->n_images = 0;
	size_t kept = 0;
	PZC_EACH_IN (image, atlas, images) {
		if ((*image)->view == PZC_MINIMAP || (*image)->view == PZC_SATELLITE)
			continue;
		if (!keep_subarea(export, (*image)->file, error))
			return false;
		atlas->images[kept++] = *image;
	}
	atlas->n_images = kept;
	return true;
}

static bool export_map(struct pzc_export *export, const struct pzc_tibia_map *map,
                       const struct pzc_map_blocks *blocks, struct pzc_error *error) {
	Tibia__Atlas *atlas = start_from(export, PZC_MAPDATA, &tibia__atlas__descriptor, error);
	if (!atlas || !keep_areas(export, atlas, error))
		return false;
	const size_t subareas = atlas->n_images;
	struct pzc_stamps *stamps =
	    pzc_stamps_make(map->types, blocks, &export->client, export->workers, export->notes, error);
	const bool ok = stamps && pzc_chunks_export(map, blocks, stamps, export->workers,
	                                            &export->install, atlas, &export->views, error);
	pzc_stamps_free(stamps);
	export->images = atlas->n_images - subareas;
	PZC_EACH_IN (image, atlas, images)
		pzc_push(&export->install.needed, (*image)->file);
	return ok && stage(export, PZC_MAPDATA, atlas, error);
}

static bool stage_catalog(struct pzc_export *export, struct pzc_error *error) {
	bool changed = false;
	for (enum pzc_data type = 0; type < PZC_DATA_TYPES; type++) {
		const char *old = pzc_catalog_file(&export->own, type), *new = export->files[type];
		changed |= new && (!old || strcmp(old, new) != 0);
	}
	struct pzc_buffer json = {0};
	const bool ok =
	    !changed || (pzc_catalog_encode(&export->own, export->files, &json, error) &&
	                 pzc_install_write(&export->install, PZC_CATALOG_FILE, &json, error));
	free(json.items);
	return ok;
}

bool pzc_export_run(struct pzc_export *export, const struct pzc_tibia_map *map,
                    struct pzc_error *error) {
	struct pzc_map_blocks blocks = pzc_tibia_map_blocks(map);
	const bool ok =
	    (export->options.without_houses || export_houses(export, map, &blocks, error)) &&
	    (export->options.without_map || export_map(export, map, &blocks, error)) &&
	    stage_catalog(export, error) && pzc_install_commit(&export->install, "export", error);
	free(blocks.items);
	return ok;
}

bool pzc_export_pictures(struct pzc_export *export, const char *folder, struct pzc_error *error) {
	bool ok = true;
	for (enum pzc_view view = PZC_SATELLITE; ok && export->images && view <= PZC_MINIMAP; view++)
		ok = pzc_folder_make(folder, error) &&
		     pzc_picture_write(&export->views.of[view],
		                       pzc_arena_format(&export->install.arena, "%s/%s.png", folder,
		                                        pzc_view_names[view]),
		                       error);
	return ok;
}

void pzc_export_close(struct pzc_export *export) {
	for (enum pzc_view view = 0; view < PZC_VIEWS; view++)
		free(export->views.of[view].pixels);
	pzc_catalog_free(&export->own);
	pzc_catalog_free(&export->client);
	pzc_install_close(&export->install);
}
