/* Forces a stop at one poll after another, in every phase of every method. Under a sanitizer this
 * also shows that no stop leaks. */
#include "game/source.h"
#include "support/games.h"
#include "support/suite.h"

typedef struct {
    size_t polls;
    size_t stop_at; /* 0 for never */
} trigger;

static bool pull(void *context) {
    trigger *state = context;
    return ++state->polls == state->stop_at;
}

typedef struct {
    ow_status (*run)(const ow_game *game, unsigned avoided, const ow_stop *stop);
    game_shape shape;
    unsigned avoided;
} scenario;

static ow_status list(const ow_game *game, unsigned avoided, const ow_stop *stop) {
    coded_game coded;
    ck_assert(owi_code_game(&(ow_variant){.game = *game}, &coded));
    solver plan = solver_for(stop);
    plan.avoided = avoided;
    shortlist page = {.words = (word_code[OW_MAX_PAGE]){0}, .capacity = OW_MAX_PAGE};
    return owi_source_of(&coded)->list(&plan, &coded, &page, INT64_MAX, &(uint64_t){0});
}

static ow_status hint(const ow_game *game, unsigned avoided, const ow_stop *stop) {
    (void)avoided;
    return ow_find_hint(game, stop, &(ow_hint){0});
}

static ow_status letters(const ow_game *game, unsigned avoided, const ow_stop *stop) {
    (void)avoided;
    return ow_variant_letters(&(ow_variant){.game = *game}, stop, (uint32_t[OW_MAX_LENGTH]){0});
}

static ow_status flips(const ow_game *game, unsigned avoided, const ow_stop *stop) {
    coded_game coded;
    ck_assert(owi_code_game(&(ow_variant){.game = *game}, &coded));
    solver plan = solver_for(stop);
    plan.avoided = avoided;
    return owi_source_of(&coded)->flips(&plan, &coded, (flip[OW_MAX_GUESSES]){{0}});
}

static ow_status explain(const ow_game *game, unsigned avoided, const ow_stop *stop) {
    (void)avoided;
    return ow_explain(game, stop, &(ow_explanation){0});
}

static ow_status explain_from_dictionary(const ow_game *game, unsigned avoided,
                                         const ow_stop *stop) {
    ow_dictionary *english = NULL;
    ck_assert_int_eq(ow_dictionary_embedded(&english), OW_OK);
    ow_game real_words = *game;
    real_words.dictionary = english;
    const ow_status status = explain(&real_words, avoided, stop);
    ow_dictionary_free(english);
    return status;
}

/* Each is run again for each of its polls, so its time grows with their square. */
enum { MOST_POLLS = 200 };
static const scenario scenarios[] = {
    {list, {12, 60}},                                /* probes, then the search */
    {list, {10, 22, .spread = true}, METHOD_SEARCH}, /* sum, then reach */
    {list, {8, 30, ANSWERS_EVEN}, METHOD_SEARCH | METHOD_SUM | METHOD_CASCADE}, /* join, tails */
    {list, {10, 30, ANSWERS_EVEN, .spread = true}},               /* cascade, then windows */
    {list, {9, 70, ANSWERS_EVEN, .spread = true}, METHOD_SEARCH}, /* cascade, then its visits */
    {hint, {9, 20}},                                              /* sample, split, signed count */
    {letters, {11, 48}},                                          /* one search */
    {letters, {10, 20}},                                          /* a match for each letter */
    {flips, {7, 27, ANSWERS_EVEN, .spread = true}, METHOD_SEARCH | METHOD_CASCADE}, /* one join */
    {flips, {9, 26, ANSWERS_EVEN, .spread = true}, METHOD_SEARCH | METHOD_SUM}, /* one cascade */
    {flips, {6, 40, ANSWERS_RANDOM}, METHOD_SEARCH | METHOD_CASCADE},           /* each in turn */
    {explain_from_dictionary, {8, 40, ANSWERS_RANDOM}},
    {explain, {10, 64, ANSWERS_RANDOM}},
};

START_TEST(every_poll_can_stop_the_work) {
    const scenario *tried = &scenarios[_i];
    made_game made;
    make_game(&made, tried->shape, &(random_stream){1});
    trigger whole = {0};
    ck_assert_int_eq(tried->run(&made.game, tried->avoided, &(ow_stop){pull, &whole}), OW_OK);
    ck_assert_uint_gt(whole.polls, 1);
    ck_assert_uint_le(whole.polls, MOST_POLLS);

    for (size_t stop_at = 1; stop_at <= whole.polls; stop_at++) {
        /* The trigger fires once, so a stop that is swallowed shows as a success. */
        trigger cut = {.stop_at = stop_at};
        ck_assert_int_eq(tried->run(&made.game, tried->avoided, &(ow_stop){pull, &cut}),
                         OW_STOPPED);
        ck_assert_uint_eq(cut.polls, cut.stop_at);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_poll_can_stop_the_work, 0, COUNT_OF(scenarios));
}
