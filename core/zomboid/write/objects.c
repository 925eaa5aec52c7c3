#include "zomboid/write/objects.h"

#include "base/quote.h"

#include <math.h>
#include <string.h>

enum { MOST_STREET_POINTS = 32, LONGEST_NAME = 200 };

static bool is_showable(const char *name) {
	return name && name[strspn(name, " \t\r\n")] && strlen(name) <= LONGEST_NAME;
}

static void put_street(struct pzc_buffer *out, const struct pzc_world *world,
                       const struct pzc_object *road, const struct pzc_point *points,
                       size_t count) {
	if (count < 2)
		return;
	pzc_put_text(out, " <street name=\"");
	pzc_quote_xml(out, road->intent.road.name);
	pzc_put_format(out, "\" width=\"%ld\">\n  <points>",
	               lround(fmax(1, pzc_object_width(world, road))));
	for (size_t i = 0; i < count; i++)
		pzc_put_format(out, "<point x=\"%.1f\" y=\"%.1f\"/>", points[i].x, points[i].y);
	pzc_put_text(out, "</points>\n </street>\n");
}

/* In pieces that lie on the map and share their ends: a long one overflows a buffer of the game's.
 */
static void put_line(struct pzc_buffer *out, const struct pzc_world *world,
                     const struct pzc_object *road, const struct pzc_path *line) {
	const struct pzc_extent map =
	    pzc_box_extent(pzc_box_grown(pzc_map_squares(&world->projection), -1));
	struct pzc_point piece[MOST_STREET_POINTS];
	size_t count = 0;
	for (size_t i = 1; i < line->count; i++) {
		struct pzc_point from = line->items[i - 1], to = line->items[i];
		if (!pzc_clip_segment(map, &from, &to) || pzc_distance(from, to) < 0.2)
			continue;
		if (!count || count == MOST_STREET_POINTS || pzc_distance(piece[count - 1], from) > 1) {
			put_street(out, world, road, piece, count);
			piece[0] = from;
			count = 1;
		}
		piece[count++] = to;
	}
	put_street(out, world, road, piece, count);
}

void pzc_zomboid_streets(const struct pzc_world *world, struct pzc_buffer *out) {
	pzc_put_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<streets version=\"1\">\n");
	PZC_EACH (road, &world->objects)
		if (pzc_way_of(road) && is_showable(road->intent.road.name))
			PZC_EACH (line, &road->shape)
				put_line(out, world, road, line);
	pzc_put_text(out, "</streets>\n");
}

static void put_label(struct pzc_buffer *out, const char *text, const char *layer,
                      struct pzc_box box, double scale) {
	if (!is_showable(text))
		return;
	const struct pzc_square at = pzc_box_middle(box);
	pzc_put_text(out, "  label = symbols:addUntranslatedText(");
	pzc_quote_lua(out, text);
	pzc_put_format(
	    out,
	    ", \"%s\", %d, %d)\n"
	    "  label:setRGBA(0, 0, 0, 0); label:setScale(%.1f); label:setAnchor(0.5, 0.5); "
	    "label:setRotation(0)\n"
	    "  label:setMatchPerspective(true); label:setApplyZoom(true); label:setUserDefined(false)\n"
	    "  label:setMinZoom(0); label:setMaxZoom(24)\n",
	    layer, at.x, at.y, scale);
}

void pzc_zomboid_labels(const struct pzc_world *world, struct pzc_buffer *out) {
	/* One Lua function holds only so many constants and jumps. */
	enum { MOST_LABELS = 1000 };
	static const struct {
		const char *layer;
		double scale;
	} ranks[] = {[PZC_LABEL_PLACE] = {"text-place", 0.6},
	             [PZC_LABEL_TOWN] = {"text-town", 3},
	             [PZC_LABEL_WATER] = {"text-water-medium", 1},
	             [PZC_LABEL_FOREST] = {"text-forest", 1}};
	pzc_put_text(out, "return function(mapUI)\n"
	                  "  local symbols = mapUI.javaObject:getAPIv3():getSymbolsAPIv2()\n"
	                  "  local label\n");
	int count = 0;
	PZC_EACH (object, &world->objects)
		if (object->intent.layer == PZC_LABEL && count++ < MOST_LABELS) {
			const int rank = object->intent.label.importance;
			put_label(out, object->intent.label.text, ranks[rank].layer, object->box,
			          ranks[rank].scale);
		}
	PZC_EACH (object, &world->objects)
		if (object->plan && object->intent.building.name && count++ < MOST_LABELS)
			put_label(out, object->intent.building.name, "text-building", object->box, 0.4);
	pzc_put_text(out, "end\n");
}
