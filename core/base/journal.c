#include "base/journal.h"

#include "base/hash.h"

enum { MOST_ENTRIES = 1000 };

static const double poll_seconds = 0.1;

struct entry {
	uint64_t stamp;
	bool listing;
	char path[4096];
};

static uint64_t stamp_of(const char *path, bool listing) {
	if (!listing)
		return pzc_file_stamp(path);
	struct pzc_arena arena = {0};
	const struct pzc_names names = pzc_folder_list(&arena, path);
	uint64_t stamp = 0;
	PZC_EACH (name, &names)
		stamp = pzc_hash_text(stamp, *name);
	pzc_arena_free(&arena);
	return stamp;
}

static void note(FILE *journal, const char *path, bool listing) {
	if (!journal || ftell(journal) >= MOST_ENTRIES * (long)sizeof(struct entry))
		return;
	struct entry entry = {.stamp = stamp_of(path, listing), .listing = listing};
	snprintf(entry.path, sizeof entry.path, "%s", path);
	fwrite(&entry, sizeof entry, 1, journal);
	fflush(journal);
}

void pzc_journal_note(FILE *journal, const char *path) {
	note(journal, path, false);
}

void pzc_journal_note_listing(FILE *journal, const char *folder) {
	note(journal, folder, true);
}

uint64_t pzc_journal_changes(const struct pzc_buffer *journal) {
	uint64_t hash = 0;
	struct entry entry;
	for (size_t at = 0; at + sizeof entry <= journal->count; at += sizeof entry) {
		memcpy(&entry, journal->items + at, sizeof entry);
		const uint64_t stamp = stamp_of(entry.path, entry.listing);
		hash = stamp == entry.stamp ? hash : pzc_hash(hash, stamp);
	}
	return hash;
}

void pzc_journal_await_change(const struct pzc_buffer *journal) {
	for (uint64_t before = 0, now; !(now = pzc_journal_changes(journal)) || now != before;
	     before = now)
		pzc_sleep(poll_seconds);
}
