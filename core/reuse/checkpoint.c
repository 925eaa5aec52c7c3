#include "reuse/checkpoint.h"

#include "reuse/fingerprint.h"
#include "reuse/retouch.h"
#include "world/codec.h"
#include "world/pack.h"

#include <stdatomic.h>

/* Stands for the key of what must be made afresh every time. */
enum { NO_KEY = 0 };

struct stored_object {
	const char *source_id, *role;
	size_t feature;
	struct pzc_box box;
	uint64_t digest, plan_key;
	struct pzc_blob packed;
};

/* The first part of the file, which is all that is read for the plans. */
struct head {
	uint64_t program, key;
	size_t style_count;
	struct pzc_style_keys style_keys;
	PZC_LIST(struct stored_object) objects;
};

struct pzc_checkpoint {
	struct pzc_coder coder;
	struct head head;
	struct pzc_verdicts verdicts;
	struct pzc_codec codecs[PZC_MOST_JOBS];
	pzc_style_id *renumbered; /* for each stored style, its number in this build */
	atomic_size_t plans_used;
	struct pzc_arena arena;
};

static const struct pzc_box anywhere = {0, 0, 1 << 24, 1 << 24};

/* ---- The format ---- */

static void code_head(struct pzc_coder *coder, struct head *head) {
	PZC_CODE_BITS(coder, head->program);
	pzc_code_require(coder, head->program == pzc_program_stamp());
	PZC_CODE_BITS(coder, head->key);
	PZC_CODE(coder, head->style_count, 1, UINT16_MAX);
	PZC_CODE_LIST(coder, &head->style_keys);
	PZC_EACH (key, &head->style_keys)
		PZC_CODE_BITS(coder, *key);
	pzc_code_require(coder, head->style_keys.count <= head->style_count);
	PZC_CODE_LIST(coder, &head->objects);
	PZC_EACH (object, &head->objects) {
		pzc_code_text(coder, &object->source_id);
		pzc_code_text(coder, &object->role);
		PZC_CODE_BITS(coder, object->feature);
		pzc_code_box(coder, &object->box, anywhere);
		PZC_CODE_BITS(coder, object->digest);
		PZC_CODE_BITS(coder, object->plan_key);
		pzc_code_blob(coder, &object->packed);
	}
}

static void code_look(struct pzc_coder *coder, struct pzc_look *look) {
	PZC_CODE_LIST(coder, look);
	PZC_EACH (part, look) {
		pzc_code_text(coder, &part->name);
		PZC_CODE(coder, part->number, INT_MIN, INT_MAX);
		PZC_CODE_LIST(coder, part);
		PZC_EACH (tile, part)
			pzc_code_text(coder, tile);
	}
}

static void code_styles(struct pzc_coder *coder, struct pzc_world *world) {
	PZC_CODE_LIST(coder, &world->styles);
	PZC_TAKE(coder, world->looks,
	         pzc_code_array(coder, world->looks, &world->styles.count, sizeof *world->looks));
	PZC_EACH (style, &world->styles) {
		pzc_code_text(coder, &style->class);
		pzc_code_text(coder, &style->name);
		pzc_code_struct(coder, &style->colour, sizeof style->colour);
		pzc_code_number(coder, &style->height);
		code_look(coder, &world->looks[style - world->styles.items]);
	}
}

/* For a list that its owner frees, and that therefore cannot lie in the arena. */
#define CODE_HEAP_LIST(coder, list)                                                             \
	(PZC_CODE(coder, (list)->count, 0, (int)((coder)->plain.count - (coder)->position)),        \
	 (coder)->reading ? (void)((list)->items = pzc_alloc((list)->count, sizeof *(list)->items)) \
	                  : (void)0)

static void code_sections(struct pzc_coder *coder, struct pzc_sections *sections) {
	CODE_HEAP_LIST(coder, sections);
	PZC_EACH (section, sections) {
		pzc_code_struct(coder, &section->id, sizeof section->id);
		pzc_code_box(coder, &section->cells, anywhere);
	}
}

/* Of a verdict's intent, only the layer is read once the layout is finished. */
static void code_verdicts(struct pzc_coder *coder, struct pzc_verdicts *verdicts) {
	PZC_CODE_LIST(coder, &verdicts->choices);
	PZC_EACH (choice, &verdicts->choices) {
		pzc_code_text(coder, &choice->field);
		pzc_code_text(coder, &choice->value);
		pzc_code_text(coder, &choice->origin);
		pzc_code_text(coder, &choice->tag);
	}
	PZC_CODE_LIST(coder, verdicts);
	PZC_EACH (verdict, verdicts) {
		PZC_CODE_BITS(coder, verdict->feature);
		PZC_CODE(coder, verdict->intent.layer, 0, PZC_LAYERS - 1);
		PZC_CODE(coder, verdict->choice_count, 0, INT_MAX);
		uint32_t *choices = pzc_code_array(coder, (void *)verdict->choices, &verdict->choice_count,
		                                   sizeof *choices);
		for (size_t i = 0; i < verdict->choice_count; i++)
			PZC_CODE(coder, choices[i], 0, (int)verdicts->choices.count - 1);
		PZC_TAKE(coder, verdict->choices, choices);
	}
}

static void code_generated(struct pzc_coder *coder, struct pzc_layout *layout) {
	CODE_HEAP_LIST(coder, &layout->generated);
	PZC_EACH (feature, &layout->generated) {
		pzc_code_text(coder, &feature->id);
		PZC_CODE(coder, feature->parent, 0, (int)layout->survey->count - 1);
		PZC_CODE_LIST(coder, &feature->tags);
		PZC_EACH (tag, &feature->tags) {
			pzc_code_text(coder, (const char **)&tag->key);
			pzc_code_text(coder, (const char **)&tag->value);
		}
		pzc_code_shape(coder, &feature->shape);
	}
}

static void code_ledger(struct pzc_coder *coder, struct pzc_layout *layout) {
	const struct pzc_sections *sections = &layout->world.sections;
	CODE_HEAP_LIST(coder, &layout->ledger);
	PZC_EACH (entry, &layout->ledger) {
		pzc_code_text(coder, &entry->kind);
		PZC_CODE(coder, entry->outcome, 0, PZC_OUTCOMES - 1);
		pzc_code_text(coder, &entry->reason);
		int owner = entry->section ? (int)(entry->section - sections->items) : -1;
		PZC_CODE(coder, owner, -1, (int)sections->count - 1);
		PZC_TAKE(coder, entry->section, owner < 0 ? NULL : &sections->items[owner]);
	}
}

static void code_rest(struct pzc_coder *coder, struct pzc_layout *layout, struct pzc_notes *notes) {
	code_styles(coder, &layout->world);
	pzc_code_intent(coder, &layout->world.background_land);
	pzc_code_intent(coder, &layout->world.background_zone);
	code_sections(coder, &layout->world.sections);
	code_verdicts(coder, layout->verdicts);
	code_generated(coder, layout);
	code_ledger(coder, layout);
	pzc_code_struct(coder, &layout->figures, sizeof layout->figures);
	PZC_CODE_LIST(coder, notes);
	PZC_EACH (note, notes)
		pzc_code_text(coder, note);
}

/* ---- Saving ---- */

bool pzc_checkpoint_save(struct pzc_layout *layout, uint64_t key, const struct pzc_touches *touches,
                         const char *path, struct pzc_error *error) {
	/* Prints would go missing from the next build, and a stray touch's note would stay in it. */
	const bool repeatable = !layout->verdicts->printed && !layout->verdicts->defined_late &&
	                        pzc_touches_fit(touches, layout);
	struct head head = {.program = pzc_program_stamp(),
	                    .key = repeatable ? key : NO_KEY,
	                    .style_count = layout->world.styles.count,
	                    .style_keys = layout->verdicts->interiors.style_keys};
	PZC_EACH (object, &layout->world.objects)
		pzc_push(&head.objects,
		         (struct stored_object){
		             object->source_id, object->role, object->feature, object->box, object->digest,
		             object->site ? object->site->plan_key : NO_KEY, object->packed});
	struct pzc_coder coder = {0};
	code_head(&coder, &head);
	free(head.objects.items);
	code_rest(&coder, layout, layout->notes);
	const bool ok = pzc_coder_save(&coder, path, error);
	free(coder.plain.items);
	return ok;
}

bool pzc_checkpoint_copy(struct pzc_checkpoint *checkpoint, const char *path,
                         struct pzc_error *error) {
	return pzc_coder_save(&checkpoint->coder, path, error);
}

/* ---- Restoring ---- */

struct pzc_checkpoint *pzc_checkpoint_open(const char *path) {
	struct pzc_checkpoint *checkpoint = pzc_alloc(1, sizeof *checkpoint);
	if (pzc_coder_open(&checkpoint->coder, path, &checkpoint->arena, &(struct pzc_error){0})) {
		code_head(&checkpoint->coder, &checkpoint->head);
		checkpoint->coder.style_count = checkpoint->head.style_count;
		if (!checkpoint->coder.broken)
			return checkpoint;
	}
	pzc_checkpoint_free(checkpoint);
	return NULL;
}

void pzc_checkpoint_free(struct pzc_checkpoint *checkpoint) {
	if (!checkpoint)
		return;
	for (size_t i = 0; i < PZC_COUNT(checkpoint->codecs); i++)
		pzc_codec_free(&checkpoint->codecs[i]);
	free(checkpoint->coder.plain.items);
	pzc_arena_free(&checkpoint->arena);
	free(checkpoint);
}

static bool restore_objects(const struct head *head, struct pzc_world *world,
                            struct pzc_workers workers) {
	pzc_list_reserve(&world->objects, head->objects.count);
	PZC_EACH (stored, &head->objects)
		pzc_push(&world->objects, (struct pzc_object){.source_id = stored->source_id,
		                                              .role = stored->role,
		                                              .feature = stored->feature,
		                                              .box = stored->box,
		                                              .packed = stored->packed,
		                                              .digest = stored->digest});
	return pzc_world_unpack(world, workers, &(struct pzc_error){0});
}

bool pzc_checkpoint_restore(struct pzc_checkpoint *checkpoint, uint64_t key,
                            const struct pzc_touches *touches, struct pzc_layout *layout,
                            struct pzc_workers workers) {
	if (!checkpoint || checkpoint->head.key != key)
		return false;
	struct pzc_layout restored = *layout;
	struct pzc_notes notes = {0};
	restored.verdicts = &checkpoint->verdicts;
	code_rest(&checkpoint->coder, &restored, &notes);
	if (!pzc_coder_is_done(&checkpoint->coder) || !pzc_touches_fit(touches, &restored) ||
	    !restore_objects(&checkpoint->head, &restored.world, workers)) {
		pzc_layout_free(&restored);
		return false;
	}
	*layout = restored;
	layout->notes->count = 0;
	pzc_notes_append(layout->notes, &notes);
	return true;
}

static int by_plan_key(const void *first, const void *second) {
	const struct stored_object *a = first, *b = second;
	return PZC_ORDER(a->plan_key, b->plan_key);
}

static void renumber_styles(struct pzc_plan *plan, const pzc_style_id *renumbered) {
	PZC_EACH (room, &plan->rooms) {
		room->floor = renumbered[room->floor];
		room->wall = renumbered[room->wall];
	}
	PZC_EACH (opening, &plan->openings)
		opening->style = renumbered[opening->style];
	PZC_EACH (item, &plan->items)
		item->style = renumbered[item->style];
}

static struct pzc_plan *recall_plan(void *context, uint64_t key, int worker,
                                    struct pzc_arena *arena) {
	struct pzc_checkpoint *checkpoint = context;
	const struct stored_object *stored = pzc_search(
	    &checkpoint->head.objects, &(struct stored_object){.plan_key = key}, by_plan_key);
	if (!stored)
		return NULL;
	struct pzc_object building = {.box = stored->box};
	if (!pzc_codec_unpack(&checkpoint->codecs[worker], stored->packed, arena,
	                      checkpoint->head.style_count, &building))
		return NULL;
	renumber_styles(building.plan, checkpoint->renumbered);
	checkpoint->plans_used++;
	return building.plan;
}

struct pzc_plan_memory pzc_checkpoint_plans(struct pzc_checkpoint *checkpoint,
                                            const struct pzc_style_keys *styles) {
	if (!checkpoint)
		return (struct pzc_plan_memory){0};
	struct head *head = &checkpoint->head;
	checkpoint->renumbered =
	    pzc_arena_alloc(&checkpoint->arena, head->style_count, sizeof(pzc_style_id));
	PZC_EACH (stored, &head->style_keys)
		PZC_EACH (key, styles)
			if (*key == *stored)
				checkpoint->renumbered[stored - head->style_keys.items] =
				    (pzc_style_id)(key - styles->items);
	pzc_sort(&head->objects, by_plan_key);
	return (struct pzc_plan_memory){recall_plan, checkpoint};
}

size_t pzc_checkpoint_plans_used(const struct pzc_checkpoint *checkpoint) {
	return checkpoint ? checkpoint->plans_used : 0;
}
