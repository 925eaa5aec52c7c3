#include "base/journal.h"

#include "base/hash.h"

enum { MOST_ENTRIES = 1000 };

static const double poll_seconds = 0.1;

struct entry {
	uint64_t stamp;
	char path[4096];
};

void pzc_journal_note(FILE *journal, const char *path) {
	if (!journal || ftell(journal) >= MOST_ENTRIES * (long)sizeof(struct entry))
		return;
	struct entry entry = {.stamp = pzc_file_stamp(path)};
	snprintf(entry.path, sizeof entry.path, "%s", path);
	fwrite(&entry, sizeof entry, 1, journal);
	fflush(journal);
}

/* 0 if every file is as it was noted. */
static uint64_t changes(const struct pzc_buffer *journal) {
	uint64_t hash = 0;
	struct entry entry;
	for (size_t at = 0; at + sizeof entry <= journal->count; at += sizeof entry) {
		memcpy(&entry, journal->items + at, sizeof entry);
		const uint64_t stamp = pzc_file_stamp(entry.path);
		hash = stamp == entry.stamp ? hash : pzc_hash(hash, stamp);
	}
	return hash;
}

void pzc_journal_await_change(const struct pzc_buffer *journal) {
	for (uint64_t before = 0, now; !(now = changes(journal)) || now != before; before = now)
		pzc_sleep(poll_seconds);
}
