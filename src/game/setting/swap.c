#include "game/setting/swap.h"

#include "game/reasoning/rules.h"

#include <oddword/setting.h>

enum { RIVALS = 32, WORDS_PER_SWAP = 16, CLUES_COMPARED = 4, NEIGHBOUR_WEIGHT = 10 };
enum { WORK_PER_WORD = 10, WORK_PER_COMPARISON = 2, WORK_PER_LISTING = 20000 };

ow_difficulty owi_grade(draft *riddle, ow_difficulty hardest) {
    board at = blank_board(riddle);
    const ow_difficulty needed = owi_advance(&riddle->spent, &at, hardest, OW_MAX_SUPPOSITIONS);
    return strings_left(&at) == 1 ? needed : OW_UNGRADED;
}

static bool is_within(draft *riddle, grade_range grades) {
    return owi_grade(riddle, grades.hardest) >= grades.easiest;
}

void owi_drop_needless_clues(draft *riddle, grade_range grades) {
    for (clue_set untried = riddle->clues.all; untried != 0;) {
        const unsigned clue = any_clue(riddle, untried);
        const clue_table with_it = riddle->clues;
        untried ^= 1U << clue;
        owi_drop_clue(&riddle->clues, clue);
        if (!is_within(riddle, grades)) {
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
    if (!spend(&riddle->spent, WORK_PER_LISTING)) {
        return OW_STOPPED;
    }
    const ow_status status = ow_variant_matches(
        &variant, &(ow_page){.limit = RIVALS, .words = words}, riddle->spent.meter.stop, &matches);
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

/* Counts the pool's words that differ from this one in two letters, and those that differ in one
 * many times over. */
static size_t crowd_around(draft *riddle, word_code word) {
    const word_code lowest_bits = ((UINT64_C(1) << CODE_BITS) - 1) / ((1U << LETTER_BITS) - 1);
    size_t crowd = 0;
    for (size_t i = 0; i < riddle->pool.count; i++) {
        const word_code bits = word ^ riddle->pool.words[i];
        word_code places = (bits | bits >> 1 | bits >> 2 | bits >> 3 | bits >> 4) & lowest_bits;
        places &= places - 1;
        crowd += places == 0 ? NEIGHBOUR_WEIGHT : (places & (places - 1)) == 0;
    }
    spend(&riddle->spent, WORK_PER_COMPARISON * riddle->pool.count);
    return crowd;
}

/* The new word has a crowd below `crowd`, unless that is SIZE_MAX. Reasoning is slow, so it is
 * tried only with words that rule out the rivals that the lost clue leaves. */
static ow_status swap(draft *riddle, unsigned lost, size_t crowd, grade_range grades,
                      bool *swapped) {
    const clue_table before = riddle->clues;
    owi_drop_clue(&riddle->clues, lost);
    rival_list rivals = {0};
    const ow_status status = list_rivals(riddle, &rivals);
    size_t tries = status == OW_OK ? WORDS_PER_SWAP : 0;
    *swapped = false;
    FOR_EACH_IN_POOL (word, riddle) {
        if (tries == 0 || !spend(&riddle->spent, WORK_PER_WORD)) {
            break;
        }
        if (*word == before.words[lost] || !rules_out_all(riddle, *word, &rivals)) {
            continue;
        }
        tries--;
        const unsigned clue = add_clue(riddle, *word);
        *swapped =
            (crowd == SIZE_MAX || crowd_around(riddle, *word) < crowd) && is_within(riddle, grades);
        if (*swapped) {
            return OW_OK;
        }
        owi_drop_clue(&riddle->clues, clue);
    }
    riddle->clues = before;
    return status;
}

ow_status owi_swap_any_clue(draft *riddle, grade_range grades, bool *swapped) {
    return swap(riddle, any_clue(riddle, riddle->clues.all), SIZE_MAX, grades, swapped);
}

ow_status owi_swap_crowded_clue(draft *riddle, grade_range grades) {
    unsigned lost = 0;
    size_t largest_crowd = 0;
    for (size_t i = 0; i < CLUES_COMPARED; i++) {
        const unsigned clue = any_clue(riddle, riddle->clues.all);
        const size_t crowd = crowd_around(riddle, riddle->clues.words[clue]);
        if (crowd >= largest_crowd) {
            lost = clue;
            largest_crowd = crowd;
        }
    }
    return swap(riddle, lost, largest_crowd, grades, &(bool){false});
}
