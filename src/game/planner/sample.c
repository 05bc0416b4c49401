/* Draws random prefixes, and lets the search complete them; or, where that is cheaper, searches the
 * whole game once. No choice here depends on the CPU, so neither does a hint. */
#include "game/planner/sample.h"

#include "base/random.h"

#include <math.h>

/* Words with one prefix are alike, so a prefix should give only a few; but most should give one. */
static const double most_per_prefix = 4;
static const double least_per_prefix = 0.7;
static const double total_budget = 1e9;
enum { PROBED_PREFIXES = 4, PROBE_BREADTH = 4 };

typedef struct {
    parity_system part;
    shortlist *sample;
    random_stream stream;
    double rate; /* the chance that a match which is found is taken */
} sampler;

static unsigned random_letter(random_stream *stream, letter_set letters) {
    for (size_t skip = random_below(stream, bit_count(letters)); skip > 0; skip--) {
        letters &= letters - 1;
    }
    return lowest_bit(letters);
}

/* How many of these matches to take: rounded at random, so that the mean is right. */
static size_t share_of(sampler *state, int64_t matches) {
    const double fraction = random_fraction(&state->stream);
    const double room = (double)(state->sample->capacity - state->sample->size);
    return (size_t)MIN((double)matches * state->rate + fraction, room);
}

static bool draw_from_box(void *context, word_code box, int64_t weight) {
    sampler *state = context;
    const parity_system *part = &state->part;
    for (size_t share = share_of(state, weight); share > 0; share--) {
        word_code word = part->prefix;
        for (const position *at = part->positions; at < part->positions + part->length; at++) {
            const letter_set letters = class_in_word(at, box)->letters;
            word |= letter_code(at->place, random_letter(&state->stream, letters));
        }
        state->sample->words[state->sample->size++] = word;
    }
    return !is_full(state->sample);
}

static word_code random_word(const parity_system *system, random_stream *stream) {
    word_code word = 0;
    for (const position *at = system->positions; at < system->positions + system->length; at++) {
        word |= letter_code(at->place, random_letter(stream, at->allowed));
    }
    return word;
}

typedef struct {
    size_t prefix_length;
    double draws;
    double rate;
} sampling_plan;

static sampling_plan plan_by_prefixes(const parity_system *system, double count, double wanted) {
    size_t length = 0;
    double per_prefix = count;
    for (; length + 1 < system->length; length++) {
        const double longer = per_prefix / bit_count(system->positions[length].allowed);
        if (longer < least_per_prefix) {
            break;
        }
        per_prefix = longer;
    }
    const double yield = MIN(per_prefix, most_per_prefix);
    return (sampling_plan){length, wanted / yield, yield / per_prefix};
}

/* Sets `*plan` to a search of the whole system, if probes show that to be cheaper. */
static ow_status consider_whole(solver *with, const parity_system *system, double rate,
                                sampling_plan *plan) {
    random_stream stream = {0};
    search_task probe = {.budget = HUGE_VAL, .breadth = PROBE_BREADTH};
    double by_prefixes = 0;
    for (size_t i = 0; i < PROBED_PREFIXES; i++) {
        const parity_system part =
            narrowed(*system, random_word(system, &stream), plan->prefix_length);
        if (with->vector_code->search(&part, &probe, &with->meter) == SEARCH_STOPPED) {
            return OW_STOPPED;
        }
        by_prefixes += probe.work * plan->draws / PROBED_PREFIXES;
    }
    probe.budget = MIN(by_prefixes, total_budget / 4);
    const search_outcome outcome = with->vector_code->search(system, &probe, &with->meter);
    if (outcome == SEARCH_DONE && probe.work < probe.budget) {
        *plan = (sampling_plan){.draws = 1, .rate = rate};
    }
    return outcome == SEARCH_STOPPED ? OW_STOPPED : OW_OK;
}

ow_status owi_sample_strings(solver *with, const coded_game *game, uint64_t count,
                             shortlist *sample) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    if (!owi_build_system(game, storage, &system)) {
        return OW_OK;
    }
    /* Aim below the capacity: a full sample would slight the matches that are found last. */
    const double wanted = 0.9 * (double)sample->capacity;
    sampling_plan plan = plan_by_prefixes(&system, (double)count, wanted);
    if (consider_whole(with, &system, wanted / (double)count, &plan) != OW_OK) {
        return OW_STOPPED;
    }

    sampler state = {.sample = sample, .rate = plan.rate};
    search_task task = {.visit = draw_from_box, .context = &state, .budget = total_budget};
    for (uint64_t draw = 0; (double)draw < plan.draws && task.budget > 0 && !is_full(sample);
         draw++) {
        state.part = narrowed(system, random_word(&system, &state.stream), plan.prefix_length);
        if (with->vector_code->search(&state.part, &task, &with->meter) == SEARCH_STOPPED) {
            return OW_STOPPED;
        }
        task.budget -= task.work;
    }
    return OW_OK;
}
