/* A texture pack: its index, and then each sprite cut from its page. */
#include "fuzz.h"

#include "zomboid/read/pack.h"

static void cut_all(const struct pzc_sprites *sprites) {
	struct pzc_texture texture = {0};
	struct pzc_error error;
	bool decoded = false;
	PZC_EACH (sprite, sprites) {
		assert(pzc_box_width(sprite->on_page) >= 0 && pzc_box_height(sprite->on_page) >= 0);
		if (sprite == sprites->items || sprite->page != sprite[-1].page) {
			free(texture.texels);
			decoded = pzc_pack_page_decode(sprite->page, &texture, &error);
		}
		if (decoded)
			free(pzc_sprite_cut(sprite, &texture, &error));
	}
	free(texture.texels);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_arena arena = {0};
	struct pzc_sprites sprites = {0};
	if (pzc_pack_index(fuzz_file(data, size), &arena, &sprites, &(struct pzc_error){0}))
		cut_all(&sprites);
	else
		assert(!sprites.count);
	free(sprites.items);
	pzc_arena_free(&arena);
	return 0;
}
