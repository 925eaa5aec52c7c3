/* The OS module on Windows 10, version 1903, and later.
 *
 * os_windows.manifest makes UTF-8 the process's code page. So the "A" functions used here take and
 * give UTF-8, and so do main's arguments, getenv, and fopen in pzc and in its libraries. */
#include "base/os_system.h"

#include "base/hash.h"

#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bcrypt.h>
#include <sddl.h>
#include <shellapi.h>

enum {
	MOST_PATH_BYTES = 3 * 32768, /* a UTF-16 unit is at most three bytes of UTF-8 */
	TICK_NANOSECONDS = 100,
	SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
};

#define HELD_ADVICE "close the game, the GIS or whatever else has it open, and try again"

static const char slashes[] = "/\\";

struct pzc_lock {
	HANDLE event;
};

struct pzc_process {
	HANDLE handle;
	HANDLE job;      /* holds it and whatever it starts */
	HANDLE input[2]; /* both ends stay open, so that writing succeeds even once it has ended */
};

struct pzc_thread {
	HANDLE handle;
	void *(*run)(void *);
	void *argument;
};

struct reason {
	char text[512];
};

/* The last error in the system's words, less the full stop. */
static struct reason last_reason(void) {
	const DWORD code = GetLastError();
	struct reason reason;
	DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
	                                  FORMAT_MESSAGE_MAX_WIDTH_MASK,
	                              NULL, code, 0, reason.text, sizeof reason.text, NULL);
	while (length && strchr(". \r\n", reason.text[length - 1]))
		reason.text[--length] = '\0';
	if (!length)
		snprintf(reason.text, sizeof reason.text, "Windows error %lu", code);
	return reason;
}

static bool fail_with_reason(struct pzc_error *error, const char *action, const char *path) {
	const bool held = GetLastError() == ERROR_SHARING_VIOLATION;
	const struct reason reason = last_reason();
	return pzc_fail(error, "%s: cannot %s: %s%s", path, action, reason.text,
	                held ? "; " HELD_ADVICE : "");
}

static void close_handle(HANDLE handle) {
	if (handle && handle != INVALID_HANDLE_VALUE)
		CloseHandle(handle);
}

/* Opens a file or folder, following links, without standing in anyone's way. */
static HANDLE open_to_ask(const char *path) {
	return CreateFileA(path, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
	                   FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static enum pzc_path_kind examine(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
	HANDLE file = open_to_ask(path);
	if (file == INVALID_HANDLE_VALUE)
		return PZC_PATH_MISSING;
	const bool stored =
	    GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
	CloseHandle(file);
	if (!stored)
		return PZC_PATH_OTHER;
	return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PZC_PATH_FOLDER : PZC_PATH_FILE;
}

enum pzc_path_kind pzc_path_kind(const char *path) {
	return examine(path, &(BY_HANDLE_FILE_INFORMATION){0});
}

static uint64_t joined(DWORD high, DWORD low) {
	return (uint64_t)high << 32 | low;
}

static uint64_t nanoseconds(FILETIME time) {
	return joined(time.dwHighDateTime, time.dwLowDateTime) * TICK_NANOSECONDS;
}

bool pzc_file_facts(const char *path, struct pzc_file_facts *facts) {
	BY_HANDLE_FILE_INFORMATION file;
	if (examine(path, &file) != PZC_PATH_FILE)
		return false;
	*facts = (struct pzc_file_facts){
	    .size = joined(file.nFileSizeHigh, file.nFileSizeLow),
	    .written = nanoseconds(file.ftLastWriteTime),
	    .identity = joined(file.nFileIndexHigh, file.nFileIndexLow),
	};
	return true;
}

bool pzc_file_set_written(const char *path, uint64_t written) {
	const uint64_t ticks = written / TICK_NANOSECONDS;
	HANDLE file = CreateFileA(path, FILE_WRITE_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
	const bool ok = SetFileTime(file, NULL, NULL, &(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)});
	close_handle(file);
	return ok;
}

char *pzc_path_with_slashes(char *path) {
	for (char *slash = path; (slash = strchr(slash, '\\'));)
		*slash = '/';
	return path;
}

/* "\\?\C:\a" becomes "C:/a", and "\\?\UNC\server\share" becomes "//server/share". */
static char *plain_path(struct pzc_arena *arena, char *path) {
	static const char network[] = "//?/UNC/", local[] = "//?/";
	if (strncmp(pzc_path_with_slashes(path), network, strlen(network)) == 0)
		return pzc_arena_format(arena, "//%s", path + strlen(network));
	return pzc_arena_text(arena, path + strlen(local));
}

char *pzc_path_resolve(struct pzc_arena *arena, const char *path) {
	HANDLE file = open_to_ask(path);
	if (file == INVALID_HANDLE_VALUE)
		return NULL;
	char resolved[MOST_PATH_BYTES];
	const DWORD length = GetFinalPathNameByHandleA(file, resolved, sizeof resolved, 0);
	CloseHandle(file);
	return length && length < sizeof resolved ? plain_path(arena, resolved) : NULL;
}

static bool is_slash(char letter) {
	return letter == '/' || letter == '\\';
}

/* How much of a path has no folder above it: "/", "C:", "C:/" or "//server/share/". */
static size_t root_length(const char *path) {
	size_t length = path[0] && path[1] == ':' ? 2 : 0;
	if (is_slash(path[0]) && is_slash(path[1])) {
		for (int part = 0; part < 2; part++) {
			length += strspn(path + length, slashes);
			length += strcspn(path + length, slashes);
		}
	}
	return length + is_slash(path[length]);
}

char *pzc_path_folder(struct pzc_arena *arena, const char *path) {
	const size_t root = root_length(path);
	size_t end = strlen(path);
	while (end > root && is_slash(path[end - 1]))
		end--;
	while (end > root && !is_slash(path[end - 1]))
		end--;
	while (end > root && is_slash(path[end - 1]))
		end--;
	return end ? pzc_arena_format(arena, "%.*s", (int)end, path) : pzc_arena_text(arena, ".");
}

char *pzc_program_path(struct pzc_arena *arena) {
	char path[MOST_PATH_BYTES];
	return GetModuleFileNameA(NULL, path, sizeof path) ? pzc_path_resolve(arena, path) : NULL;
}

/* The "A" search has room for only 260 bytes of a name, and one in UTF-8 may take 765. */
void pzc_os_read_folder(struct pzc_arena *arena, const char *path, struct pzc_names *entries) {
	const char *pattern = pzc_arena_format(arena, "%s/*", path);
	const int units = (int)strlen(pattern) + 1;
	wchar_t *wide = pzc_arena_alloc(arena, (size_t)units, sizeof *wide);
	MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, units);
	WIN32_FIND_DATAW entry;
	HANDLE search = FindFirstFileW(wide, &entry);
	if (search == INVALID_HANDLE_VALUE)
		return;
	do {
		char name[3 * MAX_PATH];
		if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
			pzc_push(entries, pzc_arena_text(arena, name));
	} while (FindNextFileW(search, &entry));
	FindClose(search);
}

bool pzc_os_make_folder(const char *path, struct pzc_error *error) {
	return CreateDirectoryA(path, NULL) || fail_with_reason(error, "make a folder there", path);
}

bool pzc_folder_remove_if_empty(const char *path) {
	return RemoveDirectoryA(path);
}

bool pzc_folder_enter(const char *path, struct pzc_error *error) {
	return SetCurrentDirectoryA(path) || fail_with_reason(error, "open it", path);
}

const char *pzc_steam_folder(struct pzc_arena *arena) {
	char path[MOST_PATH_BYTES];
	const LSTATUS status = RegGetValueA(HKEY_CURRENT_USER, "Software\\Valve\\Steam", "SteamPath",
	                                    RRF_RT_REG_SZ, NULL, path, &(DWORD){sizeof path});
	return status == ERROR_SUCCESS ? pzc_path_with_slashes(pzc_arena_text(arena, path))
	                               : "C:/Program Files (x86)/Steam";
}

static char *make_new_folder(struct pzc_arena *arena, const char *parent,
                             SECURITY_ATTRIBUTES *security) {
	for (uint64_t dice = pzc_hash(GetCurrentProcessId(), GetTickCount64());;) {
		char *path = pzc_arena_format(arena, "%spzc-%08x", parent, pzc_roll(&dice, INT_MAX));
		if (CreateDirectoryA(path, security))
			return pzc_path_resolve(arena, path);
		if (GetLastError() != ERROR_ALREADY_EXISTS)
			return NULL;
	}
}

char *pzc_temporary_folder(struct pzc_arena *arena, struct pzc_error *error) {
	static const char owner_only[] = "D:P(A;OICI;FA;;;OW)";
	SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
	char parent[MOST_PATH_BYTES] = "", *path = NULL;
	if (GetTempPathA(sizeof parent, parent) &&
	    ConvertStringSecurityDescriptorToSecurityDescriptorA(owner_only, SDDL_REVISION_1,
	                                                         &security.lpSecurityDescriptor, NULL))
		path = make_new_folder(arena, parent, &security);
	if (!path)
		fail_with_reason(error, "make a folder there", parent);
	LocalFree(security.lpSecurityDescriptor);
	return path;
}

/* Virus scanners and indexers hold new files open for a moment, which blocks moving or removing
 * them and their folders. Waits, and says whether what has just failed is worth another try. */
static bool wait_if_held(int *tries) {
	enum { MOST_TRIES = 20, PAUSE_MILLISECONDS = 50 };
	const DWORD code = GetLastError();
	const bool held = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED ||
	                  code == ERROR_DIR_NOT_EMPTY;
	if (!held || ++*tries == MOST_TRIES)
		return false;
	Sleep(PAUSE_MILLISECONDS);
	return true;
}

bool pzc_path_rename(const char *from, const char *to, struct pzc_error *error) {
	int tries = 0;
	do {
		if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
			return true;
	} while (wait_if_held(&tries));
	const struct reason reason = last_reason();
	if (tries) /* it may be either of them, or any file within */
		return pzc_fail(error, "%s: cannot move it to %s: %s; " HELD_ADVICE, from, to, reason.text);
	return pzc_fail(error, "%s: cannot move it to %s: %s", from, to, reason.text);
}

bool pzc_paths_exchange(const char *a, const char *b) {
	(void)a, (void)b;
	return false;
}

bool pzc_file_link(const char *from, const char *to) {
	return CreateHardLinkA(to, from, NULL);
}

static bool remove_contents(const char *folder, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_names entries = {0};
	pzc_os_read_folder(&arena, folder, &entries);
	bool ok = true;
	PZC_EACH (name, &entries)
		if (ok && strcmp(*name, ".") != 0 && strcmp(*name, "..") != 0)
			ok = pzc_path_remove(pzc_arena_format(&arena, "%s/%s", folder, *name), error);
	free(entries.items);
	pzc_arena_free(&arena);
	return ok;
}

static bool remove_entry(const char *path, DWORD attributes) {
	if (attributes & FILE_ATTRIBUTE_READONLY)
		SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
	int tries = 0;
	do {
		if (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryA(path) : DeleteFileA(path))
			return true;
	} while (wait_if_held(&tries));
	return false;
}

/* Links and junctions are reparse points, but so are the plain folders that OneDrive keeps. */
static bool may_be_link(const char *path) {
	HANDLE file = CreateFileA(path, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
	                          FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
	FILE_ATTRIBUTE_TAG_INFO facts;
	const bool known =
	    GetFileInformationByHandleEx(file, FileAttributeTagInfo, &facts, sizeof facts);
	close_handle(file);
	return !known || !facts.ReparseTag || IsReparseTagNameSurrogate(facts.ReparseTag);
}

bool pzc_path_remove(const char *path, struct pzc_error *error) {
	const DWORD attributes = GetFileAttributesA(path);
	if (attributes == INVALID_FILE_ATTRIBUTES)
		return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND ||
		       fail_with_reason(error, "remove it", path);
	const bool has_contents = attributes & FILE_ATTRIBUTE_DIRECTORY &&
	                          !(attributes & FILE_ATTRIBUTE_REPARSE_POINT && may_be_link(path));
	return (!has_contents || remove_contents(path, error)) &&
	       (remove_entry(path, attributes) || fail_with_reason(error, "remove it", path));
}

/* A folder cannot be locked, so the claim is an event named after the folder's identity. */
struct pzc_lock *pzc_lock_folder(const char *path, struct pzc_error *error) {
	BY_HANDLE_FILE_INFORMATION folder = {0};
	if (examine(path, &folder) == PZC_PATH_MISSING) {
		fail_with_reason(error, "open it", path);
		return NULL;
	}
	char name[64];
	snprintf(name, sizeof name, "Global\\pzc-%lx-%lx-%lx", folder.dwVolumeSerialNumber,
	         folder.nFileIndexHigh, folder.nFileIndexLow);
	HANDLE event = CreateEventA(NULL, FALSE, FALSE, name);
	/* Access is denied if it is another user's. */
	if (GetLastError() == (event ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED)) {
		pzc_os_fail_as_locked(error, path);
		close_handle(event);
		return NULL;
	}
	struct pzc_lock *lock = pzc_alloc(1, sizeof *lock);
	lock->event = event;
	return lock;
}

void pzc_lock_release(struct pzc_lock *lock) {
	if (lock)
		close_handle(lock->event);
	free(lock);
}

uint64_t pzc_os_disk_room(const char *folder) {
	ULARGE_INTEGER room;
	return GetDiskFreeSpaceExA(folder, &room, NULL, NULL) ? room.QuadPart : UINT64_MAX;
}

enum request { NO_REQUEST, INTERRUPT, TERMINATE };

static atomic_bool stops_deferred, interrupts_caught;
static UINT earlier_code_page;

/* Runs on a thread of its own. False lets Windows end the process. */
static BOOL WINAPI on_console_event(DWORD event) {
	const enum request request = event == CTRL_C_EVENT ? INTERRUPT : TERMINATE;
	const bool caught = request == INTERRUPT && interrupts_caught;
	if (caught) {
		pzc_interrupted = true;
		CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
	}
	if (!stops_deferred || atomic_exchange(&pzc_os_stop_request, request) != NO_REQUEST)
		return caught;
	/* When the console closes, the process lives only as long as this call does. */
	if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
		Sleep(INFINITE);
	return TRUE;
}

static void restore_console(void) {
	SetConsoleOutputCP(earlier_code_page);
}

/* The console has a code page of its own, which the manifest does not set. */
__attribute__((constructor)) static void prepare_console(void) {
	earlier_code_page = GetConsoleOutputCP();
	if (SetConsoleOutputCP(CP_UTF8))
		atexit(restore_console);
	SetConsoleCtrlHandler(on_console_event, TRUE);
	/* What is printed into a file or a pipe is then the same as on other systems. */
	_setmode(_fileno(stdout), _O_BINARY);
	_setmode(_fileno(stderr), _O_BINARY);
	/* Without a buffer, a console gets each byte alone, which breaks a letter of several. */
	setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
	setvbuf(stderr, NULL,
	        GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &(DWORD){0}) ? _IOFBF : _IONBF, BUFSIZ);
}

void pzc_stop_defer(void) {
	stops_deferred = true;
}

void pzc_stop_allow(void) {
	stops_deferred = false;
	const enum request request = atomic_exchange(&pzc_os_stop_request, NO_REQUEST);
	if (request != NO_REQUEST)
		exit((int)STATUS_CONTROL_C_EXIT);
}

void pzc_interrupt_catch(void) {
	interrupts_caught = true;
}

/* As the C runtime reads it back: backslashes are special only where a quote follows them. */
static void put_quoted(struct pzc_buffer *line, const char *argument) {
	pzc_put_u8(line, '"');
	for (const char *at = argument; *at; at++) {
		const char after_backslashes = at[strspn(at, "\\")];
		if (after_backslashes == '"' || after_backslashes == '\0')
			pzc_put_u8(line, '\\');
		pzc_put(line, at, 1);
	}
	pzc_put_u8(line, '"');
}

static char *command_line(const char *const *arguments) {
	struct pzc_buffer line = {0};
	for (; *arguments; arguments++) {
		put_quoted(&line, *arguments);
		pzc_put_u8(&line, arguments[1] ? ' ' : '\0');
	}
	return (char *)line.items;
}

bool pzc_process_run(const char *const *arguments, bool *succeeded, struct pzc_error *error) {
	fflush(NULL);
	char *line = command_line(arguments);
	STARTUPINFOA start = {.cb = sizeof start,
	                      .dwFlags = STARTF_USESTDHANDLES,
	                      .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
	                      .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
	                      .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
	PROCESS_INFORMATION started;
	const bool ran =
	    CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started) ||
	    fail_with_reason(error, "run it", arguments[0]);
	free(line);
	if (!ran)
		return false;
	DWORD status;
	WaitForSingleObject(started.hProcess, INFINITE);
	*succeeded = GetExitCodeProcess(started.hProcess, &status) && status == 0;
	CloseHandle(started.hThread);
	CloseHandle(started.hProcess);
	return true;
}

/* It starts suspended, so that it is in the job before it can start anything itself. */
static bool spawn(struct pzc_process *process, char *line, HANDLE output) {
	STARTUPINFOA start = {.cb = sizeof start,
	                      .dwFlags = STARTF_USESTDHANDLES,
	                      .hStdInput = process->input[0],
	                      .hStdOutput = output,
	                      .hStdError = output};
	PROCESS_INFORMATION started;
	if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
	                    NULL, NULL, &start, &started))
		return false;
	process->handle = started.hProcess;
	const bool ok = AssignProcessToJobObject(process->job, process->handle) &&
	                ResumeThread(started.hThread) != (DWORD)-1;
	CloseHandle(started.hThread);
	return ok;
}

static bool make_job_and_input(struct pzc_process *process) {
	/* It then ends with pzc, even if the window is closed. */
	JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
	                                                   JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
	process->job = CreateJobObjectA(NULL, NULL);
	return process->job &&
	       SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
	                               sizeof limits) &&
	       CreatePipe(&process->input[0], &process->input[1], NULL, 0) &&
	       SetHandleInformation(process->input[0], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

struct pzc_process *pzc_process_start(const char *const *arguments, const char *output_file,
                                      struct pzc_error *error) {
	struct pzc_process *process = pzc_alloc(1, sizeof *process);
	char *line = command_line(arguments);
	SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
	HANDLE output = CreateFileA(output_file, GENERIC_WRITE, SHARE_ALL, &inherited, OPEN_ALWAYS,
	                            FILE_ATTRIBUTE_NORMAL, NULL);
	if (output == INVALID_HANDLE_VALUE || !make_job_and_input(process) ||
	    !spawn(process, line, output)) {
		fail_with_reason(error, "run it", arguments[0]);
		pzc_process_end(process);
		process = NULL;
	}
	close_handle(output);
	free(line);
	return process;
}

bool pzc_process_tell(struct pzc_process *process, const char *line, struct pzc_error *error) {
	return WriteFile(process->input[1], line, (DWORD)strlen(line), &(DWORD){0}, NULL) ||
	       fail_with_reason(error, "write to it", "the program that pzc started");
}

bool pzc_process_is_running(const struct pzc_process *process) {
	return WaitForSingleObject(process->handle, 0) == WAIT_TIMEOUT;
}

bool pzc_process_has_succeeded(const struct pzc_process *process) {
	DWORD status;
	return GetExitCodeProcess(process->handle, &status) && status == 0;
}

bool pzc_browser_open(const char *address) {
	enum { LAST_ERROR_CODE = 32 };
	return (INT_PTR)ShellExecuteA(NULL, "open", address, NULL, NULL, SW_SHOWNORMAL) >
	       LAST_ERROR_CODE;
}

bool pzc_secret_bytes(void *bytes, size_t count) {
	return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

void pzc_process_end(struct pzc_process *process) {
	if (!process)
		return;
	if (process->handle) {
		TerminateJobObject(process->job, EXIT_FAILURE);
		TerminateProcess(process->handle, EXIT_FAILURE); /* it may have failed to join the job */
		WaitForSingleObject(process->handle, INFINITE);
	}
	close_handle(process->handle);
	close_handle(process->job);
	close_handle(process->input[0]);
	close_handle(process->input[1]);
	free(process);
}

static DWORD WINAPI run_thread(void *context) {
	const struct pzc_thread *thread = context;
	thread->run(thread->argument);
	return 0;
}

struct pzc_thread *pzc_thread_start(void *(*run)(void *), void *argument) {
	struct pzc_thread *thread = pzc_alloc(1, sizeof *thread);
	*thread = (struct pzc_thread){.run = run, .argument = argument};
	thread->handle = CreateThread(NULL, 0, run_thread, thread, 0, NULL);
	if (thread->handle)
		return thread;
	free(thread);
	return NULL;
}

void pzc_thread_join(struct pzc_thread *thread) {
	if (thread) {
		WaitForSingleObject(thread->handle, INFINITE);
		CloseHandle(thread->handle);
	}
	free(thread);
}

void *pzc_pages_new(size_t bytes) {
	return calloc(1, bytes);
}

void pzc_pages_free(void *pages, size_t bytes) {
	(void)bytes;
	free(pages);
}

void pzc_memory_trim(void) {
}

int pzc_core_count(void) {
	const DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
	return count ? (int)count : 1;
}

/* Explorer gives it a console of its own, which no shell shares. */
bool pzc_was_started_by_click(void) {
	DWORD processes[2];
	return GetConsoleProcessList(processes, PZC_COUNT(processes)) == 1 &&
	       GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &(DWORD){0}) &&
	       GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &(DWORD){0});
}

/* Callers go on to write escape codes, which a console obeys only once it is told to. */
static bool shows_escape_codes(DWORD stream) {
	DWORD mode;
	return GetConsoleMode(GetStdHandle(stream), &mode) &&
	       SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool pzc_stderr_is_terminal(void) {
	return shows_escape_codes(STD_ERROR_HANDLE);
}

bool pzc_is_interactive(void) {
	return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &(DWORD){0}) &&
	       shows_escape_codes(STD_OUTPUT_HANDLE);
}

double pzc_clock(void) {
	LARGE_INTEGER ticks, per_second;
	QueryPerformanceCounter(&ticks);
	QueryPerformanceFrequency(&per_second);
	return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

void pzc_sleep(double seconds) {
	fflush(stderr);
	Sleep((DWORD)(seconds * 1000));
}

uint64_t pzc_cpu_clock_of_thread(void) {
	return GetCurrentThreadId();
}

double pzc_cpu_clock_read(uint64_t clock) {
	HANDLE thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, (DWORD)clock);
	FILETIME started, ended, kernel = {0}, user = {0};
	GetThreadTimes(thread, &started, &ended, &kernel, &user);
	close_handle(thread);
	return (double)(nanoseconds(kernel) + nanoseconds(user)) * 1e-9;
}
