/* The host's move. */
#include "game/table.h"

START_TEST(the_referee_follows_the_rules) {
    random_stream stream = {1};
    word_list list = random_list(3, 4, 40, &stream);
    for (size_t round = 0; round < 1000; round++) {
        const ow_word secret = random_letters(&stream, 4, 3);
        const ow_word guess = random_letters(&stream, 4, 3);
        const ow_dictionary *dictionary = round % 2 ? list.dictionary : NULL;
        ow_verdict verdict;
        ck_assert_int_eq(ow_referee(&secret, &guess, dictionary, &verdict), OW_OK);
        ck_assert(verdict.answer == answer_to(guess.text, secret.text) &&
                  verdict.won == is_same(&guess, &secret) &&
                  verdict.is_word == (dictionary != NULL && is_in_list(&list, &guess)));
    }
    free_list(&list);
}
END_TEST

START_TEST(a_bad_move_is_refused) {
    word_list other = random_list(5, 3, 10, &(random_stream){1});
    const ow_word pairs[][2] = {
        {{"ABC"}, {"AB"}}, {{"AB"}, {"ABC"}}, {{""}, {""}}, {{"ABC"}, {"ABZ"}}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        ck_assert_int_eq(ow_referee(&pairs[i][0], &pairs[i][1], other.dictionary, &(ow_verdict){0}),
                         OW_INVALID);
    }
    free_list(&other);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_referee_follows_the_rules);
    tcase_add_test(tests, a_bad_move_is_refused);
}
