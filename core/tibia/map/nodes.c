#include "tibia/map/nodes.h"

#include "base/os.h"
#include "source/input.h"

enum { BLOCK_BYTES = 1 << 16, MOST_DATA = 1 << 20, DEEPEST = 256, MOST_GIB = 4, SIGNATURE = 4 };

struct walk {
	pzc_node_visitor *visit;
	void *context;
	enum { BETWEEN_NODES, IN_DATA, AFTER_ESCAPE, FINISHED } state;
	int depth;      /* of the innermost open node; -1 outside the root */
	uint64_t place; /* the offset to blame: that of the last node begun */
	size_t size;
	uint8_t data[MOST_DATA]; /* the type first */
};

static bool hand_over(struct walk *walk, struct pzc_error *error) {
	if (!walk->size)
		return pzc_fail(error, "a node has no type");
	struct pzc_node node = {walk->data[0], walk->depth, walk->data + 1, walk->data + walk->size,
	                        false};
	const bool ok = walk->visit(walk->context, &node, error);
	return node.cut_short ? pzc_fail(error, "a node of type %d is too short", node.type) : ok;
}

static bool take_mark(struct walk *walk, uint8_t mark, uint64_t offset, struct pzc_error *error) {
	if (walk->state == IN_DATA && !hand_over(walk, error))
		return false;
	if (mark == PZC_NODE_END) {
		walk->state = --walk->depth < 0 ? FINISHED : BETWEEN_NODES;
		return true;
	}
	walk->state = IN_DATA;
	walk->size = 0;
	walk->place = offset;
	return ++walk->depth < DEEPEST || pzc_fail(error, "nodes are nested over %d deep", DEEPEST);
}

static bool take_block(struct walk *walk, const struct pzc_buffer *block, uint64_t offset,
                       struct pzc_error *error) {
	for (size_t i = 0; i < block->count && walk->state != FINISHED; i++) {
		const uint8_t byte = block->items[i];
		if (byte > PZC_NODE_ESCAPE && walk->state != AFTER_ESCAPE) {
			if (!take_mark(walk, byte, offset + i, error))
				return false;
		} else if (walk->state == BETWEEN_NODES) {
			walk->place = offset + i;
			return pzc_fail(error, "there is data outside any node");
		} else if (byte == PZC_NODE_ESCAPE && walk->state == IN_DATA) {
			walk->state = AFTER_ESCAPE;
		} else if (walk->size == MOST_DATA) {
			return pzc_fail(error, "a node holds over %d KiB", MOST_DATA >> 10);
		} else {
			walk->data[walk->size++] = byte;
			walk->state = IN_DATA;
		}
	}
	return true;
}

static bool starts_well(const struct pzc_input *input) {
	const uint8_t *head = input->head.items;
	return input->head.count > SIGNATURE && head[SIGNATURE] == PZC_NODE_START &&
	       (memcmp(head, "\0\0\0\0", SIGNATURE) == 0 || memcmp(head, "OTB", 3) == 0);
}

/* Reads on to the end of the file, where a compressed one has its checksum. */
static bool walk_input(struct walk *walk, struct pzc_input *input, struct pzc_error *error) {
	struct pzc_buffer block = {0};
	bool ok = pzc_input_read(input, SIGNATURE, &block, error);
	for (uint64_t offset = SIGNATURE; ok && block.count; offset += block.count) {
		block.count = 0;
		ok = pzc_stop_check(error) && pzc_input_read(input, BLOCK_BYTES, &block, error);
		if (ok && offset >> 30 >= MOST_GIB)
			ok = pzc_fail(error, "%s: too large; the limit is %d GiB", input->path, MOST_GIB);
		if (ok && !take_block(walk, &block, offset, error)) {
			const struct pzc_error cause = *error;
			ok =
			    pzc_fail(error, "%s: byte %llu: %s%s", input->path, (unsigned long long)walk->place,
			             cause.message,
			             strchr(cause.message, ';') ? "" : "; save the file again from its editor");
		}
	}
	free(block.items);
	return ok && (walk->state == FINISHED ||
	              pzc_fail(error, "%s: the file is cut short; copy or save it again", input->path));
}

bool pzc_nodes_read(const char *path, const char *kind, pzc_node_visitor *visit, void *context,
                    struct pzc_error *error) {
	struct walk *walk = pzc_alloc(1, sizeof *walk);
	walk->visit = visit;
	walk->context = context;
	walk->depth = -1;
	struct pzc_input input;
	const bool ok = pzc_input_open(&input, path, error) &&
	                (starts_well(&input) ||
	                 pzc_fail(error, "%s: this is not %s; check the file's name", path, kind)) &&
	                walk_input(walk, &input, error);
	pzc_input_close(&input);
	free(walk);
	return ok;
}
