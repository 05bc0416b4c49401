/* Draws random prefixes, and lets the search complete them. The prefix's length balances the number
 * of draws against the cost of each. No choice here depends on the CPU, so neither does a hint. */
#include "game/planner/sample.h"

#include "base/random.h"
#include "game/methods/search.h"

/* Words with one prefix are alike, so a prefix should give only a few. */
static const double words_per_prefix = 4;
static const double total_budget = 1e9;

typedef struct {
    parity_system part;
    shortlist *sample;
    random_source source;
    double rate; /* the chance that a match which is found is taken */
} sampler;

static unsigned random_letter(random_source *source, letter_set letters) {
    for (size_t skip = random_below(source, bit_count(letters)); skip > 0; skip--) {
        letters &= letters - 1;
    }
    return lowest_bit(letters);
}

/* How many of these matches to take: rounded at random, so that the mean is right. */
static size_t share_of(sampler *state, int64_t matches) {
    const double fraction = (double)(random_next(&state->source) >> 11) * 0x1p-53;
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
            word |= letter_code(at->place, random_letter(&state->source, letters));
        }
        state->sample->words[state->sample->size++] = word;
    }
    return !is_full(state->sample);
}

static word_code random_word(const parity_system *system, random_source *source) {
    word_code word = 0;
    for (const position *at = system->positions; at < system->positions + system->length; at++) {
        word |= letter_code(at->place, random_letter(source, at->allowed));
    }
    return word;
}

typedef struct {
    size_t prefix_length;
    double draws;
    double rate;
} sampling_plan;

static sampling_plan plan_sampling(const parity_system *system, double count, double wanted) {
    sampling_plan best = {0, 1, wanted / count};
    double best_cost = owi_search_cost(system);
    const word_code typical = random_word(system, &(random_source){0});
    double per_prefix = count;
    for (size_t length = 1; length < system->length; length++) {
        per_prefix /= bit_count(system->positions[length - 1].allowed);
        const double yield = MIN(per_prefix, words_per_prefix);
        const parity_system part = narrowed(*system, typical, length);
        const double cost = wanted / yield * owi_search_cost(&part);
        if (cost < best_cost) {
            best = (sampling_plan){length, wanted / yield, yield / per_prefix};
            best_cost = cost;
        }
    }
    return best;
}

ow_status owi_sample_strings(solver *with, const coded_game *game, uint64_t count,
                             shortlist *sample) {
    position storage[OW_MAX_LENGTH];
    parity_system whole;
    if (!owi_build_system(game, storage, &whole)) {
        return OW_OK;
    }
    const parity_system *system = &whole;
    work_meter *meter = &with->meter;
    /* Aim below the capacity: a full sample would slight the matches that are found last. */
    const double wanted = 0.9 * (double)sample->capacity;
    sampler state = {.sample = sample};
    const sampling_plan plan = plan_sampling(system, (double)count, wanted);
    state.rate = plan.rate;
    double budget = total_budget;
    for (uint64_t draw = 0; (double)draw < plan.draws && budget > 0 && !is_full(sample); draw++) {
        state.part = narrowed(*system, random_word(system, &state.source), plan.prefix_length);
        if (owi_search(&state.part, draw_from_box, &state, &budget, meter) == SEARCH_STOPPED) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}
