/* The search chooses a class for one position after another.
 *
 * A guess is unmet while the chosen classes give it the other answer, and a class's cover is the
 * number of unmet guesses in its mask. Each unmet guess needs a class that is yet to be chosen:
 *
 *     slack = SUM_position (its largest cover) - (the number of unmet guesses)
 *
 * Below 0, a node is dead; and a class whose cover falls short of its position's largest by more
 * than the slack is of no use. A node takes a class of the largest cover, then closes that class
 * and goes on. So no box is found twice, and the slack soon runs out. */
#include "game/methods/kernels/ending.h"

/* A row holds CLOSED, or else OPEN plus the class's cover. */
enum { CLOSED, OPEN };
_Static_assert(OPEN + OW_MAX_GUESSES <= UINT8_MAX, "a cover fits a byte");

/* With this many positions left, ending.h takes over. */
enum { ENDING = 4, WORK_BETWEEN_CHECKS = 4096 };

typedef struct {
    row covers[OW_MAX_LENGTH];
    int largest[OW_MAX_LENGTH];
    path so_far;
    int slack;
    int spare; /* the answers that may yet be left contradicted */
} node;

/* What a guess adds to a position's covers, by its class there, as it becomes unmet or met. */
enum { BECOMES_UNMET, BECOMES_MET };
#define STEP(n, by) [n] = {.at = {[n] = (uint8_t)(by)}}
#define STEPS_4(n, by) STEP(n, by), STEP((n) + 1, by), STEP((n) + 2, by), STEP((n) + 3, by)
#define STEPS_16(n, by)                                                                            \
    STEPS_4(n, by), STEPS_4((n) + 4, by), STEPS_4((n) + 8, by), STEPS_4((n) + 12, by)
static const row steps[2][NO_CLASS + 1] = {
    [BECOMES_UNMET] = {STEPS_16(0, 1), STEPS_16(16, 1)},
    [BECOMES_MET] = {STEPS_16(0, -1), STEPS_16(16, -1)},
};

/* A guess that becomes unmet or met. */
typedef struct {
    const row *steps;
    size_t guess;
} change;

static ALWAYS_INLINE size_t list_changes(uint64_t changing, uint64_t unmet, size_t first,
                                         change changes[]) {
    size_t count = 0;
    for (; changing != 0; changing &= changing - 1) {
        const unsigned bit = lowest_bit(changing);
        changes[count++] = (change){steps[unmet >> bit & 1], first + bit};
    }
    return count;
}

/* Fills in the covers and the slack of a child, whose path has been set. */
static ALWAYS_INLINE void derive(const search *state, const node *parent, node *child) {
    const guess_mask unmet = parent->so_far.unmet;
    const guess_mask changing = unmet ^ child->so_far.unmet;
    change changes[OW_MAX_GUESSES];
    size_t count = list_changes((uint64_t)changing, (uint64_t)unmet, 0, changes);
    count += list_changes((uint64_t)(changing >> 64), (uint64_t)(unmet >> 64), 64, changes + count);

    int slack = child->spare - (int)guess_count(child->so_far.unmet);
    FOR_EACH_BIT (i, child->so_far.left) {
        const uint8_t *class_of_guess = state->positions[i].class_of_guess;
        const int useful = MAX(parent->largest[i] - parent->slack, OPEN);
        row covers = parent->covers[i];
        for (size_t k = 0; k < count; k++) {
            add_row(&covers, &changes[k].steps[class_of_guess[changes[k].guess]]);
        }
        clear_where_below(&covers, &parent->covers[i], (uint8_t)useful);
        child->covers[i] = covers;
        child->largest[i] = largest_of(&covers);
        slack += child->largest[i] - OPEN;
    }
    child->slack = slack;
}

static bool bill(search *state) {
    const uint64_t work = state->unbilled_work;
    state->unbilled_work = 0;
    state->task->work += state->scale * (double)work;
    if (!keep_working(state->meter, work)) {
        state->outcome = SEARCH_STOPPED;
    } else if (state->task->work > state->task->budget) {
        state->outcome = SEARCH_OVER_BUDGET;
    }
    return state->outcome == SEARCH_DONE;
}

static bool explore(search *state, node *here);

/* Russian roulette: a probe enters fewer and fewer of the nodes that it meets at one depth, and
 * lets each of those stand for the ones that it passed over. */
static bool probe(search *state, node *here) {
    const double scale = state->scale;
    double *met = &state->met[bit_count(here->so_far.left)];
    *met += scale;
    const double raised = MAX(scale, *met / state->task->breadth);
    if (random_fraction(&state->stream) * raised >= scale) {
        return true;
    }
    bool going = bill(state);
    state->scale = raised;
    going = going && explore(state, here) && bill(state);
    state->scale = scale;
    return going;
}

/* Explores the child that takes an open class. That class is closed from then on. */
static ALWAYS_INLINE bool take(search *state, node *here, unsigned i, unsigned index) {
    here->covers[i].at[index] = CLOSED;
    node child;
    child.so_far = extended(state, &here->so_far, i, index);
    child.spare = here->spare;
    derive(state, here, &child);
    state->unbilled_work += NODE_WORK + ROW_WORK * (uint64_t)bit_count(child.so_far.left);
    if (child.slack < 0) {
        return true;
    }
    return state->task->breadth > 0 ? probe(state, &child) : explore(state, &child);
}

/* Lowers the slack after the last class of a position's largest cover has been closed. Returns
 * whether the node is still alive. */
static ALWAYS_INLINE bool survives_closing(node *here, unsigned i) {
    const int largest = largest_of(&here->covers[i]);
    here->slack -= here->largest[i] - largest;
    here->largest[i] = largest;
    return here->slack >= 0 && largest != CLOSED;
}

/* The positions that can meet an unmet guess. */
static ALWAYS_INLINE position_set ways_to_meet(const search *state, const node *here,
                                               const class_set leaders[], unsigned guess) {
    position_set ways = 0;
    FOR_EACH_BIT (i, here->so_far.left) {
        ways |= (position_set)has_class(leaders[i], state->positions[i].class_of_guess[guess]) << i;
    }
    return ways;
}

/* No cover is above 1, so closing classes in any order would barely lower the slack. Instead, take
 * the unmet guess with the fewest ways to be met, and try each way. */
static bool branch_on_pivot(search *state, node *here, const class_set leaders[]) {
    unsigned fewest = UINT_MAX;
    FOR_EACH_GUESS (guess, here->so_far.unmet) {
        const unsigned ways = bit_count(ways_to_meet(state, here, leaders, guess));
        fewest = MIN(fewest, ways * OW_MAX_GUESSES + guess);
    }
    const unsigned pivot = fewest % OW_MAX_GUESSES;
    FOR_EACH_BIT (i, ways_to_meet(state, here, leaders, pivot)) {
        if (!take(state, here, i, state->positions[i].class_of_guess[pivot])) {
            return false;
        }
        if (bit_count(leaders[i]) == 1 && !survives_closing(here, i)) {
            return true;
        }
    }
    if (here->spare == 0) {
        return true;
    }
    /* All that is left is for the pivot's answer to be the contradicted one. */
    here->spare--;
    here->so_far.unmet ^= guess_bit(pivot);
    return explore(state, here);
}

/* Orders the positions: the largest cover first, and then the fewest classes that have it, since
 * the slack drops once they are all closed. The lowest byte is the position. */
static ALWAYS_INLINE unsigned urgency(const node *here, const class_set leaders[], unsigned i) {
    return (unsigned)here->largest[i] << 16 | (ROW_SIZE - bit_count(leaders[i])) << 8 | i;
}

static ALWAYS_INLINE bool branch(search *state, node *here) {
    class_set leaders[OW_MAX_LENGTH] = {0}; /* the classes with their position's largest cover */
    unsigned urgencies[OW_MAX_LENGTH];
    FOR_EACH_BIT (i, here->so_far.left) {
        leaders[i] = classes_with(&here->covers[i], here->largest[i]);
        urgencies[i] = urgency(here, leaders, i);
    }
    for (;;) {
        unsigned most = 0;
        FOR_EACH_BIT (i, here->so_far.left) {
            most = MAX(most, urgencies[i]);
        }
        const unsigned i = most & UINT8_MAX;
        if (here->largest[i] == OPEN + 1) {
            return branch_on_pivot(state, here, leaders);
        }
        FOR_EACH_BIT (index, leaders[i]) {
            if (!take(state, here, i, index)) {
                return false;
            }
        }
        if (!survives_closing(here, i)) {
            return true;
        }
        leaders[i] = classes_with(&here->covers[i], here->largest[i]);
        urgencies[i] = urgency(here, leaders, i);
    }
}

static bool explore(search *state, node *here) {
    const position_set left = here->so_far.left;
    if (state->unbilled_work >= WORK_BETWEEN_CHECKS && !bill(state)) {
        return false;
    }
    if (left == 0) {
        return report(state, &here->so_far);
    }
    if (bit_count(left) > ENDING || here->spare > 0) {
        return branch(state, here);
    }
    class_set open[OW_MAX_LENGTH];
    FOR_EACH_BIT (i, left) {
        open[i] = ~classes_with(&here->covers[i], CLOSED);
    }
    return end(state, open, &here->so_far);
}

search_function KERNEL_FUNCTION(owi_search);

search_outcome KERNEL_FUNCTION(owi_search)(const parity_system *system, search_task *task,
                                           work_meter *meter) {
    node root = {.so_far = {system->target, system->prefix, 1, (1U << system->length) - 1},
                 .slack = task->one_mistake - (int)guess_count(system->target),
                 .spare = task->one_mistake};
    for (size_t i = 0; i < system->length; i++) {
        const position *at = &system->positions[i];
        memset(root.covers[i].at, OPEN, at->class_count);
        FOR_EACH_GUESS (guess, system->target) {
            add_row(&root.covers[i], &steps[BECOMES_UNMET][at->class_of_guess[guess]]);
        }
        root.largest[i] = largest_of(&root.covers[i]);
        root.slack += root.largest[i] - OPEN;
    }
    search state = {.positions = system->positions,
                    .task = task,
                    .meter = meter,
                    .unbilled_work = ROOT_WORK * system->length,
                    .scale = 1};
    task->work = 0;
    if (root.slack >= 0) {
        explore(&state, &root);
    }
    task->work += (double)state.unbilled_work;
    if (state.outcome == SEARCH_DONE && !keep_working(meter, state.unbilled_work)) {
        return SEARCH_STOPPED;
    }
    return state.outcome;
}
