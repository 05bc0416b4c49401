#include "game/reasoning/rules.h"

#include "game/reasoning/count.h"

#include <string.h>

/* Takes the rule's best step, if it has any, and fills in what is particular to the rule. */
typedef bool step_taker(effort *spent, board *at, search_width width, ow_step *step);

static bool take_best(board *at, const parity_step steps[], size_t count, ow_step *step) {
    if (count > 0) {
        const parity_step *best = owi_best_parity_step(at, steps, count);
        step->guesses = best->clues;
        owi_take_parity_step(at, best);
    }
    return count > 0;
}

static bool take_single(effort *spent, board *at, search_width width, ow_step *step) {
    (void)spent, (void)width;
    parity_step steps[OW_MAX_REASONED_GUESSES];
    return take_best(at, steps, owi_single_steps(at, steps), step);
}

static bool take_pair(effort *spent, board *at, search_width width, ow_step *step) {
    (void)spent, (void)width;
    parity_step steps[MAX_PARITY_STEPS];
    return take_best(at, steps, owi_pair_steps(at, steps), step);
}

static bool take_count(effort *spent, board *at, search_width width, ow_step *step) {
    (void)spent, (void)width;
    step->guesses = at->in_need;
    return owi_take_count_step(at, step->most_served);
}

static bool take_supposition(effort *spent, board *at, search_width width, ow_step *step) {
    supposition refuted;
    if (!owi_find_supposition(spent, at, BEST_STEPS, &refuted) &&
        (width == BEST_STEPS || !owi_find_supposition(spent, at, width, &refuted))) {
        return false;
    }
    step->position = refuted.place;
    step->supposed = refuted.letters;
    owi_narrow(at, refuted.place, at->open[refuted.place] & ~refuted.letters);
    return true;
}

static const struct {
    const char *name;
    ow_difficulty difficulty;
    step_taker *take;
} rules[] = {
    [OW_SINGLE] = {"single", OW_EASY, take_single},
    [OW_PAIR] = {"pair", OW_EASY, take_pair},
    [OW_COUNT] = {"count", OW_MEDIUM, take_count},
    [OW_SUPPOSE] = {"suppose", OW_HARD, take_supposition},
};

const char *ow_rule_name(ow_rule rule) {
    return (size_t)rule < COUNT_OF(rules) ? rules[rule].name : NULL;
}

const char *ow_difficulty_name(ow_difficulty difficulty) {
    static const char *const names[] = {
        [OW_EASY] = "easy", [OW_MEDIUM] = "medium", [OW_HARD] = "hard"};
    return (size_t)difficulty < COUNT_OF(names) ? names[difficulty] : NULL;
}

static void begin_step(const board *at, ow_rule rule, ow_step *step) {
    *step = (ow_step){.rule = rule};
    memcpy(step->before, at->open, sizeof step->before);
}

static void end_step(const board *at, ow_step *step) {
    memcpy(step->after, at->open, sizeof step->after);
}

/* Writes down the shortest way from the step's supposition to a contradiction. */
static void show_refutation(effort *spent, board at, ow_step *step, ow_step own_steps[]) {
    parity_step path[OW_MAX_SUPPOSED_STEPS];
    owi_narrow(&at, step->position, step->supposed);
    step->steps = own_steps;
    step->step_count = owi_shortest_refutation(spent, &at, path);
    for (size_t i = 0; i < step->step_count; i++) {
        ow_step *own = &own_steps[i];
        if (path[i].clues == 0) {
            begin_step(&at, OW_COUNT, own);
            take_count(spent, &at, OTHER_STEPS_TOO, own);
        } else {
            begin_step(&at, bit_count(path[i].clues) == 1 ? OW_SINGLE : OW_PAIR, own);
            take_best(&at, &path[i], 1, own);
        }
        end_step(&at, own);
        step->guesses |= own->guesses;
    }
}

ow_difficulty owi_take_step(effort *spent, board *at, ow_step *step,
                            ow_step own_steps[OW_MAX_SUPPOSED_STEPS]) {
    const board before = *at;
    if (is_contradicted(at) || !look_at(spent, at)) {
        return OW_UNGRADED;
    }
    for (ow_rule rule = 0; rule < COUNT_OF(rules); rule++) {
        begin_step(at, rule, step);
        if (rules[rule].take(spent, at, OTHER_STEPS_TOO, step)) {
            end_step(at, step);
            if (rule == OW_SUPPOSE) {
                show_refutation(spent, before, step, own_steps);
            }
            return rules[rule].difficulty;
        }
    }
    return OW_UNGRADED;
}

ow_difficulty owi_advance(effort *spent, board *at, ow_difficulty hardest, size_t suppositions) {
    ow_difficulty reached = OW_EASY;
    ow_step unread;
    while (look_at(spent, at)) {
        owi_exhaust_parity(at);
        if (strings_left(at) <= 1) {
            break;
        }
        const ow_rule last = suppositions > 0 ? OW_SUPPOSE : OW_COUNT;
        ow_rule rule = OW_COUNT;
        while (rule <= last && (rules[rule].difficulty > hardest ||
                                !rules[rule].take(spent, at, BEST_STEPS, &unread))) {
            rule++;
        }
        if (rule > last) {
            break;
        }
        suppositions -= rule == OW_SUPPOSE;
        reached = MAX(reached, rules[rule].difficulty);
    }
    return reached;
}
