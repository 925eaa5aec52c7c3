/* Identities and randomness. Every "random" choice in pzc is a hash of the seed, an identity or a
 * position, and a purpose, so no choice depends on any other or on the order of work. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { PZC_SHA256_DIGITS = 64, PZC_ID_DIGITS = 32 };

struct pzc_sha256 {
	char text[PZC_SHA256_DIGITS + 1];
};

struct pzc_sha256 pzc_sha256_of(const void *bytes, size_t count);

/* The first 32 hex digits of a SHA-256. */
struct pzc_id {
	char text[PZC_ID_DIGITS + 1];
};

struct pzc_id pzc_id_of_bytes(const void *bytes, size_t count);

/* The identity of "<owner>|<part>": a source id and a role, or a world's name and a position. */
struct pzc_id pzc_id_of(const char *owner, const char *part);

/* Folds `value` into `hash`, with SplitMix64's finaliser. */
static inline uint64_t pzc_hash(uint64_t hash, uint64_t value) {
	uint64_t bits = (hash ^ value) + 0x9E3779B97F4A7C15U;
	bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
	bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
	return bits ^ bits >> 31;
}

static inline uint64_t pzc_hash_square(uint64_t hash, int x, int y) {
	return pzc_hash(hash, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
}

uint64_t pzc_hash_text(uint64_t hash, const char *text);

/* For telling whether something has changed. None of these stands up to a forger. */
uint64_t pzc_hash_bytes(uint64_t hash, const void *bytes, size_t count);
uint64_t pzc_hash_number(uint64_t hash, double number);

static inline uint64_t pzc_hash_optional(uint64_t hash, const char *text) {
	return text ? pzc_hash_bytes(hash, text, strlen(text)) : pzc_hash(hash, 1);
}

/* A hash as a number from 0 up to, but not including, 1. */
static inline double pzc_hash_fraction(uint64_t hash) {
	return (double)(hash >> 11) * 0x1p-53;
}

/* Steps a private sequence of hashes and returns a number below `limit`. */
static inline int pzc_roll(uint64_t *state, int limit) {
	*state = pzc_hash(*state, 0);
	return (int)((*state >> 32) * (uint64_t)limit >> 32);
}
