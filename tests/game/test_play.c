/* Real games: the referee, excluded words and playing to win, against brute force. */
#include "game/lists.h"
#include "support/oracle.h"

#include <oddword/play.h>

enum { MOST = 32 * 32 * 32 * 32, ROUNDS = 40 };

/* A game, and what brute force makes of it. */
typedef struct {
    made_game made;
    word_list list; /* its dictionary, if it has one */
    size_t mistakes;
    ow_word excluded[OW_MAX_EXCLUDED];
    size_t excluded_count;
} table;

static ow_word matches[MOST];

static ow_variant variant_at(const table *game) {
    ow_variant variant = variant_of(&game->made);
    variant.game.dictionary = game->list.dictionary;
    variant.mistakes = game->mistakes;
    return variant;
}

static ow_excluded excluded_at(const table *game) {
    return (ow_excluded){game->excluded, game->excluded_count};
}

static bool is_same(const ow_word *first, const ow_word *second) {
    return strcmp(first->text, second->text) == 0;
}

static size_t contradictions(const made_game *made, const ow_word *word) {
    size_t count = 0;
    for (size_t i = 0; i < made->game.guess_count; i++) {
        count += answer_to(made->guesses[i].word.text, word->text) != made->guesses[i].answer;
    }
    return count;
}

static size_t drop_word(size_t count, const ow_word *word) {
    ow_word *found = bsearch(word, matches, count, sizeof *word, compare_spellings);
    if (found != NULL) {
        memmove(found, found + 1, (size_t)(matches + --count - found) * sizeof *found);
    }
    return count;
}

/* Fills `matches`. */
static size_t brute_force(const table *game) {
    const ow_variant variant = variant_at(game);
    size_t count = 0;
    if (game->list.dictionary == NULL) {
        count = MOST;
        oracle_matches(&variant, NULL, matches, &count);
    }
    ow_game pattern = variant.game;
    pattern.guess_count = 0;
    for (const ow_word *word = game->list.words; word < game->list.words + game->list.count;
         word++) {
        if (is_match_of(&pattern, word->text) &&
            contradictions(&game->made, word) <= game->mistakes) {
            matches[count++] = *word;
        }
    }
    for (size_t i = 0; i < game->excluded_count; i++) {
        count = drop_word(count, &game->excluded[i]);
    }
    return count;
}

/* Excludes the first matches, or random ones with repeats, and some strings that are none. */
static void exclude_some(table *game, random_stream *stream) {
    static const size_t amounts[] = {1, 2, 10, OW_MAX_EXCLUDED};
    const size_t count = brute_force(game);
    const size_t wanted = amounts[random_below(stream, COUNT_OF(amounts))];
    const bool in_order = random_below(stream, 2) == 0;
    for (size_t i = 0; i < wanted; i++) {
        game->excluded[game->excluded_count++] =
            i < count ? matches[in_order ? i : random_below(stream, count)]
                      : random_letters(stream, game->made.game.length, alphabet_size(&game->made));
    }
}

/* One in three has a dictionary. */
static void deal(table *game, size_t most_mistakes, random_stream *stream) {
    *game = (table){0};
    if (random_below(stream, 3) > 0) {
        make_small_variant(&game->made, stream);
    } else {
        const game_shape shape = {.length = 2 + random_below(stream, 4),
                                  .guess_count = random_below(stream, 12),
                                  .alphabet = 3 + random_below(stream, 6)};
        make_game(&game->made, shape, stream);
        game->list = random_list(shape.alphabet, shape.length, 400, stream);
        game->mistakes = random_below(stream, most_mistakes + 1);
    }
    exclude_some(game, stream);
}

static void expect_page(const table *game, size_t count, size_t first, size_t limit) {
    const ow_variant variant = variant_at(game);
    ow_word words[OW_MAX_PAGE];
    const ow_page page = {first > 0 ? matches[first - 1].text : NULL, limit, false, words};
    ow_matches found;
    ck_assert_int_eq(ow_matches_except(&variant, excluded_at(game), &page, NULL, &found), OW_OK);
    ck_assert_uint_eq(found.count, count);
    ck_assert_uint_eq(found.listed, MIN(limit, count - first));
    ck_assert_int_eq(found.more, limit > 0 && first + limit < count);
    ck_assert_mem_eq(words, matches + first, found.listed * sizeof *words);
}

START_TEST(counts_pages_and_letters_leave_the_excluded_out) {
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < ROUNDS; round++) {
        table game;
        deal(&game, OW_MAX_MISTAKES, &stream);
        const size_t count = brute_force(&game);
        expect_page(&game, count, 0, 0);
        expect_page(&game, count, 0, 1);
        expect_page(&game, count, random_below(&stream, count + 1), 1 + random_below(&stream, 99));

        const ow_variant variant = variant_at(&game);
        ow_word words[OW_MAX_PAGE];
        const ow_page all = {.limit = MIN(count, OW_MAX_PAGE), .only_if_all = true, .words = words};
        ow_matches found;
        ck_assert_int_eq(ow_matches_except(&variant, excluded_at(&game), &all, NULL, &found),
                         OW_OK);
        ck_assert_uint_eq(found.listed, count <= OW_MAX_PAGE ? count : 0);

        uint32_t expected[OW_MAX_LENGTH] = {0};
        for (size_t i = 0; i < count * variant.game.length; i++) {
            const size_t place = i % variant.game.length;
            expected[place] |= 1U << (matches[i / variant.game.length].text[place] - 'A');
        }
        uint32_t letters[OW_MAX_LENGTH];
        ck_assert_int_eq(ow_letters_except(&variant, excluded_at(&game), NULL, letters), OW_OK);
        ck_assert_mem_eq(letters, expected, sizeof expected);
        free_list(&game.list);
    }
}
END_TEST

/* Of several hundred matches, fifty begin with B. */
START_TEST(a_letter_goes_with_its_last_word_among_many_matches) {
    table game = {0};
    spell_game(&game.made, "", "ABC");
    game.made.game.excluded[0] = ~3U;
    const size_t count = brute_force(&game);
    for (size_t i = 0; i < count; i++) {
        if (matches[i].text[0] == 'B') {
            game.excluded[game.excluded_count++] = matches[i];
        }
    }
    ck_assert_uint_gt(count - game.excluded_count, 500);
    const ow_variant variant = variant_at(&game);
    uint32_t letters[OW_MAX_LENGTH];
    ck_assert_int_eq(ow_letters_except(&variant, excluded_at(&game), NULL, letters), OW_OK);
    ck_assert_uint_eq(letters[0], 1);
    game.excluded_count--;
    ck_assert_int_eq(ow_letters_except(&variant, excluded_at(&game), NULL, letters), OW_OK);
    ck_assert_uint_eq(letters[0], 3);
}
END_TEST

static ow_hint hint_at(const table *game, ow_hint_options options) {
    const ow_variant variant = variant_at(game);
    ow_hint hint;
    ck_assert_int_eq(ow_hint_except(&variant, excluded_at(game), &options, NULL, &hint), OW_OK);
    return hint;
}

static void expect_true_split(const table *game, bool to_win) {
    size_t count = brute_force(game);
    for (size_t i = 0; to_win && i < game->made.game.guess_count; i++) {
        count = drop_word(count, &game->made.guesses[i].word);
    }
    const ow_hint hint = hint_at(game, (ow_hint_options){.to_win = to_win});
    ck_assert_uint_eq(hint.count, count);
    if (hint.guess.text[0] == '\0') {
        ck_assert(count == 0 || (!to_win && (count == 1 || alphabet_size(&game->made) == 2)));
        return;
    }
    uint64_t left[2] = {0};
    for (const ow_word *word = matches; word < matches + count; word++) {
        const ow_answer answer = answer_to(hint.guess.text, word->text);
        left[answer] += !to_win || !is_same(word, &hint.guess);
        left[!answer] += game->mistakes > 0 && contradictions(&game->made, word) < game->mistakes;
    }
    ck_assert_uint_eq(hint.if_even, left[OW_EVEN]);
    ck_assert_uint_eq(hint.if_odd, left[OW_ODD]);
    ck_assert(game->mistakes > 0 || MAX(hint.if_even, hint.if_odd) < count);
}

START_TEST(splits_are_exact) {
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < ROUNDS; round++) {
        table game;
        const bool to_win = round % 2 == 0;
        deal(&game, to_win ? 0 : OW_MAX_MISTAKES, &stream);
        expect_true_split(&game, to_win);
        free_list(&game.list);
    }
}
END_TEST

START_TEST(splits_are_exact_where_the_matches_are_sampled) {
    random_stream stream = {(uint64_t)_i};
    table game = {0};
    make_game(&game.made, (game_shape){.length = 4, .guess_count = 2, ANSWERS_EVEN}, &stream);
    exclude_some(&game, &stream);
    expect_true_split(&game, false);
    expect_true_split(&game, true);
}
END_TEST

static size_t count_with_only(const table *game, const bool kept[], size_t dropped) {
    table fewer = *game;
    fewer.made.game.guesses = fewer.made.guesses;
    fewer.made.game.guess_count = 0;
    for (size_t i = 0; i < game->made.game.guess_count; i++) {
        if (kept[i] && i != dropped) {
            add_guess(&fewer.made, game->made.guesses[i].word, game->made.guesses[i].answer);
        }
    }
    return brute_force(&fewer);
}

static void expect_diagnosis(table *game) {
    const ow_variant variant = variant_at(game);
    ow_diagnosis found;
    ck_assert_int_eq(ow_explain_except(&variant, excluded_at(game), true, NULL, &found), OW_OK);
    ck_assert_uint_eq(found.explanation.count, 0);
    ck_assert_uint_eq(count_with_only(game, found.explanation.in_conflict, SIZE_MAX), 0);
    for (size_t i = 0; i < variant.game.guess_count; i++) {
        flip_answer(&game->made, i);
        const size_t count = brute_force(game);
        flip_answer(&game->made, i);
        ck_assert_uint_eq(found.explanation.if_flipped[i], count);
        ck_assert_str_eq(found.first_if_flipped[i].text, count > 0 ? matches[0].text : "");
        ck_assert(!found.explanation.in_conflict[i] ||
                  count_with_only(game, found.explanation.in_conflict, i) > 0);
    }
}

/* Every match is excluded, and so are the first words of some flips. */
START_TEST(flips_and_conflicts_leave_the_excluded_out) {
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < ROUNDS; round++) {
        const game_shape shape = {.length = 2 + random_below(&stream, 3),
                                  .guess_count = 4 + random_below(&stream, 10),
                                  .answers = round % 2 ? ANSWERS_TRUE : ANSWERS_RANDOM,
                                  .alphabet = 3 + random_below(&stream, 3)};
        table game = {0};
        make_game(&game.made, shape, &stream);
        if (round % 3 == 0) {
            game.list = random_list(shape.alphabet, shape.length, 100, &stream);
        }
        game.excluded_count = MIN(brute_force(&game), OW_MAX_EXCLUDED);
        memcpy(game.excluded, matches, game.excluded_count * sizeof *matches);
        for (size_t i = 0; i < shape.guess_count && game.excluded_count < OW_MAX_EXCLUDED; i += 2) {
            flip_answer(&game.made, i);
            if (brute_force(&game) > 0) {
                game.excluded[game.excluded_count++] = matches[0];
            }
            flip_answer(&game.made, i);
        }
        if (brute_force(&game) == 0) {
            expect_diagnosis(&game);
        }
        free_list(&game.list);
    }
}
END_TEST

/* Here the flips come from the methods for large games, which meet the excluded secret too. */
START_TEST(a_large_game_flips_around_its_excluded_secret) {
    static const game_shape shapes[] = {{6, 40}, {7, 44, .spread = true}, {8, 60}, {9, 128}};
    table game = {.excluded_count = 0};
    make_game(&game.made, shapes[_i], &(random_stream){1});
    const ow_variant variant = variant_at(&game);
    ow_matches found;
    const ow_page page = {.limit = OW_MAX_EXCLUDED, .words = game.excluded};
    ck_assert_int_eq(ow_variant_matches(&variant, &page, NULL, &found), OW_OK);
    ck_assert(found.listed > 0 && !found.more);
    game.excluded_count = found.listed;

    ow_diagnosis diagnosis;
    ck_assert_int_eq(ow_explain_except(&variant, excluded_at(&game), false, NULL, &diagnosis),
                     OW_OK);
    for (size_t i = 0; i < variant.game.guess_count; i++) {
        flip_answer(&game.made, i);
        ow_word first = {""};
        ck_assert_int_eq(
            ow_variant_matches(&variant, &(ow_page){.limit = 1, .words = &first}, NULL, &found),
            OW_OK);
        flip_answer(&game.made, i);
        ck_assert_uint_eq(diagnosis.explanation.if_flipped[i], found.count);
        ck_assert_str_eq(diagnosis.first_if_flipped[i].text, first.text);
    }
}
END_TEST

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

    const ow_word pairs[][2] = {
        {{"ABC"}, {"AB"}}, {{"AB"}, {"ABC"}}, {{""}, {""}}, {{"ABC"}, {"ABZ"}}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        ck_assert_int_eq(ow_referee(&pairs[i][0], &pairs[i][1], other.dictionary, &(ow_verdict){0}),
                         OW_INVALID);
    }
    free_list(&other);
}
END_TEST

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

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, counts_pages_and_letters_leave_the_excluded_out, 0, 4);
    tcase_add_test(tests, a_letter_goes_with_its_last_word_among_many_matches);
    tcase_add_loop_test(tests, splits_are_exact, 0, 4);
    tcase_add_loop_test(tests, splits_are_exact_where_the_matches_are_sampled, 0, 2);
    tcase_add_loop_test(tests, flips_and_conflicts_leave_the_excluded_out, 0, 4);
    tcase_add_loop_test(tests, a_large_game_flips_around_its_excluded_secret, 0, 4);
    tcase_add_loop_test(tests, playing_to_win_comes_near_the_bound, 0, 2);
    tcase_add_loop_test(tests, playing_to_win_names_every_string, 0, 5);
    tcase_add_test(tests, playing_to_win_leaves_a_dictionary_whose_words_split_badly);
    tcase_add_test(tests, only_a_lone_match_passes_the_screen_and_the_list);
    tcase_add_test(tests, a_hint_needs_no_options);
    tcase_add_test(tests, broken_rules_are_refused);
    tcase_add_test(tests, the_referee_follows_the_rules);
}
