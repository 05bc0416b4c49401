/* The word lists that requests can choose from. */
#ifndef ODDWORD_API_LISTS_H
#define ODDWORD_API_LISTS_H

#include <oddword/dictionary.h>

typedef struct {
    ow_dictionary *dictionary;
} api_lists;

/* The list that `"dictionary": true` means. */
static inline const ow_dictionary *api_default_dictionary(const api_lists *lists) {
    return lists->dictionary;
}

#endif
