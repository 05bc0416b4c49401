/* A temporary folder for one test. */
#ifndef ODDWORD_TESTS_SCRATCH_H
#define ODDWORD_TESTS_SCRATCH_H

#include "support/suite.h"

/* A checked fixture. */
void scratch_create(void);
void scratch_remove(void);

char *scratch_folder(void);

/* Makes the folders on the way too. The path that it returns lasts until the next call. */
char *scratch_write(const char *name, const char *bytes, size_t size);

#endif
