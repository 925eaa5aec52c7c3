/* Every call that ISO C does not offer: os.c, with either os_posix.c or os_windows.c.
 * Paths are UTF-8. On Windows they may use either slash, and a resolved one is like "C:/Users". */
#pragma once

#include "base/buffer.h"

#include <stdatomic.h>
#include <stdio.h>

enum pzc_path_kind { PZC_PATH_MISSING, PZC_PATH_FILE, PZC_PATH_FOLDER, PZC_PATH_OTHER };

enum pzc_path_kind pzc_path_kind(const char *path);

/* The absolute path with every link followed, or NULL if nothing is there. */
char *pzc_path_resolve(struct pzc_arena *arena, const char *path);

/* The folder that holds a file: "." for a bare name. */
char *pzc_path_folder(struct pzc_arena *arena, const char *path);

/* The running program's own file, or NULL if the system will not say. */
char *pzc_program_path(struct pzc_arena *arena);

/* Rewrites, in place, a path as the user's system spells it into one with slashes. */
char *pzc_path_with_slashes(char *path);

/* The user's home folder, or NULL if the environment names none. */
const char *pzc_user_home(void);

bool pzc_file_read(const char *path, size_t most, struct pzc_buffer *out, struct pzc_error *error);
bool pzc_file_write(const char *path, const struct pzc_buffer *bytes, struct pzc_error *error);

/* For a file too large to hold in memory. Closing reports any write that has failed. */
FILE *pzc_file_create(const char *path, struct pzc_error *error);
bool pzc_file_close(FILE *file, const char *path, struct pzc_error *error);

/* A number that changes when the file does; 0 for anything but a file. */
uint64_t pzc_file_stamp(const char *path);

struct pzc_file_facts {
	uint64_t size;
	uint64_t written;  /* in nanoseconds, from the system's own starting point */
	uint64_t identity; /* among the files of its disk */
};

/* False for anything but a file. */
bool pzc_file_facts(const char *path, struct pzc_file_facts *facts);
bool pzc_file_set_written(const char *path, uint64_t written);

/* What a folder holds, in sorted order, without hidden entries. Empty if it cannot be read. */
struct pzc_names pzc_folder_list(struct pzc_arena *arena, const char *path);
struct pzc_names pzc_folder_list_with_hidden(struct pzc_arena *arena, const char *path);

/* Makes the folder and its parents. It is fine if they exist. */
bool pzc_folder_make(const char *path, struct pzc_error *error);

/* False unless it was empty. */
bool pzc_folder_remove_if_empty(const char *path);

/* Makes it the current folder. */
bool pzc_folder_enter(const char *path, struct pzc_error *error);

/* Where the system says that Steam is installed, or NULL. */
const char *pzc_steam_folder(struct pzc_arena *arena);

/* A new folder that only this user can open. The caller removes it. */
char *pzc_temporary_folder(struct pzc_arena *arena, struct pzc_error *error);

bool pzc_path_rename(const char *from, const char *to, struct pzc_error *error);

/* Makes two existing paths change places in one step. False also where the system cannot. */
bool pzc_paths_exchange(const char *a, const char *b);

/* Gives a file a second name. False also on a file system that has no hard links. */
bool pzc_file_link(const char *from, const char *to);

/* Removes a file or a whole folder, never following a link. It is fine if nothing is there. */
bool pzc_path_remove(const char *path, struct pzc_error *error);

/* A claim on a folder among pzc processes. The system drops it when the process dies. */
struct pzc_lock;
struct pzc_lock *pzc_lock_folder(const char *path, struct pzc_error *error);
void pzc_lock_release(struct pzc_lock *lock);

/* Fails if the disk that holds `folder` is known to have less room. */
bool pzc_disk_check(const char *folder, uint64_t bytes, struct pzc_error *error);

/* Between these two, Ctrl-C and other requests to end only make pzc_stop_check fail, so that the
 * program can tidy up. The second then ends it as was asked. A repeated request ends it at once. */
void pzc_stop_defer(void);
void pzc_stop_allow(void);
bool pzc_stop_check(struct pzc_error *error);

/* From then on, Ctrl-C only sets the flag and cuts short a wait for input. */
void pzc_interrupt_catch(void);
extern atomic_bool pzc_interrupted;

/* Runs another program with this one's input, output and Ctrl-C, and waits. `arguments` start with
 * its path and end with NULL. False only if it could not be started. */
bool pzc_process_run(const char *const *arguments, bool *succeeded, struct pzc_error *error);

/* Another program, which runs on beside this one, and whose output goes to a file. One with a bare
 * name is looked for as a shell would. */
struct pzc_process;
struct pzc_process *pzc_process_start(const char *const *arguments, const char *output_file,
                                      struct pzc_error *error);
bool pzc_process_tell(struct pzc_process *process, const char *line, struct pzc_error *error);
bool pzc_process_is_running(const struct pzc_process *process);
bool pzc_process_has_succeeded(const struct pzc_process *process);

/* Kills what is left of it, and of whatever it started. */
void pzc_process_end(struct pzc_process *process);

/* Asks the desktop to show a page in the user's browser. False if it has no way to. */
bool pzc_browser_open(const char *address);

/* At most 256 bytes that nobody can guess. */
bool pzc_secret_bytes(void *bytes, size_t count);

struct pzc_thread;
/* NULL if the system has no thread to spare. */
struct pzc_thread *pzc_thread_start(void *(*run)(void *), void *argument);
void pzc_thread_join(struct pzc_thread *thread);

/* Zeroed memory, in huge pages where the system has them: filling it then takes fewer faults. NULL
 * if there is none. */
void *pzc_pages_new(size_t bytes);
void pzc_pages_free(void *pages, size_t bytes);

/* Gives freed memory back to the system, where the C library would otherwise keep it. */
void pzc_memory_trim(void);

int pzc_core_count(void);
bool pzc_was_started_by_click(void); /* so its window closes as soon as it ends */
bool pzc_stderr_is_terminal(void);
bool pzc_is_interactive(void); /* stdin and stdout are both terminals */

/* Seconds on a clock that only goes forward. */
double pzc_clock(void);
void pzc_sleep(double seconds);

/* A clock that runs only while the calling thread computes. Any thread may read it, in seconds. */
uint64_t pzc_cpu_clock_of_thread(void);
double pzc_cpu_clock_read(uint64_t clock);
