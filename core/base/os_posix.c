/* The OS module on Linux, macOS and other POSIX systems. */
#include "base/os_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <mach/mach.h>
#define st_mtim st_mtimespec
#endif

#ifdef __linux__
#include <sys/syscall.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

extern char **environ;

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

enum pzc_path_kind pzc_path_kind(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0)
		return PZC_PATH_MISSING;
	if (S_ISDIR(status.st_mode))
		return PZC_PATH_FOLDER;
	return S_ISREG(status.st_mode) ? PZC_PATH_FILE : PZC_PATH_OTHER;
}

bool pzc_file_facts(const char *path, struct pzc_file_facts *facts) {
	struct stat status;
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
		return false;
	*facts = (struct pzc_file_facts){
	    .size = (uint64_t)status.st_size,
	    .written = (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec,
	    .identity = status.st_ino,
	};
	return true;
}

bool pzc_file_set_written(const char *path, uint64_t written) {
	const struct timespec times[] = {
	    {.tv_nsec = UTIME_OMIT}, {(time_t)(written / 1000000000), (long)(written % 1000000000)}};
	return utimensat(AT_FDCWD, path, times, 0) == 0;
}

char *pzc_path_resolve(struct pzc_arena *arena, const char *path) {
	char resolved[PATH_MAX];
	return pzc_arena_text(arena, realpath(path, resolved));
}

char *pzc_path_folder(struct pzc_arena *arena, const char *path) {
	return pzc_arena_text(arena, dirname(pzc_arena_text(arena, path)));
}

char *pzc_path_with_slashes(char *path) {
	return path;
}

bool pzc_folder_remove_if_empty(const char *path) {
	return rmdir(path) == 0;
}

bool pzc_folder_enter(const char *path, struct pzc_error *error) {
	return chdir(path) == 0 || pzc_os_fail_with_errno(error, "open it", path);
}

const char *pzc_steam_folder(struct pzc_arena *arena) {
	(void)arena;
	return NULL;
}

bool pzc_was_started_by_click(void) {
	return false;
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

void pzc_os_read_folder(struct pzc_arena *arena, const char *path, struct pzc_names *entries) {
	DIR *folder = opendir(path);
	if (!folder)
		return;
	for (const struct dirent *entry; (entry = readdir(folder));)
		pzc_push(entries, pzc_arena_text(arena, entry->d_name));
	closedir(folder);
}

bool pzc_os_make_folder(const char *path, struct pzc_error *error) {
	return mkdir(path, 0777) == 0 || pzc_os_fail_with_errno(error, "make a folder there", path);
}

char *pzc_temporary_folder(struct pzc_arena *arena, struct pzc_error *error) {
	const char *chosen = getenv("TMPDIR"), *parent = chosen && *chosen ? chosen : "/tmp";
	char *path = pzc_arena_format(arena, "%s/pzc-XXXXXX", parent);
	if (mkdtemp(path) && (path = pzc_path_resolve(arena, path)))
		return path;
	pzc_os_fail_with_errno(error, "make a folder there", parent);
	return NULL;
}

bool pzc_path_rename(const char *from, const char *to, struct pzc_error *error) {
	return rename(from, to) == 0 ||
	       pzc_fail(error, "%s: cannot move it to %s: %s", from, to, strerror(errno));
}

bool pzc_paths_exchange(const char *a, const char *b) {
#if defined(__APPLE__)
	return renamex_np(a, b, RENAME_SWAP) == 0;
#elif defined(SYS_renameat2)
	enum { EXCHANGE = 2 }; /* not every C library has the call, or this flag's name */
	return syscall(SYS_renameat2, AT_FDCWD, a, AT_FDCWD, b, EXCHANGE) == 0;
#else
	(void)a, (void)b;
	return false;
#endif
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
	       pzc_os_fail_with_errno(error, "remove it", path);
}

struct pzc_lock *pzc_lock_folder(const char *path, struct pzc_error *error) {
	const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
	if (descriptor < 0) {
		pzc_os_fail_with_errno(error, "open it", path);
		return NULL;
	}
	/* Only contention is an error: some network file systems cannot lock at all. */
	if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
		pzc_os_fail_as_locked(error, path);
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

uint64_t pzc_os_disk_room(const char *folder) {
	struct statvfs disk;
	const bool known = statvfs(folder, &disk) == 0 && disk.f_blocks != 0;
	return known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

static void note_stop(int number) {
	pzc_os_stop_request = number;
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
	if (pzc_os_stop_request) {
		fflush(stdout);
		raise(pzc_os_stop_request);
	}
}

static void note_interrupt(int number) {
	(void)number;
	pzc_interrupted = true;
}

void pzc_interrupt_catch(void) {
	sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
}

bool pzc_process_run(const char *const *arguments, bool *succeeded, struct pzc_error *error) {
	fflush(stdout);
	pid_t id;
	const int failure =
	    posix_spawn(&id, arguments[0], NULL, NULL, (char *const *)arguments, environ);
	if (failure)
		return pzc_fail(error, "%s: cannot run it: %s", arguments[0], strerror(failure));
	int status = 1;
	while (waitpid(id, &status, 0) < 0 && errno == EINTR)
		continue;
	*succeeded = status == 0;
	return true;
}

static int spawn(struct pzc_process *process, const char *const *arguments, const char *output) {
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	/* Any child that held this end would keep the input from ending when pzc does. */
	fcntl(process->input[1], F_SETFD, FD_CLOEXEC);
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, process->input[0], STDIN_FILENO);
	posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT, 0600);
	posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
	const int failure = posix_spawnp(&process->id, arguments[0], &files, &attributes,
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
	       pzc_os_fail_with_errno(error, "write to it", "the program that pzc started");
}

/* It is not reaped here, so its id cannot pass to another process before pzc_process_end. */
static bool has_ended(const struct pzc_process *process, siginfo_t *end) {
	*end = (siginfo_t){0};
	return waitid(P_PID, (id_t)process->id, end, WEXITED | WNOHANG | WNOWAIT) != 0 || end->si_pid;
}

bool pzc_process_is_running(const struct pzc_process *process) {
	siginfo_t end;
	return !has_ended(process, &end);
}

bool pzc_process_has_succeeded(const struct pzc_process *process) {
	siginfo_t end;
	return has_ended(process, &end) && end.si_code == CLD_EXITED && end.si_status == 0;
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

/* In a group of its own, so that Ctrl-C leaves the browser open. */
bool pzc_browser_open(const char *address) {
#ifdef __APPLE__
	const char *const arguments[] = {"open", address, NULL};
#else
	const char *const arguments[] = {"xdg-open", address, NULL};
#endif
	posix_spawnattr_t attributes;
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
	const int failure =
	    posix_spawnp(NULL, arguments[0], NULL, &attributes, (char *const *)arguments, environ);
	posix_spawnattr_destroy(&attributes);
	return !failure;
}

bool pzc_secret_bytes(void *bytes, size_t count) {
	return getentropy(bytes, count) == 0;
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

void *pzc_pages_new(size_t bytes) {
	void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (pages == MAP_FAILED)
		return NULL;
#ifdef MADV_HUGEPAGE
	madvise(pages, bytes, MADV_HUGEPAGE);
#endif
	return pages;
}

void pzc_pages_free(void *pages, size_t bytes) {
	munmap(pages, bytes);
}

void pzc_memory_trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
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

static double seconds_on(clockid_t clock) {
	struct timespec now = {0};
	clock_gettime(clock, &now);
	return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double pzc_clock(void) {
	return seconds_on(CLOCK_MONOTONIC);
}

void pzc_sleep(double seconds) {
	const time_t whole = (time_t)seconds;
	nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

#ifdef __APPLE__
uint64_t pzc_cpu_clock_of_thread(void) {
	return pthread_mach_thread_np(pthread_self());
}

double pzc_cpu_clock_read(uint64_t clock) {
	thread_basic_info_data_t used = {0};
	mach_msg_type_number_t size = THREAD_BASIC_INFO_COUNT;
	thread_info((thread_t)clock, THREAD_BASIC_INFO, (thread_info_t)&used, &size);
	return used.user_time.seconds + used.system_time.seconds +
	       (used.user_time.microseconds + used.system_time.microseconds) * 1e-6;
}
#else
uint64_t pzc_cpu_clock_of_thread(void) {
	clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;
	pthread_getcpuclockid(pthread_self(), &clock);
	return (uint64_t)clock;
}

double pzc_cpu_clock_read(uint64_t clock) {
	return seconds_on((clockid_t)clock);
}
#endif
