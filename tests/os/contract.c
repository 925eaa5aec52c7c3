/* What os.h promises on every system. It needs no library, so a bare cross compiler can build it.
 * It reports as cmocka does, for tools/test. Given arguments, it plays a program that pzc starts.
 */
#include "base/os.h"

#include <signal.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#endif

#define CHECK(condition) check(condition, #condition, __LINE__)

static struct pzc_arena arena;
static struct pzc_error error;
static const char *folder;
static int failures;

static void check(bool holds, const char *condition, int line) {
	if (!holds)
		printf("%s:%d: %s; the last error was \"%s\"\n", __FILE__, line, condition, error.message);
	failures += !holds;
}

static bool same(const char *a, const char *b) {
	return a && b && strcmp(a, b) == 0;
}

static const char *at(const char *name) {
	return pzc_arena_format(&arena, "%s/%s", folder, name);
}

static void write_text(const char *name, const char *text) {
	const struct pzc_buffer bytes = {.items = (uint8_t *)text, .count = strlen(text)};
	CHECK(pzc_file_write(at(name), &bytes, &error));
}

static const char *text_of(const char *name) {
	struct pzc_buffer bytes = {0};
	const bool read = pzc_file_read(at(name), SIZE_MAX, &bytes, &error);
	const char *text = pzc_arena_text(&arena, read ? pzc_buffer_text(&bytes) : "");
	free(bytes.items);
	return text;
}

static void a_path_has_a_folder(void) {
	static const char *const pairs[][2] = {
	    {"a", "."},
	    {"", "."},
	    {"a/b", "a"},
	    {"a//b//", "a"},
	    {"/a", "/"},
	    {"/", "/"},
#ifdef _WIN32
	    {"a\\b/c", "a\\b"},
	    {"C:\\a\\b", "C:\\a"},
	    {"C:/a", "C:/"},
	    {"C:/", "C:/"},
	    {"C:a", "C:"},
	    {"\\\\server\\share\\a", "\\\\server\\share\\"},
	    {"//server/share", "//server/share"},
#endif
	};
	for (size_t i = 0; i < PZC_COUNT(pairs); i++)
		CHECK(same(pzc_path_folder(&arena, pairs[i][0]), pairs[i][1]));
}

static void names_are_utf8_and_listed_in_order(void) {
	CHECK(pzc_folder_make(at("Пильна/村 a/"), &error));
	write_text("Пильна/b", "one\ntwo\r\n");
	write_text("Пильна/Z", "");
	write_text("Пильна/.hidden", "");
	CHECK(same(text_of("Пильна/b"), "one\ntwo\r\n"));
	CHECK(same(pzc_path_resolve(&arena, at("Пильна/村 a/../b")), at("Пильна/b")));
	const struct pzc_names names = pzc_folder_list(&arena, at("Пильна"));
	CHECK(names.count == 3 && same(names.items[0], "Z") && same(names.items[2], "村 a"));
}

static void paths_have_kinds(void) {
	write_text("file", "");
	CHECK(pzc_path_kind(at("file")) == PZC_PATH_FILE);
	CHECK(pzc_path_kind(folder) == PZC_PATH_FOLDER);
	CHECK(pzc_path_kind(at("none")) == PZC_PATH_MISSING);
	CHECK(!pzc_path_resolve(&arena, at("none")) && !pzc_folder_list(&arena, at("none")).count);
	CHECK(!pzc_folder_make(at("file/below"), &error) && strstr(error.message, "file: cannot make"));
}

static void a_stamp_changes_with_the_file(void) {
	write_text("file", "one");
	const uint64_t stamp = pzc_file_stamp(at("file"));
	CHECK(stamp && stamp == pzc_file_stamp(at("file")) && !pzc_file_stamp(folder));
	write_text("file", "three");
	CHECK(stamp != pzc_file_stamp(at("file")));
	struct pzc_file_facts older = {0}, newer = {0};
	pzc_sleep(0.05);
	write_text("newer", "");
	CHECK(pzc_file_facts(at("file"), &older) && pzc_file_facts(at("newer"), &newer));
	CHECK(older.size == 5 && older.written < newer.written && !pzc_file_facts(folder, &older));
}

static void a_file_keeps_the_time_that_it_is_given(void) {
	struct pzc_file_facts facts = {0};
	write_text("file", "");
	CHECK(pzc_file_facts(at("file"), &facts));
	const uint64_t time = facts.written / 1000000000 * 1000000000 - 123456700;
	CHECK(pzc_file_set_written(at("file"), time) && !pzc_file_set_written(at("none"), time));
	CHECK(pzc_file_facts(at("file"), &facts) && facts.written == time);
}

static void paths_are_exchanged_or_left_alone(void) {
	CHECK(pzc_folder_make(at("a"), &error) && pzc_folder_make(at("b"), &error));
	write_text("a/file", "a");
	write_text("b/file", "b");
	const bool done = pzc_paths_exchange(at("a"), at("b"));
	CHECK(same(text_of("a/file"), done ? "b" : "a") && same(text_of("b/file"), done ? "a" : "b"));
	CHECK(!pzc_paths_exchange(at("a"), at("none")));
}

static void files_are_linked_moved_and_removed(void) {
	CHECK(pzc_folder_make(at("a/.b"), &error));
	write_text("a/.b/file", "first");
	write_text("replaced", "old");
	CHECK(pzc_file_link(at("a/.b/file"), at("link")) && !pzc_file_link(at("link"), at("replaced")));
	CHECK(pzc_path_rename(at("link"), at("replaced"), &error));
	write_text("replaced", "second");
	CHECK(pzc_path_rename(at("a"), at("c"), &error) && same(text_of("c/.b/file"), "second"));
	CHECK(!pzc_path_rename(at("a"), at("d"), &error) && strstr(error.message, "cannot move it"));
	CHECK(pzc_path_remove(at("c"), &error) && pzc_path_kind(at("c")) == PZC_PATH_MISSING);
	CHECK(pzc_path_remove(at("c/none"), &error) && same(text_of("replaced"), "second"));
}

static void a_lock_holds_one_folder_by_any_name(void) {
	CHECK(pzc_folder_make(at("other"), &error));
	struct pzc_lock *lock = pzc_lock_folder(folder, &error);
	struct pzc_lock *other = pzc_lock_folder(at("other"), &error);
	CHECK(lock && other);
	CHECK(!pzc_lock_folder(at("other/.."), &error) && strstr(error.message, "another pzc"));
	CHECK(!pzc_lock_folder(at("none"), &error) && strstr(error.message, "cannot open"));
	pzc_lock_release(lock);
	CHECK((lock = pzc_lock_folder(folder, &error)) != NULL);
	pzc_lock_release(lock);
	pzc_lock_release(other);
}

static void a_disk_has_some_room(void) {
	CHECK(pzc_disk_check(folder, 1, &error));
	CHECK(!pzc_disk_check(folder, UINT64_MAX - 1, &error) && strstr(error.message, "MB free"));
}

static bool ends_soon(const struct pzc_process *process) {
	for (const double deadline = pzc_clock() + 30; pzc_clock() < deadline; pzc_sleep(0.01))
		if (!pzc_process_is_running(process))
			return true;
	return false;
}

static struct pzc_process *start_self(const char *role, const char *first, const char *second) {
	const char *const arguments[] = {pzc_program_path(&arena), role, first, second, NULL};
	struct pzc_process *process = pzc_process_start(arguments, at("log"), &error);
	CHECK(process != NULL);
	return process;
}

static int play_echo(char **arguments) {
	char line[80];
	if (fgets(line, sizeof line, stdin))
		fprintf(stderr, "<%s><%s>%s", arguments[0], arguments[1], line);
	return 0;
}

static void a_program_gets_its_arguments_and_input(void) {
	struct pzc_process *process = start_self("echo", "дом \\\"a\" b\\c\\", "");
	CHECK(process && pzc_process_is_running(process) &&
	      pzc_process_tell(process, "quit\n", &error) && ends_soon(process) &&
	      pzc_process_tell(process, "too late\n", &error));
	pzc_process_end(process);
	CHECK(strstr(text_of("log"), "<дом \\\"a\" b\\c\\><>quit") != NULL);
}

static void a_program_that_waits_is_killed(void) {
	pzc_process_end(start_self("echo", "a", "b"));
	CHECK(same(text_of("log"), ""));
}

static void a_missing_program_is_an_error(void) {
	CHECK(!pzc_process_start((const char *[]){at("none"), NULL}, at("log"), &error));
	CHECK(strstr(error.message, "none: cannot run it: ") != NULL);
}

static void ask_self_to_end(void) {
#ifdef _WIN32
	SetConsoleCtrlHandler(NULL, FALSE); /* in a new process group, Wine would drop the event */
	/* This is how a console delivers an event, and it works without one. */
	void (*deliver)(void) =
	    (void (*)(void))GetProcAddress(GetModuleHandleA("kernel32"), "CtrlRoutine");
	CloseHandle(
	    CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)deliver, (void *)CTRL_BREAK_EVENT, 0, NULL));
#else
	raise(SIGTERM);
#endif
}

static int play_stopped(void) {
	pzc_stop_defer();
	ask_self_to_end();
	for (const double deadline = pzc_clock() + 5; pzc_stop_check(&error) && pzc_clock() < deadline;)
		pzc_sleep(0.01);
	printf("%s, tidied", error.message);
	pzc_stop_allow();
	printf(", and went on");
	return 0;
}

static void a_request_to_end_waits_for_tidying(void) {
	struct pzc_process *process = start_self("stopped", NULL, NULL);
	CHECK(process && ends_soon(process));
	pzc_process_end(process);
	CHECK(same(text_of("log"), "interrupted, tidied"));
}

static void *nap(void *woken) {
	pzc_sleep(0.05);
	*(double *)woken = pzc_clock();
	return NULL;
}

static void a_thread_is_waited_for(void) {
	const double start = pzc_clock();
	double woken = start;
	pzc_thread_join(pzc_thread_start(nap, &woken));
	CHECK(woken - start > 0.03 && woken - start < 30);
}

static void *compute_and_read(void *clock) {
	const uint64_t own = pzc_cpu_clock_of_thread();
	const double before = pzc_cpu_clock_read(*(uint64_t *)clock), deadline = pzc_clock() + 30;
	while (pzc_cpu_clock_read(own) < 0.2 && pzc_clock() < deadline)
		continue;
	CHECK(pzc_cpu_clock_read(own) >= 0.2 && pzc_cpu_clock_read(*(uint64_t *)clock) - before < 0.1);
	return NULL;
}

static void a_cpu_clock_counts_only_its_own_thread(void) {
	pzc_thread_join(pzc_thread_start(compute_and_read, &(uint64_t){pzc_cpu_clock_of_thread()}));
}

static void a_program_that_is_run_gives_its_status(void) {
	const char *self = pzc_program_path(&arena);
	bool succeeded = false;
	CHECK(pzc_process_run((const char *[]){self, "exit", "0", NULL}, &succeeded, &error) &&
	      succeeded);
	CHECK(pzc_process_run((const char *[]){self, "exit", "3", NULL}, &succeeded, &error) &&
	      !succeeded);
	CHECK(!pzc_process_run((const char *[]){at("none"), NULL}, &succeeded, &error));
	CHECK(strstr(error.message, "none: cannot run it: ") != NULL);
}

static void run(const char *name, void (*test)(void)) {
	const int earlier_failures = failures;
	CHECK((folder = pzc_temporary_folder(&arena, &error)) != NULL);
	if (folder) {
		test();
		CHECK(pzc_path_remove(folder, &error));
	}
	printf("%s %s\n", failures == earlier_failures ? "[       OK ]" : "[  FAILED  ]", name);
	pzc_arena_free(&arena);
}

#define RUN(test) run(#test, test)

int main(int count, char **arguments) {
	if (count > 2 && same(arguments[1], "exit"))
		return *arguments[2] - '0';
	if (count > 1)
		return same(arguments[1], "echo") ? play_echo(arguments + 2) : play_stopped();
	RUN(a_path_has_a_folder);
	RUN(names_are_utf8_and_listed_in_order);
	RUN(paths_have_kinds);
	RUN(a_stamp_changes_with_the_file);
	RUN(a_file_keeps_the_time_that_it_is_given);
	RUN(paths_are_exchanged_or_left_alone);
	RUN(files_are_linked_moved_and_removed);
	RUN(a_lock_holds_one_folder_by_any_name);
	RUN(a_disk_has_some_room);
	RUN(a_program_gets_its_arguments_and_input);
	RUN(a_program_that_waits_is_killed);
	RUN(a_missing_program_is_an_error);
	RUN(a_request_to_end_waits_for_tidying);
	RUN(a_thread_is_waited_for);
	RUN(a_cpu_clock_counts_only_its_own_thread);
	RUN(a_program_that_is_run_gives_its_status);
	return failures != 0;
}
