/* POST /steps: how a person can solve a game. */
#include "api/game/description.h"
#include "api/handlers.h"
#include "api/reasoning/difficulty.h"
#include "api/reasoning/wording.h"

static void put_text(api_output *out, cJSON *parent, const game_description *description,
                     const ow_step *step) {
    static void (*const wordings[])(prose *) = {[OW_SINGLE] = word_single,
                                                [OW_PAIR] = word_pair,
                                                [OW_COUNT] = word_count,
                                                [OW_SUPPOSE] = word_supposition};
    prose words; /* too large to clear for each step */
    words.alphabet = description->alphabet;
    words.game = &description->variant.game;
    words.step = step;
    words.size = 0;
    wordings[step->rule](&words);
    put_string(out, parent, "text", words.text);
}

static void put_steps(api_output *out, cJSON *parent, const game_description *description,
                      const ow_step steps[], size_t count) {
    const api_alphabet *alphabet = description->alphabet;
    cJSON *list = put_array(out, parent, "steps");
    for (const ow_step *step = steps; step < steps + count; step++) {
        cJSON *item = put_object(out, list, NULL);
        put_string(out, item, "rule", ow_rule_name(step->rule));
        cJSON *guesses = put_array(out, item, "guesses");
        FOR_EACH_BIT (guess, step->guesses) {
            put_string(out, guesses, NULL, pointer_to_guess(description, guess).text);
        }
        put_letters(out, item, alphabet, step->after, description->variant.game.length);
        put_text(out, item, description, step);
        if (step->rule == OW_SUPPOSE) {
            cJSON *supposed = put_object(out, item, "suppose");
            put_integer(out, supposed, "position", step->position);
            put_letter_set(out, supposed, "letters", alphabet, step->supposed);
            put_steps(out, item, description, step->steps, step->step_count);
        }
    }
}

bool handle_steps(api_call *call, const api_field *body) {
    static const char *const names[] = {STRING_GAME_FIELD_NAMES};
    api_field fields[COUNT_OF(names)];
    game_description description;
    ow_reasoning reasoning;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_string_game(call, fields, OW_MAX_REASONED_GUESSES, &description) ||
        !succeeded(call, ow_reason(&description.variant, &call->stop, &reasoning))) {
        return false;
    }
    api_output *out = &call->out;
    put_difficulty(out, reasoning.difficulty);
    put_letters(out, out->root, description.alphabet, reasoning.letters,
                description.variant.game.length);
    put_steps(out, out->root, &description, reasoning.steps, reasoning.step_count);
    ow_reasoning_free(&reasoning);
    return true;
}
