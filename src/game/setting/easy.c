/* Adds the word that lets the easy rules go furthest, or two words when no one gets far. Only a few
 * that help are compared, so that the best words of a list are not in every riddle. */
#include "game/setting/easy.h"

#include "game/reasoning/parity.h"
#include "game/setting/swap.h"

enum { WORDS_COMPARED = 4, WORK_PER_WORD = 25 };

typedef struct {
    word_code words[2];
    size_t count;
    uint64_t left; /* the strings still open with them */
} addition;

/* Where the easy rules get from `from`, after a change of clues that does not undo it. */
static board go_on_from(draft *riddle, const board *from) {
    board at = owi_new_board(&riddle->clues, from->open);
    look_at(&riddle->spent, &at);
    owi_exhaust_parity(&at);
    return at;
}

/* Adds to `base` the best word of the first `wanted` that leave at most `goal` strings. Keeps the
 * result in `best` if it is better, and returns how many such words it found. */
static size_t try_words(draft *riddle, const board *at, addition base, uint64_t goal, size_t wanted,
                        addition *best) {
    size_t found = 0;
    FOR_EACH_IN_POOL (word, riddle) {
        if (found == wanted || !spend(&riddle->spent, WORK_PER_WORD)) {
            break;
        }
        if (!owi_would_allow_a_step(at, *word) || owi_is_barred_twin(riddle, *word)) {
            continue;
        }
        const unsigned clue = add_clue(riddle, *word);
        const board next = go_on_from(riddle, at);
        owi_drop_clue(&riddle->clues, clue);
        const uint64_t left = strings_left(&next);
        found += left <= goal;
        if (left < best->left) {
            *best = base;
            best->words[best->count++] = *word;
            best->left = left;
        }
    }
    return found;
}

/* A pair gets far only if one of its words has a letter of the solution that is still to find. */
static bool has_unknown_letter(const draft *riddle, const board *at, word_code word) {
    for (size_t place = 0; place < riddle->clues.length; place++) {
        if (at->open_count[place] > 1 &&
            letter_at(word, place) == letter_at(riddle->solution, place)) {
            return true;
        }
    }
    return false;
}

static void try_pairs(draft *riddle, const board *at, uint64_t goal, addition *best) {
    size_t found = 0;
    FOR_EACH_IN_POOL (word, riddle) {
        if (found > 0 || !has_work_left(riddle)) {
            break;
        }
        if (has_unknown_letter(riddle, at, *word)) {
            const unsigned clue = add_clue(riddle, *word);
            const board next = go_on_from(riddle, at);
            found = try_words(riddle, &next, (addition){{*word}, 1, 0}, goal, 1, best);
            owi_drop_clue(&riddle->clues, clue);
        }
    }
}

static bool complete_easily(draft *riddle) {
    board at = blank_board(riddle);
    for (at = go_on_from(riddle, &at); strings_left(&at) > 1; at = go_on_from(riddle, &at)) {
        const uint64_t half = strings_left(&at) / 2;
        addition best = {.left = strings_left(&at)};
        if (clue_count(riddle) + COUNT_OF(best.words) > OW_MAX_REASONED_GUESSES) {
            return false;
        }
        if (try_words(riddle, &at, (addition){0}, half, WORDS_COMPARED, &best) == 0) {
            try_pairs(riddle, &at, half, &best);
        }
        if (best.count == 0 || !has_work_left(riddle)) {
            return false;
        }
        for (size_t i = 0; i < best.count; i++) {
            add_clue(riddle, best.words[i]);
        }
    }
    return true;
}

bool owi_begin_riddle(draft *riddle) {
    if (complete_easily(riddle)) {
        return true;
    }
    const board blank = blank_board(riddle);
    const board at = go_on_from(riddle, &blank);
    FOR_EACH_IN_POOL (word, riddle) {
        if (clue_count(riddle) < OW_MAX_REASONED_GUESSES &&
            has_unknown_letter(riddle, &at, *word)) {
            add_clue(riddle, *word);
        }
    }
    return false;
}
