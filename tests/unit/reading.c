#include "reading.h"

struct pzc_features features;
struct pzc_error read_error;

static const char *kept(struct pzc_buffer *text) {
	const char *copy = pzc_arena_text(&scratch, pzc_buffer_text(text));
	free(text->items);
	return copy;
}

const char *source_file(const char *name, const char *text) {
	char *copy = pzc_arena_text(&scratch, text);
	for (char *quote = copy; (quote = strchr(quote, '\''));)
		*quote = '"';
	return scratch_file(name, copy, strlen(copy));
}

bool try_paths(const char *const *paths) {
	struct pzc_sources list = {.items = (const char **)paths};
	while (paths[list.count])
		list.count++;
	pzc_features_free(&features);
	read_error.message[0] = '\0';
	return pzc_sources_read(&list, &features, &read_error);
}

void read_paths(const char *const *paths) {
	if (!try_paths(paths))
		fail_msg("%s", read_error.message);
}

void assert_file_refused(const char *path, const char *cause) {
	if (try_files(path))
		fail_msg("read without complaint, instead of: %s", cause);
	assert_contains(read_error.message, path);
	assert_contains(read_error.message, cause);
}

const struct pzc_feature *feature(const char *id) {
	const struct pzc_feature *found =
	    pzc_features_find(&features, pzc_arena_format(&scratch, "geo-%s", id));
	if (!found)
		fail_msg("there is no feature geo-%s", id);
	return found;
}

const char *tag_of(const char *id, const char *key) {
	const char *value = pzc_tag(feature(id)->tags, key);
	return value ? value : "(none)";
}

const char *shape_of(const char *id) {
	static const char *const types[] = {"none", "point", "line", "area"};
	const struct pzc_shape *shape = &feature(id)->shape;
	struct pzc_buffer text = {0};
	pzc_put_text(&text, types[shape->type]);
	PZC_EACH (path, shape) {
		pzc_put_format(&text, "%s%s", path == shape->items ? "" : ";", path->hole ? " hole" : "");
		PZC_EACH (point, path)
			pzc_put_format(&text, "%c%.15g %.15g", point == path->items ? ' ' : ',', point->x,
			               point->y);
	}
	return kept(&text);
}

const char *notes(void) {
	struct pzc_buffer text = {0};
	PZC_EACH (note, &features.notes)
		pzc_put_format(&text, "%s\n", *note);
	return kept(&text);
}

static void assert_sound(const struct pzc_feature *read) {
	static const size_t fewest_points[] = {0, 1, 2, 4};
	assert_ptr_equal(pzc_features_find(&features, read->id), read);
	assert_true(read->defect || read->shape.count);
	assert_true(read->shape.type != PZC_SHAPE_AREA || pzc_shape_closed(&read->shape));
	PZC_EACH (path, &read->shape) {
		assert_true(path->count >= fewest_points[read->shape.type]);
		PZC_EACH (point, path)
			assert_true(pzc_position_check(*point, &read_error));
	}
}

void assert_sound_or_refused(const char *path) {
	if (!try_files(path))
		assert_contains(read_error.message, path);
	else
		PZC_EACH (read, &features)
			assert_sound(read);
}
