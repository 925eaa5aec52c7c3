#include "base/hash.h"

#include "base/buffer.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

struct pzc_sha256 pzc_sha256_of(const void *bytes, size_t count) {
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
	struct pzc_sha256 hex = {0};
	base16_encode_update(hex.text, sizeof digest, digest);
	return hex;
}

struct pzc_id pzc_id_of_bytes(const void *bytes, size_t count) {
	struct pzc_id id = {0};
	memcpy(id.text, pzc_sha256_of(bytes, count).text, PZC_ID_DIGITS);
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

static uint64_t little_endian(const uint8_t *bytes, size_t count) {
	uint64_t word = 0;
	memcpy(&word, bytes, count);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
	word = __builtin_bswap64(word);
#endif
	return word;
}

uint64_t pzc_hash_bytes(uint64_t hash, const void *bytes, size_t count) {
	enum { WORD = sizeof hash };
	const uint8_t *at = bytes;
	hash = pzc_hash(hash, 2 * count);
	for (; count >= WORD; at += WORD, count -= WORD)
		hash = pzc_hash(hash, little_endian(at, WORD));
	return count ? pzc_hash(hash, little_endian(at, count)) : hash;
}

uint64_t pzc_hash_number(uint64_t hash, double number) {
	uint64_t bits;
	memcpy(&bits, &number, sizeof bits);
	return pzc_hash(hash, bits);
}
