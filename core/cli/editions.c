/* The worker's side of serve/editions.h. */
#include "serve/editions.h"

#include "base/files.h"
#include "cli/build.h"

/* It is renamed into place, since it is looked for at every moment. */
static bool write_outcome(struct pzc_arena *arena, const char *folder, const char *problem,
                          struct pzc_error *error) {
	const char *staged = pzc_path_in(arena, folder, PZC_OUTCOME_FILE ".new");
	const struct pzc_buffer text = {(uint8_t *)problem, .count = strlen(problem)};
	return pzc_file_write(staged, &text, error) &&
	       pzc_path_rename(staged, pzc_path_in(arena, folder, PZC_OUTCOME_FILE), error);
}

static bool make_edition(struct pzc_build *build, const char *folder, struct pzc_error *error) {
	struct pzc_error problem = {0};
	const char *journal = pzc_path_in(&build->arena, folder, PZC_JOURNAL_FILE);
	if (!pzc_folder_make(folder, error) || !(pzc_asked.journal = pzc_file_create(journal, error)))
		return false;
	const bool built = pzc_build_edition(build, folder, &problem);
	return pzc_file_close(pzc_asked.journal, journal, error) &&
	       write_outcome(&build->arena, folder, built ? "" : problem.message, error);
}

/* 0 at the end of the input. */
static int await_order(struct pzc_box *focus) {
	char line[80], *next = line;
	if (!fgets(line, sizeof line, stdin))
		return 0;
	int numbers[5];
	for (size_t i = 0; i < PZC_COUNT(numbers); i++)
		numbers[i] = (int)strtol(next, &next, 10);
	*focus = (struct pzc_box){numbers[1], numbers[2], numbers[3], numbers[4]};
	return numbers[0];
}

bool pzc_make_editions(const char *folder, struct pzc_error *error) {
	static struct pzc_memory memory;
	bool ok = true;
	pzc_asked.memory = &memory;
	for (int number = 1; ok && number;) {
		struct pzc_build build;
		pzc_build_begin(&build, &pzc_asked);
		ok = pzc_build_warm_up(&build, error);
		if (ok && (number = await_order(&pzc_asked.focus)))
			ok = make_edition(&build, pzc_arena_format(&build.arena, "%s/%d", folder, number),
			                  error);
		pzc_build_end(&build);
	}
	return ok;
}
