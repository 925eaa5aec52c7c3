#include "base/hash.h"

#include "base/buffer.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

struct pzc_id pzc_id_of_bytes(const void *bytes, size_t count) {
	struct sha256_ctx context;
	uint8_t digest[SHA256_DIGEST_SIZE];
	sha256_init(&context);
	if (count)
		sha256_update(&context, count, bytes);
#if NETTLE_VERSION_MAJOR < 4
	sha256_digest(&context, sizeof digest, digest);
#else
	sha256_digest(&context, digest);
#endif
	struct pzc_id id = {0};
	base16_encode_update(id.text, PZC_ID_DIGITS / 2, digest);
	return id;
}

struct pzc_id pzc_id_of(const char *owner, const char *part) {
	struct pzc_buffer name = {0};
	pzc_put_format(&name, "%s|%s", owner, part);
	const struct pzc_id id = pzc_id_of_bytes(name.items, name.count);
	free(name.items);
	return id;
}

uint64_t pzc_hash_text(uint64_t hash, const char *text) {
	for (; *text; text++)
		hash = pzc_hash(hash, (uint8_t)*text);
	return pzc_hash(hash, 0);
}
