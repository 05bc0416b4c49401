/* Each method and each kernel on its own: against brute force, then against each other. */
#include "game/methods/cascade/cascade.h"
#include "game/methods/join/join.h"
#include "game/methods/key.h"
#include "game/methods/reach.h"
#include "game/planner/listing.h"
#include "game/source.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { PAGE = 40, QUICK_RANK = 22, QUICK_WORK = 10000000, QUICK_CASCADE = 50000000 };

enum { ALL_BUT_THE_JOIN = METHOD_SEARCH | METHOD_SUM | METHOD_REACH | METHOD_CASCADE };

/* The widest kernel's layout, in instructions that every CPU has. */
DECLARE_KERNEL(wide);

typedef struct {
    uint64_t count;
    size_t listed;
    word_code words[PAGE];
} outcome;

static size_t usable_kernels(kernel kernels[]) {
    size_t count = 0;
    for (size_t i = 0; i < owi_kernel_count; i++) {
        if (owi_kernels[i].is_supported()) {
            kernels[count++] = owi_kernels[i];
        }
    }
    kernels[count++] = (kernel){"wide", NULL, FUNCTIONS_OF_KERNEL(wide), 1, 1};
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

/* Samples, and so hints, depend on the search's doing the same work in every kernel. */
static void check_search(const parity_system *system, uint64_t expected) {
    kernel kernels[8];
    double work = 0;
    for (size_t i = 0, kernel_count = usable_kernels(kernels);
         i < kernel_count && work < QUICK_WORK; i++) {
        int64_t count = 0;
        search_task task = {.visit = add_weight, .context = &count, .budget = HUGE_VAL};
        ck_assert_int_eq(kernels[i].search(system, &task, &(work_meter){0}), SEARCH_DONE);
        ck_assert_msg((uint64_t)count == expected, "the %s search is wrong", kernels[i].name);
        ck_assert(i == 0 || task.work == work);
        work = task.work;
    }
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

static void check_cascade(const parity_system *system, word_code from, const outcome *expected) {
    enum { MOST = 20000 };
    solver with = solver_for(NULL);
    shortlist list = {.words = (word_code[PAGE]){0}, .capacity = PAGE, .from = from};
    int64_t count = 0;
    bool is_listed = false;
    ck_assert_int_eq(owi_list_by_cascade(&with, system, &list, MOST, &count, &is_listed), OW_OK);
    ck_assert_msg((uint64_t)count == expected->count, "the cascade is wrong");
    ck_assert(is_listed == (count <= MOST));
    if (is_listed) {
        expect_list(&list, expected);
    }
}

static coded_game coded_of(const made_game *made) {
    coded_game coded;
    const ow_variant variant = variant_of(made);
    ck_assert(owi_code_game(&variant, &coded));
    return coded;
}

static outcome solve_avoiding(const made_game *game, unsigned avoided, word_code from) {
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

static void check_plans(const made_game *game, word_code from, const outcome *expected) {
    for (unsigned avoided = 0; avoided <= (METHOD_SEARCH | METHOD_SUM | METHOD_REACH); avoided++) {
        outcome result = solve_avoiding(game, avoided, from);
        ck_assert_uint_eq(result.count, expected->count);
        expect_list(&(shortlist){.words = result.words, .size = result.listed}, expected);
    }
}

static void check_methods(const made_game *game, word_code from, const outcome *expected) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    const coded_game coded = coded_of(game);
    if (!owi_build_system(&coded, storage, &system)) {
        ck_assert_uint_eq(expected->count, 0);
        return;
    }
    check_search(&system, expected->count);
    check_kernels(&system, from, expected);
    if (owi_cascade_cost(&system, 1) < QUICK_CASCADE) {
        check_cascade(&system, from, expected);
    }
    check_plans(game, from, expected);
}

START_TEST(every_method_agrees_with_brute_force) {
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < 100; round++) {
        made_game made;
        make_small_variant(&made, &stream);
        const size_t length = made.game.length;
        const ow_word starts[] = {made.secret,
                                  random_letters(&stream, length, alphabet_size(&made))};
        const char *after = round % 3 < 2 ? starts[round % 3].text : NULL;

        ow_word words[PAGE];
        outcome expected = {.listed = PAGE};
        const ow_variant variant = variant_of(&made);
        expected.count = oracle_matches(&variant, after, words, &expected.listed);
        for (size_t i = 0; i < expected.listed; i++) {
            expected.words[i] = owi_encode(words[i].text, length);
        }
        check_methods(&made, after ? owi_encode(after, length) + 1 : 0, &expected);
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
    {8, 20, .alphabet = 32},
    {8, 40, .spread = true, .alphabet = 32},
    {8, 22, .alphabet = 31},
    {7, 65, .spread = true, .alphabet = 32},
    {8, 128, ANSWERS_EVEN, .columns = 4, .alphabet = 32},
    {12, 128, .letters = 1, .possible = 2},
    {12, 21, .alphabet = 4},
};

START_TEST(the_methods_agree_on_large_games) {
    random_stream stream = {(uint64_t)_i};
    made_game made;
    make_game(&made, large_shapes[_i], &stream);
    const size_t length = made.game.length;
    /* The last page begins at the very end of a prefix. */
    ow_word end_of_prefix = {"A"};
    memset(end_of_prefix.text + 1, (int)('A' + alphabet_size(&made) - 1), length - 1);
    const word_code starts[] = {0, owi_encode(made.secret.text, length),
                                owi_encode(end_of_prefix.text, length) + 1};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const outcome joined = solve_avoiding(&made, ALL_BUT_THE_JOIN, starts[i]);
        ck_assert_uint_gt(joined.count, 0);
        for (size_t word = 0; word < joined.listed; word++) {
            ck_assert(is_match_of(&made.game, owi_decode(joined.words[word], length).text));
        }
        check_methods(&made, starts[i], &joined);
    }
}
END_TEST

/* With no guess, every term of the sum is the most that its lanes and accumulators must hold. */
START_TEST(the_largest_sum_does_not_overflow) {
    const size_t letters = (size_t)_i;
    position storage[OW_MAX_LENGTH];
    parity_system system;
    const coded_game coded =
        coded_of(&(made_game){.game.length = OW_MAX_LENGTH, .alphabet.size = letters});
    ck_assert(owi_build_system(&coded, storage, &system));
    outcome expected = {.count = 1, .listed = PAGE};
    for (size_t place = 0; place < OW_MAX_LENGTH; place++) {
        expected.count *= letters;
    }
    for (size_t i = 0; i < PAGE; i++) {
        expected.words[i] = i / letters << LETTER_BITS | i % letters;
    }
    check_kernels(&system, 0, &expected);
    check_cascade(&system, 0, &expected);
}
END_TEST

/* Work is counted in steps, so this is no test of speed. */
START_TEST(a_probe_estimates_the_search) {
    made_game made;
    make_game(&made, (game_shape){10, 44, _i % 2 == 0 ? ANSWERS_TRUE : ANSWERS_EVEN, .letters = 20},
              &(random_stream){(uint64_t)_i});
    const coded_game coded = coded_of(&made);
    position storage[OW_MAX_LENGTH];
    parity_system system;
    ck_assert(owi_build_system(&coded, storage, &system));
    search_task whole = {.budget = HUGE_VAL};
    search_task probe = {.budget = HUGE_VAL, .breadth = 64};
    ck_assert_int_eq(owi_best_kernel()->search(&system, &whole, &(work_meter){0}), SEARCH_DONE);
    ck_assert_int_eq(owi_best_kernel()->search(&system, &probe, &(work_meter){0}), SEARCH_DONE);
    ck_assert(probe.work > whole.work / 2 && probe.work < whole.work * 2);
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
    tcase_add_loop_test(tests, the_largest_sum_does_not_overflow, 25, OW_MAX_ALPHABET + 1);
    tcase_add_loop_test(tests, a_probe_estimates_the_search, 0, 4);
    tcase_add_test(tests, the_join_compares_whole_masks);
}
