/* The wording of `single` and `pair`: add up the right letters, and see what is missing. */
#include "api/reasoning/wording.h"

/* The positions, by what they add to the right letters of the step's guesses. */
typedef struct {
    uint32_t shared;    /* two guesses have the same letter */
    uint32_t none;      /* their letters are ruled out */
    uint32_t certain;   /* one of them has the only open letter */
    uint32_t either;    /* they have the only two open letters */
    uint32_t unsettled; /* at most one position */
} account;

static uint32_t letters_at(const prose *to, size_t position) {
    uint32_t letters = 0;
    FOR_EACH_BIT (guess, to->step->guesses) {
        letters ^= letter_in(to, guess, position);
    }
    return letters;
}

static account take_account(const prose *to) {
    account sum = {0};
    for (size_t position = 0; position < to->game->length; position++) {
        const uint32_t open = to->step->before[position];
        const uint32_t letters = letters_at(to, position);
        const uint32_t here = 1U << position;
        if (letters == 0) {
            sum.shared |= here;
        } else if ((letters & open) == 0) {
            sum.none |= here;
        } else if ((letters & open) != open) {
            sum.unsettled |= here;
        } else if (bit_count(open) == 1) {
            sum.certain |= here;
        } else {
            sum.either |= here;
        }
    }
    return sum;
}

/* "S and second E": a letter is numbered if the guess has it more than once. */
static void say_letters_of(prose *to, size_t guess, uint32_t positions) {
    FOR_EACH_BIT (position, positions) {
        const uint32_t letter = letter_in(to, guess, position);
        uint32_t copies = 0;
        for (size_t other = 0; other < to->game->length; other++) {
            copies |= letter_in(to, guess, other) == letter ? 1U << other : 0;
        }
        say_joint(to, positions, position, " and ");
        if (bit_count(copies) > 1) {
            say(to, "%s ", ordinal(bit_count(copies & ((1U << position) - 1))));
        }
        say_letters(to, letter, "");
    }
}

static const char *is_or_are(uint32_t set) {
    return bit_count(set) == 1 ? "is" : "are";
}

/* Begins the sentence that compares the right letters so far with the answer. Returns whether
 * another is needed. */
static bool say_sum(prose *to, const account *sum, unsigned answers) {
    const unsigned right = bit_count(sum->certain | sum->either);
    const bool short_of_one = (right + answers) % 2 != 0;
    if (sum->unsettled == 0) {
        say(to, "That makes %s right, which is %s, not %s. ", number_name(right).text,
            parity_name(right), parity_name(answers));
    } else {
        say(to, "That makes %s right so far, which is %s%s: ", number_name(right).text,
            parity_name(right), short_of_one ? ", so one more is needed" : " already");
    }
    return short_of_one;
}

/* Either a guess's letter is right, or those of the guesses are not. */
static void say_outcome(prose *to, const account *sum) {
    if (sum->unsettled == 0) {
        say_conclusion(to);
        return;
    }
    const size_t position = lowest_bit(sum->unsettled);
    const uint32_t letters = letters_at(to, position);
    const uint32_t gone = letters & ~to->step->before[position];
    if ((letters & to->step->after[position]) == 0) {
        say_exclusion(to, position);
        return;
    }
    if (gone != 0) {
        say_letters(to, gone, "");
        say(to, " is already ruled out there. ");
    }
    say_conclusion(to);
}

void word_single(prose *to) {
    const size_t guess = lowest_bit(to->step->guesses);
    const ow_answer answer = to->game->guesses[guess].answer;
    const account sum = take_account(to);
    say_guesses(to, to->step->guesses);
    say(to, " has an %s number of letters in the right place. ", parity_name(answer));
    if (sum.certain != 0) {
        say(to, "Its ");
        say_letters_of(to, guess, sum.certain);
        say(to, " %s right%s", is_or_are(sum.certain), sum.none != 0 ? ", and " : ". ");
    }
    if (sum.none != 0) {
        say(to, "its ");
        say_letters_of(to, guess, sum.none);
        say(to, " %s ruled out. ", is_or_are(sum.none));
    }
    if (sum.unsettled == 0) {
        say_sum(to, &sum, answer);
    } else if (to->game->length == 1) {
        say(to, "It has only one letter, and %s is %s. ", number_name(answer).text,
            parity_name(answer));
    } else {
        const bool needed = say_sum(to, &sum, answer);
        say(to, "its ");
        say_letters_of(to, guess, sum.unsettled);
        say(to, " must be %s. ", needed ? "right" : "wrong");
    }
    say_outcome(to, &sum);
}

/* "first letters (M and V) and third (K and S)", or with one guess "first letter (M) and third
 * (K)". */
static void say_places(prose *to, uint32_t guesses, uint32_t positions) {
    FOR_EACH_BIT (position, positions) {
        const char *noun = bit_count(guesses) == 1 ? " letter" : " letters";
        say_joint(to, positions, position, " and ");
        say(to, "%s%s (", ordinal(position), position == lowest_bit(positions) ? noun : "");
        FOR_EACH_BIT (guess, guesses) {
            say_joint(to, guesses, guess, " and ");
            say_letters(to, letter_in(to, guess, position), "");
        }
        say(to, ")");
    }
}

static void say_answers(prose *to, size_t first, size_t second) {
    const ow_guess *guesses = to->game->guesses;
    say_guesses(to, 1U << first);
    if (guesses[first].answer == guesses[second].answer) {
        say(to, " and ");
        say_guesses(to, 1U << second);
        say(to, " are both %s", parity_name(guesses[first].answer));
    } else {
        say(to, " is %s and ", parity_name(guesses[first].answer));
        say_guesses(to, 1U << second);
        say(to, " is %s", parity_name(guesses[second].answer));
    }
}

/* Two guesses that differ in one position need no sum. */
static void say_neighbours(prose *to, size_t position, bool differ) {
    say(to, ", and they differ only in the %s letter. ", ordinal(position));
    if (differ) {
        say(to, "Only that letter can have changed the answer, so one of them has it right. ");
    } else {
        say(to, "If it were ");
        say_letters(to, letters_at(to, position), " or ");
        say(to, ", one of them would have one more letter right, and their answers would differ. ");
    }
}

static void say_settled(prose *to, const account *sum) {
    if (sum->shared != 0) {
        say(to, "They share their ");
        say_places(to, 1U << lowest_bit(to->step->guesses), sum->shared);
        say(to, ", which count%s twice or not at all, and so can be left out. ",
            bit_count(sum->shared) == 1 ? "s" : "");
    }
    if (sum->none != 0) {
        say(to, "Their ");
        say_places(to, to->step->guesses, sum->none);
        say(to, " are ruled out. ");
    }
    FOR_EACH_BIT (position, sum->certain | sum->either) {
        say(to, "The %s letter is ", ordinal(position));
        say_letters(to, to->step->before[position], " or ");
        say(to, ", so ");
        if (sum->either >> position & 1) {
            say(to, "exactly one of them");
        }
        FOR_EACH_BIT (guess, to->step->guesses) {
            if (letter_in(to, guess, position) == to->step->before[position]) {
                say_guesses(to, 1U << guess);
            }
        }
        say(to, " has it right. ");
    }
}

void word_pair(prose *to) {
    const uint32_t guesses = to->step->guesses;
    const size_t first = lowest_bit(guesses);
    const size_t second = lowest_bit(guesses & (guesses - 1));
    const bool differ = to->game->guesses[first].answer != to->game->guesses[second].answer;
    const account sum = take_account(to);
    const size_t differences = to->game->length - bit_count(sum.shared);
    say_answers(to, first, second);
    if (differences == 0) {
        say(to, ", but one guess cannot have both answers. ");
    } else if (differences == 1 && sum.unsettled != 0) {
        say_neighbours(to, lowest_bit(sum.unsettled), differ);
    } else {
        say(to, ", so between them they have an %s number of letters in the right place. ",
            parity_name(differ));
        say_settled(to, &sum);
        const bool needed = say_sum(to, &sum, differ);
        if (sum.unsettled != 0) {
            say(to, "%s the %s letter right. ",
                needed ? "one of them must have" : "neither can have",
                ordinal(lowest_bit(sum.unsettled)));
        }
    }
    say_outcome(to, &sum);
}
