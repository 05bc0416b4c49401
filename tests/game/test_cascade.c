/* What only the cascade has: overlaps of many positions, shared targets, a limit on its room, and
 * pages by way of counts. test_methods.c compares it with brute force. */
#include "game/methods/cascade/cascade.h"
#include "game/methods/join/join.h"
#include "game/planner/flips.h"
#include "game/planner/letters.h"
#include "game/planner/paging.h"
#include "support/games.h"
#include "support/suite.h"

typedef struct {
    coded_game game;
    position storage[OW_MAX_LENGTH];
    parity_system system;
} built_game;

static void build(const made_game *made, built_game *built) {
    const ow_variant variant = variant_of(made);
    ck_assert(owi_code_game(&variant, &built->game));
    owi_build_whole_system(&built->game, built->storage, &built->system);
}

static int64_t count_by_join(parity_system system, guess_mask target) {
    int64_t count = 0;
    system.target = target;
    ck_assert_int_eq(owi_join(&system, NULL, &(work_meter){0}, &count), OW_OK);
    return count;
}

/* Checks the system's own target, and each that differs from it in one of the last guesses. */
static void check_targets(const parity_system *system, size_t count, size_t room) {
    guess_mask targets[OW_MAX_GUESSES] = {system->target};
    int64_t counts[OW_MAX_GUESSES];
    for (unsigned n = 1; n < count; n++) {
        targets[n] = system->target ^ guess_bit(system->rank - n);
    }
    ck_assert_int_eq(owi_cascade_targets(system, targets, count, room, &(work_meter){0}, counts),
                     OW_OK);
    for (size_t n = 0; n < count; n++) {
        ck_assert_int_eq(counts[n], count_by_join(*system, targets[n]));
    }
}

static const game_shape shapes[] = {
    {12, 3, ANSWERS_ODD, .alphabet = 3}, /* up to eleven positions agree with one guess */
    {12, 12, .letters = 4, .alphabet = 5},
    {12, 10, ANSWERS_EVEN, .spread = true, .alphabet = 8},
    {11, 14, .possible = 5, .alphabet = 10},
    {10, 30, .possible = 2},
    {9, 24, .spread = true, .alphabet = 16},
    {8, 34, ANSWERS_EVEN, .spread = true, .alphabet = 32},
    {8, 62, ANSWERS_EVEN, .columns = 4},
    {8, 63, ANSWERS_EVEN, .columns = 4},
    {8, 64, ANSWERS_EVEN, .columns = 4},
    {8, 65, ANSWERS_EVEN, .columns = 4},
    {8, 128, .columns = 3, .alphabet = 32},
    {5, 12},
    {2, 8},
};

START_TEST(the_cascade_agrees_with_the_join) {
    made_game made;
    built_game built;
    make_game(&made, shapes[_i], &(random_stream){(uint64_t)_i});
    build(&made, &built);
    check_targets(&built.system, 4, CASCADE_ROOM);

    /* The weights of a split, with which terms cancel although they have matches. */
    const word_code guess = owi_encode(made.secret.text, made.game.length);
    for (position *at = built.storage; at < built.storage + made.game.length; at++) {
        at->classes[at->class_of_letter[letter_at(guess, at->place)]].weight -= 2;
    }
    check_targets(&built.system, 2, CASCADE_ROOM);
}
END_TEST

/* Ranks pass 64 only in games with few matches, unless the first guesses are all the same. */
START_TEST(many_matches_can_hang_on_the_last_guesses) {
    made_game made;
    built_game built;
    make_game(&made, (game_shape){8, (size_t)_i, .alphabet = 12}, &(random_stream){1});
    for (size_t i = 0; i + 16 < made.game.guess_count; i++) {
        made.guesses[i] = made.guesses[made.game.guess_count - 1];
    }
    build(&made, &built);
    ck_assert_int_gt(count_by_join(built.system, built.system.target), 1000);
    check_targets(&built.system, 4, CASCADE_ROOM);
}
END_TEST

/* From room for all the targets, through a few at a time, to none. */
START_TEST(the_room_changes_no_count) {
    made_game made;
    built_game built;
    make_game(&made, (game_shape){9, 20, .alphabet = 10}, &(random_stream){1});
    build(&made, &built);
    for (size_t room = 1 << 20; room > 0; room /= 4) {
        check_targets(&built.system, 11, room);
    }
}
END_TEST

/* A game too rich for the search, in which only X and Y begin a match. */
START_TEST(a_page_is_found_letter_by_letter) {
    enum { PAGE = 300 };
    made_game made;
    built_game built;
    make_game(&made, (game_shape){10, 34, ANSWERS_EVEN, .spread = true, .alphabet = 32},
              &(random_stream){1});
    made.guesses[0].word.text[0] = 'X';
    ow_word twin = made.guesses[0].word;
    twin.text[0] = 'Y';
    add_guess(&made, twin, OW_ODD);
    build(&made, &built);

    word_code pages[2][PAGE];
    const word_code from = _i == 0 ? 0 : owi_encode("MAAAAAAAAA", 10);
    for (size_t way = 0; way < 2; way++) {
        solver with = solver_for(NULL);
        with.avoided = way == 0 ? METHOD_CASCADE : 0;
        shortlist list = {.words = pages[way], .capacity = PAGE, .from = from};
        ck_assert_int_eq(owi_list_by_windows(&with, &built.system, &list), OW_OK);
        ck_assert(is_full(&list));
    }
    ck_assert_mem_eq(pages[0], pages[1], sizeof pages[0]);
}
END_TEST

START_TEST(the_cascade_collects_the_letters_of_few_matches) {
    made_game made;
    built_game built;
    make_game(&made, (game_shape){9, 60, .spread = true, .alphabet = 32}, &(random_stream){1});
    build(&made, &built);
    built.game.asked >>= 8 * _i;
    letter_set letters[2][OW_MAX_LENGTH] = {{0}};
    for (size_t way = 0; way < 2; way++) {
        solver with = solver_for(NULL);
        with.avoided = way == 0 ? METHOD_CASCADE : METHOD_SEARCH;
        ck_assert_int_eq(owi_letters_of_strings(&with, &built.game, letters[way]), OW_OK);
    }
    ck_assert_mem_eq(letters[0], letters[1], sizeof letters[0]);
}
END_TEST

/* The last 32 guesses have each letter once at each position, so all are suspects. The very first
 * is left out, so that a guess's number is not its bit in the system. */
START_TEST(one_cascade_finds_every_flip) {
    made_game made;
    built_game built;
    make_game(&made, (game_shape){7, 6, ANSWERS_EVEN, .alphabet = 32}, &(random_stream){1});
    for (size_t i = 0; i < 32; i++) {
        ow_word shifted = {{0}};
        for (size_t place = 0; place < 7; place++) {
            shifted.text[place] = (char)('A' + (i + place) % 32);
        }
        add_guess(&made, shifted, OW_EVEN);
    }
    build(&made, &built);
    built.game.asked ^= 1;

    flip flips[2][OW_MAX_GUESSES] = {{{0}}};
    for (size_t way = 0; way < 2; way++) {
        solver with = solver_for(NULL);
        with.avoided = METHOD_SEARCH | (way == 0 ? METHOD_CASCADE : 0);
        ck_assert_int_eq(owi_flips_of_strings(&with, &built.game, flips[way]), OW_OK);
    }
    ck_assert_uint_gt(flips[0][37].count, 0);
    ck_assert_mem_eq(flips[0], flips[1], sizeof flips[0]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_cascade_agrees_with_the_join, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, many_matches_can_hang_on_the_last_guesses, 78, 82);
    tcase_add_test(tests, the_room_changes_no_count);
    tcase_add_loop_test(tests, a_page_is_found_letter_by_letter, 0, 2);
    tcase_add_loop_test(tests, the_cascade_collects_the_letters_of_few_matches, 0, 3);
    tcase_add_test(tests, one_cascade_finds_every_flip);
}
