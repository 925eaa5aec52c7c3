/* Lists, arenas, buffers, errors, files and threads. */
#include "support.h"

#include "base/hash.h"
#include "base/notes.h"
#include "base/os.h"
#include "base/parallel.h"

#include <stdalign.h>
#include <unistd.h>

static struct pzc_error error;

static int by_value(const void *a, const void *b) {
	return PZC_ORDER(*(const int *)a, *(const int *)b);
}

TEST(equal_members_keep_their_order_in_a_list_of_any_length) {
	struct member {
		int value, arrival;
		char bulk[301];
	};
	uint64_t dice = 1;
	for (int count = 0; count < 400; count += 1 + count / 8) {
		PZC_LIST(struct member) list = {0};
		for (int i = 0; i < count; i++)
			pzc_push(&list, (struct member){pzc_roll(&dice, 7), i, .bulk[300] = (char)i});
		pzc_sort(&list, by_value);
		for (int i = 1; i < count; i++) {
			const struct member *a = &list.items[i - 1], *b = &list.items[i];
			assert_true(a->value < b->value || (a->value == b->value && a->arrival < b->arrival));
			assert_int_equal(b->bulk[300], (char)b->arrival);
		}
		free(list.items);
	}
}

TEST(a_list_grows_sorts_and_drops_repeats) {
	PZC_LIST(int) list = {0};
	assert_null(pzc_search(&list, &(int){0}, by_value));
	for (int i = 0; i < 1000; i++)
		pzc_push(&list, i * 7 % 100);
	pzc_sort(&list, by_value);
	pzc_unique(&list, by_value);
	assert_int_equal(list.count, 100);
	for (int i = 0; i < 100; i++)
		assert_ptr_equal(pzc_search(&list, &i, by_value), &list.items[i]);
	free(list.items);
}

TEST(arena_blocks_are_zeroed_aligned_and_apart) {
	for (int i = 0; i < 300; i++) {
		const size_t size = i == 100 ? 3 << 20 : (size_t)random_int(0, 3000);
		uint8_t *block = pzc_arena_alloc(&scratch, size, 1);
		assert_int_equal((uintptr_t)block % alignof(max_align_t), 0);
		assert_null(memchr(block, 0xFF, size));
		memset(block, 0xFF, size);
	}
}

TEST(numbers_are_written_little_endian) {
	struct pzc_buffer out = {0};
	pzc_put_i16(&out, -2);
	pzc_put_i32(&out, 0x01020304);
	pzc_put_f64(&out, -2);
	pzc_put_format(&out, "%d", 42);
	assert_int_equal(out.count, 16);
	assert_memory_equal(out.items, "\xFE\xFF\4\3\2\1\0\0\0\0\0\0\0\30042", 16);
	free(out.items);
}

TEST(an_error_gains_places_in_front) {
	assert_false(pzc_fail(&error, "no %s", "door"));
	assert_false(pzc_fail_in(&error, "house %d", 7));
	assert_false(pzc_fail_in(&error, "a.json"));
	assert_string_equal(error.message, "a.json: house 7: no door");
}

TEST(a_long_place_does_not_push_out_the_cause) {
	pzc_error_set(&error, "no door");
	pzc_error_locate(&error, "%05000d", 7);
	assert_contains(error.message, "no door");
}

TEST(a_file_is_read_up_to_a_limit) {
	const char *path = scratch_file("five", "12345", 5);
	struct pzc_buffer read = {0};
	assert_true(pzc_file_read(path, 5, &read, &error));
	assert_string_equal(pzc_buffer_text(&read), "12345");
	read.count = 0;
	assert_false(pzc_file_read(path, 4, &read, &error));
	assert_contains(error.message, "five: too large");
	free(read.items);
}

TEST(folders_are_made_with_their_parents_but_not_over_files) {
	assert_true(pzc_folder_make(scratch_path("a/b/c/"), &error));
	assert_int_equal(pzc_path_kind(scratch_path("a/b/c")), PZC_PATH_FOLDER);
	scratch_file("file", "", 0);
	assert_false(pzc_folder_make(scratch_path("file/below"), &error));
	assert_contains(error.message, "file: cannot make a folder");
}

TEST(removing_a_folder_does_not_follow_its_links) {
	assert_true(pzc_folder_make(scratch_path("doomed/deep"), &error));
	assert_true(pzc_folder_make(scratch_path("kept"), &error));
	const char *kept = scratch_file("kept/file", "", 0);
	assert_int_equal(symlink(scratch_path("kept"), scratch_path("doomed/deep/link")), 0);
	assert_true(pzc_path_remove(scratch_path("doomed"), &error));
	assert_int_equal(pzc_path_kind(scratch_path("doomed")), PZC_PATH_MISSING);
	assert_int_equal(pzc_path_kind(kept), PZC_PATH_FILE);
}

TEST(a_folder_has_one_lock_at_a_time) {
	struct pzc_lock *lock = pzc_lock_folder(scratch_path("."), &error);
	assert_non_null(lock);
	assert_null(pzc_lock_folder(scratch_path("."), &error));
	assert_contains(error.message, "another pzc");
	pzc_lock_release(lock);
	lock = pzc_lock_folder(scratch_path("."), &error);
	assert_non_null(lock);
	pzc_lock_release(lock);
}

enum { TASKS = 500, JOBS = 4 };

struct tally {
	int runs[TASKS];
	size_t failing;
};

static bool count_run(void *context, size_t index, int worker, struct pzc_error *failure) {
	struct tally *tally = context;
	tally->runs[index]++;
	return (worker < JOBS && index != tally->failing) || pzc_fail(failure, "task %zu", index);
}

TEST(every_task_runs_once) {
	struct tally tally = {.failing = TASKS};
	assert_true(pzc_parallel((struct pzc_workers){.jobs = JOBS}, TASKS, count_run, &tally, &error));
	for (int i = 0; i < TASKS; i++)
		assert_int_equal(tally.runs[i], 1);
}

TEST(a_failed_task_gives_its_error_and_stops_the_rest) {
	struct tally tally = {.failing = 9};
	assert_false(pzc_parallel((struct pzc_workers){.jobs = 1}, TASKS, count_run, &tally, &error));
	assert_int_equal(tally.runs[10], 0);
	error.message[0] = '\0';
	assert_false(
	    pzc_parallel((struct pzc_workers){.jobs = JOBS}, TASKS, count_run, &tally, &error));
	assert_string_equal(error.message, "task 9");
}

TEST(a_quiet_note_is_kept_in_order_and_stays_quiet_when_appended) {
	struct pzc_notes notes = {0}, all = {0};
	pzc_note_quietly(&notes, "%d", 1);
	pzc_note(&notes, "%d", 2);
	pzc_note_quietly(&notes, "%d", 2);
	pzc_notes_append(&all, &notes);
	pzc_notes_free(&notes);
	assert_int_equal(all.count, 3);
	assert_string_equal(all.items[0], "1");
	assert_int_equal(all.printed.count, 1);
	assert_ptr_equal(all.printed.items[0], all.items[1]);
	pzc_notes_free(&all);
}
