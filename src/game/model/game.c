#include "game/model/game.h"

#include "game/model/dictionary.h"

#include <string.h>

static bool code_guesses(const ow_game *given, coded_game *game) {
    if (given->guess_count > OW_MAX_GUESSES || (given->guess_count > 0 && given->guesses == NULL)) {
        return false;
    }
    for (unsigned i = 0; i < given->guess_count; i++) {
        const ow_guess *guess = &given->guesses[i];
        if (!owi_is_word(guess->word.text, game->length, &game->alphabet) ||
            (guess->answer != OW_EVEN && guess->answer != OW_ODD)) {
            return false;
        }
        game->guesses[i] = owi_encode(guess->word.text, game->length);
        game->asked |= guess_bit(i);
        game->odd |= guess->answer == OW_ODD ? guess_bit(i) : 0;
    }
    return true;
}

bool owi_code_game(const ow_variant *variant, coded_game *game) {
    const ow_game *given = &variant->game;
    const ow_dictionary *dictionary = given->dictionary;
    *game = (coded_game){
        .length = given->length, .dictionary = dictionary, .mistakes = variant->mistakes};
    if (game->length < 1 || game->length > OW_MAX_LENGTH ||
        game->mistakes > (dictionary != NULL ? OW_MAX_MISTAKES : 0) ||
        !owi_take_alphabet(dictionary != NULL ? &dictionary->alphabet : &variant->alphabet,
                           &game->alphabet)) {
        return false;
    }
    for (size_t place = 0; place < game->length; place++) {
        game->allowed[place] = every_letter(&game->alphabet) & ~given->excluded[place];
    }
    return code_guesses(given, game);
}

static void exclude(word_code word, exclusion_room *room, coded_game *game) {
    const size_t count = game->excluded.count;
    size_t at = count;
    while (at > 0 && room->words[at - 1] > word) {
        at--;
    }
    if (at == 0 || room->words[at - 1] != word) {
        memmove(room->words + at + 1, room->words + at, (count - at) * sizeof word);
        room->words[at] = word;
        game->excluded = (word_set){room->words, count + 1, game->length};
    }
}

bool owi_code_game_except(const ow_variant *variant, ow_excluded excluded, exclusion_room *room,
                          coded_game *game) {
    if (!owi_code_game(variant, game) || excluded.count > OW_MAX_EXCLUDED ||
        (excluded.count > 0 && excluded.words == NULL)) {
        return false;
    }
    for (size_t i = 0; i < excluded.count; i++) {
        const char *text = excluded.words[i].text;
        if (!owi_is_word(text, game->length, &game->alphabet)) {
            return false;
        }
        exclude(owi_encode(text, game->length), room, game);
    }
    return true;
}

void owi_exclude_guesses(exclusion_room *room, coded_game *game) {
    FOR_EACH_GUESS (guess, game->asked) {
        exclude(game->guesses[guess], room, game);
    }
}

void owi_make_answer_sheet(const coded_game *game, answer_sheet *sheet) {
    memset(sheet->masks, 0, game->length * sizeof sheet->masks[0]);
    sheet->odd = game->odd & game->asked;
    sheet->length = game->length;
    FOR_EACH_GUESS (guess, game->asked) {
        for (size_t place = 0; place < game->length; place++) {
            sheet->masks[place][letter_at(game->guesses[guess], place)] |= guess_bit(guess);
        }
    }
}
