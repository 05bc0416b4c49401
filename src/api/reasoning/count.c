/* The wording of `count`: who needs a letter, who can give one, and what there is to spare. */
#include "api/reasoning/wording.h"

static unsigned known_right(const prose *to, size_t guess) {
    unsigned right = 0;
    for (size_t position = 0; position < to->game->length; position++) {
        right += letter_in(to, guess, position) == to->step->before[position];
    }
    return right;
}

static void say_need(prose *to) {
    const uint32_t needy = to->step->guesses;
    for (unsigned right = 0; right <= to->game->length; right++) {
        uint32_t alike = 0;
        FOR_EACH_BIT (guess, needy) {
            alike |= known_right(to, guess) == right ? 1U << guess : 0;
        }
        if (alike != 0) {
            say_guesses(to, alike);
            const bool one = bit_count(alike) == 1;
            say(to, " %s %s, but ", one ? "is" : "are", parity_name(right + 1));
            if (right == 0) {
                say(to, "none of %s letters is known to be right. ", one ? "its" : "their");
            } else {
                say(to, "%s has %s letter%s known to be right. ", one ? "it" : "each",
                    number_name(right).text, right == 1 ? "" : "s");
            }
        }
    }
    if (bit_count(needy) == 1) {
        say(to, "It needs one more. ");
    } else {
        say(to, "Each of these %s guesses needs at least one more right letter. ",
            number_name(bit_count(needy)).text);
    }
}

/* The open letters that would serve as many guesses as any can. */
static uint32_t best_letters(const prose *to, size_t position) {
    uint32_t best = 0;
    FOR_EACH_BIT (letter, to->step->before[position]) {
        unsigned served = 0;
        FOR_EACH_BIT (guess, to->step->guesses) {
            served += letter_in(to, guess, position) == 1U << letter;
        }
        best |= served == to->step->most_served[position] ? 1U << letter : 0;
    }
    return best;
}

/* Returns how many guesses the positions can serve in all. */
static unsigned say_supply(prose *to) {
    const uint8_t *most = to->step->most_served;
    uint32_t helping = 0;
    unsigned supply = 0;
    for (size_t position = 0; position < to->game->length; position++) {
        helping |= most[position] > 0 ? 1U << position : 0;
        supply += most[position];
    }
    if (helping == 0) {
        say(to, "No letter that is still open can help. ");
        return 0;
    }
    say(to, "A position helps only the guesses that have its letter. At best, ");
    FOR_EACH_BIT (position, helping) {
        const bool leads = position == lowest_bit(helping);
        say_joint(to, helping, position, " and ");
        say(to, leads ? "the %s letter helps %s of them (as " : "the %s %s (as ", ordinal(position),
            number_name(most[position]).text);
        say_letters(to, best_letters(to, position), " or ");
        say(to, ")");
    }
    say(to, bit_count(helping) < to->game->length ? "; no other position can help. " : ". ");
    return supply;
}

/* How many each position that the step narrows must serve. */
static void say_duties(prose *to, unsigned spare) {
    const ow_step *step = to->step;
    const uint32_t narrowed = narrowed_positions(to);
    FOR_EACH_BIT (position, narrowed) {
        say_joint(to, narrowed, position, " and ");
        say(to,
            position == lowest_bit(narrowed) ? "the %s letter must help at least %s"
                                             : "the %s at least %s",
            ordinal(position), number_name(step->most_served[position] - spare).text);
    }
}

void word_count(prose *to) {
    const unsigned need = bit_count(to->step->guesses);
    say_need(to);
    const unsigned supply = say_supply(to);
    if (supply > 0) {
        say(to, "That is %s in all, ", number_name(supply).text);
    }
    if (supply > need) {
        say(to, "with only %s to spare, so ", number_name(supply - need).text);
        say_duties(to, supply - need);
        say(to, ". ");
    } else if (supply == need) {
        say(to, "with none to spare, so each must do its best. ");
    } else if (supply > 0) {
        say(to, "but %s are needed. ", number_name(need).text);
    }
    say_conclusion(to);
}
