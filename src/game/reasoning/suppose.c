#include "game/reasoning/suppose.h"

#include "game/reasoning/count.h"

/* Keeps the first of the steps that have the same result. Returns how many are left. */
static size_t without_repeats(parity_step steps[], size_t count) {
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        size_t same = 0;
        while (same < distinct &&
               (steps[same].place != steps[i].place || steps[same].kept != steps[i].kept)) {
            same++;
        }
        if (same == distinct) {
            steps[distinct++] = steps[i];
        }
    }
    return distinct;
}

static bool refute(effort *spent, const board *at, search_width width, size_t depth,
                   parity_step path[]);

/* Goes on from `next`, the board that `step` leaves. */
static bool refute_after(effort *spent, const board *next, parity_step step, search_width width,
                         size_t depth, parity_step path[]) {
    path[0] = step;
    return is_contradicted(next) || (depth > 1 && refute(spent, next, width, depth - 1, path + 1));
}

/* Whether at most `depth` steps lead to a contradiction. They are then in `path`. */
static bool refute(effort *spent, const board *at, search_width width, size_t depth,
                   parity_step path[]) {
    if (!look_at(spent, at)) {
        return false;
    }
    parity_step steps[MAX_PARITY_STEPS];
    size_t count = owi_single_steps(at, steps);
    count += owi_pair_steps(at, steps + count);
    board counted = *at;
    const bool counts = owi_take_count_step(&counted, (uint8_t[OW_MAX_LENGTH]){0});

    if (count > 0 && (width == BEST_STEPS || depth == 1)) {
        const parity_step *best = owi_best_parity_step(at, steps, count);
        board next = *at;
        owi_take_parity_step(&next, best);
        if (strings_left(&next) <= strings_left(&counted)) {
            return refute_after(spent, &next, *best, width, depth, path);
        }
        count = 0;
    }
    count = without_repeats(steps, count);
    for (size_t i = 0; i < count; i++) {
        board next = *at;
        owi_take_parity_step(&next, &steps[i]);
        if (refute_after(spent, &next, steps[i], width, depth, path)) {
            return true;
        }
    }
    return counts && refute_after(spent, &counted, (parity_step){0}, width, depth, path);
}

static bool is_refuted(effort *spent, const board *at, search_width width, supposition tried) {
    parity_step path[OW_MAX_SUPPOSED_STEPS];
    board supposed = *at;
    owi_narrow(&supposed, tried.place, tried.letters);
    return refute(spent, &supposed, width, OW_MAX_SUPPOSED_STEPS, path);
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
    for (size_t i = 0; i < count; i++) {
        if (is_refuted(spent, at, width, list[i])) {
            *found = list[i];
            return true;
        }
    }
    return false;
}

size_t owi_shortest_refutation(effort *spent, const board *at,
                               parity_step steps[OW_MAX_SUPPOSED_STEPS]) {
    for (size_t depth = 1; depth <= OW_MAX_SUPPOSED_STEPS; depth++) {
        if (refute(spent, at, ALL_STEPS, depth, steps)) {
            return depth;
        }
    }
    return 0;
}
