/* The framing that OTBM maps and items.otb share: four bytes, then a tree of nodes, each with a
 * type, escaped data and children. It is read as a stream, since a map can be hundreds of MB. */
#pragma once

#include "base/buffer.h"

enum { PZC_NODE_ESCAPE = 0xFD, PZC_NODE_START, PZC_NODE_END };

struct pzc_node {
	int type, depth;         /* the root's depth is 0 */
	const uint8_t *at, *end; /* the data not yet taken */
	bool cut_short;          /* more was taken than there is */
};

/* Called for each node before its children. An error gets the file and the offset put before it. */
typedef bool pzc_node_visitor(void *context, struct pzc_node *node, struct pzc_error *error);

/* The file may be compressed. `kind` names its format in errors. */
bool pzc_nodes_read(const char *path, const char *kind, pzc_node_visitor *visit, void *context,
                    struct pzc_error *error);

/* Steps over `size` bytes and returns them, or NULL if the data ends first. */
static inline const uint8_t *pzc_node_bytes(struct pzc_node *node, size_t size) {
	node->cut_short |= size > (size_t)(node->end - node->at);
	const uint8_t *bytes = node->cut_short ? NULL : node->at;
	node->at = bytes ? bytes + size : node->end;
	return bytes;
}

/* A little-endian number of up to four bytes; 0 if the data ends first. */
static inline uint32_t pzc_node_number(struct pzc_node *node, size_t size) {
	const uint8_t *bytes = pzc_node_bytes(node, size);
	uint32_t number = 0;
	while (bytes && size--)
		number = number << 8 | bytes[size];
	return number;
}
