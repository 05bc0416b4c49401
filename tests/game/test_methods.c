/* Each method and each kernel on its own: against brute force, then against each other. */
#include "game/methods/join/join.h"
#include "game/methods/join/key.h"
#include "game/methods/reach.h"
#include "game/methods/search.h"
#include "game/source.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { PAGE = 40, QUICK_RANK = 22 };

/* The widest kernel's layout, in instructions that every CPU has. */
sum_function owi_sum_wide;
spread_function owi_spread_wide;

typedef struct {
    uint64_t count;
    size_t listed;
    word_code words[PAGE];
} outcome;

static size_t usable_kernels(kernel kernels[]) {
    size_t count = 0;
    kernels[count++] = (kernel){"wide", NULL, owi_sum_wide, owi_spread_wide, 1};
    for (size_t i = 0; i < owi_kernel_count; i++) {
        if (owi_kernels[i].is_supported()) {
            kernels[count++] = owi_kernels[i];
        }
    }
    return count;
}

static void expect_list(const shortlist *list, const outcome *expected) {
    ck_assert_uint_eq(list->size, expected->listed);
    ck_assert_mem_eq(list->words, expected->words, list->size * sizeof(word_code));
}

static bool add_weight(void *context, word_code box, int64_t weight) {
    (void)box;
    *(int64_t *)context += weight;
    return true;
}

static void check_search(const parity_system *system, uint64_t expected) {
    int64_t count = 0;
    ck_assert_int_eq(owi_search(system, add_weight, &count, &(double){HUGE_VAL}, &(work_meter){0}),
                     SEARCH_DONE);
    ck_assert_uint_eq(count, expected);
}

static void check_kernels(const parity_system *system, word_code from, const outcome *expected) {
    kernel kernels[8];
    for (size_t i = usable_kernels(kernels); i-- > 0 && system->rank <= QUICK_RANK;) {
        int64_t count = 0;
        ck_assert_int_eq(kernels[i].sum(system, &(work_meter){0}, &count), OW_OK);
        ck_assert_msg((uint64_t)count == expected->count, "the %s sum is wrong", kernels[i].name);

        shortlist list = {.words = (word_code[PAGE]){0}, .capacity = PAGE, .from = from};
        ck_assert_int_eq(owi_reach(system, &kernels[i], &list, &(work_meter){0}), OW_OK);
        expect_list(&list, expected);
    }
}

static coded_game coded_of(const ow_game *game) {
    coded_game coded;
    ck_assert(owi_code_game(&(ow_variant){.game = *game}, &coded));
    return coded;
}

static outcome solve_avoiding(const ow_game *game, unsigned avoided, word_code from) {
    const coded_game coded = coded_of(game);
    solver plan = solver_for(NULL);
    plan.avoided = avoided;
    outcome result = {0};
    shortlist list = {.words = result.words, .capacity = PAGE, .from = from};
    ck_assert_int_eq(owi_source_of(&coded)->list(&plan, &coded, &list, INT64_MAX, &result.count),
                     OW_OK);
    result.listed = list.size;
    return result;
}

static void check_plans(const ow_game *game, word_code from, const outcome *expected) {
    for (unsigned avoided = 0; avoided <= (METHOD_SEARCH | METHOD_SUM | METHOD_REACH); avoided++) {
        outcome result = solve_avoiding(game, avoided, from);
        ck_assert_uint_eq(result.count, expected->count);
        expect_list(&(shortlist){.words = result.words, .size = result.listed}, expected);
    }
}

static void check_methods(const ow_game *game, word_code from, const outcome *expected) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    const coded_game coded = coded_of(game);
    if (!owi_build_system(&coded, storage, &system)) {
        ck_assert_uint_eq(expected->count, 0);
        return;
    }
    check_search(&system, expected->count);
    check_kernels(&system, from, expected);
    check_plans(game, from, expected);
}

START_TEST(every_method_agrees_with_brute_force) {
    random_source source = {(uint64_t)_i};
    for (size_t round = 0; round < 100; round++) {
        made_game made;
        make_small_game(&made, &source);
        const size_t length = made.game.length;
        const ow_word starts[] = {made.secret, random_letters(&source, length, OW_LETTERS)};
        const char *after = round % 3 < 2 ? starts[round % 3].text : NULL;

        ow_word words[PAGE];
        outcome expected = {.listed = PAGE};
        expected.count = oracle_matches(&made.game, after, words, &expected.listed);
        for (size_t i = 0; i < expected.listed; i++) {
            expected.words[i] = owi_encode(words[i].text, length);
        }
        check_methods(&made.game, after ? owi_encode(after, length) + 1 : 0, &expected);
    }
}
END_TEST

/* Too large for brute force, and with every letter allowed, so that the ranks are real. */
static const game_shape large_shapes[] = {
    {9, 18},
    {9, 18, ANSWERS_ODD, .letters = 9, .spread = true},
    {9, 18, ANSWERS_EVEN, .letters = 6},
    {8, 22, ANSWERS_EVEN},
    {7, 63},
    {7, 64},
    {7, 65},
    {7, 128},
    {8, 65, ANSWERS_EVEN, .columns = 4},
    {8, 128, ANSWERS_EVEN, .columns = 4, .letters = 20},
    {8, 128, .columns = 7},
    {9, 128, ANSWERS_EVEN, .letters = 9},
    {10, 64, ANSWERS_EVEN, .columns = 5, .letters = 16},
    {12, 20, .letters = 3},
    {12, 128, .possible = 8},
    {11, 30, .possible = 9},
};

START_TEST(the_methods_agree_on_large_games) {
    random_source source = {(uint64_t)_i};
    made_game made;
    make_game(&made, large_shapes[_i], &source);
    const size_t length = made.game.length;
    /* The last page begins at the very end of a prefix. */
    const word_code starts[] = {0, owi_encode(made.secret.text, length),
                                owi_encode("AZZZZZZZZZZZ", length) + 1};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const outcome joined =
            solve_avoiding(&made.game, METHOD_SEARCH | METHOD_SUM | METHOD_REACH, starts[i]);
        ck_assert_uint_gt(joined.count, 0);
        for (size_t word = 0; word < joined.listed; word++) {
            ck_assert(is_match_of(&made.game, owi_decode(joined.words[word], length).text));
        }
        check_methods(&made.game, starts[i], &joined);
    }
}
END_TEST

/* With no guess, every term of the sum is 26^12: the most that its accumulators must hold. */
START_TEST(the_largest_sum_does_not_overflow) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    const coded_game coded = coded_of(&(ow_game){.length = OW_MAX_LENGTH});
    ck_assert(owi_build_system(&coded, storage, &system));
    outcome expected = {.count = 95428956661682176, .listed = PAGE};
    for (size_t i = 0; i < PAGE; i++) {
        expected.words[i] = i / OW_LETTERS << LETTER_BITS | i % OW_LETTERS;
    }
    check_kernels(&system, 0, &expected);
}
END_TEST

/* Two masks that differ only in guesses past the 64th can share a key. */
START_TEST(the_join_compares_whole_masks) {
    position storage[2] = {{.class_count = 1, .place = 0}, {.class_count = 1, .place = 1}};
    storage[0].classes[0] = (letter_class){.mask = 1, .letters = 1, .weight = 1};
    storage[1].classes[0] = (letter_class){.mask = 2, .letters = 1, .weight = 1};
    parity_system system = {.positions = storage, .length = 2, .rank = 128, .target = 3};

    /* Elimination over the keys of 65 guesses finds a mask whose key is 0. */
    const key_map map = owi_key_map(&system);
    uint64_t keys[65];
    guess_mask masks[65];
    for (size_t i = 0; i < 65; i++) {
        keys[i] = map.of_guess[i];
        masks[i] = (guess_mask)1 << i;
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (keys[i] >> lowest_bit(keys[earlier]) & 1) {
                keys[i] ^= keys[earlier];
                masks[i] ^= masks[earlier];
            }
        }
        ck_assert((keys[i] == 0) == (i == 64));
    }

    int64_t count = 0;
    ck_assert_int_eq(owi_join(&system, NULL, &(work_meter){0}, &count), OW_OK);
    ck_assert_int_eq(count, 1);
    system.target ^= masks[64];
    ck_assert_int_eq(owi_join(&system, NULL, &(work_meter){0}, &count), OW_OK);
    ck_assert_int_eq(count, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_method_agrees_with_brute_force, 0, 6);
    tcase_add_loop_test(tests, the_methods_agree_on_large_games, 0, COUNT_OF(large_shapes));
    tcase_add_test(tests, the_largest_sum_does_not_overflow);
    tcase_add_test(tests, the_join_compares_whole_masks);
}
