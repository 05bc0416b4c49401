/* The wording of `suppose`. Its own steps have theirs. */
#include "api/reasoning/wording.h"

void word_supposition(prose *to) {
    const ow_step *step = to->step;
    say(to, "Suppose that ");
    say_narrowing(to, step->position, step->supposed);
    say(to, ". Then ");
    say_guesses(to, step->guesses);
    say(to, " lead%s to a contradiction in %s step%s. ", bit_count(step->guesses) == 1 ? "s" : "",
        number_name((unsigned)step->step_count).text, step->step_count == 1 ? "" : "s");
    if (bit_count(step->supposed) == 1) {
        say_exclusion(to, step->position);
    } else {
        say_conclusion(to);
    }
}
