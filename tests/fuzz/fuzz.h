/* What every fuzz target includes. A target defines LLVMFuzzerTestOneInput, and aborts if what was
 * accepted breaks a promise that later stages rely on. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* For readers that take a path: the input as a file in the working folder. */
const char *fuzz_file(const uint8_t *data, size_t size);
