/* The word lists that requests can choose from. */
#ifndef ODDWORD_API_LISTS_H
#define ODDWORD_API_LISTS_H

#include "api/spelling/alphabet.h"

#include <oddword/dictionary.h>

/* Whether /secret and /riddle give a list's words that look like English plurals. */
typedef enum {
    PLURALS_DRAWN_BY_NUMBER, /* an operator's list, whose language is unknown */
    PLURALS_NEVER_DRAWN,
    PLURALS_ALWAYS_DRAWN,
} plural_rule;

typedef struct api_list api_list;
struct api_list {
    api_list *next;
    bool replaced; /* by a later list of the same name */
    api_alphabet alphabet;
    ow_dictionary *dictionary;
    ow_dictionary *screen;           /* the operator's unwanted words, so spelt; may be NULL */
    const ow_dictionary *best_clues; /* as in an ow_deal */
    plural_rule plurals;
    char name[];
};

/* All zero, it is empty. Immutable while requests are served. */
typedef struct {
    api_list *first;
    const api_list *standard; /* what `"dictionary": true` means */
    const api_list *english;  /* tells which words are English plurals */
    char *screen;             /* see api/screen.h */
    size_t screen_size;
} api_lists;

/* Adds a list, which replaces any of that name. `words` is as ow_dictionary_make takes it. */
ow_status api_lists_add(api_lists *lists, const char *name, const api_alphabet *alphabet,
                        text_span words);

void api_lists_free(api_lists *lists);

/* NULL when there is none. */
const api_list *api_find_list(const api_lists *lists, const char *name);

/* That list or, if it was replaced, the next that was not. */
static inline const api_list *list_in_use(const api_list *from) {
    while (from != NULL && from->replaced) {
        from = from->next;
    }
    return from;
}

/* Declares `item`, and goes through the lists in the order in which they were added. */
#define FOR_EACH_LIST(item, lists)                                                                 \
    for (const api_list *(item) = list_in_use((lists)->first); (item) != NULL;                     \
         (item) = list_in_use((item)->next))

static inline const ow_dictionary *api_default_dictionary(const api_lists *lists) {
    return lists->standard->dictionary;
}

#endif
