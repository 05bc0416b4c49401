/* Small word lists for calling the API without files. */
#ifndef ODDWORD_TESTS_LISTS_H
#define ODDWORD_TESTS_LISTS_H

#include "api/lists.h"

#define SPANISH "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
#define RUSSIAN "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"

/* "english", the default, has nine words. "common" has others, and enough of three letters for a
 * riddle. "es" is in SPANISH and "ru" in RUSSIAN, which has 32 letters. */
const api_lists *sample_lists(void);

/* From words separated by spaces. Aborts on any fault. */
void add_sample_list(api_lists *lists, const char *name, const char *alphabet, const char *words);

#endif
