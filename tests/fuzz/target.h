/* The fuzz target. An input is a path, a line feed, and then the body; or "words:", perhaps an
 * alphabet, a line feed, and then a word-list file. */
#ifndef ODDWORD_TESTS_FUZZ_TARGET_H
#define ODDWORD_TESTS_FUZZ_TARGET_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
