/* Changing one letter of a word reverses its answers to a set of guesses: the XOR of two masks. So
 * a match can exist only if the answers that any one word contradicts are an XOR of such changes.
 */
#include "game/model/elimination.h"

/* A basis of the changes. Each member is filed under its first guess. */
typedef struct {
    guess_mask members[OW_MAX_GUESSES];
    guess_mask filed;
    guess_mask unmeetable; /* the unmet guesses that no changes can meet */
} basis;

/* What is left of a set of guesses once the basis has removed all those that it can. */
static guess_mask reduced(const basis *changes, guess_mask guesses) {
    while ((guesses & changes->filed) != 0) {
        guesses ^= changes->members[first_guess(guesses & changes->filed)];
    }
    return guesses;
}

static void add_change(basis *changes, guess_mask change) {
    for (; change != 0; change ^= changes->members[first_guess(change)]) {
        const guess_mask first = change & ~(change - 1);
        if ((changes->filed & first) == 0) {
            changes->members[first_guess(change)] = change;
            changes->filed |= first;
            return;
        }
    }
}

static void eliminate(const coded_game *game, basis *changes) {
    answer_sheet sheet;
    owi_make_answer_sheet(game, &sheet);
    changes->filed = 0;
    guess_mask unmet = sheet.odd;
    for (size_t place = 0; place < game->length && changes->filed != game->asked; place++) {
        guess_mask last = sheet.masks[place][lowest_bit(game->allowed[place])];
        unmet ^= last;
        FOR_EACH_BIT (letter, game->allowed[place]) {
            add_change(changes, last ^ sheet.masks[place][letter]);
            last = sheet.masks[place][letter];
        }
    }
    changes->unmeetable = reduced(changes, unmet);
}

bool owi_find_independent(const coded_game *game, guess_mask *independent) {
    basis changes;
    eliminate(game, &changes);
    *independent = changes.filed;
    return changes.unmeetable == 0;
}

/* The first guess that is left unmet, with the earlier ones that it follows from. */
guess_mask owi_contradiction(const coded_game *game) {
    basis changes;
    eliminate(game, &changes);
    const guess_mask first = changes.unmeetable & ~(changes.unmeetable - 1);
    guess_mask contradiction = 0;
    FOR_EACH_GUESS (guess, game->asked) {
        if ((reduced(&changes, guess_bit(guess)) & first) != 0) {
            contradiction |= guess_bit(guess);
        }
    }
    return contradiction;
}

guess_mask owi_suspects(const coded_game *game) {
    basis changes;
    eliminate(game, &changes);
    guess_mask suspects = 0;
    FOR_EACH_GUESS (guess, game->asked) {
        if (reduced(&changes, guess_bit(guess)) == changes.unmeetable) {
            suspects |= guess_bit(guess);
        }
    }
    return suspects;
}
