#include "support.h"

#include "base/hash.h"
#include "base/os.h"

#include <math.h>
#include <unistd.h>

struct entry {
	struct CMUnitTest test;
	int line;
};

struct pzc_arena scratch;
static PZC_LIST(struct entry) entries;
static char *folder;
static uint64_t dice;

const char *scratch_path(const char *name) {
	if (!folder) {
		const char *parent = getenv("TMPDIR");
		folder = mkdtemp(pzc_arena_format(&scratch, "%s/pzc-XXXXXX", parent ? parent : "/tmp"));
		assert_non_null(folder);
	}
	return pzc_arena_format(&scratch, "%s/%s", folder, name);
}

const char *scratch_file(const char *name, const void *bytes, size_t count) {
	const char *path = scratch_path(name);
	const struct pzc_buffer contents = {.items = (uint8_t *)bytes, .count = count};
	struct pzc_error error;
	/* Some file systems flush to disk when a file is overwritten, which is slow. */
	if (!pzc_path_remove(path, &error) || !pzc_file_write(path, &contents, &error))
		fail_msg("%s", error.message);
	return path;
}

const char *shared_path(const char *name) {
	const char *shared = getenv("PZC_SHARED");
	const char *path = pzc_arena_format(&scratch, "%s/%s", shared ? shared : "../shared", name);
	if (pzc_path_kind(path) == PZC_PATH_MISSING)
		skip();
	return path;
}

struct pzc_buffer file_contents(const char *path) {
	struct pzc_buffer read = {0};
	struct pzc_error error;
	if (!pzc_file_read(path, SIZE_MAX, &read, &error))
		fail_msg("%s", error.message);
	uint8_t *copy = pzc_arena_copy(&scratch, pzc_buffer_text(&read), read.count + 1, 1);
	free(read.items);
	return (struct pzc_buffer){.items = copy, .count = read.count};
}

int random_int(int least, int most) {
	return least + pzc_roll(&dice, most - least + 1);
}

double random_real(double least, double most) {
	dice = pzc_hash(dice, 0);
	return least + (most - least) * pzc_hash_fraction(dice);
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
	if (!(fabs(actual - expected) <= tolerance))
		fail_msg("%s:%d: %.12g is not within %g of %.12g", file, line, actual, tolerance, expected);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
	if (!text || !strstr(text, part))
		fail_msg("%s:%d: \"%s\" is not in \"%s\"", file, line, part, text ? text : "(null)");
}

static int clean_up(__attribute__((unused)) void **state) {
	struct pzc_error error;
	const bool removed = !folder || pzc_path_remove(folder, &error);
	folder = NULL;
	dice = 0;
	pzc_arena_free(&scratch);
	return removed ? 0 : -1;
}

void register_test(const char *name, CMUnitTestFunction run, int line) {
	const struct CMUnitTest test = {.name = name, .test_func = run, .teardown_func = clean_up};
	pzc_push(&entries, (struct entry){test, line});
}

static int by_line(const void *a, const void *b) {
	return PZC_ORDER(((const struct entry *)a)->line, ((const struct entry *)b)->line);
}

/* An argument chooses tests by name, with * and ? as wildcards. */
int main(int count, char **arguments) {
	if (count > 1)
		cmocka_set_test_filter(arguments[1]);
	pzc_sort(&entries, by_line);
	struct CMUnitTest *tests = pzc_alloc(entries.count, sizeof *tests);
	for (size_t i = 0; i < entries.count; i++)
		tests[i] = entries.items[i].test;
	const int failures = _cmocka_run_group_tests(arguments[0], tests, entries.count, NULL, NULL);
	free(tests);
	free(entries.items);
	return failures != 0;
}
