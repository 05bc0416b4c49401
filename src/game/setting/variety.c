#include "game/setting/variety.h"

#include "game/setting/swap.h"

enum { WORK_PER_COMPARISON = 2 };

/* Swaps trade one clue at a time, so they cannot rid a riddle of words that work together. */
enum { SHORTEST_RESTED = 8, MOST_RESTED_FAMILIES = 64, RESTED_ONE_IN = 3, LETTERS_SAMPLED = 5 };

/* The swaps are for each letter beyond five. */
enum { LONGEST_UNVARIED = 5, SWAPS_PER_LETTER = 12, CLUES_COMPARED = 4, NEIGHBOUR_WEIGHT = 10 };

static word_code any_word(draft *riddle) {
    return riddle->pool.words[random_below(&riddle->stream, riddle->pool.count)];
}

/* Moves a word's family, those that share half its letters, to the end of the pool. Returns how
 * many words are left before it. */
static size_t set_aside(draft *riddle, word_code head) {
    word_code *words = riddle->all.words;
    size_t kept = 0;
    for (size_t i = 0; i < riddle->pool.count; i++) {
        const word_code word = words[i];
        if (2 * (size_t)bit_count(differences(word, head)) > riddle->pool.length) {
            words[i] = words[kept];
            words[kept++] = word;
        }
    }
    spend(&riddle->spent, WORK_PER_COMPARISON * riddle->pool.count);
    return kept;
}

/* The larger a family, the likelier that a random word is in it. */
static void rest_families(draft *riddle) {
    word_set *pool = &riddle->pool;
    const size_t fewest = riddle->all.count - riddle->all.count / RESTED_ONE_IN;
    for (size_t i = 0; i < MOST_RESTED_FAMILIES; i++) {
        const size_t kept = set_aside(riddle, any_word(riddle));
        if (kept < fewest || !has_work_left(riddle)) {
            break;
        }
        pool->count = kept;
    }
}

/* Long words have few twins, and EMPLOYEE and EMPLOYER would open the riddle of any word that ends
 * in E or R. The commoner a letter, the likelier that a random word has it. */
static void bar_twins(draft *riddle) {
    riddle->barred_twins = 0;
    for (size_t i = 0; i < LETTERS_SAMPLED; i++) {
        riddle->barred_twins |= ~differences(riddle->solution, any_word(riddle));
    }
}

void owi_rest_favourites(draft *riddle) {
    if (riddle->pool.length >= SHORTEST_RESTED) {
        riddle->pool.count = riddle->all.count;
        bar_twins(riddle);
        rest_families(riddle);
    }
}

/* Counts the words that differ from this one in two letters, and those that differ in one
 * many times over. */
static size_t crowd_around(draft *riddle, word_code word) {
    size_t crowd = 0;
    for (size_t i = 0; i < riddle->all.count; i++) {
        word_code places = differences(word, riddle->all.words[i]);
        places &= places - 1;
        crowd += places == 0 ? NEIGHBOUR_WEIGHT : (places & (places - 1)) == 0;
    }
    spend(&riddle->spent, WORK_PER_COMPARISON * riddle->all.count);
    return crowd;
}

typedef struct {
    draft *riddle;
    unsigned clue;
    size_t crowd;
} crowded_clue;

static bool is_less_crowded(const void *context, word_code word) {
    const crowded_clue *lost = context;
    return crowd_around(lost->riddle, word) < lost->crowd;
}

static crowded_clue most_crowded_of_a_few(draft *riddle) {
    crowded_clue most = {.riddle = riddle};
    for (size_t i = 0; i < CLUES_COMPARED; i++) {
        const unsigned clue = any_clue(riddle, riddle->clues.all);
        const size_t crowd = crowd_around(riddle, riddle->clues.words[clue]);
        if (crowd >= most.crowd) {
            most = (crowded_clue){riddle, clue, crowd};
        }
    }
    return most;
}

ow_status owi_vary_clues(draft *riddle, ow_difficulty difficulty) {
    if (riddle->pool.length <= LONGEST_UNVARIED) {
        return OW_OK;
    }
    const grade_range grades = {difficulty, difficulty};
    const size_t swaps = SWAPS_PER_LETTER * (riddle->pool.length - LONGEST_UNVARIED);
    ow_status status = OW_OK;
    for (size_t i = 0; i < swaps && status == OW_OK && has_work_left(riddle); i++) {
        const crowded_clue lost = most_crowded_of_a_few(riddle);
        status = owi_swap_clue(riddle, lost.clue, (word_filter){is_less_crowded, &lost}, grades,
                               &(bool){false});
    }
    if (status == OW_OK) {
        owi_drop_needless_clues(riddle, grades);
    }
    return status;
}
