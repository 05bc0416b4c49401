#include "game/methods/search.h"

/* A box is charged above its cost: where there are many, there are usually far more to come. */
enum { NODE_WORK = 20, BOX_WORK = 100, WORK_BETWEEN_CHECKS = 1024 };

/* Bit i stands for the system's position i. */
typedef uint32_t position_set;

typedef struct {
    const parity_system *system;
    /* The guesses that a position may still agree with. Closing a class once its branch is done
     * keeps the later branches from finding the same box again, and prunes them. */
    guess_mask open[OW_MAX_LENGTH];
    const letter_class *chosen[OW_MAX_LENGTH];

    box_visitor *visit;
    void *context;
    work_meter *meter;
    double budget;
    uint64_t unbilled_work;
    search_outcome outcome;
} search;

/* Here and below, false unwinds the search. */
static bool charge(search *state, uint64_t work) {
    state->unbilled_work += work;
    if (state->unbilled_work < WORK_BETWEEN_CHECKS) {
        return true;
    }
    state->budget -= (double)state->unbilled_work;
    if (!keep_working(state->meter, state->unbilled_work)) {
        state->outcome = SEARCH_STOPPED;
    } else if (state->budget < 0) {
        state->outcome = SEARCH_OVER_BUDGET;
    }
    state->unbilled_work = 0;
    return state->outcome == SEARCH_DONE;
}

static bool report_box(search *state) {
    const parity_system *system = state->system;
    word_code box = system->prefix;
    int64_t weight = 1;
    for (size_t i = 0; i < system->length; i++) {
        box |= least_code(&system->positions[i], state->chosen[i]);
        weight *= state->chosen[i]->weight;
    }
    return state->visit(state->context, box, weight) && charge(state, BOX_WORK);
}

/* Only one class can put all the wrong parities right. */
static inline const letter_class *last_class(const search *state, unsigned i, guess_mask wrong) {
    const letter_class *class = class_with_mask(&state->system->positions[i], wrong);
    return class != NULL && (wrong & ~state->open[i]) == 0 ? class : NULL;
}

static inline bool choose_last(search *state, unsigned i, guess_mask wrong) {
    state->chosen[i] = last_class(state, i, wrong);
    return state->chosen[i] == NULL || report_box(state);
}

/* The wrong guess that the fewest positions can put right. All guesses are counted at once, with
 * one mask for each binary digit. */
static unsigned choose_pivot(const search *state, position_set left, guess_mask wrong) {
    guess_mask digits[4] = {0};
    FOR_EACH_BIT (i, left) {
        guess_mask carry = state->open[i];
        for (size_t digit = 0; digit < COUNT_OF(digits); digit++) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }
    for (size_t digit = COUNT_OF(digits); digit-- > 0;) {
        const guess_mask fewer = wrong & ~digits[digit];
        wrong = fewer != 0 ? fewer : wrong;
    }
    return first_guess(wrong);
}

static bool explore(search *state, position_set left, guess_mask wrong);

static inline bool choose(search *state, position_set left, guess_mask wrong, unsigned i,
                          const letter_class *class) {
    state->chosen[i] = class;
    left ^= 1U << i;
    wrong ^= class->mask;
    return (left & (left - 1)) == 0 ? choose_last(state, lowest_bit(left), wrong)
                                    : explore(state, left, wrong);
}

/* With every parity right there is no pivot: try all that one position has left. */
static bool branch_on_position(search *state, position_set left) {
    const unsigned i = lowest_bit(left);
    const position *at = &state->system->positions[i];
    for (size_t index = 0; index < at->class_count; index++) {
        const letter_class *class = &at->classes[index];
        if ((class->mask & ~state->open[i]) == 0 && !choose(state, left, 0, i, class)) {
            return false;
        }
    }
    return charge(state, at->class_count * NODE_WORK / 4);
}

static bool branch_on_pivot(search *state, position_set left, guess_mask wrong) {
    const unsigned pivot = choose_pivot(state, left, wrong);
    const guess_mask pivot_bit = (guess_mask)1 << pivot;
    position_set candidates = 0;
    FOR_EACH_BIT (i, left) {
        candidates |= (position_set)((state->open[i] & pivot_bit) != 0) << i;
    }
    FOR_EACH_BIT (i, candidates) {
        const position *at = &state->system->positions[i];
        const letter_class *class = &at->classes[at->class_of_guess[pivot]];
        if (!choose(state, left, wrong, i, class)) {
            return false;
        }
        state->open[i] ^= class->mask;
    }
    FOR_EACH_BIT (i, candidates) {
        const position *at = &state->system->positions[i];
        state->open[i] ^= at->classes[at->class_of_guess[pivot]].mask;
    }
    return true;
}

/* One of the two positions agrees with the first wrong guess, and so the other does not. Trying
 * both ways is quicker than choosing a pivot, since it all but never branches. */
static bool choose_last_two(search *state, unsigned first, unsigned second, guess_mask wrong) {
    const unsigned pivot = first_guess(wrong);
    const unsigned pair[] = {first, second};
    UNROLL(2)
    for (size_t side = 0; side < 2; side++) {
        const position *at = &state->system->positions[pair[side]];
        const letter_class *class = &at->classes[at->class_of_guess[pivot]];
        const guess_mask rest = wrong ^ class->mask;
        if (last_class(state, pair[!side], rest) != NULL &&
            (class->mask & state->open[pair[side]]) >> pivot & 1) {
            state->chosen[pair[side]] = class;
            if (!choose_last(state, pair[!side], rest)) {
                return false;
            }
        }
    }
    return true;
}

/* `left` has two positions or more; `wrong` holds the guesses whose parity is not yet right. */
static bool explore(search *state, position_set left, guess_mask wrong) {
    const position_set after_first = left & (left - 1);
    if (!charge(state, NODE_WORK)) {
        return false;
    }
    if (wrong == 0) {
        return branch_on_position(state, left);
    }
    return (after_first & (after_first - 1)) == 0
               ? choose_last_two(state, lowest_bit(left), lowest_bit(after_first), wrong)
               : branch_on_pivot(state, left, wrong);
}

search_outcome owi_search(const parity_system *system, box_visitor *visit, void *context,
                          double *budget, work_meter *meter) {
    search state = {
        .system = system, .visit = visit, .context = context, .meter = meter, .budget = *budget};
    for (size_t i = 0; i < system->length; i++) {
        state.open[i] = system->positions[i].guessed;
    }
    if (system->length == 1) {
        choose_last(&state, 0, system->target);
    } else {
        explore(&state, (1U << system->length) - 1, system->target);
    }
    *budget = state.budget - (double)state.unbilled_work;
    return keep_working(meter, state.unbilled_work) ? state.outcome : SEARCH_STOPPED;
}

/* The tree has about length! nodes, less a share at each level for the closed classes. More guesses
 * give more pivots to choose from, and so a larger share. */
double owi_search_cost(const parity_system *system) {
    const double kept = 0.85 - 0.0006 * system->rank;
    double nodes = system->target == 0 ? 4 : 1; /* with no first pivot, the top is wider */
    double choices = 0;
    for (size_t i = 0; i < system->length; i++) {
        const double classes = (double)system->positions[i].class_count;
        choices += classes > 1;
        nodes *= MAX(1, MIN(classes, kept * choices));
    }
    return NODE_WORK * nodes + (BOX_WORK + NODE_WORK) * owi_expected_boxes(system);
}
