#include "support/lists.h"

#include "api/spelling/spell.h"
#include "support/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT = 4096, RANDOM_WORDS = 600 };

void add_sample_list(api_lists *lists, const char *name, const char *alphabet, const char *words) {
    api_alphabet parsed;
    if (!alphabet_parse((text_span){alphabet, strlen(alphabet)}, &parsed, &(alphabet_fault){""})) {
        abort();
    }
    char text[MAX_TEXT];
    size_t size = 0;
    while (*words != '\0') {
        const text_span word = {words, strcspn(words, " ")};
        const spelled_word spelled = spell_word(&parsed, NULL, word);
        if (spelled.rest.size > 0 || size + sizeof spelled.word >= sizeof text) {
            abort();
        }
        size += (size_t)sprintf(text + size, "%s\n", spelled.word.text);
        words += word.size + strspn(words + word.size, " ");
    }
    if (api_lists_add(lists, name, &parsed, (text_span){text, size}) != OW_OK) {
        abort();
    }
}

const api_lists *sample_lists(void) {
    static api_lists lists;
    if (lists.first != NULL) {
        return &lists;
    }
    const char *a_to_z = alphabet_a_to_z()->whole.text;
    char common[MAX_TEXT] = "a i ox to bees sees plant water abbreviation";
    random_stream stream = {1};
    for (size_t i = 0; i < RANDOM_WORDS; i++) {
        sprintf(strchr(common, '\0'), " %s", random_letters(&stream, 3, OW_LETTERS).text);
    }
    add_sample_list(&lists, "english", a_to_z, "see bee ceder cider coder codes sober wider zebra");
    add_sample_list(&lists, "common", a_to_z, common);
    add_sample_list(&lists, "es", SPANISH, "y ñu no señal senal árbol añejo anexo cañón canon");
    add_sample_list(&lists, "ru", RUSSIAN, "я да ёж яд слово берег мойка якорь книга");
    lists.standard = lists.english = lists.first;
    return &lists;
}
