/* POST /riddle: clues that leave one word. */
#include "api/game/words.h"
#include "api/handlers.h"
#include "api/reasoning/difficulty.h"
#include "api/setting/a_to_z.h"
#include "api/setting/deal.h"

enum { FIELD_SECRET = DEAL_FIELD_COUNT, FIELD_DIFFICULTY };

static bool read_secret(api_call *call, const api_field fields[], const api_alphabet *alphabet,
                        const ow_deal *deal, ow_word *secret) {
    const api_field *field = &fields[FIELD_SECRET];
    size_t length = deal->draw.length;
    if (deal->numbered) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_NUMBER],
                      "A number chooses the solution, and so does \"secret\". Send only one.");
    }
    if (!read_game_word(call, field, alphabet, &length, secret)) {
        return false;
    }
    if (ow_is_offensive(&alphabet->numbered, secret)) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                      "Riddles use no word that is listed as offensive. Choose another secret.");
    }
    return deal->screen == NULL || !ow_dictionary_has(deal->screen, secret->text) ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field,
                  "This service keeps that word out of its riddles. Choose another secret.");
}

static void put_riddle(api_output *out, const api_alphabet *alphabet, const ow_riddle *riddle,
                       bool names_alphabet) {
    cJSON *game = put_object(out, out->root, "game");
    cJSON *even = put_array(out, game, "even");
    cJSON *odd = put_array(out, game, "odd");
    for (size_t i = 0; i < riddle->clue_count; i++) {
        const ow_guess *clue = &riddle->clues[i];
        put_word(out, clue->answer == OW_EVEN ? even : odd, NULL, alphabet, &clue->word);
    }
    if (names_alphabet) {
        put_string(out, game, "alphabet", alphabet->whole.text);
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
    if (fields[FIELD_DIFFICULTY].value != NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DIFFICULTY],
                      "The search found no riddle of this difficulty, or an easier one, among the "
                      "words of %zu letters in the list \"%s\". Choose a larger list or another "
                      "solution, or leave the difficulty out.",
                      length, name.text);
    }
    if (fields[FIELD_NUMBER].value != NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DICTIONARY],
                      "The words of %zu letters in the list \"%s\" cannot single out the word of "
                      "this number. Choose a larger list, or another number.",
                      length, name.text);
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
    static const char *const names[] = {DEAL_FIELD_NAMES, "secret", "difficulty"};
    api_field fields[COUNT_OF(names)];
    const api_field *chosen = &fields[FIELD_SECRET];
    ow_deal deal;
    const api_list *list = NULL;
    ow_word secret;
    ow_difficulty asked;
    ow_graded_riddle graded;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_deal(call, fields, OW_MIN_RIDDLE_LENGTH, OW_MAX_RIDDLE_LENGTH, &deal, &list) ||
        (chosen->value != NULL && !read_secret(call, fields, &list->alphabet, &deal, &secret)) ||
        !read_difficulty(call, &fields[FIELD_DIFFICULTY], &asked) ||
        !succeeded(call, ow_deal_riddle(&deal, chosen->value != NULL ? &secret : NULL, asked,
                                        &call->stop, &graded))) {
        return false;
    }
    if (graded.riddle.clue_count == 0) {
        return refuse_riddle(call, fields, list, deal.draw.length);
    }
    bool holds = false;
    if (!succeeded(call, holds_in_a_to_z(&list->alphabet, &graded, &call->stop, &holds))) {
        return false;
    }
    put_riddle(&call->out, &list->alphabet, &graded.riddle, !holds);
    if (asked != OW_UNGRADED) {
        put_difficulty(&call->out, graded.difficulty);
    }
    return true;
}
