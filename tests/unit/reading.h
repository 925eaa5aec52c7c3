/* Reads map data for the tests of the readers. Every place written in those tests is invented. */
#pragma once

#include "support.h"

#include "source/source.h"

/* The result of the last read, and why it failed if it did. */
extern struct pzc_features features;
extern struct pzc_error read_error;

/* Writes text to a scratch file with each ' turned into ", which spares the tests the escapes. */
const char *source_file(const char *name, const char *text);

/* These take paths up to a NULL. */
bool try_paths(const char *const *paths);
void read_paths(const char *const *paths);

#define try_files(...) try_paths((const char *const[]){__VA_ARGS__, NULL})
#define read_files(...) read_paths((const char *const[]){__VA_ARGS__, NULL})
#define read_text(text) read_files(source_file("place", text))

/* The error must name the file as well as the cause. */
void assert_file_refused(const char *path, const char *cause);
#define assert_refused(text, cause) assert_file_refused(source_file("place", text), cause)

/* Fails the test if there is no such feature. The id is given without "geo-". */
const struct pzc_feature *feature(const char *id) __attribute__((returns_nonnull));
const char *tag_of(const char *id, const char *key);

/* Such as "area 0 0,4 0,4 4,0 0; hole 1 1,2 1,2 2,1 1". */
const char *shape_of(const char *id);

/* All the notes, a line each. */
const char *notes(void);

/* For damaged files: either an error names the file, or the features keep their promises. */
void assert_sound_or_refused(const char *path);
