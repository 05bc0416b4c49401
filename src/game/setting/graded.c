/* Starts from an easy riddle, and wanders: swaps a clue for another word with which the rules of
 * the grade asked for still solve it, and drops the clues that they can do without. The fewer the
 * clues, the likelier that the harder rules are needed. */
#include "game/setting/graded.h"

#include "game/setting/easy.h"
#include "game/setting/swap.h"
#include "game/setting/variety.h"

/* The limit is about a third of a second. A list that gives no riddle in a few starts is given up
 * sooner. */
enum { WORK_LIMIT = 300000000, WORK_PER_START = 20000, FRUITLESS_STARTS = 32 };
enum { SWAPS_PER_START = 100 };

typedef struct {
    clue_table clues;
    ow_difficulty difficulty;
} candidate;

/* The harder is better, and then the shorter. */
static void keep_if_better(draft *riddle, ow_difficulty hardest, candidate *best) {
    const ow_difficulty difficulty = owi_grade(riddle, hardest);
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
    const grade_range grades = {OW_EASY, asked};
    ow_status status = OW_OK;
    bool changed = true;
    for (size_t i = 0; i < SWAPS_PER_START && status == OW_OK && has_work_left(riddle); i++) {
        if (changed) {
            owi_drop_needless_clues(riddle, grades);
            keep_if_better(riddle, asked, best);
        }
        if (is_good_enough(best, asked)) {
            break;
        }
        status = owi_swap_clue(riddle, any_clue(riddle, riddle->clues.all), (word_filter){0},
                               grades, &changed);
    }
    return status;
}

ow_status owi_find_graded_clues(draft *riddle, ow_difficulty asked, ow_difficulty *difficulty) {
    const clue_table none = {.length = riddle->pool.length};
    candidate best = {none, OW_UNGRADED};
    ow_status status = OW_OK;
    riddle->work_limit = WORK_LIMIT;
    for (size_t starts = 0; status == OW_OK && has_work_left(riddle); starts++) {
        if (is_good_enough(&best, asked) || (best.clues.all == 0 && starts == FRUITLESS_STARTS)) {
            break;
        }
        riddle->clues = none;
        spend(&riddle->spent, WORK_PER_START);
        owi_rest_favourites(riddle);
        if (owi_begin_riddle(riddle) || owi_grade(riddle, asked) != OW_UNGRADED) {
            status = wander(riddle, asked, &best);
        }
    }
    riddle->clues = best.clues;
    *difficulty = best.difficulty;
    if (status == OW_OK && best.clues.all != 0) {
        status = owi_vary_clues(riddle, best.difficulty);
    }
    return riddle->spent.stopped ? OW_STOPPED : status;
}
