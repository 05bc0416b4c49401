#include "api/screen.h"

#include "api/spelling/spell.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_BETWEEN_POLLS = 1024 };

typedef struct {
    spelling_cache cache;
    size_t size;
    char words[];
} spelt_screen;

/* Skips the words that no game in the alphabet can have. */
static ow_status spell_lines(text_span text, const api_alphabet *alphabet, const ow_stop *stop,
                             spelt_screen *spelt) {
    for (size_t count = 1; text.size > 0; count++) {
        const spelled_word word = spell_word(alphabet, &spelt->cache, owi_take_line(&text));
        if (word.rest.size == 0 && word.length > 0 && word.length <= OW_MAX_LENGTH) {
            memcpy(spelt->words + spelt->size, word.word.text, word.length);
            spelt->size += word.length;
            spelt->words[spelt->size++] = '\n';
        }
        if (count % WORDS_BETWEEN_POLLS == 0 && stop_requested(stop)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}

static ow_status spell_screen(const api_lists *lists, const api_alphabet *alphabet,
                              const ow_stop *stop, ow_dictionary **screen) {
    const text_span text = {lists->screen, lists->screen_size};
    if (text.size == 0) {
        return OW_OK;
    }
    spelt_screen *spelt = calloc(1, sizeof *spelt + MAX_EXPANSION * text.size);
    if (spelt == NULL) {
        return OW_NO_MEMORY;
    }
    ow_status status = spell_lines(text, alphabet, stop, spelt);
    if (status == OW_OK && spelt->size > 0) {
        status = ow_dictionary_make(&alphabet->numbered, spelt->words, spelt->size, screen);
    }
    free(spelt);
    return status;
}

ow_status api_lists_screen(api_lists *lists, char *words, size_t size) {
    lists->screen = words;
    lists->screen_size = size;
    ow_status status = OW_OK;
    for (api_list *list = lists->first; list != NULL && status == OW_OK; list = list->next) {
        status = spell_screen(lists, &list->alphabet, NULL, &list->screen);
    }
    return status;
}

ow_status api_screen_in(const api_lists *lists, const api_alphabet *alphabet, const ow_stop *stop,
                        api_screen *screen) {
    *screen = (api_screen){0};
    for (const api_list *list = lists->first; list != NULL; list = list->next) {
        if (same_alphabet(&list->alphabet, alphabet)) {
            screen->words = list->screen;
            return OW_OK;
        }
    }
    const ow_status status = spell_screen(lists, alphabet, stop, &screen->own);
    screen->words = screen->own;
    return status;
}
