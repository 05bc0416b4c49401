/* Solving a game as a person would: one step at a time, by four rules.
 *
 * A letter is open at a position until the game or a step rules it out. A position is settled for a
 * guess when the guess's letter there is ruled out, or is the only one open. Sets of letters are
 * written as alphabet.h says. The same game gives the same steps on every machine. */
#ifndef ODDWORD_REASONING_H
#define ODDWORD_REASONING_H

#include <oddword/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { OW_MAX_REASONED_GUESSES = 32, OW_MAX_SUPPOSED_STEPS = 4 };

/* Simplest first. A rule is used only when no earlier one applies, except under a supposition. */
typedef enum {
    OW_SINGLE,  /* with every position but one settled for a guess, its answer decides that one */
    OW_PAIR,    /* the same for two guesses together, whose shared letters cancel */
    OW_COUNT,   /* the guesses that need another right letter must all get one */
    OW_SUPPOSE, /* letters that lead to a contradiction by the other rules are ruled out */
} ow_rule;

/* That of the hardest rule used. */
typedef enum { OW_UNGRADED, OW_EASY, OW_MEDIUM, OW_HARD } ow_difficulty;

/* Static names in lower case, such as "pair" and "easy". NULL for OW_UNGRADED, or any other value.
 */
const char *ow_rule_name(ow_rule rule);
const char *ow_difficulty_name(ow_difficulty difficulty);

typedef struct ow_step ow_step;
struct ow_step {
    ow_rule rule;
    uint32_t guesses;               /* those that it uses: bit i is the game's guess i */
    uint32_t before[OW_MAX_LENGTH]; /* the open letters */
    uint32_t after[OW_MAX_LENGTH];  /* fewer; none anywhere after a contradiction */

    /* OW_COUNT: how many of the guesses each position can serve at most. */
    uint8_t most_served[OW_MAX_LENGTH];

    /* OW_SUPPOSE: what is supposed, and the steps from there to a contradiction. */
    size_t position;
    uint32_t supposed;
    const ow_step *steps;
    size_t step_count; /* 1 to OW_MAX_SUPPOSED_STEPS */
};

typedef struct {
    /* OW_UNGRADED when the steps reach neither one word nor a contradiction. */
    ow_difficulty difficulty;
    uint32_t letters[OW_MAX_LENGTH]; /* open at the end */
    ow_step *steps;
    size_t step_count;
} ow_reasoning;

/* Takes steps until it finds no more; the search for a supposition is bounded by counted work. None
 * rules out a letter that some match has. The variant has no dictionary, and at most
 * OW_MAX_REASONED_GUESSES guesses. The caller frees `*reasoning`. */
ow_status ow_reason(const ow_variant *variant, const ow_stop *stop, ow_reasoning *reasoning);

void ow_reasoning_free(ow_reasoning *reasoning);

#ifdef __cplusplus
}
#endif

#endif
