/* A reply beats the word that drew it, so echoing the robot climbs the ranking: about eleven steps
 * reach the top, at one lost point each. The art is to notice the arrival cheaply.
 *
 * Only the two highest words always draw the same reply. Call such a word the anchor, its reply A,
 * and the reply to that B. Then B beats A, and the anchor beats nearly any reply to B: playing the
 * two in turn wins every point, whichever of the two highest words the anchor is.
 *
 * So treat each word of the climb as the anchor until it draws a second, different reply. A failed
 * trial is nearly free: the B that follows it is the climb's next step, and being two steps above
 * the anchor where the robot's word is one, it scores three times in four. */
#include "base/common.h"

#include <oddword/puzzles.h>

#include <string.h>

/* The top is seldom among the climb's first words, so these get no trial. Tuned by simulation. */
enum { UNTRIED_STEPS = 5 };

/* What the game has shown of one word. */
typedef struct record {
    const ow_war_word *word;
    struct record *reply;  /* the first that it drew; NULL until the word is played */
    struct record *origin; /* where the climb that first reached it began */
    size_t steps;          /* from there */
    size_t plays;
    bool varies; /* it has drawn two different replies */
} record;

typedef struct {
    record records[OW_WAR_MAX_TURNS];
    size_t count;
    uint8_t slots[512]; /* a hash table: 1 + an index into `records`, or 0 */
} history;

static bool is_war_word(const ow_war_word *word) {
    return word->text[OW_WAR_LENGTH] == '\0' && strspn(word->text, OW_WAR_LETTERS) == OW_WAR_LENGTH;
}

/* `drawn_by` is NULL for the player's words. */
static record *record_of(history *game, const ow_war_word *word, const record *drawn_by) {
    size_t slot = 0;
    for (size_t i = 0; i < OW_WAR_LENGTH; i++) {
        slot = (slot * 10 + (size_t)word->text[i]) % COUNT_OF(game->slots);
    }
    for (; game->slots[slot] != 0; slot = (slot + 1) % COUNT_OF(game->slots)) {
        record *known = &game->records[game->slots[slot] - 1];
        if (memcmp(known->word, word, sizeof *word) == 0) {
            return known;
        }
    }
    record *fresh = &game->records[game->count++];
    game->slots[slot] = (uint8_t)game->count;
    *fresh = (record){.word = word, .origin = fresh};
    if (drawn_by != NULL) {
        fresh->origin = drawn_by->origin;
        fresh->steps = drawn_by->steps + 1;
    }
    return fresh;
}

/* Returns the record of the robot's word. */
static const record *note_exchange(history *game, const ow_war_word exchange[2]) {
    record *played = record_of(game, &exchange[0], NULL);
    record *reply = record_of(game, &exchange[1], played);
    if (played->plays++ == 0) {
        played->reply = reply;
    }
    played->varies = played->varies || played->reply != reply;
    return reply;
}

/* The word that has passed the most trials, or else the first on the longest climb that has yet to
 * fail one. A history that this strategy did not choose may hold many climbs. */
static const record *choose_anchor(const history *game) {
    const record *proven = NULL;
    const record *highest = &game->records[0];
    for (const record *at = game->records; at < game->records + game->count; at++) {
        if (!at->varies && at->plays > (proven != NULL ? proven->plays : 1)) {
            proven = at;
        }
        if (at->steps > highest->steps) {
            highest = at;
        }
    }
    if (proven != NULL) {
        return proven;
    }
    /* The bound is for made-up histories, where every word of a cycle may vary. */
    const record *anchor = highest->origin;
    for (size_t step = 0; step < OW_WAR_MAX_TURNS && anchor->reply != NULL; step++) {
        if (step >= UNTRIED_STEPS && !anchor->varies) {
            break;
        }
        anchor = anchor->reply;
    }
    return anchor;
}

static const record *choose_word(const history *game, const record *to_beat) {
    if (to_beat->reply != NULL) {
        return to_beat->reply; /* a sure point */
    }
    const record *anchor = choose_anchor(game);
    const bool lacks_b = anchor->reply != NULL && anchor->reply->reply == NULL;
    return lacks_b ? anchor->reply : anchor;
}

ow_status ow_war_of_the_words(const ow_war_word turns[], size_t turn_count, ow_war_word *word) {
    if (turn_count % 2 != 0 || turn_count > OW_WAR_MAX_TURNS) {
        return OW_INVALID;
    }
    history game = {0};
    const record *to_beat = NULL;
    for (size_t turn = 0; turn < turn_count; turn += 2) {
        if (!is_war_word(&turns[turn]) || !is_war_word(&turns[turn + 1])) {
            return OW_INVALID;
        }
        to_beat = note_exchange(&game, &turns[turn]);
    }
    *word = to_beat != NULL ? *choose_word(&game, to_beat)->word : (ow_war_word){"AAAAA"};
    return OW_OK;
}
