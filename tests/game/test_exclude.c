/* Excluded words in counts, pages, letters, splits and flips, against brute force. */
#include "game/table.h"
#include "support/oracle.h"

enum { MOST = 32 * 32 * 32 * 32, ROUNDS = 40 };

static ow_word matches[MOST];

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

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, counts_pages_and_letters_leave_the_excluded_out, 0, 4);
    tcase_add_test(tests, a_letter_goes_with_its_last_word_among_many_matches);
    tcase_add_loop_test(tests, splits_are_exact, 0, 4);
    tcase_add_loop_test(tests, splits_are_exact_where_the_matches_are_sampled, 0, 2);
    tcase_add_loop_test(tests, flips_and_conflicts_leave_the_excluded_out, 0, 4);
    tcase_add_loop_test(tests, a_large_game_flips_around_its_excluded_secret, 0, 4);
}
