/* The bounds on heap and stack that game.h promises, on the games that come nearest to them; and
 * what the cascade does when memory runs out. */
#include "game/planner/flips.h"
#include "game/planner/listing.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/suite.h"

#include <oddword/setting.h>

#include <pthread.h>
#include <string.h>

enum { MAX_HEAP = 256 * 1000 * 1000, MAX_STACK = 256 << 10 };
enum { STACK_ROOM = 4 << 20, PAINT = 0xA5 };

/* Enough for every phase to have set itself up. The rest of a long join only repeats its slices. */
enum { POLLS = 600 };

typedef ow_status call(const ow_variant *variant, const ow_stop *stop);

static ow_status list(const ow_variant *variant, const ow_stop *stop) {
    static ow_word words[OW_MAX_PAGE];
    return ow_variant_matches(variant, &(ow_page){.limit = OW_MAX_PAGE, .words = words}, stop,
                              &(ow_matches){0});
}

static ow_status letters(const ow_variant *variant, const ow_stop *stop) {
    return ow_variant_letters(variant, stop, (uint32_t[OW_MAX_LENGTH]){0});
}

static ow_status hint(const ow_variant *variant, const ow_stop *stop) {
    return ow_variant_hint(variant, variant->game.dictionary, stop, &(ow_hint){0});
}

static ow_status explain(const ow_variant *variant, const ow_stop *stop) {
    return ow_variant_explain(variant, true, stop, &(ow_diagnosis){0});
}

/* With every answer a suspect, one cascade for them all would take gigabytes. */
static ow_status flips(const ow_variant *variant, const ow_stop *stop) {
    coded_game game;
    solver with = solver_for(stop);
    with.avoided = METHOD_SEARCH;
    return owi_code_game(variant, &game)
               ? owi_flips_of_strings(&with, &game, (flip[OW_MAX_GUESSES]){{0}})
               : OW_INVALID;
}

static ow_status riddle(const ow_variant *variant, const ow_stop *stop) {
    const ow_draw draw = {.dictionary = variant->game.dictionary, .length = variant->game.length};
    return ow_make_riddle(&draw, NULL, stop, &(ow_riddle){0});
}

static ow_status graded_riddle(const ow_variant *variant, const ow_stop *stop) {
    const ow_deal deal = {
        .draw = {.dictionary = variant->game.dictionary, .length = variant->game.length}};
    return ow_deal_riddle(&deal, NULL, OW_HARD, stop, &(ow_graded_riddle){0});
}

static ow_status reason(const ow_variant *variant, const ow_stop *stop) {
    ow_reasoning reasoning = {0};
    const ow_status status = ow_reason(variant, stop, &reasoning);
    ow_reasoning_free(&reasoning);
    return status;
}

static const struct {
    call *run;
    game_shape shape;
    bool with_dictionary;
} scenarios[] = {
    {list, {12, 40, ANSWERS_EVEN, .spread = true, .alphabet = 32}},
    {list, {12, 64, ANSWERS_EVEN, .columns = 1, .spread = true, .alphabet = 32}},
    {list, {12, 64, ANSWERS_EVEN, .columns = 2, .spread = true, .alphabet = 32}},
    {list, {12, 80, ANSWERS_EVEN, .spread = true, .alphabet = 32}},
    {flips, {12, 48, ANSWERS_EVEN, .alphabet = 32}},
    {list, {12, 23}},
    {list, {12, 64}},
    {letters, {11, 26}},
    {hint, {12, 24}},
    {hint, {8, 1}, true},
    {explain, {12, 128, ANSWERS_RANDOM}},
    {explain, {9, 30, ANSWERS_EVEN, .spread = true}},
    {explain, {10, 128, ANSWERS_EVEN}},
    {riddle, {8, 0}, true},
    {graded_riddle, {8, 0}, true},
    {reason, {12, 32, .letters = 3}},
};

typedef struct {
    call *run;
    ow_variant variant;
    long polls_left;
    ow_status status;
    const char *stack_top;
} trial;

static bool has_had_enough(void *context) {
    return --((trial *)context)->polls_left < 0;
}

static void *run_trial(void *context) {
    trial *state = context;
    state->stack_top = __builtin_frame_address(0);
    state->status = state->run(&state->variant, &(ow_stop){has_had_enough, state});
    return NULL;
}

/* Runs the trial on a painted stack, and returns how much of the paint it disturbed. */
static size_t stack_used_by(trial *state) {
    static _Alignas(4096) unsigned char stack[STACK_ROOM];
    memset(stack, PAINT, sizeof stack);
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstack(&attributes, stack, sizeof stack) != 0 ||
        pthread_create(&thread, &attributes, run_trial, state) != 0 ||
        pthread_join(thread, NULL) != 0) {
        return SIZE_MAX;
    }
    pthread_attr_destroy(&attributes);
    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    return (size_t)(state->stack_top - (const char *)&stack[untouched]);
}

START_TEST(a_call_keeps_within_its_heap_and_stack) {
    made_game made;
    make_game(&made, scenarios[_i].shape, &(random_stream){1});
    ow_dictionary *english = NULL;
    ck_assert_int_eq(ow_dictionary_embedded(&english), OW_OK);
    made.game.dictionary = scenarios[_i].with_dictionary ? english : NULL;
    trial state = {.run = scenarios[_i].run, .variant = variant_of(&made), .polls_left = POLLS};

    watch_heap(NEVER, NEVER);
    const size_t stack = stack_used_by(&state);
    const heap_use heap = stop_watching_heap();
    ck_assert(state.status == OW_OK || state.status == OW_STOPPED);
    ck_assert_int_eq(heap.live, 0);
    ck_assert_int_le(heap.peak_bytes, MAX_HEAP);
    ck_assert_uint_gt(stack, 1000);
#ifndef __SANITIZE_ADDRESS__ /* which pads every frame */
    ck_assert_uint_le(stack, MAX_STACK);
#endif
    ow_dictionary_free(english);
}
END_TEST

/* The games of the other layers' tests are too small for the cascade. */
START_TEST(any_allocation_of_a_cascade_may_fail) {
    made_game made;
    make_game(&made, (game_shape){7, 60, ANSWERS_EVEN, .spread = true, .alphabet = 32},
              &(random_stream){1});
    const ow_variant variant = variant_of(&made);
    coded_game game;
    position storage[OW_MAX_LENGTH];
    parity_system system;
    ck_assert(owi_code_game(&variant, &game) && owi_build_system(&game, storage, &system));

    for (long doomed = 0;; doomed++) {
        solver with = solver_for(NULL);
        shortlist page = {.words = &(word_code){0}, .capacity = 1};
        watch_heap(doomed, doomed);
        const ow_status status =
            owi_list_by_cascade(&with, &system, &page, INT64_MAX, &(int64_t){0}, &(bool){false});
        const heap_use heap = stop_watching_heap();
        ck_assert_int_eq(heap.live, 0);
        ck_assert_int_eq(status, doomed < heap.asked ? OW_NO_MEMORY : OW_OK);
        if (status == OW_OK) {
            ck_assert_int_gt(doomed, 10);
            break;
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, any_allocation_of_a_cascade_may_fail);
    tcase_add_loop_test(tests, a_call_keeps_within_its_heap_and_stack, 0, COUNT_OF(scenarios));
}
