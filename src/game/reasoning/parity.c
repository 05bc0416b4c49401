#include "game/reasoning/parity.h"

/* Sorts many groups of clues at once. Each has a bit, as the clue that completes it. */
typedef struct {
    clue_set once;  /* at least one position is unsettled for the group */
    clue_set twice; /* at least two are */
    clue_set wrong; /* the settled ones give it the wrong parity */
} survey;

static bool is_unsettled(const board *at, size_t place, unsigned letter) {
    return at->open_count[place] > 1 && has_letter(at->open[place], letter);
}

static void note_unsettled(survey *groups, clue_set unsettled) {
    groups->twice |= groups->once & unsettled;
    groups->once |= unsettled;
}

static survey survey_singles(const board *at) {
    survey groups = {.wrong = at->in_need};
    for (size_t place = 0; place < at->clues->length; place++) {
        note_unsettled(&groups, at->unsettled[place]);
    }
    return groups;
}

/* The pairs of a word, which need not be a clue yet, with each of `others`. */
static inline survey survey_pairs(const board *at, word_code word, bool in_need, clue_set others) {
    const clue_table *clues = at->clues;
    survey groups = {.twice = ~others, .wrong = in_need ? ~at->in_need : at->in_need};
    for (size_t place = 0; place < clues->length && ~groups.twice != 0; place++) {
        const unsigned letter = letter_at(word, place);
        const clue_set unsettled = at->unsettled[place];
        const clue_set differing = ~clues->with[place][letter];
        if (!is_unsettled(at, place, letter)) {
            note_unsettled(&groups, unsettled);
        } else if (at->open_count[place] > 2) {
            note_unsettled(&groups, differing);
        } else {
            /* With the other open letter, exactly one of the two words is right here. */
            note_unsettled(&groups, ~unsettled);
            groups.wrong ^= unsettled & differing;
        }
    }
    return groups;
}

/* `wrong` says that the group's one unsettled position must hold one of its letters. */
static parity_step decide(const board *at, clue_set group, bool wrong) {
    for (unsigned place = 0; place < at->clues->length; place++) {
        letter_set named = 0;
        FOR_EACH_BIT (clue, group & at->unsettled[place]) {
            named ^= 1U << letter_at(at->clues->words[clue], place);
        }
        if (named != 0 && named != at->open[place]) {
            return (parity_step){group, place, wrong ? named : at->open[place] & ~named};
        }
    }
    return (parity_step){.clues = group};
}

/* The steps of the groups made of `base` and one of `others`. */
static size_t list_steps(const board *at, survey groups, clue_set base, clue_set others,
                         parity_step steps[]) {
    size_t count = 0;
    FOR_EACH_BIT (clue, others & ~groups.twice & (groups.once | groups.wrong)) {
        steps[count++] = decide(at, base | 1U << clue, groups.wrong >> clue & 1);
    }
    return count;
}

size_t owi_single_steps(const board *at, parity_step steps[]) {
    return list_steps(at, survey_singles(at), 0, at->clues->all, steps);
}

size_t owi_pair_steps(const board *at, parity_step steps[]) {
    size_t count = 0;
    clue_set later = at->clues->all;
    FOR_EACH_BIT (first, at->clues->all) {
        later ^= 1U << first;
        const survey groups =
            survey_pairs(at, at->clues->words[first], at->in_need >> first & 1, later);
        count += list_steps(at, groups, 1U << first, later, steps + count);
    }
    return count;
}

bool owi_would_allow_a_step(const board *at, word_code word) {
    size_t unsettled = 0;
    for (size_t place = 0; place < at->clues->length; place++) {
        unsettled += is_unsettled(at, place, letter_at(word, place));
    }
    const survey groups = survey_pairs(at, word, false, at->clues->all);
    return unsettled == 1 || (groups.once & ~groups.twice) != 0;
}

static bool is_better(const board *at, const parity_step *step, const parity_step *other) {
    const unsigned share = bit_count(step->kept) * at->open_count[other->place];
    const unsigned other_share = bit_count(other->kept) * at->open_count[step->place];
    if (share != other_share) {
        return share < other_share;
    }
    return step->place != other->place ? step->place < other->place : step->kept < other->kept;
}

const parity_step *owi_best_parity_step(const board *at, const parity_step steps[], size_t count) {
    const parity_step *best = steps;
    for (const parity_step *step = steps + 1; step < steps + count; step++) {
        if (is_better(at, step, best)) {
            best = step;
        }
    }
    return best;
}

void owi_take_parity_step(board *at, const parity_step *step) {
    const letter_set kept = at->open[step->place] & step->kept;
    if (kept == 0) {
        contradict(at);
    } else if (kept != at->open[step->place]) {
        owi_narrow(at, step->place, kept);
    }
}

void owi_exhaust_parity(board *at) {
    parity_step steps[MAX_PARITY_STEPS];
    for (size_t count = 1; count > 0 && !is_contradicted(at);) {
        count = owi_single_steps(at, steps);
        if (count == 0) {
            count = owi_pair_steps(at, steps);
        }
        for (size_t i = 0; i < count; i++) {
            owi_take_parity_step(at, &steps[i]);
        }
    }
}
