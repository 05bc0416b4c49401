/* What every test program shares. */
#ifndef ODDWORD_TESTS_SUITE_H
#define ODDWORD_TESTS_SUITE_H

#include "base/common.h"
#include "base/random.h"

#include <check.h>

/* Each test program defines this; support/main.c runs what it adds. */
void add_tests(TCase *tests);

#endif
