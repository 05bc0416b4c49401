/* POST /secret and POST /riddle: setting a game for somebody else to play. */
#include "api/game/list_choice.h"
#include "api/game/words.h"
#include "api/handlers.h"

#include <oddword/setting.h>

#include <string.h>

#define DRAW_FIELD_NAMES "length", "seed", "dictionary"
enum { FIELD_LENGTH, FIELD_SEED, FIELD_DICTIONARY, FIELD_SECRET };
enum { MAX_SEED_SIZE = 64 };

static bool read_seed(api_call *call, const api_field *field, ow_draw *draw) {
    if (!read_string(call, field, &draw->seed)) {
        return false;
    }
    draw->seed_size = strlen(draw->seed);
    return draw->seed_size <= MAX_SEED_SIZE ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field, "The seed has %zu bytes. Send at most %d.",
                  draw->seed_size, MAX_SEED_SIZE);
}

static bool read_draw(api_call *call, const api_field fields[], size_t min_length,
                      size_t max_length, ow_draw *draw, const api_list **list) {
    const api_lists *lists = call->request->lists;
    *draw = (ow_draw){.english = lists->english->dictionary};
    *list = api_find_list(lists, "common");
    if (!read_length(call, &fields[FIELD_LENGTH], min_length, max_length, &draw->length) ||
        !read_seed(call, &fields[FIELD_SEED], draw) ||
        !read_list_choice(call, &fields[FIELD_DICTIONARY], list)) {
        return false;
    }
    if (*list == NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DICTIONARY],
                      "The words must come from a list. Send its name, or leave this out.");
    }
    draw->dictionary = (*list)->dictionary;
    return true;
}

bool handle_secret(api_call *call, const api_field *body) {
    static const char *const names[] = {DRAW_FIELD_NAMES};
    api_field fields[COUNT_OF(names)];
    ow_draw draw;
    const api_list *list = NULL;
    ow_word secret;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_draw(call, fields, 1, OW_MAX_LENGTH, &draw, &list) ||
        !succeeded(call, ow_draw_secret(&draw, &secret))) {
        return false;
    }
    if (secret.text[0] == '\0') {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_LENGTH],
                      "The list \"%s\" has no word of %zu letters to draw. Choose another length "
                      "or list: GET /dictionaries gives their sizes.",
                      api_excerpt_of(list->name).text, draw.length);
    }
    put_word(&call->out, call->out.root, "word", &list->alphabet, &secret);
    return true;
}

static bool read_secret(api_call *call, const api_field *field, const api_alphabet *alphabet,
                        size_t length, ow_word *secret) {
    return read_game_word(call, field, alphabet, &length, secret) &&
           (!ow_is_offensive(&alphabet->numbered, secret) ||
            REFUSE(call, PROBLEM_INVALID_FIELD, field,
                   "Riddles use no word that is listed as offensive. Choose another secret."));
}

static void put_riddle(api_output *out, const api_alphabet *alphabet, const ow_riddle *riddle) {
    cJSON *game = put_object(out, out->root, "game");
    cJSON *even = put_array(out, game, "even");
    cJSON *odd = put_array(out, game, "odd");
    for (size_t i = 0; i < riddle->clue_count; i++) {
        const ow_guess *clue = &riddle->clues[i];
        put_word(out, clue->answer == OW_EVEN ? even : odd, NULL, alphabet, &clue->word);
    }
    put_word(out, out->root, "solution", alphabet, &riddle->solution);
}

/* Says why no clues were found. */
static bool refuse_riddle(api_call *call, const api_field fields[], const api_list *list,
                          size_t length) {
    const api_excerpt name = api_excerpt_of(list->name);
    if (list->alphabet.numbered.size == 2) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DICTIONARY],
                      "The list \"%s\" has an alphabet of two letters, in which no clues single "
                      "out a word. Choose another list.",
                      name.text);
    }
    if (fields[FIELD_SECRET].value != NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_SECRET],
                      "The words of the list \"%s\" cannot single out this secret. Choose a larger "
                      "list, or a secret of commoner letters.",
                      name.text);
    }
    return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DICTIONARY],
                  "The list \"%s\" has too few words of %zu letters for a riddle. Choose a larger "
                  "list, or another length.",
                  name.text, length);
}

bool handle_riddle(api_call *call, const api_field *body) {
    static const char *const names[] = {DRAW_FIELD_NAMES, "secret"};
    api_field fields[COUNT_OF(names)];
    const api_field *chosen = &fields[FIELD_SECRET];
    ow_draw draw;
    const api_list *list = NULL;
    ow_word secret;
    ow_riddle riddle;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_draw(call, fields, OW_MIN_RIDDLE_LENGTH, OW_MAX_RIDDLE_LENGTH, &draw, &list) ||
        (chosen->value != NULL &&
         !read_secret(call, chosen, &list->alphabet, draw.length, &secret)) ||
        !succeeded(call, ow_make_riddle(&draw, chosen->value != NULL ? &secret : NULL, &call->stop,
                                        &riddle))) {
        return false;
    }
    if (riddle.clue_count == 0) {
        return refuse_riddle(call, fields, list, draw.length);
    }
    put_riddle(&call->out, &list->alphabet, &riddle);
    return true;
}
