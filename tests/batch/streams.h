/* Files in memory, to stand for standard input and output. */
#ifndef ODDWORD_TESTS_STREAMS_H
#define ODDWORD_TESTS_STREAMS_H

#include "support/suite.h"

/* A descriptor that reads `text`. */
int file_of(const char *text);

/* All that the file holds. It lasts until the next call. */
const char *text_of(int file);

void write_text(int descriptor, const char *text);

#endif
