/* Word lists in any alphabet, and brute force over them, for the tests of hints and riddles. */
#ifndef ODDWORD_TESTS_GAME_LISTS_H
#define ODDWORD_TESTS_GAME_LISTS_H

#include "support/countdown.h"
#include "support/games.h"
#include "support/suite.h"

#include <oddword/variant.h>

#include <stdlib.h>
#include <string.h>

/* The smallest alphabets, A-Z, and those that fill a set of letters or nearly. */
static const size_t alphabet_sizes[] = {2, 3, 26, 31, 32};

/* Distinct words of one length, in order. */
typedef struct {
    ow_word *words;
    size_t count;
    ow_dictionary *dictionary;
} word_list;

static inline int compare_spellings(const void *first, const void *second) {
    return strcmp(((const ow_word *)first)->text, ((const ow_word *)second)->text);
}

static inline bool is_in_list(const word_list *list, const ow_word *word) {
    return bsearch(word, list->words, list->count, sizeof *word, compare_spellings) != NULL;
}

static inline ow_word *room_for(size_t count) {
    ow_word *words = calloc(count + 1, sizeof *words);
    ck_assert_ptr_nonnull(words);
    return words;
}

/* Takes `words` over. */
static inline word_list list_of(ow_alphabet alphabet, ow_word words[], size_t count) {
    qsort(words, count, sizeof *words, compare_spellings);
    word_list list = {.words = words};
    char *text = (char *)room_for(count);
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        if (list.count == 0 || compare_spellings(&words[i], &words[list.count - 1]) != 0) {
            words[list.count++] = words[i];
            end = stpcpy(end, words[i].text);
            *end++ = '\n';
        }
    }
    ck_assert_int_eq(ow_dictionary_make(&alphabet, text, (size_t)(end - text), &list.dictionary),
                     OW_OK);
    free(text);
    return list;
}

/* Each word is followed by a space. */
static inline word_list spelled_list(ow_alphabet alphabet, const char *text) {
    const size_t length = strcspn(text, " ");
    const size_t count = strlen(text) / (length + 1);
    ow_word *words = room_for(count);
    for (size_t i = 0; i < count; i++) {
        memcpy(words[i].text, text + i * (length + 1), length);
    }
    return list_of(alphabet, words, count);
}

/* No letter of its alphabet is Latin, so no word is offensive. Repeats may make it shorter. */
static inline word_list random_list(size_t letters, size_t length, size_t count,
                                    random_stream *stream) {
    ow_word *words = room_for(count);
    for (size_t i = 0; i < count; i++) {
        words[i] = random_letters(stream, length, letters);
    }
    return list_of((ow_alphabet){.size = letters}, words, count);
}

static inline word_list every_string(ow_alphabet alphabet, size_t length) {
    size_t count = 1;
    for (size_t place = 0; place < length; place++) {
        count *= alphabet.size;
    }
    ow_word *words = room_for(count);
    for (size_t i = 0; i < count; i++) {
        for (size_t place = length, rest = i; place-- > 0; rest /= alphabet.size) {
            words[i].text[place] = (char)('A' + rest % alphabet.size);
        }
    }
    return list_of(alphabet, words, count);
}

/* The words of one length in ow_dictionary_embedded or ow_dictionary_common, with all of that. */
static inline word_list built_in_list(ow_status (*load)(ow_dictionary **), size_t length) {
    word_list list = {0};
    ck_assert_int_eq(load(&list.dictionary), OW_OK);
    list.words = room_for(ow_dictionary_count(list.dictionary, length));
    const ow_game game = {.length = length, .dictionary = list.dictionary};
    for (ow_matches page = {.more = true}; page.more; list.count += page.listed) {
        const ow_page wanted = {.after = list.count > 0 ? list.words[list.count - 1].text : NULL,
                                .limit = OW_MAX_PAGE,
                                .words = list.words + list.count};
        ck_assert_int_eq(ow_find_matches(&game, &wanted, NULL, &page), OW_OK);
    }
    return list;
}

static inline void free_list(word_list *list) {
    free(list->words);
    ow_dictionary_free(list->dictionary);
}

static inline ow_word any_word(const word_list *list, random_stream *stream) {
    return list->words[random_below(stream, list->count)];
}

static inline ow_word from_rot13(const char *text) {
    ow_word word = {{0}};
    for (size_t place = 0; text[place] != '\0'; place++) {
        word.text[place] = (char)('A' + (text[place] - 'A' + 13) % OW_LETTERS);
    }
    return word;
}

static inline ow_hint hint_for(const ow_variant *variant, const ow_dictionary *guess_from) {
    ow_hint hint;
    ck_assert_int_eq(ow_variant_hint(variant, guess_from, NULL, &hint), OW_OK);
    return hint;
}

static inline void expect_no_guess(ow_hint hint) {
    ck_assert(hint.guess.text[0] == '\0' && hint.if_even == 0 && hint.if_odd == 0);
}

/* Stops the work at each of its polls in turn; it must have some. */
static inline void stop_at_every_poll(ow_status (*work)(const void *, const ow_stop *),
                                      const void *context) {
    for (long passing = 0;; passing++) {
        long polls_left = passing;
        const ow_stop stop = countdown(&polls_left);
        const ow_status status = work(context, &stop);
        if (polls_left >= 0) {
            ck_assert_int_eq(status, OW_OK);
            ck_assert_int_gt(passing, 0);
            return;
        }
        ck_assert_int_eq(status, OW_STOPPED);
        ck_assert_int_eq(polls_left, -1);
    }
}

#endif
