/* Writes a texture pack, a page at a time. read/pack.h describes the format. */
#pragma once

#include "source/tile_sheet.h"

/* Start with only the name, which those of the pages begin with. */
struct pzc_pack_writer {
	const char *name;
	struct pzc_buffer bytes; /* the file; empty if it would have no sprite */
	int pages;
	struct pzc_pack_draft *page; /* being filled, or NULL */
};

/* Adds a frame as the sprite `name`, unless nothing is drawn on it. */
void pzc_pack_writer_add(struct pzc_pack_writer *pack, const char *name,
                         const struct pzc_tile_sheet *sheet, int index);

/* Completes the bytes. */
void pzc_pack_writer_flush(struct pzc_pack_writer *pack);
void pzc_pack_writer_free(struct pzc_pack_writer *pack);
