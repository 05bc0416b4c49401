/* A game's steps, from the first to the last. */
#include "game/model/game.h"
#include "game/reasoning/rules.h"

#include <stdlib.h>
#include <string.h>

/* Each step but the last rules out a letter, and the last may find that there is none. */
static size_t most_steps(const board *at) {
    size_t letters = 0;
    for (size_t place = 0; place < at->clues->length; place++) {
        letters += at->open_count[place];
    }
    return letters + 1;
}

ow_status ow_reason(const ow_variant *variant, const ow_stop *stop, ow_reasoning *reasoning) {
    coded_game game;
    if (!owi_code_game(variant, &game) || game.dictionary != NULL ||
        variant->game.guess_count > OW_MAX_REASONED_GUESSES) {
        return OW_INVALID;
    }
    clue_table clues = {.length = game.length};
    FOR_EACH_GUESS (guess, game.asked) {
        owi_add_clue(&clues, game.guesses[guess], variant->game.guesses[guess].answer);
    }
    board at = owi_new_board(&clues, game.allowed);
    const size_t room = most_steps(&at);
    ow_step *steps = malloc(room * (1 + OW_MAX_SUPPOSED_STEPS) * sizeof *steps);
    if (steps == NULL) {
        return OW_NO_MEMORY;
    }

    effort spent = {.meter.stop = stop};
    ow_step *own_steps = steps + room;
    size_t count = 0;
    ow_difficulty hardest = OW_EASY;
    ow_difficulty taken;
    while ((taken = owi_take_step(&spent, &at, &steps[count], own_steps)) != OW_UNGRADED) {
        hardest = MAX(hardest, taken);
        own_steps += steps[count++].step_count;
    }
    if (spent.stopped) {
        free(steps);
        return OW_STOPPED;
    }
    *reasoning = (ow_reasoning){.difficulty = strings_left(&at) <= 1 ? hardest : OW_UNGRADED,
                                .steps = steps,
                                .step_count = count};
    memcpy(reasoning->letters, at.open, sizeof reasoning->letters);
    return OW_OK;
}

void ow_reasoning_free(ow_reasoning *reasoning) {
    free(reasoning->steps);
    *reasoning = (ow_reasoning){0};
}
