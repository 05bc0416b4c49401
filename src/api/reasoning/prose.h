/* Writing English about one step: lists, numbers, positions and letters. */
#ifndef ODDWORD_API_REASONING_PROSE_H
#define ODDWORD_API_REASONING_PROSE_H

#include "api/spelling/alphabet.h"
#include "base/bits.h"
#include "base/common.h"

#include <oddword/reasoning.h>

/* The longest step names every guess once and every letter of every position twice. Each letter has
 * a few bytes around it, and each guess and position a clause. */
enum {
    PROSE_LETTERS = OW_MAX_LENGTH * (OW_MAX_REASONED_GUESSES + 2 * OW_MAX_ALPHABET),
    PROSE_SIZE =
        PROSE_LETTERS * (MAX_LETTER_SIZE + 2) + 160 * (OW_MAX_REASONED_GUESSES + OW_MAX_LENGTH),
};

typedef struct {
    const api_alphabet *alphabet;
    const ow_game *game;
    const ow_step *step;
    size_t size;
    char text[PROSE_SIZE];
} prose;

/* A guess's letter, as a set. */
static inline uint32_t letter_in(const prose *to, size_t guess, size_t position) {
    return UINT32_C(1) << (to->game->guesses[guess].word.text[position] - 'A');
}

static inline bool is_contradiction(const ow_step *step) {
    return step->after[0] == 0;
}

/* The positions at which the step rules out a letter. */
uint32_t narrowed_positions(const prose *to);

/* "zero" to "twelve", and digits from there. */
typedef struct {
    char text[sizeof "4294967295"];
} number_word;
number_word number_name(unsigned number);

/* "first" for 0. */
const char *ordinal(size_t position);

/* "even" or "odd". */
const char *parity_name(unsigned number);

/* The first word of a sentence gets its capital. */
void say(prose *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* What goes before one of the set in a list: nothing, a comma, or `last`, such as " and ". */
void say_joint(prose *to, uint32_t set, unsigned item, const char *last);

void say_guesses(prose *to, uint32_t guesses);
void say_letters(prose *to, uint32_t letters, const char *last);

/* "the first letter is D or S", or "is not M" where that is shorter: what narrows the step's
 * letters before it to `kept`. */
void say_narrowing(prose *to, size_t position, uint32_t kept);

/* The last sentence: what the step rules out, or that it has found a contradiction. */
void say_conclusion(prose *to);

/* The same for a step that shows some letters to be wrong: it names them, and any few left. */
void say_exclusion(prose *to, size_t position);

#endif
