#include "game/setting/swap.h"

#include "game/reasoning/rules.h"

#include <oddword/setting.h>

enum { RIVALS = 32, WORDS_PER_SWAP = 16 };
enum { WORK_PER_WORD = 10, WORK_PER_LISTING = 20000 };

/* The positions at which the word differs from its twins among the clues. */
static word_code twin_places(const clue_table *clues, word_code word) {
    word_code all = 0;
    FOR_EACH_BIT (clue, clues->all) {
        const word_code places = differences(word, clues->words[clue]);
        all |= (places & (places - 1)) == 0 ? places : 0;
    }
    return all;
}

static bool has_twins(const clue_table *clues) {
    FOR_EACH_BIT (clue, clues->all) {
        if (twin_places(clues, clues->words[clue]) != 0) {
            return true;
        }
    }
    return false;
}

bool owi_is_barred_twin(const draft *riddle, word_code word) {
    const word_code places = riddle->barred_twins != 0 ? twin_places(&riddle->clues, word) : 0;
    return places != 0 && ((places & riddle->barred_twins) != 0 || has_twins(&riddle->clues));
}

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

/* Reasoning is slow, so it is tried only with words that rule out the rivals that the lost clue
 * leaves. */
ow_status owi_swap_clue(draft *riddle, unsigned lost, word_filter wanted, grade_range grades,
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
        if (*word == before.words[lost] || !rules_out_all(riddle, *word, &rivals) ||
            owi_is_barred_twin(riddle, *word)) {
            continue;
        }
        tries--;
        const unsigned clue = add_clue(riddle, *word);
        *swapped = passes(wanted, *word) && is_within(riddle, grades);
        if (*swapped) {
            return OW_OK;
        }
        owi_drop_clue(&riddle->clues, clue);
    }
    riddle->clues = before;
    return status;
}
