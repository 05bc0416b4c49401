/* The letters that the matches have at each position. */
#include "support/oracle.h"
#include "support/suite.h"

static void find_letters(const made_game *made, uint32_t letters[OW_MAX_LENGTH]) {
    const ow_variant variant = variant_of(made);
    ck_assert_int_eq(ow_variant_letters(&variant, NULL, letters), OW_OK);
}

START_TEST(letters_agree_with_brute_force) {
    static ow_word all[32 * 32 * 32 * 32];
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < 100; round++) {
        made_game made;
        make_small_variant(&made, &stream);
        const ow_variant variant = variant_of(&made);
        size_t count = COUNT_OF(all);
        oracle_matches(&variant, NULL, all, &count);
        uint32_t expected[OW_MAX_LENGTH] = {0};
        for (size_t i = 0; i < count * made.game.length; i++) {
            const size_t place = i % made.game.length;
            expected[place] |= 1U << (all[i / made.game.length].text[place] - 'A');
        }
        uint32_t letters[OW_MAX_LENGTH];
        find_letters(&made, letters);
        ck_assert_mem_eq(letters, expected, sizeof expected);
    }
}
END_TEST

static const struct {
    game_shape shape;
    uint64_t seed;
} large_games[] = {
    {{9, 18}, 1},
    {{8, 24}, 1},
    {{7, 20, .alphabet = 32}, 1},
    {{12, 16, .letters = 3}, 1},
    {{8, 40, ANSWERS_EVEN, .columns = 4}, 1},
    /* These have letters that a glance neither finds nor rules out. */
    {{8, 15, ANSWERS_EVEN, .spread = true}, 1},
    {{8, 32, .spread = true}, 1},
    {{8, 25, .spread = true}, 5},
    {{8, 27, .spread = true}, 23},
};

/* Each game has a pair of guesses that differ in one place, which rules letters out there. */
START_TEST(letters_agree_with_a_count_for_each) {
    made_game made;
    make_game(&made, large_games[_i].shape, &(random_stream){large_games[_i].seed});
    ow_guess neighbour = made.guesses[0];
    neighbour.word.text[2] = neighbour.word.text[2] == 'A' ? 'B' : 'A';
    add_guess(&made, neighbour.word, neighbour.answer);
    uint32_t letters[OW_MAX_LENGTH];
    find_letters(&made, letters);
    ck_assert_uint_ne(letters[0], 0);

    for (size_t place = 0; place < made.game.length; place++) {
        for (size_t letter = 0; letter < alphabet_size(&made); letter++) {
            ow_variant fixed = variant_of(&made);
            fixed.game.excluded[place] = ~(1U << letter);
            ow_matches matches;
            ck_assert_int_eq(ow_variant_matches(&fixed, &(ow_page){0}, NULL, &matches), OW_OK);
            ck_assert_uint_eq(letters[place] >> letter & 1, matches.count > 0);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, letters_agree_with_brute_force, 0, 3);
    tcase_add_loop_test(tests, letters_agree_with_a_count_for_each, 0, COUNT_OF(large_games));
}
