/* Playing to win, and the other options of a hint. */
#include "game/table.h"

typedef struct {
    size_t wins;
    size_t guesses;
    size_t longest;
} score;

/* Follows both answers to every hint, which plays every secret once. */
static void play_all(table *game, ow_hint_options options, uint64_t expected, score *total) {
    const ow_hint hint = hint_at(game, options);
    ck_assert_uint_eq(hint.count, expected);
    const uint64_t left[] = {[OW_EVEN] = hint.if_even, [OW_ODD] = hint.if_odd};
    if (left[OW_EVEN] + left[OW_ODD] < hint.count) {
        total->wins++;
        total->guesses += game->made.game.guess_count + 1;
        total->longest = MAX(total->longest, game->made.game.guess_count + 1);
    }
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD; answer++) {
        if (left[answer] > 0) {
            add_guess(&game->made, hint.guess, answer);
            play_all(game, options, left[answer], total);
            game->made.game.guess_count--;
        }
    }
}

/* With any guess, and with real words only. */
START_TEST(playing_to_win_comes_near_the_bound) {
    table game = {.made.game.length = 5, .list = built_in_list(ow_dictionary_embedded, 5)};
    score total = {0};
    const ow_hint_options options = {.guess_from = _i ? game.list.dictionary : NULL,
                                     .to_win = true};
    play_all(&game, options, game.list.count, &total);
    size_t bound = 0; /* one word at the first guess, two at the second, four at the third... */
    for (size_t word = 1; word <= game.list.count; word++) {
        bound += (size_t)(64 - __builtin_clzll(word));
    }
    ck_assert_uint_eq(total.wins, game.list.count);
    ck_assert_double_le((double)(total.guesses - bound) / (double)total.wins, 0.27);
    ck_assert_uint_le(total.longest, 19);
    free_list(&game.list);
}
END_TEST

/* In two letters, no guess after the first splits anything, so only a hit makes progress. */
START_TEST(playing_to_win_names_every_string) {
    const size_t letters = 2 + (size_t)_i;
    table game = {.made = {.game.length = 3, .alphabet.size = letters}};
    score total = {0};
    play_all(&game, (ow_hint_options){.to_win = true}, letters * letters * letters, &total);
    ck_assert_uint_eq(total.wins, letters * letters * letters);
}
END_TEST

/* These words share no letter, so each can rule out only itself. */
START_TEST(playing_to_win_leaves_a_dictionary_whose_words_split_badly) {
    table game = {.made.game.length = 3,
                  .list = spelled_list((ow_alphabet){0}, "AAA BBB CCC DDD EEE FFF GGG HHH III ")};
    const ow_hint hint = hint_at(&game, (ow_hint_options){.to_win = true});
    ck_assert(hint.if_even == 6 && hint.if_odd == 3);
    free_list(&game.list);
}
END_TEST

START_TEST(only_a_lone_match_passes_the_screen_and_the_list) {
    table game = {.made.game.length = 3, .list = spelled_list((ow_alphabet){0}, "CAT COT DOG ")};
    word_list screen = spelled_list((ow_alphabet){0}, "CAT COT ");
    word_list useless = spelled_list((ow_alphabet){0}, "ZZZ ");
    ow_hint_options options = {.screen = screen.dictionary, .guess_from = game.list.dictionary};
    ck_assert_str_eq(hint_at(&game, options).guess.text, "DOG");
    options.to_win = true;
    ck_assert_str_eq(hint_at(&game, options).guess.text, "DOG");
    options.guess_from = useless.dictionary;
    expect_no_guess(hint_at(&game, options));

    game.excluded[game.excluded_count++] = (ow_word){"DOG"};
    const ow_hint free_choice = hint_at(&game, (ow_hint_options){NULL, screen.dictionary, true});
    ck_assert(!is_in_list(&screen, &free_choice.guess));
    ck_assert(free_choice.if_even == 1 && free_choice.if_odd == 1);

    game.excluded[game.excluded_count++] = (ow_word){"CAT"};
    const ow_hint last = hint_at(&game, options);
    ck_assert_str_eq(last.guess.text, "COT");
    ck_assert(last.count == 1 && last.if_even == 0 && last.if_odd == 0);
    free_list(&game.list);
    free_list(&screen);
    free_list(&useless);
}
END_TEST

START_TEST(a_hint_needs_no_options) {
    const ow_variant variant = {.game.length = 1, .alphabet.size = 3};
    ow_hint hint;
    ck_assert_int_eq(ow_hint_except(&variant, (ow_excluded){&(ow_word){"A"}, 1}, NULL, NULL, &hint),
                     OW_OK);
    ck_assert(hint.count == 2 && hint.if_even == 1 && hint.if_odd == 1);
}
END_TEST

START_TEST(broken_rules_are_refused) {
    word_list other = random_list(5, 3, 10, &(random_stream){1});
    ow_variant variant = {.game.length = 3};
    ow_word many[OW_MAX_EXCLUDED + 1];
    for (size_t i = 0; i < COUNT_OF(many); i++) {
        many[i] = (ow_word){"CAT"};
    }
    const ow_excluded broken[] = {
        {many, COUNT_OF(many)}, {NULL, 1}, {&(ow_word){"CATS"}, 1}, {&(ow_word){"cat"}, 1}};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        ck_assert_int_eq(
            ow_matches_except(&variant, broken[i], &(ow_page){0}, NULL, &(ow_matches){0}),
            OW_INVALID);
    }
    ow_hint hint;
    const ow_hint_options foreign = {.screen = other.dictionary};
    ck_assert_int_eq(ow_hint_except(&variant, (ow_excluded){0}, &foreign, NULL, &hint), OW_INVALID);
    variant = (ow_variant){.game = {.length = 3, .dictionary = other.dictionary}, .mistakes = 1};
    const ow_hint_options to_win = {.to_win = true};
    ck_assert_int_eq(ow_hint_except(&variant, (ow_excluded){0}, &to_win, NULL, &hint), OW_INVALID);
    free_list(&other);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, playing_to_win_comes_near_the_bound, 0, 2);
    tcase_add_loop_test(tests, playing_to_win_names_every_string, 0, 5);
    tcase_add_test(tests, playing_to_win_leaves_a_dictionary_whose_words_split_badly);
    tcase_add_test(tests, only_a_lone_match_passes_the_screen_and_the_list);
    tcase_add_test(tests, a_hint_needs_no_options);
    tcase_add_test(tests, broken_rules_are_refused);
}
