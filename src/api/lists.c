#include "api/lists.h"

#include <stdlib.h>
#include <string.h>

ow_status api_lists_add(api_lists *lists, const char *name, const api_alphabet *alphabet,
                        text_span words) {
    const size_t name_size = strlen(name) + 1;
    api_list *added = malloc(sizeof *added + name_size);
    if (added == NULL) {
        return OW_NO_MEMORY;
    }
    *added = (api_list){.alphabet = *alphabet};
    memcpy(added->name, name, name_size);
    const ow_status status =
        ow_dictionary_make(&alphabet->numbered, words.bytes, words.size, &added->dictionary);
    if (status != OW_OK) {
        free(added);
        return status;
    }
    /* A replaced list stays in the chain, since `english` may point to it. */
    api_list **end = &lists->first;
    for (; *end != NULL; end = &(*end)->next) {
        (*end)->replaced |= strcmp((*end)->name, name) == 0;
    }
    *end = added;
    return OW_OK;
}

void api_lists_free(api_lists *lists) {
    while (lists->first != NULL) {
        api_list *first = lists->first;
        lists->first = first->next;
        ow_dictionary_free(first->dictionary);
        ow_dictionary_free(first->screen);
        free(first);
    }
    free(lists->screen);
    *lists = (api_lists){0};
}

const api_list *api_find_list(const api_lists *lists, const char *name) {
    FOR_EACH_LIST (candidate, lists) {
        if (strcmp(candidate->name, name) == 0) {
            return candidate;
        }
    }
    return NULL;
}
