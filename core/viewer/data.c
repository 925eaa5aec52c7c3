#include "viewer/data.h"

#include "viewer/json.h"
#include "viewer/offers.h"
#include "viewer/things.h"

#include <math.h>

enum { BLOCK_SQUARES = 512, WIDE = -1, MILLIONTHS = 1000000 };

/* A feature, mapped or generated. */
struct subject {
	size_t number;
	struct pzc_box box;
	struct pzc_square block;
	struct {
		const struct pzc_rule_result *items;
		size_t count;
	} results;
	size_t first_object; /* counted from 1, as is `next_objects` */
};

struct description {
	const struct pzc_layout *layout;
	struct pzc_offers offers;
	PZC_LIST(struct subject) subjects; /* block by block */
	size_t *next_objects;
	struct pzc_buffer out;
};

static struct pzc_square block_of(struct pzc_box box, struct pzc_box map) {
	const struct pzc_square middle = pzc_box_middle(box);
	if (!pzc_box_holds(map, middle) ||
	    pzc_max(pzc_box_width(box), pzc_box_height(box)) > BLOCK_SQUARES)
		return (struct pzc_square){WIDE, WIDE};
	return (struct pzc_square){middle.x / BLOCK_SQUARES, middle.y / BLOCK_SQUARES};
}

static void put_block_name(struct pzc_buffer *out, struct pzc_square block) {
	if (block.x == WIDE)
		pzc_put_text(out, "wide");
	else
		pzc_put_format(out, "%d_%d", block.x, block.y);
}

static int by_block(const void *first, const void *second) {
	const struct subject *a = first, *b = second;
	if (a->block.y != b->block.y)
		return PZC_ORDER(a->block.y, b->block.y);
	return a->block.x != b->block.x ? PZC_ORDER(a->block.x, b->block.x)
	                                : PZC_ORDER(a->number, b->number);
}

static void list_subjects(struct description *about) {
	const struct pzc_layout *layout = about->layout;
	const struct pzc_world *world = &layout->world;
	struct subject *all = pzc_alloc(layout->ledger.count, sizeof *all);
	PZC_EACH (result, layout->rule_results)
		if (all[result->feature].results.count++ == 0)
			all[result->feature].results.items = result;
	about->next_objects = pzc_alloc(world->objects.count + 1, sizeof *about->next_objects);
	for (size_t object = world->objects.count; object > 0; object--) {
		struct subject *owner = &all[world->objects.items[object - 1].feature];
		about->next_objects[object] = owner->first_object;
		owner->first_object = object;
	}
	for (size_t i = 0; i < layout->ledger.count; i++) {
		if (i < layout->survey->count && layout->survey->items[i].passed_over)
			continue;
		const struct pzc_extent mapped = pzc_shape_extent(pzc_layout_shape(layout, i));
		all[i].number = i;
		all[i].box = pzc_box_union(layout->ledger.items[i].box, pzc_extent_box(mapped));
		all[i].block = block_of(all[i].box, pzc_map_squares(layout->survey->projection));
		pzc_push(&about->subjects, all[i]);
	}
	free(all);
	pzc_sort(&about->subjects, by_block);
}

static struct pzc_tags tags_of(const struct pzc_layout *layout, size_t feature) {
	const struct pzc_generated *generated = pzc_layout_generated(layout, feature);
	return generated ? generated->tags : layout->survey->features->items[feature].tags;
}

/* In tenths of a square, each point from the one before. */
static void put_shape(struct pzc_buffer *out, const struct pzc_shape *shape) {
	pzc_json_numbers(out, pzc_shape_closed(shape));
	pzc_json_begin(out);
	PZC_EACH (path, shape) {
		struct pzc_square last = {0};
		pzc_json_begin(out);
		PZC_EACH (point, path) {
			const struct pzc_square at =
			    pzc_square_at((struct pzc_point){10 * point->x + 0.5, 10 * point->y + 0.5});
			pzc_json_numbers(out, at.x - last.x, at.y - last.y);
			last = at;
		}
		pzc_json_end(out);
	}
	pzc_json_end(out);
}

static void put_tags(struct pzc_buffer *out, struct pzc_tags tags) {
	pzc_json_begin(out);
	PZC_EACH (tag, &tags) {
		pzc_json_text(out, tag->key);
		pzc_json_text(out, tag->value);
	}
	pzc_json_end(out);
}

static void put_results(struct pzc_buffer *out, const struct subject *subject) {
	pzc_json_begin(out);
	PZC_EACH (result, &subject->results) {
		pzc_json_begin(out);
		pzc_json_text(out, pzc_layers[result->layer].name);
		for (size_t i = 0; i < result->origin_count; i++)
			pzc_json_numbers(out, (int)result->origins[i]);
		pzc_json_end(out);
	}
	pzc_json_end(out);
}

/* The line is that of the feature whose id follows it. */
static void put_offer(struct description *about, size_t feature) {
	const size_t model = about->offers.items[feature].model;
	const struct pzc_offer *offer = &about->offers.items[model];
	pzc_json_text(&about->out, offer->line);
	pzc_json_text(&about->out,
	              model == feature ? NULL : pzc_short_id(pzc_layout_id(about->layout, model)));
	pzc_json_text(&about->out, offer->unused_field);
	pzc_json_text(&about->out, offer->why_unused);
}

static void put_feature(struct description *about, const struct subject *subject) {
	const struct pzc_layout *layout = about->layout;
	const struct pzc_entry *entry = &layout->ledger.items[subject->number];
	const struct pzc_generated *generated = pzc_layout_generated(layout, subject->number);
	const bool has_parent = generated && generated->parent != PZC_NO_FEATURE;
	struct pzc_buffer *out = &about->out;
	pzc_json_begin(out);
	pzc_json_text(out, pzc_short_id(pzc_layout_id(layout, subject->number)));
	pzc_json_text(out, has_parent ? pzc_short_id(pzc_layout_id(layout, generated->parent)) : NULL);
	pzc_json_text(out, entry->kind);
	pzc_json_numbers(out, entry->outcome != PZC_EVIDENCE);
	pzc_json_text(out, entry->reason);
	pzc_json_box(out, subject->box, (struct pzc_square){0});
	put_tags(out, tags_of(layout, subject->number));
	put_shape(out, pzc_layout_shape(layout, subject->number));
	put_results(out, subject);
	put_offer(about, subject->number);
	for (size_t object = subject->first_object; object; object = about->next_objects[object])
		pzc_viewer_put_thing(out, &layout->world, &layout->world.objects.items[object - 1]);
	pzc_json_end(out);
}

static const char *decided_address(const struct subject *subject) {
	PZC_EACH (result, &subject->results)
		if (result->layer == PZC_BUILDING)
			return result->address;
	return NULL;
}

/* A generated feature has no degrees, and gets zeroes. */
static void put_index_entry(struct description *about, const struct subject *subject) {
	const struct pzc_layout *layout = about->layout;
	const struct pzc_tags tags = tags_of(layout, subject->number);
	const char *address = decided_address(subject);
	struct pzc_point degrees = {0};
	if (subject->number < layout->survey->count && !pzc_box_empty(subject->box))
		degrees = pzc_extent_centre(
		    pzc_shape_extent(&layout->survey->features->items[subject->number].shape));
	struct pzc_buffer *out = &about->out;
	pzc_json_text(out, pzc_short_id(pzc_layout_id(layout, subject->number)));
	pzc_json_text(out, layout->ledger.items[subject->number].kind);
	pzc_json_text(out, pzc_tag(tags, "name"));
	pzc_json_text(out, address ? address : pzc_tag(tags, "addr:street"));
	pzc_json_text(out, address ? NULL : pzc_tag(tags, "addr:housenumber"));
	pzc_json_box(out, subject->box, (struct pzc_square){0});
	pzc_json_numbers(out, (int)lround(degrees.x * MILLIONTHS), (int)lround(degrees.y * MILLIONTHS));
}

/* Where the middle of the bounds lies, and how far a degree east and one north lead, unwarped. */
static void put_compass(struct pzc_buffer *out, struct pzc_projection projection) {
	const struct pzc_point middle = pzc_extent_centre(projection.reference.bounds);
	projection.warp = NULL;
	const struct pzc_point at = pzc_project(&projection, middle);
	const struct pzc_point values[] = {
	    middle,
	    at,
	    pzc_minus(pzc_project(&projection, (struct pzc_point){middle.x + 1, middle.y}), at),
	    pzc_minus(pzc_project(&projection, (struct pzc_point){middle.x, middle.y + 1}), at),
	};
	pzc_json_begin(out);
	for (size_t i = 0; i < PZC_COUNT(values); i++)
		pzc_put_format(out, "%.7f,%.7f,", values[i].x, values[i].y);
	pzc_json_end(out);
}

static void put_styles_and_origins(struct pzc_buffer *out, const struct pzc_layout *layout) {
	pzc_json_begin(out);
	PZC_EACH (style, &layout->world.styles) {
		pzc_json_text(out, style->name);
		pzc_json_numbers(out, pzc_colour_rgb(style->colour));
	}
	pzc_json_end(out);
	pzc_json_begin(out);
	PZC_EACH (origin, &layout->rule_results->origins) {
		pzc_json_text(out, origin->field);
		pzc_json_text(out, origin->value);
		pzc_json_text(out, origin->place);
		pzc_json_text(out, origin->tag);
	}
	pzc_json_end(out);
}

static void put_head(struct description *about) {
	const struct pzc_layout *layout = about->layout;
	const struct pzc_projection *projection = layout->survey->projection;
	struct pzc_buffer *out = &about->out;
	pzc_json_text(out, layout->world.name);
	pzc_json_text(out, layout->world.credit);
	pzc_json_box(out, pzc_map_squares(projection), (struct pzc_square){0});
	pzc_put_format(out, "%g,", projection->reference.metres_per_tile);
	pzc_json_numbers(out, BLOCK_SQUARES, layout->world.background_land.land.ground);
	put_compass(out, *projection);
	put_styles_and_origins(out, layout);
	pzc_json_begin(out);
	PZC_EACH (section, &layout->world.sections)
		pzc_json_box(out, pzc_cell_squares(section->cells), (struct pzc_square){0});
	pzc_json_end(out);
	pzc_json_begin(out);
	PZC_EACH (subject, &about->subjects)
		if (subject == about->subjects.items ||
		    !pzc_same_square(subject->block, subject[-1].block)) {
			pzc_put_u8(out, '"');
			put_block_name(out, subject->block);
			pzc_put_text(out, "\",");
		}
	pzc_json_end(out);
}

/* Ends the list that is being written, hands it over, and begins the next. */
static bool hand_over(struct pzc_buffer *out, const char *name, pzc_piece_taker *take,
                      void *context, struct pzc_error *error) {
	pzc_json_end(out);
	out->count--;
	const bool ok = take(context, name, out, error);
	out->count = 0;
	pzc_json_begin(out);
	return ok;
}

static bool describe(struct description *about, pzc_piece_taker *take, void *context,
                     struct pzc_error *error) {
	struct pzc_buffer *out = &about->out, name = {0};
	pzc_json_begin(out);
	put_head(about);
	bool ok = hand_over(out, "head", take, context, error);
	PZC_EACH (subject, &about->subjects)
		put_index_entry(about, subject);
	ok = ok && hand_over(out, "index", take, context, error);
	const struct subject *end = about->subjects.items + about->subjects.count;
	for (const struct subject *subject = about->subjects.items; ok && subject < end; subject++) {
		put_feature(about, subject);
		if (subject + 1 < end && pzc_same_square(subject->block, subject[1].block))
			continue;
		name.count = 0;
		put_block_name(&name, subject->block);
		ok = hand_over(out, pzc_buffer_text(&name), take, context, error);
	}
	free(name.items);
	return ok;
}

bool pzc_viewer_describe(const struct pzc_layout *layout, const char *home, pzc_piece_taker *take,
                         void *context, struct pzc_error *error) {
	struct description about = {.layout = layout};
	list_subjects(&about);
	const bool ok = pzc_offers_find(&about.offers, layout, home, error) &&
	                describe(&about, take, context, error);
	pzc_arena_free(&about.offers.arena);
	free(about.subjects.items);
	free(about.next_objects);
	free(about.out.items);
	return ok;
}
