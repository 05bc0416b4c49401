/* POST /puzzles/pseudominion */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

enum { FIELD_HAND, FIELD_DECK };
enum { FIELD_DRAW, FIELD_SCORE, FIELD_TURNS };

static bool read_cards(api_call *call, const api_field *pile, ow_card cards[]) {
    static const char *const names[] = {"draw", "score", "turns"};
    FOR_EACH_ITEM (item, pile) {
        api_field fields[COUNT_OF(names)];
        int64_t draw = 0;
        int64_t score = 0;
        int64_t turns = 0;
        if (!read_object(call, &item, names, COUNT_OF(names), fields) ||
            !read_integer(call, &fields[FIELD_DRAW], 0, OW_CARD_MAX_DRAW, &draw) ||
            !read_integer(call, &fields[FIELD_SCORE], 0, OW_CARD_MAX_SCORE, &score) ||
            !read_integer(call, &fields[FIELD_TURNS], 0, OW_CARD_MAX_TURNS, &turns)) {
            return false;
        }
        cards[item.index] = (ow_card){(int)draw, (int)score, (int)turns};
    }
    return true;
}

bool handle_pseudominion(api_call *call, const api_field *body) {
    static const char *const names[] = {"hand", "deck"};
    api_field fields[COUNT_OF(names)];
    const api_field *hand = &fields[FIELD_HAND];
    const api_field *deck = &fields[FIELD_DECK];
    size_t hand_size = 0;
    size_t deck_size = 0;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_array(call, hand, 1, OW_MAX_CARDS, &hand_size) ||
        (deck->value != NULL && !read_array(call, deck, 0, SIZE_MAX, &deck_size))) {
        return false;
    }
    const size_t card_count = hand_size + deck_size;
    if (card_count > OW_MAX_CARDS) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, deck,
                      "The hand and the deck have %zu cards together. Send at most %d.", card_count,
                      OW_MAX_CARDS);
    }
    ow_card cards[OW_MAX_CARDS];
    int score = 0;
    if (!read_cards(call, hand, cards) || !read_cards(call, deck, cards + hand_size) ||
        !succeeded(call, ow_pseudominion(cards, card_count, hand_size, &call->stop, &score))) {
        return false;
    }
    put_integer(&call->out, call->out.root, "score", (uint64_t)score);
    return true;
}
