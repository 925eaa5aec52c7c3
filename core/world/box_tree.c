/* SQLite keeps a tree in three ordinary tables: NAME_node has the nodes, NAME_rowid the leaf of
 * each box, and NAME_parent the parent of each node. A node holds its height (the root alone) and
 * its number of entries in two bytes each, and then the entries, all big-endian. */
#include "world/box_tree.h"

#include <math.h>

enum { ROOT = 1, HEAD_BYTES = 4, ENTRY_BYTES = 24 };

struct entry {
	int64_t id; /* of a box, or above the leaves of a node */
	struct pzc_box box;
	int64_t holder;
};

struct level {
	struct entry *items;
	size_t count, capacity;
};

struct tree {
	struct pzc_database *database;
	sqlite3_stmt *add_node, *add_leaf, *add_parent;
	size_t node_bytes, fanout;
	int64_t last_node;
};

static int by_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct entry *)a)->id, ((const struct entry *)b)->id);
}

static int west_to_east(const void *a, const void *b) {
	const struct pzc_box p = ((const struct entry *)a)->box, q = ((const struct entry *)b)->box;
	const int order = PZC_ORDER(p.x0 + p.x1, q.x0 + q.x1);
	return order ? order : by_id(a, b);
}

static int north_to_south(const void *a, const void *b) {
	const struct pzc_box p = ((const struct entry *)a)->box, q = ((const struct entry *)b)->box;
	const int order = PZC_ORDER(p.y0 + p.y1, q.y0 + q.y1);
	return order ? order : by_id(a, b);
}

static struct level slice(const struct level *level, size_t first, size_t most) {
	const size_t left = level->count - first;
	return (struct level){.items = level->items + first, .count = left < most ? left : most};
}

/* Sort-tile-recursive packing: columns as many nodes high as the level is wide. */
static void bring_neighbours_together(struct level *level, size_t fanout) {
	const size_t height = fanout * (size_t)ceil(sqrt((double)level->count / (double)fanout));
	pzc_sort(level, west_to_east);
	for (size_t first = 0; first < level->count; first += height) {
		const struct level column = slice(level, first, height);
		pzc_sort(&column, north_to_south);
	}
}

/* Returns its entry in the level above. */
static struct entry write_node(struct tree *tree, int64_t id, int height, struct level entries) {
	struct pzc_box whole = entries.items[0].box;
	uint8_t *node = pzc_alloc(tree->node_bytes, 1);
	uint8_t *at = pzc_store_big_endian(node, id == ROOT ? height : 0, 2);
	at = pzc_store_big_endian(at, (int64_t)entries.count, 2);
	PZC_EACH (entry, &entries) {
		const struct pzc_box box = entry->box;
		const int edges[] = {box.x0, box.x1, box.y0, box.y1};
		at = pzc_store_big_endian(at, entry->id, 8);
		for (size_t i = 0; i < PZC_COUNT(edges); i++)
			at = pzc_store_big_endian(at, edges[i], 4);
		/* Not pzc_box_union, which would leave an empty box outside its node. */
		whole = (struct pzc_box){pzc_min(whole.x0, box.x0), pzc_min(whole.y0, box.y0),
		                         pzc_max(whole.x1, box.x1), pzc_max(whole.y1, box.y1)};
		entry->holder = id;
	}
	pzc_database_insert(tree->database, tree->add_node, "ib", id,
	                    (struct pzc_blob){node, tree->node_bytes});
	free(node);
	return (struct entry){.id = id, .box = whole};
}

/* Writes the nodes that hold these entries, and all above them. Frees the level. */
static void write_from(struct tree *tree, struct level level, int height) {
	const bool is_top = level.count <= tree->fanout;
	struct level above = {0};
	bring_neighbours_together(&level, tree->fanout);
	for (size_t first = 0; first < level.count; first += tree->fanout)
		pzc_push(&above, write_node(tree, is_top ? ROOT : ++tree->last_node, height,
		                            slice(&level, first, tree->fanout)));
	pzc_sort(&level, by_id); /* rows are cheapest to add in order */
	PZC_EACH (entry, &level)
		pzc_database_insert(tree->database, height ? tree->add_parent : tree->add_leaf, "ii",
		                    entry->id, entry->holder);
	free(level.items);
	if (is_top)
		free(above.items);
	else
		write_from(tree, above, height + 1);
}

static sqlite3_stmt *prepare(struct pzc_database *database, const char *format, const char *table) {
	char *sql = pzc_allocated(sqlite3_mprintf(format, table));
	sqlite3_stmt *statement = pzc_database_prepare(database, sql);
	sqlite3_free(sql);
	return statement;
}

/* SQLite has chosen it from the page size, and written an empty root. Zero after a failure. */
static size_t node_bytes_of(struct pzc_database *database, const char *table) {
	sqlite3_stmt *root = prepare(database, "SELECT data FROM \"%w_node\"", table);
	const size_t bytes = pzc_database_step(database, root) ? pzc_column_blob(root, 0).count : 0;
	sqlite3_reset(root);
	return bytes;
}

void pzc_box_tree_fill(struct pzc_database *database, const char *table,
                       const struct pzc_boxes *boxes) {
	const size_t node_bytes = node_bytes_of(database, table);
	if (!node_bytes)
		return;
	/* Where that mode is the default, it makes the three tables read-only. */
	sqlite3_db_config(database->handle, SQLITE_DBCONFIG_DEFENSIVE, false, NULL);
	struct tree tree = {
	    .database = database,
	    .add_node = prepare(database, "REPLACE INTO \"%w_node\" VALUES (?,?)", table),
	    .add_leaf = prepare(database, "INSERT INTO \"%w_rowid\" VALUES (?,?)", table),
	    .add_parent = prepare(database, "INSERT INTO \"%w_parent\" VALUES (?,?)", table),
	    .node_bytes = node_bytes,
	    .fanout = (node_bytes - HEAD_BYTES) / ENTRY_BYTES,
	    .last_node = ROOT,
	};
	struct level leaves = {0};
	PZC_EACH (box, boxes)
		pzc_push(&leaves, (struct entry){.id = box - boxes->items + 1, .box = *box});
	write_from(&tree, leaves, 0);
}
