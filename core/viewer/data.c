#include "viewer/data.h"

#include "base/quote.h"
#include "model/plan.h"

enum { MOST_HELD_BYTES = 1 << 16 };

struct json {
	struct pzc_buffer held;
	FILE *file;
};

/* Nothing but a "<" can end a script element, and JSON has one only within strings. */
static void flush(struct json *out) {
	const char *text = pzc_buffer_text(&out->held);
	for (const char *bracket; (bracket = strchr(text, '<')); text = bracket + 1) {
		fwrite(text, 1, (size_t)(bracket - text), out->file);
		fputs("\\u003c", out->file);
	}
	fputs(text, out->file);
	out->held.count = 0;
}

/* Every value is written with a comma after it, which the bracket that ends its list takes back. */
static void begin(struct json *out) {
	if (out->held.count > MOST_HELD_BYTES)
		flush(out);
	pzc_put_u8(&out->held, '[');
}

static void end(struct json *out) {
	out->held.count -= out->held.items[out->held.count - 1] == ',';
	pzc_put(&out->held, "],", 2);
}

static void put_text(struct json *out, const char *text) {
	pzc_quote_json(&out->held, text ? text : "");
	pzc_put_u8(&out->held, ',');
}

#define put_numbers(out, ...)                                 \
	pzc_put_numbers(&(out)->held, (const int[]){__VA_ARGS__}, \
	                sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

static void put_box(struct json *out, struct pzc_box box, struct pzc_square origin) {
	put_numbers(out, box.x0 - origin.x, box.y0 - origin.y, pzc_box_width(box), pzc_box_height(box));
}

/* In tenths of a square, each point from the one before. */
static void put_path(struct json *out, const struct pzc_path *path) {
	struct pzc_square last = {0};
	begin(out);
	PZC_EACH (point, path) {
		const struct pzc_square at =
		    pzc_square_at((struct pzc_point){10 * point->x + 0.5, 10 * point->y + 0.5});
		put_numbers(out, at.x - last.x, at.y - last.y);
		last = at;
	}
	end(out);
}

static void put_feature(struct json *out, const char *id, const struct pzc_entry *entry,
                        struct pzc_tags tags, const struct pzc_shape *shape) {
	begin(out);
	put_text(out, id);
	put_text(out, entry->kind);
	put_text(out, pzc_outcome_names[entry->outcome]);
	put_text(out, entry->reason);
	begin(out);
	PZC_EACH (tag, &tags) {
		put_text(out, tag->key);
		put_text(out, tag->value);
	}
	end(out);
	put_numbers(out, pzc_shape_closed(shape));
	PZC_EACH (path, shape)
		put_path(out, path);
	end(out);
}

static void put_features(struct json *out, const struct pzc_layout *layout) {
	const struct pzc_entry *entry = layout->ledger.items;
	const struct pzc_surveyed *surveyed = layout->survey->items;
	PZC_EACH (feature, layout->survey->features)
		put_feature(out, feature->id, entry++, feature->tags, &(surveyed++)->shape);
	PZC_EACH (feature, &layout->generated)
		put_feature(out, feature->id, entry++, feature->tags, &feature->shape);
}

static void put_origins(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (origin, &layout->rule_results->origins) {
		put_text(out, origin->field);
		put_text(out, origin->value);
		put_text(out, origin->place);
		put_text(out, origin->tag);
	}
}

static void put_rule_results(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (rule_result, layout->rule_results) {
		begin(out);
		put_numbers(out, (int)rule_result->feature);
		put_text(out, pzc_layers[rule_result->intent.layer].name);
		for (size_t i = 0; i < rule_result->origin_count; i++)
			put_numbers(out, (int)rule_result->origins[i]);
		end(out);
	}
}

static void put_room_runs(struct json *out, const struct pzc_plan *plan) {
	const size_t slots = pzc_plan_slots(plan);
	begin(out);
	for (size_t first = 0, next = 0; first < slots; first = next) {
		while (next < slots && plan->room_numbers[next] == plan->room_numbers[first])
			next++;
		put_numbers(out, (int)plan->room_numbers[first], (int)(next - first));
	}
	end(out);
}

static void put_plan(struct json *out, const struct pzc_plan *plan) {
	const struct pzc_square corner = pzc_box_first(plan->footprint.box);
	put_box(out, plan->footprint.box, (struct pzc_square){0});
	put_numbers(out, plan->lowest, plan->storeys);
	put_room_runs(out, plan);
	begin(out);
	PZC_EACH (room, &plan->rooms) {
		put_text(out, room->name);
		put_numbers(out, room->floor);
	}
	end(out);
	begin(out);
	PZC_EACH (opening, &plan->openings) {
		const struct pzc_edge edge = pzc_edge_owned(opening->edge);
		put_numbers(out, opening->level, edge.at.x - corner.x, edge.at.y - corner.y, (int)edge.side,
		            opening->kind == PZC_OPENING_WINDOW);
	}
	end(out);
	begin(out);
	PZC_EACH (item, &plan->items)
		if (item->mount == PZC_MOUNT_STANDING) {
			put_numbers(out, item->level, item->style);
			put_box(out, pzc_item_box(item), corner);
		}
	end(out);
	begin(out);
	PZC_EACH (flight, &plan->flights)
		if (flight->level == plan->lowest)
			put_box(out, flight->steps, corner);
	end(out);
}

static void put_buildings(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects)
		if (object->plan) {
			begin(out);
			put_numbers(out, (int)object->feature);
			put_plan(out, object->plan);
			end(out);
		}
}

static void put_roads(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects)
		if (pzc_way_of(object))
			put_numbers(out, (int)object->feature, object->intent.road.surface,
			            (int)(10 * pzc_object_width(&layout->world, object)));
}

static void put_fences(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects) {
		if (!pzc_layer_of(&object->intent)->is_barrier)
			continue;
		struct pzc_square last = {0};
		begin(out);
		put_numbers(out, (int)object->feature);
		PZC_EACH (placed, &object->pieces)
			if (placed->piece.kind == PZC_PIECE_FENCE || placed->piece.kind == PZC_PIECE_GATE) {
				put_numbers(out, placed->at.x - last.x, placed->at.y - last.y, placed->piece.side,
				            placed->piece.kind == PZC_PIECE_GATE ? 0 : placed->piece.style);
				last = placed->at;
			}
		end(out);
	}
}

static void put_zones(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects)
		PZC_EACH (each, &object->rectangles) {
			put_numbers(out, each->type);
			put_box(out, each->box, (struct pzc_square){0});
		}
}

static void put_sections(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (section, &layout->world.sections)
		put_box(out, pzc_cell_squares(section->cells), (struct pzc_square){0});
}

static void put_styles(struct json *out, const struct pzc_layout *layout) {
	PZC_EACH (style, &layout->world.styles) {
		put_text(out, style->name);
		put_numbers(out, pzc_colour_rgb(style->colour));
	}
}

static void put_world(struct json *out, const struct pzc_layout *layout) {
	put_text(out, layout->world.name);
	put_text(out, layout->world.credit);
	put_box(out, pzc_map_squares(&layout->world.projection), (struct pzc_square){0});
}

static void put_offers(struct json *out, const struct pzc_offers *offers) {
	PZC_EACH (offer, offers) {
		if (offer != &offers->items[offer->model]) {
			put_numbers(out, (int)offer->model);
			continue;
		}
		begin(out);
		put_text(out, offer->line);
		put_text(out, offer->unused_field);
		put_text(out, offer->why_unused);
		end(out);
	}
}

void pzc_viewer_print_data(const struct pzc_layout *layout, const struct pzc_offers *offers,
                           FILE *file) {
	static const struct {
		const char *key;
		void (*put)(struct json *out, const struct pzc_layout *layout);
	} lists[] = {
	    {"world", put_world},       {"styles", put_styles},
	    {"sections", put_sections}, {"features", put_features},
	    {"origins", put_origins},   {"rule_results", put_rule_results},
	    {"roads", put_roads},       {"buildings", put_buildings},
	    {"fences", put_fences},     {"zones", put_zones},
	};
	struct json out = {.file = file};
	for (size_t i = 0; i < PZC_COUNT(lists); i++) {
		pzc_put_format(&out.held, "%s\"%s\":[", i ? "" : "{", lists[i].key);
		lists[i].put(&out, layout);
		end(&out);
	}
	pzc_put_text(&out.held, "\"offers\":[");
	put_offers(&out, offers);
	end(&out);
	out.held.items[out.held.count - 1] = '}';
	flush(&out);
	free(out.held.items);
}
