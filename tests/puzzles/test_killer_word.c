#include "support/countdown.h"
#include "support/hangman.h"
#include "support/suite.h"

static hangman_room room;
static ow_killer killers[OW_HANGMAN_MAX_ORDERS];

static bool looks_the_same(const char *word, const char *secret, char letter) {
    size_t i = 0;
    while (secret[i] != '\0' && (word[i] == letter) == (secret[i] == letter)) {
        i++;
    }
    return secret[i] == '\0';
}

/* Plays one game as the rules tell it. */
static int misses_for(const ow_hangman *game, const char *secret, const char *order) {
    static const char *left[OW_HANGMAN_MAX_WORDS];
    size_t count = 0;
    for (size_t i = 0; i < game->word_count; i++) {
        if (strlen(game->words[i]) == strlen(secret)) {
            left[count++] = game->words[i];
        }
    }
    int misses = 0;
    for (; *order != '\0'; order++) {
        bool guessed = false;
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            guessed |= strchr(left[i], *order) != NULL;
            if (looks_the_same(left[i], secret, *order)) {
                left[kept++] = left[i];
            }
        }
        count = kept;
        misses += guessed && strchr(secret, *order) == NULL;
    }
    return misses;
}

static void add_random_word(random_stream *random, size_t length, size_t letters) {
    char word[OW_HANGMAN_MAX_LENGTH];
    for (size_t i = 0; i < length; i++) {
        word[i] = (char)('z' - random_below(random, letters));
    }
    hangman_add(&room, word, length);
}

START_TEST(agrees_with_playing_every_word) {
    random_stream random = {3};
    for (int round = 0; round < 400; round++) {
        hangman_begin(&room, &random, 3);
        const size_t letters = 2 + random_below(&random, round % 2 == 0 ? 4 : 25);
        const size_t shortest = 1 + random_below(&random, OW_HANGMAN_MAX_LENGTH - 1);
        for (size_t tries = 1 + random_below(&random, 60); tries > 0; tries--) {
            add_random_word(&random, shortest + random_below(&random, 2), letters);
        }
        ck_assert_int_eq(ow_killer_word(&room.game, NULL, killers, NULL), OW_OK);
        for (size_t order = 0; order < room.game.order_count; order++) {
            ow_killer best = {0};
            for (size_t word = 0; word < room.game.word_count; word++) {
                const int misses = misses_for(&room.game, room.words[word], room.orders[order]);
                best = misses > best.misses ? (ow_killer){word, misses} : best;
            }
            ck_assert_uint_eq(killers[order].word, best.word);
            ck_assert_int_eq(killers[order].misses, best.misses);
        }
    }
}
END_TEST

/* Ten different letters in every word fill the solver's tables to the brim. */
START_TEST(takes_the_largest_game_and_no_more) {
    random_stream random = {4};
    ow_hangman *game = &room.game;
    hangman_begin(&room, &random, OW_HANGMAN_MAX_ORDERS + 1);
    for (char letters[] = ALPHABET; game->word_count <= OW_HANGMAN_MAX_WORDS;) {
        shuffle(&random, letters);
        hangman_add(&room, letters, OW_HANGMAN_MAX_LENGTH);
    }
    const ow_hangman too_many_words = {room.words, game->word_count--, room.orders, 1};
    const ow_hangman too_many_orders = {room.words, 1, room.orders, game->order_count--};
    ck_assert_int_eq(ow_killer_word(&too_many_words, NULL, killers, NULL), OW_INVALID);
    ck_assert_int_eq(ow_killer_word(&too_many_orders, NULL, killers, NULL), OW_INVALID);

    ck_assert_int_eq(ow_killer_word(game, NULL, killers, NULL), OW_OK);
    for (size_t order = 0; order < game->order_count; order++) {
        const ow_killer killer = killers[order];
        const char *rival = room.words[random_below(&random, game->word_count)];
        ck_assert_int_eq(misses_for(game, room.words[killer.word], room.orders[order]),
                         killer.misses);
        ck_assert_int_le(misses_for(game, rival, room.orders[order]), killer.misses);
    }

    long polls = OW_HANGMAN_MAX_ORDERS / 2;
    const ow_stop stop = countdown(&polls);
    ck_assert_int_eq(ow_killer_word(game, &stop, killers, NULL), OW_STOPPED);
}
END_TEST

START_TEST(ignores_case_and_names_the_first_repeat) {
    static const char *const words[] = {"Cat", "bAT", "cats", "BAt", "cat"};
    static const char *const orders[] = {"BacDEFGHIJKLMnopqrstuvwxyz"};
    size_t repeat = 9;
    ck_assert_int_eq(ow_killer_word(&(ow_hangman){words, 3, orders, 1}, NULL, killers, &repeat),
                     OW_OK);
    ck_assert(repeat == 0 && killers[0].word == 0 && killers[0].misses == 1);
    ck_assert_int_eq(ow_killer_word(&(ow_hangman){words, 5, orders, 1}, NULL, killers, &repeat),
                     OW_INVALID);
    ck_assert_uint_eq(repeat, 3);
}
END_TEST

START_TEST(refuses_a_bad_word_or_order) {
    static const char *const inputs[][2] = {
        {"", ALPHABET},
        {"elevenchars", ALPHABET},
        {"a b", ALPHABET},
        {"caf\xC3\xA9", ALPHABET},
        {"a", ""},
        {"a", ALPHABET "a"},
        {"a", "abcdefghijklmnopqrstuvwxy"},
        {"a", "abcdefghijklmnopqrstuvwxyA"},
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const ow_hangman game = {&inputs[i][0], 1, &inputs[i][1], 1};
        ck_assert_int_eq(ow_killer_word(&game, NULL, killers, NULL), OW_INVALID);
    }
    ck_assert_int_eq(ow_killer_word(&(ow_hangman){0}, NULL, killers, NULL), OW_INVALID);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, agrees_with_playing_every_word);
    tcase_add_test(tests, takes_the_largest_game_and_no_more);
    tcase_add_test(tests, ignores_case_and_names_the_first_repeat);
    tcase_add_test(tests, refuses_a_bad_word_or_order);
}
