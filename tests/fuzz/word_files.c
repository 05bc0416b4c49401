#include "app/lists/file.h"
#include "fuzz/answers.h"

#include <oddword/game.h>

#include <stdlib.h>

/* Where there are no columns, and so no title or quoted cell, the library must find no more words.
 */
static void check_nothing_is_lost(text_span text, const ow_dictionary *read) {
    ow_dictionary *plain = NULL;
    if (owi_run_without(text, "\t,;\"0123456789") < text.size ||
        ow_dictionary_parse(text.bytes, text.size, &plain, NULL) != OW_OK) {
        return;
    }
    REQUIRE(read != NULL);
    for (size_t length = 1; length <= OW_MAX_LENGTH; length++) {
        REQUIRE(ow_dictionary_count(read, length) >= ow_dictionary_count(plain, length));
    }
    ow_dictionary_free(plain);
}

static void check_reading(text_span text, const list_reading *reading, bool in_a_to_z) {
    word_file file;
    REQUIRE(word_file_parse(text, reading, &file));
    ow_dictionary *read = NULL;
    REQUIRE(file.size == 0 || ow_dictionary_make(&reading->alphabet->numbered, file.words,
                                                 file.size, &read) == OW_OK);
    if (in_a_to_z) {
        check_nothing_is_lost(text, read);
    }
    ow_dictionary_free(read);
    free(file.words);
}

/* The text is read in each format, and serves as its own .aff file. */
void check_word_file(const char *letters, text_span text) {
    api_alphabet alphabet = *alphabet_a_to_z();
    alphabet_fault fault;
    if (first_garbled_line(text) != 0 ||
        (*letters != '\0' && !alphabet_parse(span_of(letters), &alphabet, &fault))) {
        return;
    }
    affix_rules affixes;
    if (affix_rules_parse(text, &affixes, &(text_span){0}) == OW_OK) {
        for (list_format format = FORMAT_TEXT; format <= FORMAT_HUNSPELL; format++) {
            check_reading(text, &(list_reading){format, &alphabet, &affixes}, *letters == '\0');
        }
    }
    affix_rules_free(&affixes);
}
