/* Every field of the building layer is tried, so a new one needs no line here. */
#include "town.h"

#include "world/codec.h"

static int next_in(int index, size_t count) {
	return index % ((int)count - 1) + 1; /* the first of each list is blank */
}

/* Gives a field another value that is still sound. */
static void change(const struct pzc_field *field, void *member,
                   const struct pzc_interiors *interiors) {
	int *number = member;
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		*(double *)member += 2;
		break;
	case PZC_FIELD_INTEGER:
		*number = (int)field->least + (*number == (int)field->least);
		break;
	case PZC_FIELD_OPTION:
		*number = !*number;
		break;
	case PZC_FIELD_FLAG:
		*(bool *)member = !*(bool *)member;
		break;
	case PZC_FIELD_TEXT:
	case PZC_FIELD_WORD:
		*(const char **)member = "changed";
		break;
	case PZC_FIELD_STYLE:
		*(pzc_style_id *)member =
		    (pzc_style_id)next_in(*(pzc_style_id *)member, interiors->style_keys.count);
		break;
	case PZC_FIELD_PROGRAMME:
		*number = next_in(*number, interiors->programmes.count);
		break;
	case PZC_FIELD_ROOM:
		*number = next_in(*number, interiors->rooms.count);
		break;
	case PZC_FIELD_FINISHES:
		*number = interiors->finishes.count > 1 ? next_in(*number, interiors->finishes.count) : 0;
		break;
	case PZC_FIELD_FURNITURE:
	case PZC_FIELD_PROPS:   /* these two are placed after planning */
	case PZC_FIELD_DESIGNS: /* these take the planner's place, and their plans are not kept */
		break;
	default:
		fail_msg("neither this test nor the plan's key knows the type of %s", field->member);
	}
}

struct drawing {
	uint64_t key, plan;
};

static struct drawing draw(const struct town *town, struct pzc_object building) {
	const struct pzc_interiors *interiors = &town->layout.rule_results->interiors;
	struct pzc_world world = {.seed = 1, .projection = town->projection};
	struct pzc_shell shell = *building.shell;
	struct pzc_notes notes = {0};
	struct pzc_codec codec = {0};
	shell.plan = NULL;
	building.shell = &shell;
	pzc_push(&world.objects, building);
	pzc_plan_buildings(
	    (struct pzc_planning){.world = &world, .interiors = *interiors, .workers = {1, NULL}},
	    &notes);
	const struct pzc_object plan_alone = {.intent.layer = PZC_BUILDING, .plan = shell.plan};
	const struct pzc_blob blob = pzc_codec_pack(&codec, &plan_alone);
	const struct drawing drawing = {shell.plan_key, pzc_hash_bytes(0, blob.items, blob.count)};
	pzc_codec_free(&codec);
	pzc_notes_free(&notes);
	pzc_world_free(&world);
	return drawing;
}

/* Returns whether the field changed the plan. */
static bool try_field(const struct town *town, struct pzc_object building, struct drawing before,
                      const struct pzc_field *field) {
	change(field, pzc_field_in(&building.intent, field), &town->layout.rule_results->interiors);
	const struct drawing after = draw(town, building);
	if (after.plan != before.plan && after.key == before.key)
		fail_msg("%s changes the plan of %s, but not its key", field->member, building.source_id);
	if (field->traits & PZC_FIELD_UNPLANNED)
		assert_int_equal(after.key, before.key);
	return after.plan != before.plan;
}

TEST(no_field_leaves_a_stale_plan) {
	struct town town;
	settle_town(&town, "pilna.lua", PZC_SOURCE_ROOT "/rules/sample/village.geojson",
	            pzc_extent_none());
	size_t changed_plans = 0;
	const char *last_kind = "";
	PZC_EACH (building, &town.layout.world.objects) {
		if (!building->plan || strcmp(building->intent.building.kind, last_kind) == 0)
			continue;
		last_kind = building->intent.building.kind;
		const struct drawing before = draw(&town, *building);
		PZC_EACH (field, &pzc_layers[PZC_BUILDING])
			changed_plans += try_field(&town, *building, before, field);
	}
	assert_true(changed_plans > 100);
	free_town(&town);
}
