#include "support.h"

#include "base/hash.h"

/* The expected digits are those of sha256sum. */
TEST(an_identity_is_the_start_of_a_sha256) {
	assert_string_equal(pzc_id_of_bytes("abc", 3).text, "ba7816bf8f01cfea414140de5dae2223");
	assert_string_equal(pzc_id_of_bytes(NULL, 0).text, "e3b0c44298fc1c149afbf4c8996fb924");
}

TEST(a_section_is_known_by_world_and_position) {
	assert_string_equal(pzc_id_of("PilnaVillage", "200,200").text,
	                    "1f37f0d1e96a5477d46b6a6902ffd8c2");
}

TEST(an_object_is_known_by_source_and_role) {
	assert_string_equal(pzc_id_of("geo-osm-way-123456", "building").text,
	                    "13cd6c1a97e9e22d884b5549aac123e2");
	assert_string_equal(pzc_id_of("geo-survey-1-калитка", "fence").text,
	                    "da05b2cb7c1b17d8ea1768a2bdf1f6bd");
}

/* A change here would reshuffle every map that was ever built from a seed. */
TEST(the_hash_is_splitmix64) {
	assert_int_equal(pzc_hash(0, 0), 0xE220A8397B1DCDAFU);
}

TEST(hashed_texts_keep_their_boundaries) {
	assert_int_not_equal(pzc_hash_text(pzc_hash_text(1, "ab"), "c"),
	                     pzc_hash_text(pzc_hash_text(1, "a"), "bc"));
}

TEST(mirrored_squares_hash_apart) {
	assert_int_not_equal(pzc_hash_square(1, 2, 3), pzc_hash_square(1, 3, 2));
	assert_int_not_equal(pzc_hash_square(1, 2, -1), pzc_hash_square(1, 3, -1));
}

TEST(a_fraction_never_reaches_one) {
	assert_true(pzc_hash_fraction(0) == 0);
	assert_true(pzc_hash_fraction(UINT64_MAX) < 1);
}

TEST(rolls_are_even) {
	int seen[6] = {0};
	uint64_t die = 42;
	for (int i = 0; i < 60000; i++) {
		const int face = pzc_roll(&die, 6);
		assert_in_range(face, 0, 5);
		seen[face]++;
	}
	for (int face = 0; face < 6; face++)
		assert_in_range(seen[face], 9600, 10400);
}
