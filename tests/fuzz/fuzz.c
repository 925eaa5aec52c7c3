#include "fuzz.h"

#include "base/os.h"

const char *fuzz_file(const uint8_t *data, size_t size) {
	static const char path[] = "input";
	struct pzc_error error;
	/* Some file systems flush a file that is overwritten, which takes far longer than a run. */
	if (!pzc_path_remove(path, &error) ||
	    !pzc_file_write(path, &(struct pzc_buffer){(uint8_t *)data, size, 0}, &error))
		abort();
	return path;
}
