#include "game/reasoning/suppose.h"

#include "game/reasoning/count.h"

/* A detour is a step other than the best. Most boards allow a handful of steps, and these limits
 * then let every order be tried; a few allow hundreds, which would take minutes. */
enum { DETOURS_PER_SUPPOSITION = 1000, DETOURS_PER_BOARD = 10000 };

typedef struct {
    effort *spent;
    size_t detours; /* how many may still be taken */
} refuter;

/* The steps from one board that are still to try. */
typedef struct {
    parity_step steps[MAX_PARITY_STEPS];
    size_t count;
    board counted; /* what the rule `count` leaves */
    bool counts;
} choices;

/* Takes out the step that leaves the fewest strings. There must be one. */
static parity_step take_best(const board *at, choices *left, board *next) {
    if (left->count > 0) {
        const parity_step best = *owi_best_parity_step(at, left->steps, left->count);
        *next = *at;
        owi_take_parity_step(next, &best);
        if (!left->counts || strings_left(next) <= strings_left(&left->counted)) {
            size_t others = 0;
            for (const parity_step *step = left->steps; step < left->steps + left->count; step++) {
                if (step->place != best.place || step->kept != best.kept) {
                    left->steps[others++] = *step;
                }
            }
            left->count = others;
            return best;
        }
    }
    left->counts = false;
    *next = left->counted;
    return (parity_step){0};
}

/* Looks for at most `most` steps to a contradiction. Returns how many it put in `path`, or 0. */
static size_t refute(refuter *search, const board *at, size_t most, parity_step path[]) {
    if (!look_at(search->spent, at)) {
        return 0;
    }
    choices left;
    left.count = owi_single_steps(at, left.steps);
    left.count += owi_pair_steps(at, left.steps + left.count);
    left.counted = *at;
    left.counts = owi_take_count_step(&left.counted, (uint8_t[OW_MAX_LENGTH]){0});
    while (left.count > 0 || left.counts) {
        board next;
        path[0] = take_best(at, &left, &next);
        if (is_contradicted(&next)) {
            return 1;
        }
        if (most == 1) {
            break;
        }
        const size_t later = refute(search, &next, most - 1, path + 1);
        if (later > 0) {
            return 1 + later;
        }
        if (search->detours == 0) {
            break;
        }
        search->detours--;
    }
    return 0;
}

static bool rules_out_more(const board *at, supposition one, supposition other) {
    return bit_count(one.letters) * at->open_count[other.place] >
           bit_count(other.letters) * at->open_count[one.place];
}

/* Lists what may be supposed, the largest share first. The letters that no clue has at a place are
 * all alike to the rules, so they are supposed together. */
static size_t list_suppositions(const board *at, supposition list[]) {
    size_t count = 0;
    for (size_t place = 0; place < at->clues->length; place++) {
        const letter_set unnamed = at->open[place] & ~at->clues->named[place];
        for (letter_set left = at->open[place]; left != 0;) {
            const supposition next = {place, (left & unnamed) != 0 ? unnamed : left & -left};
            if (next.letters == at->open[place]) {
                break;
            }
            left ^= next.letters;
            size_t slot = count++;
            for (; slot > 0 && rules_out_more(at, next, list[slot - 1]); slot--) {
                list[slot] = list[slot - 1];
            }
            list[slot] = next;
        }
    }
    return count;
}

bool owi_find_supposition(effort *spent, const board *at, search_width width, supposition *found) {
    supposition list[OW_MAX_LENGTH * OW_MAX_ALPHABET];
    const size_t count = list_suppositions(at, list);
    parity_step path[OW_MAX_SUPPOSED_STEPS];
    size_t detours = width == OTHER_STEPS_TOO ? DETOURS_PER_BOARD : 0;
    for (size_t i = 0; i < count; i++) {
        refuter search = {spent, .detours = MIN(detours, DETOURS_PER_SUPPOSITION)};
        board supposed = *at;
        owi_narrow(&supposed, list[i].place, list[i].letters);
        detours -= search.detours;
        if (refute(&search, &supposed, OW_MAX_SUPPOSED_STEPS, path) > 0) {
            *found = list[i];
            return true;
        }
        detours += search.detours;
    }
    return false;
}

size_t owi_shortest_refutation(effort *spent, const board *at,
                               parity_step steps[OW_MAX_SUPPOSED_STEPS]) {
    for (size_t most = 1; most <= OW_MAX_SUPPOSED_STEPS; most++) {
        const size_t length = refute(&(refuter){spent, DETOURS_PER_SUPPOSITION}, at, most, steps);
        if (length > 0) {
            return length;
        }
    }
    return 0;
}
