/* Starts from an easy riddle, and wanders: swaps a clue for another word with which the rules of
 * the grade asked for still solve it, and drops the clues that they can do without. The fewer the
 * clues, the likelier that the harder rules are needed. */
#include "game/setting/graded.h"

#include "game/reasoning/rules.h"
#include "game/setting/easy.h"

enum { SWAPS_PER_START = 100, WORDS_PER_SWAP = 16, WORK_LIMIT = 300000000 };
enum { RIVALS = 32, WORK_PER_WORD = 10, WORK_PER_LISTING = 20000 };

/* OW_UNGRADED when the rules of `hardest` do not solve the clues. */
static ow_difficulty grade(draft *riddle, ow_difficulty hardest) {
    board at = blank_board(riddle);
    const ow_difficulty needed = owi_advance(&riddle->spent, &at, hardest, OW_MAX_SUPPOSITIONS);
    return strings_left(&at) == 1 ? needed : OW_UNGRADED;
}

static void drop_needless_clues(draft *riddle, ow_difficulty hardest) {
    for (clue_set untried = riddle->clues.all; untried != 0;) {
        const unsigned clue = any_clue(riddle, untried);
        const clue_table with_it = riddle->clues;
        untried ^= 1U << clue;
        owi_drop_clue(&riddle->clues, clue);
        if (grade(riddle, hardest) == OW_UNGRADED) {
            riddle->clues = with_it;
        }
    }
}

/* The first few matches of the clues, other than the solution. */
typedef struct {
    word_code words[RIVALS];
    size_t count;
} rival_list;

static ow_status list_rivals(draft *riddle, rival_list *rivals) {
    const clue_table *clues = &riddle->clues;
    ow_guess guesses[OW_MAX_REASONED_GUESSES];
    ow_variant variant = {.game = {.length = clues->length, .guesses = guesses},
                          .alphabet = riddle->alphabet};
    FOR_EACH_BIT (clue, clues->all) {
        guesses[variant.game.guess_count++] =
            (ow_guess){owi_decode(clues->words[clue], clues->length),
                       clues->odd >> clue & 1 ? OW_ODD : OW_EVEN};
    }
    ow_word words[RIVALS];
    ow_matches matches = {0};
    spend(&riddle->spent, WORK_PER_LISTING);
    const ow_status status = ow_variant_matches(
        &variant, &(ow_page){.limit = RIVALS, .words = words}, riddle->spent.meter.stop, &matches);
    rivals->count = 0;
    for (size_t i = 0; status == OW_OK && i < matches.listed; i++) {
        rivals->words[rivals->count] = owi_encode(words[i].text, clues->length);
        rivals->count += rivals->words[rivals->count] != riddle->solution;
    }
    return status;
}

static bool rules_out_all(const draft *riddle, word_code clue, const rival_list *rivals) {
    const size_t length = riddle->clues.length;
    const ow_answer answer = answer_of(riddle->solution, clue, length);
    for (size_t i = 0; i < rivals->count; i++) {
        if (answer_of(rivals->words[i], clue, length) == answer) {
            return false;
        }
    }
    return true;
}

/* Swaps a random clue, or leaves the riddle as it is. Reasoning is slow, so it is tried only with
 * words that rule out the rivals that the lost clue leaves. */
static ow_status swap_a_clue(draft *riddle, ow_difficulty hardest, bool *swapped) {
    const clue_table before = riddle->clues;
    const unsigned lost = any_clue(riddle, before.all);
    owi_drop_clue(&riddle->clues, lost);
    rival_list rivals;
    const ow_status status = list_rivals(riddle, &rivals);
    size_t tries = status == OW_OK ? WORDS_PER_SWAP : 0;
    FOR_EACH_IN_POOL (word, riddle) {
        if (tries == 0 || !spend(&riddle->spent, WORK_PER_WORD)) {
            break;
        }
        if (*word != before.words[lost] && rules_out_all(riddle, *word, &rivals)) {
            tries--;
            const unsigned clue = add_clue(riddle, *word);
            if (grade(riddle, hardest) != OW_UNGRADED) {
                *swapped = true;
                return OW_OK;
            }
            owi_drop_clue(&riddle->clues, clue);
        }
    }
    riddle->clues = before;
    return status;
}

typedef struct {
    clue_table clues;
    ow_difficulty difficulty;
} candidate;

/* The harder is better, and then the shorter. */
static void keep_if_better(draft *riddle, ow_difficulty hardest, candidate *best) {
    const ow_difficulty difficulty = grade(riddle, hardest);
    const size_t count = clue_count(riddle);
    if (count <= OW_MAX_CLUES &&
        (difficulty > best->difficulty ||
         (difficulty == best->difficulty && count <= bit_count(best->clues.all)))) {
        *best = (candidate){riddle->clues, difficulty};
    }
}

static bool is_good_enough(const candidate *best, ow_difficulty asked) {
    return best->difficulty == asked && bit_count(best->clues.all) <= 2 * best->clues.length;
}

static ow_status wander(draft *riddle, ow_difficulty asked, candidate *best) {
    ow_status status = OW_OK;
    bool changed = true;
    for (size_t swaps = 0; swaps < SWAPS_PER_START && status == OW_OK && has_work_left(riddle);
         swaps++) {
        if (changed) {
            drop_needless_clues(riddle, asked);
            keep_if_better(riddle, asked, best);
        }
        if (is_good_enough(best, asked)) {
            break;
        }
        changed = false;
        status = swap_a_clue(riddle, asked, &changed);
    }
    return status;
}

ow_status owi_find_graded_clues(draft *riddle, ow_difficulty asked, ow_difficulty *difficulty) {
    const clue_table none = {.length = riddle->pool.length};
    candidate best = {none, OW_UNGRADED};
    ow_status status = OW_OK;
    riddle->work_limit = riddle->spent.work + WORK_LIMIT;
    while (status == OW_OK && has_work_left(riddle) && !is_good_enough(&best, asked)) {
        riddle->clues = none;
        spend(&riddle->spent, WORK_PER_LISTING);
        if (owi_complete_easily(riddle)) {
            status = wander(riddle, asked, &best);
        }
    }
    riddle->clues = best.clues;
    *difficulty = best.difficulty;
    return riddle->spent.stopped ? OW_STOPPED : status;
}
