#include "api/reasoning/prose.h"

#include "api/spelling/spell.h"

#include <stdarg.h>
#include <stdio.h>

/* So many letters are quicker to take in than those that they leave out. */
enum { FEW = 3 };

uint32_t narrowed_positions(const prose *to) {
    uint32_t narrowed = 0;
    for (size_t position = 0; position < to->game->length; position++) {
        narrowed |= to->step->after[position] != to->step->before[position] ? 1U << position : 0;
    }
    return narrowed;
}

number_word number_name(unsigned number) {
    static const number_word names[] = {{"zero"}, {"one"},    {"two"},   {"three"}, {"four"},
                                        {"five"}, {"six"},    {"seven"}, {"eight"}, {"nine"},
                                        {"ten"},  {"eleven"}, {"twelve"}};
    if (number < COUNT_OF(names)) {
        return names[number];
    }
    number_word digits;
    snprintf(digits.text, sizeof digits.text, "%u", number);
    return digits;
}

const char *ordinal(size_t position) {
    static const char *const names[OW_MAX_LENGTH] = {"first", "second", "third",    "fourth",
                                                     "fifth", "sixth",  "seventh",  "eighth",
                                                     "ninth", "tenth",  "eleventh", "twelfth"};
    return names[position];
}

const char *parity_name(unsigned number) {
    return number % 2 == 0 ? "even" : "odd";
}

void say(prose *to, const char *format, ...) {
    char *end = to->text + to->size;
    const size_t room = sizeof to->text - to->size;
    va_list arguments;
    va_start(arguments, format);
    const int wanted = vsnprintf(end, room, format, arguments);
    va_end(arguments);
    if (to->size >= 2 && end[-2] == '.' && end[-1] == ' ') {
        *end = upper_case(*end);
    }
    to->size += MIN((size_t)wanted, room - 1);
}

void say_joint(prose *to, uint32_t set, unsigned item, const char *last) {
    if (item != lowest_bit(set)) {
        say(to, "%s", set >> item == 1 ? last : ", ");
    }
}

void say_guesses(prose *to, uint32_t guesses) {
    FOR_EACH_BIT (guess, guesses) {
        alphabet_text room;
        say_joint(to, guesses, guess, " and ");
        say(to, "%s", write_letters(to->alphabet, to->game->guesses[guess].word.text, &room));
    }
}

void say_letters(prose *to, uint32_t letters, const char *last) {
    FOR_EACH_BIT (letter, letters) {
        say_joint(to, letters, letter, last);
        say(to, "%s", to->alphabet->capitals[letter].text);
    }
}

void say_narrowing(prose *to, size_t position, uint32_t kept) {
    const uint32_t gone = to->step->before[position] & ~kept;
    const bool by_kept = bit_count(kept) <= MAX(bit_count(gone), FEW);
    say(to, "the %s letter is %s", ordinal(position), by_kept ? "" : "not ");
    say_letters(to, by_kept ? kept : gone, " or ");
}

void say_conclusion(prose *to) {
    const ow_step *step = to->step;
    if (is_contradiction(step)) {
        say(to, "That is a contradiction.");
        return;
    }
    const uint32_t narrowed = narrowed_positions(to);
    say(to, "So ");
    FOR_EACH_BIT (position, narrowed) {
        if (position != lowest_bit(narrowed)) {
            say(to, narrowed >> position == 1 ? "; and " : "; ");
        }
        say_narrowing(to, position, step->after[position]);
    }
    say(to, ".");
}

void say_exclusion(prose *to, size_t position) {
    const uint32_t kept = to->step->after[position];
    say(to, "So the %s letter is not ", ordinal(position));
    say_letters(to, to->step->before[position] & ~kept, " or ");
    if (bit_count(kept) <= FEW) {
        say(to, ", which leaves ");
        say_letters(to, kept, " or ");
    }
    say(to, ".");
}
