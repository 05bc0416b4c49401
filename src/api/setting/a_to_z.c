#include "api/setting/a_to_z.h"

#include "api/spelling/spell.h"

#include <string.h>

/* As a request without an alphabet would read it. False if it would be refused. */
static bool respell(const api_alphabet *alphabet, ow_word *word) {
    alphabet_text room;
    const spelled_word spelled =
        spell_word(alphabet_a_to_z(), NULL, span_of(write_letters(alphabet, word->text, &room)));
    const bool fits = spelled.rest.size == 0 && spelled.length == strlen(word->text);
    *word = spelled.word;
    return fits;
}

static ow_status has_grade(const ow_variant *variant, ow_difficulty difficulty, const ow_stop *stop,
                           bool *holds) {
    ow_reasoning reasoning;
    const ow_status status = ow_reason(variant, stop, &reasoning);
    if (status == OW_OK) {
        size_t suppositions = 0;
        for (size_t i = 0; i < reasoning.step_count; i++) {
            suppositions += reasoning.steps[i].rule == OW_SUPPOSE;
        }
        *holds = reasoning.difficulty == difficulty && suppositions <= OW_MAX_SUPPOSITIONS;
        ow_reasoning_free(&reasoning);
    }
    return status;
}

ow_status holds_in_a_to_z(const api_alphabet *alphabet, const ow_graded_riddle *graded,
                          const ow_stop *stop, bool *holds) {
    ow_riddle riddle = graded->riddle;
    *holds = same_alphabet(alphabet, alphabet_a_to_z());
    if (*holds) {
        return OW_OK;
    }
    for (size_t i = 0; i < riddle.clue_count; i++) {
        if (!respell(alphabet, &riddle.clues[i].word)) {
            return OW_OK;
        }
    }
    const ow_variant variant = {.game = {.length = strlen(riddle.solution.text),
                                         .guesses = riddle.clues,
                                         .guess_count = riddle.clue_count}};
    ow_word match;
    ow_matches matches;
    alphabet_text room;
    const ow_status status = ow_variant_matches(
        &variant, &(ow_page){.limit = 1, .only_if_all = true, .words = &match}, stop, &matches);
    *holds = status == OW_OK && matches.count == 1 &&
             strcmp(match.text, write_letters(alphabet, riddle.solution.text, &room)) == 0;
    return *holds && graded->difficulty != OW_UNGRADED
               ? has_grade(&variant, graded->difficulty, stop, holds)
               : status;
}
