#include "app/lists/file.h"
#include "fuzz/answers.h"

#include <oddword/game.h>

#include <string.h>

/* ow_dictionary_parse is the reader of release 1.0, and must never find more words. */
static void check_nothing_is_lost(text_span text, const ow_dictionary *read) {
    ow_dictionary *plain = NULL;
    if (ow_dictionary_parse(text.bytes, text.size, &plain, NULL) != OW_OK) {
        return;
    }
    REQUIRE(read != NULL);
    for (size_t length = 1; length <= OW_MAX_LENGTH; length++) {
        REQUIRE(ow_dictionary_count(read, length) >= ow_dictionary_count(plain, length));
    }
    ow_dictionary_free(plain);
}

void check_word_file(const char *letters, text_span text) {
    api_alphabet alphabet = *alphabet_a_to_z();
    alphabet_fault fault;
    if (first_garbled_line(text) != 0 ||
        (*letters != '\0' &&
         !alphabet_parse((text_span){letters, strlen(letters)}, &alphabet, &fault))) {
        return;
    }
    word_file file;
    REQUIRE(word_file_parse(text, &alphabet, true, &file));
    ow_dictionary *read = NULL;
    REQUIRE(file.size == 0 ||
            ow_dictionary_make(&alphabet.numbered, file.words, file.size, &read) == OW_OK);
    if (*letters == '\0') {
        check_nothing_is_lost(text, read);
    }
    ow_dictionary_free(read);
    free(file.words);
}
