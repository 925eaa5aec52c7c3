#include "base/os.h"

#include "base/hash.h"
#include <dirent.h>

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

struct pzc_lock {
	int descriptor;
};

struct pzc_process {
	pid_t id;     /* also that of its group */
	int input[2]; /* both ends stay open, so that writing never raises SIGPIPE */
};

struct pzc_thread {
	pthread_t handle;
};

static bool fail_with_errno(struct pzc_error *error, const char *action, const char *path) {
	return pzc_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

enum pzc_path_kind pzc_path_kind(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0)
		return PZC_PATH_MISSING;
	if (S_ISDIR(status.st_mode))
		return PZC_PATH_FOLDER;
	return S_ISREG(status.st_mode) ? PZC_PATH_FILE : PZC_PATH_OTHER;
}

uint64_t pzc_file_stamp(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
		return 0;
	return pzc_hash(pzc_hash((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec),
	                pzc_hash(status.st_ino, (uint64_t)status.st_size));
}

bool pzc_file_facts(const char *path, struct pzc_file_facts *facts) {
	struct stat status;
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
		return false;
	facts->size = (uint64_t)status.st_size;
	facts->written = (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
	return true;
}

char *pzc_path_resolve(struct pzc_arena *arena, const char *path) {
	char resolved[PATH_MAX];
	return pzc_arena_text(arena, realpath(path, resolved));
}

char *pzc_path_folder(struct pzc_arena *arena, const char *path) {
	return pzc_arena_text(arena, dirname(pzc_arena_text(arena, path)));
}

char *pzc_program_path(struct pzc_arena *arena) {
#ifdef __APPLE__
	char path[PATH_MAX];
	uint32_t size = sizeof path;
	return _NSGetExecutablePath(path, &size) == 0 ? pzc_path_resolve(arena, path) : NULL;
#else
	return pzc_path_resolve(arena, "/proc/self/exe");
#endif
}

const char *pzc_user_home(void) {
	/* Under MSYS2, HOME is not where Windows programs keep their files. */
	const char *home = getenv("USERPROFILE") ? getenv("USERPROFILE") : getenv("HOME");
	return home && *home ? home : NULL;
}

bool pzc_file_read(const char *path, size_t most, struct pzc_buffer *out, struct pzc_error *error) {
	FILE *file = fopen(path, "rb");
	if (!file)
		return fail_with_errno(error, "read it", path);
	uint8_t block[16384];
	for (size_t got; out->count <= most && (got = fread(block, 1, sizeof block, file));)
		pzc_put(out, block, got);
	const bool ok = !ferror(file) || fail_with_errno(error, "read it", path);
	fclose(file);
	if (out->count > most)
		return pzc_fail(error, "%s: too large; the limit is %zu KiB", path, most >> 10);
	return ok;
}

bool pzc_file_write(const char *path, const struct pzc_buffer *bytes, struct pzc_error *error) {
	FILE *file = fopen(path, "wb");
	if (!file)
		return fail_with_errno(error, "write it", path);
	const bool whole = !bytes->count || fwrite(bytes->items, bytes->count, 1, file) == 1;
	return (fclose(file) == 0 && whole) || fail_with_errno(error, "write it", path);
}

struct pzc_names pzc_folder_list(struct pzc_arena *arena, const char *path) {
	struct dirent **entries = NULL;
	const int count = scandir(path, &entries, NULL, alphasort);
	struct pzc_names names = {0};
	names.items = pzc_arena_alloc(arena, count > 0 ? (size_t)count : 0, sizeof *names.items);
	for (int i = 0; i < count; i++) {
		if (entries[i]->d_name[0] != '.')
			names.items[names.count++] = pzc_arena_text(arena, entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	return names;
}

bool pzc_folder_make(const char *path, struct pzc_error *error) {
	if (pzc_path_kind(path) == PZC_PATH_FOLDER)
		return true;
	struct pzc_arena arena = {0};
	const char *parent = pzc_path_folder(&arena, path);
	bool ok = strcmp(parent, path) == 0 || pzc_folder_make(parent, error);
	pzc_arena_free(&arena);
	if (ok && mkdir(path, 0777) != 0 && (errno != EEXIST || pzc_path_kind(path) != PZC_PATH_FOLDER))
		ok = fail_with_errno(error, "make a folder there", path);
	return ok;
}

char *pzc_temporary_folder(struct pzc_arena *arena, struct pzc_error *error) {
	const char *chosen = getenv("TMPDIR"), *parent = chosen && *chosen ? chosen : "/tmp";
	char *path = pzc_arena_format(arena, "%s/pzc-XXXXXX", parent);
	if (mkdtemp(path) && (path = pzc_path_resolve(arena, path)))
		return path;
	fail_with_errno(error, "make a folder there", parent);
	return NULL;
}

bool pzc_path_rename(const char *from, const char *to, struct pzc_error *error) {
	return rename(from, to) == 0 ||
	       pzc_fail(error, "%s: cannot move it to %s: %s", from, to, strerror(errno));
}

bool pzc_file_link(const char *from, const char *to) {
	return link(from, to) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
	(void)status, (void)kind, (void)walk;
	return remove(path);
}

bool pzc_path_remove(const char *path, struct pzc_error *error) {
	enum { OPEN_FOLDERS = 16 };
	return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
	       fail_with_errno(error, "remove it", path);
}

struct pzc_lock *pzc_lock_folder(const char *path, struct pzc_error *error) {
	const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
	if (descriptor < 0) {
		fail_with_errno(error, "open it", path);
		return NULL;
	}
	/* Only contention is an error: some network file systems cannot lock at all. */
	if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
		pzc_error_set(error, "%s: another pzc is building here; wait, or choose another --out",
		              path);
		close(descriptor);
		return NULL;
	}
	struct pzc_lock *lock = pzc_alloc(1, sizeof *lock);
	lock->descriptor = descriptor;
	return lock;
}

void pzc_lock_release(struct pzc_lock *lock) {
	if (lock)
		close(lock->descriptor);
	free(lock);
}

bool pzc_disk_check(const char *folder, uint64_t bytes, struct pzc_error *error) {
	struct statvfs disk;
	if (statvfs(folder, &disk) != 0 || disk.f_blocks == 0)
		return true;
	const uint64_t room = (uint64_t)disk.f_bavail * disk.f_frsize;
	return room >= bytes ||
	       pzc_fail(error,
	                "%s: this needs about %.0f MB, and the disk has %.0f MB free; make room, or "
	                "choose another --out or smaller bounds",
	                folder, (double)bytes / 1e6, (double)room / 1e6);
}

static atomic_int stop_signal;

static void note_stop(int number) {
	stop_signal = number;
}

/* A signal that was ignored from the start, as under nohup, stays ignored. */
static void handle_stops(void (*handler)(int)) {
	static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
	const struct sigaction action = {.sa_handler = handler,
	                                 .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
	for (size_t i = 0; i < PZC_COUNT(numbers); i++) {
		struct sigaction earlier;
		if (sigaction(numbers[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
			sigaction(numbers[i], &action, NULL);
	}
}

void pzc_stop_defer(void) {
	handle_stops(note_stop);
}

void pzc_stop_allow(void) {
	handle_stops(SIG_DFL);
	if (stop_signal) {
		fflush(stdout);
		raise(stop_signal);
	}
}

bool pzc_stop_check(struct pzc_error *error) {
	return !stop_signal || pzc_fail(error, "interrupted");
}

atomic_bool pzc_interrupted;

static void note_interrupt(int number) {
	(void)number;
	pzc_interrupted = true;
}

void pzc_interrupt_catch(void) {
	sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
}

bool pzc_run_apart(bool (*run)(void *), void *argument) {
	fflush(stdout);
	const pid_t copy = fork();
	if (copy < 0)
		return run(argument);
	if (copy == 0) {
		handle_stops(SIG_DFL);
		const bool ok = run(argument);
		fflush(stdout);
		_exit(!ok);
	}
	int status = 1;
	while (waitpid(copy, &status, 0) < 0 && errno == EINTR)
		continue;
	return status == 0;
}

static int spawn(struct pzc_process *process, const char *const *arguments, const char *output) {
	extern char **environ;
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, process->input[0], STDIN_FILENO);
	posix_spawn_file_actions_addclose(&files, process->input[1]);
	posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT, 0600);
	posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
	const int failure = posix_spawn(&process->id, arguments[0], &files, &attributes,
	                                (char *const *)arguments, environ);
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&files);
	return failure;
}

struct pzc_process *pzc_process_start(const char *const *arguments, const char *output_file,
                                      struct pzc_error *error) {
	struct pzc_process *process = pzc_alloc(1, sizeof *process);
	*process = (struct pzc_process){.input = {-1, -1}};
	const int failure = pipe(process->input) == 0 ? spawn(process, arguments, output_file) : errno;
	if (!failure)
		return process;
	pzc_error_set(error, "%s: cannot run it: %s", arguments[0], strerror(failure));
	process->id = 0;
	pzc_process_end(process);
	return NULL;
}

bool pzc_process_tell(struct pzc_process *process, const char *line, struct pzc_error *error) {
	return write(process->input[1], line, strlen(line)) >= 0 ||
	       fail_with_errno(error, "write to it", "the program that pzc started");
}

/* It is not reaped here, so its id cannot pass to another process before pzc_process_end. */
bool pzc_process_is_running(const struct pzc_process *process) {
	siginfo_t ended = {0};
	return waitid(P_PID, (id_t)process->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
	       !ended.si_pid;
}

void pzc_process_end(struct pzc_process *process) {
	if (!process)
		return;
	if (process->id) {
		kill(-process->id, SIGKILL);
		waitpid(process->id, NULL, 0);
	}
	close(process->input[0]);
	close(process->input[1]);
	free(process);
}

struct pzc_thread *pzc_thread_start(void *(*run)(void *), void *argument) {
	struct pzc_thread *thread = pzc_alloc(1, sizeof *thread);
	if (pthread_create(&thread->handle, NULL, run, argument) == 0)
		return thread;
	free(thread);
	return NULL;
}

void pzc_thread_join(struct pzc_thread *thread) {
	if (thread)
		pthread_join(thread->handle, NULL);
	free(thread);
}

int pzc_core_count(void) {
	const long count = sysconf(_SC_NPROCESSORS_ONLN);
	return count > 0 ? (int)count : 1;
}

bool pzc_stderr_is_terminal(void) {
	return isatty(STDERR_FILENO);
}

bool pzc_is_interactive(void) {
	return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

double pzc_clock(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void pzc_sleep(double seconds) {
	const time_t whole = (time_t)seconds;
	nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
