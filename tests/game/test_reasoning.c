/* ow_reason, against the exact solver and against the rules as the manual gives them. */
#include "game/lists.h"

#include <oddword/reasoning.h>

typedef struct {
    uint32_t at[OW_MAX_LENGTH];
} letter_sets;

static letter_sets sets_of(const uint32_t letters[]) {
    letter_sets sets;
    memcpy(sets.at, letters, sizeof sets.at);
    return sets;
}

static bool same(letter_sets a, letter_sets b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static int size_of(uint32_t set) {
    return __builtin_popcount(set);
}

static uint32_t letter_of(const ow_game *game, size_t guess, size_t place) {
    return 1U << (game->guesses[guess].word.text[place] - 'A');
}

/* What one guess, or two together, leave open. */
static letter_sets by_parity(const ow_game *game, uint32_t group, letter_sets open) {
    unsigned right = 0;
    uint32_t named[OW_MAX_LENGTH] = {0};
    for (size_t guess = 0; guess < game->guess_count; guess++) {
        for (size_t place = 0; place < game->length && (group >> guess & 1); place++) {
            named[place] ^= letter_of(game, guess, place) & open.at[place];
        }
        right += (group >> guess & 1) && game->guesses[guess].answer == OW_ODD;
    }
    size_t unsettled = 0;
    size_t last = 0;
    for (size_t place = 0; place < game->length; place++) {
        if (named[place] == open.at[place]) {
            right++;
        } else if (named[place] != 0) {
            unsettled++;
            last = place;
        }
    }
    if (unsettled == 1) {
        open.at[last] &= right % 2 == 1 ? named[last] : ~named[last];
    }
    return unsettled == 0 && right % 2 == 1 ? (letter_sets){{0}} : open;
}

static uint32_t in_need(const ow_game *game, letter_sets open) {
    uint32_t needy = 0;
    for (size_t guess = 0; guess < game->guess_count; guess++) {
        uint32_t wrong = game->guesses[guess].answer == OW_ODD;
        for (size_t place = 0; place < game->length; place++) {
            wrong ^= letter_of(game, guess, place) == open.at[place];
        }
        needy |= wrong << guess;
    }
    return needy;
}

static letter_sets by_count(const ow_game *game, letter_sets open) {
    const uint32_t needy = in_need(game, open);
    int served[OW_MAX_LENGTH][OW_MAX_ALPHABET] = {{0}};
    int best[OW_MAX_LENGTH] = {0};
    int spare = -size_of(needy);
    for (size_t place = 0; place < game->length; place++) {
        for (size_t guess = 0; guess < game->guess_count; guess++) {
            const uint32_t letter = letter_of(game, guess, place);
            if ((needy >> guess & 1) && (letter & open.at[place]) && letter != open.at[place]) {
                const int count = ++served[place][__builtin_ctz(letter)];
                best[place] = MAX(best[place], count);
            }
        }
        spare += best[place];
    }
    for (size_t place = 0; place < game->length; place++) {
        for (size_t letter = 0; letter < OW_MAX_ALPHABET; letter++) {
            if (served[place][letter] < best[place] - spare) {
                open.at[place] &= ~(1U << letter);
            }
        }
    }
    return open;
}

enum { MAX_MOVES = OW_MAX_REASONED_GUESSES * OW_MAX_REASONED_GUESSES };

/* Lists the different results of one step, and gives the simplest rule that has any. */
static size_t list_moves(const ow_game *game, letter_sets open, letter_sets moves[],
                         ow_rule *simplest) {
    size_t count = 0;
    *simplest = OW_SUPPOSE;
    for (size_t first = 0; first < game->guess_count; first++) {
        for (size_t second = first; second < game->guess_count; second++) {
            moves[count] = by_parity(game, 1U << first | 1U << second, open);
            size_t known = 0;
            while (!same(moves[known], moves[count])) {
                known++;
            }
            if (!same(moves[count], open)) {
                *simplest = MIN(*simplest, first == second ? OW_SINGLE : OW_PAIR);
                count += known == count;
            }
        }
    }
    moves[count] = by_count(game, open);
    if (!same(moves[count], open)) {
        *simplest = MIN(*simplest, OW_COUNT);
        count++;
    }
    return count;
}

static bool can_refute(const ow_game *game, letter_sets open, size_t depth) {
    if (open.at[0] == 0 || depth == 0) {
        return open.at[0] == 0;
    }
    letter_sets moves[MAX_MOVES];
    const size_t count = list_moves(game, open, moves, &(ow_rule){0});
    for (size_t i = 0; i < count; i++) {
        if (can_refute(game, moves[i], depth - 1)) {
            return true;
        }
    }
    return false;
}

static uint32_t unnamed_at(const ow_game *game, letter_sets open, size_t place) {
    for (size_t guess = 0; guess < game->guess_count; guess++) {
        open.at[place] &= ~letter_of(game, guess, place);
    }
    return open.at[place];
}

static letter_sets replay(const ow_game *game, letter_sets open, const ow_step steps[],
                          size_t count, bool supposing);

static letter_sets by_supposing(const ow_game *game, letter_sets open, const ow_step *step) {
    letter_sets supposed = open;
    supposed.at[step->position] &= step->supposed;
    ck_assert(size_of(step->supposed) == 1 ||
              step->supposed == unnamed_at(game, open, step->position));
    ck_assert(step->step_count >= 1 && step->step_count <= OW_MAX_SUPPOSED_STEPS);
    ck_assert_uint_eq(replay(game, supposed, step->steps, step->step_count, true).at[0], 0);
    uint32_t used = 0;
    for (size_t i = 0; i < step->step_count; i++) {
        used |= step->steps[i].guesses;
    }
    ck_assert_uint_eq(step->guesses, used);
    open.at[step->position] &= ~step->supposed;
    return open;
}

/* Checks that each step follows by its rule, and returns what the last leaves. */
static letter_sets replay(const ow_game *game, letter_sets open, const ow_step steps[],
                          size_t count, bool supposing) {
    for (const ow_step *step = steps; step < steps + count; step++) {
        letter_sets moves[MAX_MOVES];
        ow_rule simplest;
        list_moves(game, open, moves, &simplest);
        ck_assert(supposing ? step->rule != OW_SUPPOSE : step->rule == simplest);
        ck_assert(open.at[0] != 0 && same(open, sets_of(step->before)));
        if (step->rule == OW_SUPPOSE) {
            open = by_supposing(game, open, step);
        } else if (step->rule == OW_COUNT) {
            ck_assert_uint_eq(step->guesses, in_need(game, open));
            open = by_count(game, open);
        } else {
            ck_assert_int_eq(size_of(step->guesses), step->rule == OW_SINGLE ? 1 : 2);
            open = by_parity(game, step->guesses, open);
        }
        ck_assert(same(open, sets_of(step->after)) && !same(open, sets_of(step->before)));
    }
    return open;
}

static void expect_no_step(const ow_game *game, letter_sets open) {
    letter_sets moves[MAX_MOVES];
    ck_assert_uint_eq(list_moves(game, open, moves, &(ow_rule){0}), 0);
    for (size_t place = 0; place < game->length; place++) {
        const uint32_t unnamed = unnamed_at(game, open, place);
        for (uint32_t left = open.at[place]; left != 0;) {
            letter_sets supposed = open;
            supposed.at[place] = (left & unnamed) != 0 ? unnamed : left & -left;
            left ^= supposed.at[place];
            ck_assert(!can_refute(game, supposed, OW_MAX_SUPPOSED_STEPS));
        }
    }
}

static ow_difficulty check_reasoning(const made_game *made) {
    static const ow_difficulty grade_of[] = {OW_EASY, OW_EASY, OW_MEDIUM, OW_HARD};
    const ow_variant variant = variant_of(made);
    ow_reasoning reasoning;
    uint32_t possible[OW_MAX_LENGTH];
    ck_assert_int_eq(ow_reason(&variant, NULL, &reasoning), OW_OK);
    ck_assert_int_eq(ow_variant_letters(&variant, NULL, possible), OW_OK);

    letter_sets open = {{0}};
    for (size_t place = 0; place < made->game.length; place++) {
        open.at[place] = (UINT32_MAX >> (32 - alphabet_size(made))) & ~made->game.excluded[place];
    }
    open = replay(&made->game, open, reasoning.steps, reasoning.step_count, false);
    ck_assert(same(open, sets_of(reasoning.letters)));
    if (open.at[0] != 0) {
        expect_no_step(&made->game, open);
    }
    ow_difficulty expected = OW_EASY;
    for (size_t i = 0; i < reasoning.step_count; i++) {
        expected = MAX(expected, grade_of[reasoning.steps[i].rule]);
    }
    for (size_t place = 0; place < made->game.length; place++) {
        ck_assert_uint_eq(possible[place] & ~open.at[place], 0);
        expected = size_of(open.at[place]) > 1 ? OW_UNGRADED : expected;
    }
    ck_assert_int_eq(reasoning.difficulty, expected);
    ow_reasoning_free(&reasoning);
    return expected;
}

START_TEST(every_step_follows_and_keeps_every_match) {
    random_stream stream = {1};
    size_t seen[OW_HARD + 1] = {0};
    for (size_t i = 0; i < 600; i++) {
        const size_t alphabet = alphabet_sizes[random_below(&stream, COUNT_OF(alphabet_sizes))];
        const size_t letters = 2 + random_below(&stream, 7);
        const game_shape shape = {.length = 1 + random_below(&stream, 6),
                                  .guess_count = i % 50 == 0 ? OW_MAX_REASONED_GUESSES
                                                             : random_below(&stream, 13),
                                  .answers = i % 4 == 0 ? ANSWERS_RANDOM : ANSWERS_TRUE,
                                  .letters = MIN(letters, alphabet),
                                  .possible = i % 3 == 0 ? 3 : 0,
                                  .alphabet = alphabet};
        /* Odd answers tell most, so these often need the harder rules. */
        const game_shape tight = {4, 8, ANSWERS_ODD, .letters = 6};
        made_game made;
        make_game(&made, i % 5 == 1 ? tight : shape, &stream);
        seen[check_reasoning(&made)]++;
    }
    ck_assert(seen[OW_UNGRADED] > 0 && seen[OW_EASY] > 0 && seen[OW_MEDIUM] > 0 &&
              seen[OW_HARD] > 0);
}

START_TEST(the_order_of_the_guesses_changes_no_step) {
    random_stream stream = {2};
    for (size_t i = 0; i < 2000; i++) {
        made_game made;
        ow_guess reversed[9];
        make_game(&made, (game_shape){4, COUNT_OF(reversed), .letters = 5}, &stream);
        for (size_t guess = 0; guess < COUNT_OF(reversed); guess++) {
            reversed[guess] = made.guesses[COUNT_OF(reversed) - 1 - guess];
        }
        ow_variant variant = variant_of(&made);
        ow_reasoning one;
        ow_reasoning other;
        ck_assert_int_eq(ow_reason(&variant, NULL, &one), OW_OK);
        variant.game.guesses = reversed;
        ck_assert_int_eq(ow_reason(&variant, NULL, &other), OW_OK);
        ck_assert_uint_eq(one.step_count, other.step_count);
        for (size_t step = 0; step < one.step_count; step++) {
            ck_assert(same(sets_of(one.steps[step].after), sets_of(other.steps[step].after)));
        }
        ow_reasoning_free(&one);
        ow_reasoning_free(&other);
    }
}

START_TEST(grades_the_classic_games) {
    static const struct {
        const char *even, *odd;
        ow_difficulty difficulty;
    } games[] = {
        {"DAY MAY BUY", "SAY DUE TEN", OW_EASY},
        {"NODSN", "MOOTN CRXXU SREQR DEREX HOYGF CDLCP ZTDOC STEEB", OW_HARD},
        {"", "AB BC CA", OW_MEDIUM},
        {"CAT", "CAT", OW_EASY},
        {"DAY", "SAY", OW_UNGRADED},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        made_game made;
        spell_game(&made, games[i].even, games[i].odd);
        ck_assert_int_eq(check_reasoning(&made), games[i].difficulty);
    }
}

START_TEST(a_position_without_letters_is_a_contradiction) {
    ow_reasoning reasoning;
    const ow_variant variant = {.game = {.length = 2, .excluded = {0, UINT32_MAX}}};
    ck_assert_int_eq(ow_reason(&variant, NULL, &reasoning), OW_OK);
    ck_assert(reasoning.step_count == 0 && reasoning.letters[0] == 0);
    ck_assert_int_eq(reasoning.difficulty, OW_EASY);
    ow_reasoning_free(&reasoning);
}

START_TEST(refuses_a_dictionary_and_too_many_guesses) {
    made_game made;
    make_game(&made, (game_shape){3, OW_MAX_REASONED_GUESSES + 1}, &(random_stream){1});
    ow_variant variant = variant_of(&made);
    ck_assert_int_eq(ow_reason(&variant, NULL, &(ow_reasoning){0}), OW_INVALID);
    word_list list = spelled_list((ow_alphabet){0}, "CAT ");
    variant = (ow_variant){.game = {.length = 3, .dictionary = list.dictionary}};
    ck_assert_int_eq(ow_reason(&variant, NULL, &(ow_reasoning){0}), OW_INVALID);
    free_list(&list);
    ck_assert(ow_rule_name(OW_SUPPOSE + 1) == NULL && ow_difficulty_name(OW_UNGRADED) == NULL);
}

static ow_status reason(const void *variant, const ow_stop *stop) {
    ow_reasoning reasoning;
    const ow_status status = ow_reason(variant, stop, &reasoning);
    if (status == OW_OK) {
        ow_reasoning_free(&reasoning);
    }
    return status;
}

START_TEST(stops_when_asked) {
    made_game made;
    make_game(&made, (game_shape){OW_MAX_LENGTH, OW_MAX_REASONED_GUESSES}, &(random_stream){1});
    const ow_variant variant = variant_of(&made);
    stop_at_every_poll(reason, &variant);
}

/* Supposing a letter here allows hundreds of steps at once. */
START_TEST(the_work_is_bounded_where_steps_abound) {
    made_game made = {.game = {.length = 2, .guesses = made.guesses}};
    for (size_t i = 0; i + 1 < OW_LETTERS; i++) {
        const char letter = (char)('A' + i);
        add_guess(&made, (ow_word){{letter, letter}}, OW_EVEN);
    }
    const ow_variant variant = variant_of(&made);
    long polls_left = 1000;
    const ow_stop stop = countdown(&polls_left);
    ck_assert_int_eq(reason(&variant, &stop), OW_OK);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_step_follows_and_keeps_every_match);
    tcase_add_test(tests, the_order_of_the_guesses_changes_no_step);
    tcase_add_test(tests, grades_the_classic_games);
    tcase_add_test(tests, a_position_without_letters_is_a_contradiction);
    tcase_add_test(tests, refuses_a_dictionary_and_too_many_guesses);
    tcase_add_test(tests, stops_when_asked);
    tcase_add_test(tests, the_work_is_bounded_where_steps_abound);
}
