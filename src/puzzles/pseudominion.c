/* A card that gives turns is never worse played at once. A card with neither turns nor draws can
 * wait for the end, when the turns left go to the best of them. That leaves the draw-1 cards and
 * the draw-2 cards. Within either kind, the cards chosen may as well be played as they arrived, so
 * each kind is a queue, and a card that is passed over never comes back.
 *
 * The number played from each queue settles everything else: the cards drawn and the turns left.
 * A state is thus those two numbers and the two heads: at most 861^2 states, of four moves each. */
#include "base/common.h"
#include "puzzles/range.h"

#include <oddword/puzzles.h>

#include <stdlib.h>

typedef struct {
    int score;
    size_t place; /* among all the cards */
} piled_card;

typedef struct {
    piled_card cards[OW_MAX_CARDS];
    size_t size;
} pile;

/* The game once some draws are made and every card with turns that came up is played. */
typedef struct {
    size_t drawn;
    int turns; /* before those spent on the queues */
    int score; /* of the cards with turns */
} stage;

typedef struct {
    pile plain; /* best first */
    pile ones;
    pile twos;
    stage stages[OW_CARD_MAX_DRAW * OW_MAX_CARDS + 1]; /* by the draws that the queues gave */
} deal;

/* A stage, reached by playing a given number of cards from each queue. */
typedef struct {
    stage stage;      /* with the turns that are really left */
    int ending_score; /* if no more cards are played from the queues */
} position;

static int by_falling_score(const void *left, const void *right) {
    return ((const piled_card *)right)->score - ((const piled_card *)left)->score;
}

static bool sort_into_piles(const ow_card cards[], size_t count, deal *dealt) {
    pile *const by_draw[] = {&dealt->plain, &dealt->ones, &dealt->twos};
    for (size_t place = 0; place < count; place++) {
        const ow_card card = cards[place];
        if (!in_range(card.draw, 0, OW_CARD_MAX_DRAW) ||
            !in_range(card.score, 0, OW_CARD_MAX_SCORE) ||
            !in_range(card.turns, 0, OW_CARD_MAX_TURNS)) {
            return false;
        }
        if (card.turns == 0) {
            pile *kind = by_draw[card.draw];
            kind->cards[kind->size++] = (piled_card){card.score, place};
        }
    }
    qsort(dealt->plain.cards, dealt->plain.size, sizeof(piled_card), by_falling_score);
    return true;
}

static void find_stages(const ow_card cards[], size_t count, size_t hand_size, deal *dealt) {
    stage now = {.drawn = hand_size, .turns = 1};
    size_t next = 0;
    for (size_t draws = 0; draws < COUNT_OF(dealt->stages); draws++, now.drawn++) {
        for (; next < MIN(now.drawn, count); next++) {
            if (cards[next].turns > 0) {
                now.drawn += (size_t)cards[next].draw;
                now.turns += cards[next].turns - 1;
                now.score += cards[next].score;
            }
        }
        dealt->stages[draws] = now;
    }
}

static position position_after(const deal *dealt, size_t ones_played, size_t twos_played) {
    position at = {.stage = dealt->stages[ones_played + 2 * twos_played]};
    at.stage.turns -= (int)(ones_played + twos_played);
    at.ending_score = at.stage.score;
    int turns = at.stage.turns;
    for (size_t i = 0; i < dealt->plain.size && turns > 0; i++) {
        if (dealt->plain.cards[i].place < at.stage.drawn) {
            at.ending_score += dealt->plain.cards[i].score;
            turns--;
        }
    }
    return at;
}

/* The best score with a queue's head, given the best after dropping it and after playing it. */
static int best_with(piled_card head, const stage *at, int if_dropped, int if_played) {
    if (head.place >= at->drawn) {
        return if_dropped;
    }
    /* On the last turn, the cards that the head draws come too late. */
    return MAX(if_dropped, head.score + (at->turns > 1 ? if_played : at->score));
}

/* Fills `best[twos_played][two]`, the scores for one head `one` of the draw-1 queue and one number
 * played from it. On entry, `best` and the plane after it hold the scores for the next head. */
static void fill_plane(const deal *dealt, size_t one, size_t ones_played, int16_t *best) {
    const size_t side = dealt->twos.size + 1;
    for (size_t twos_played = side; twos_played-- > 0;) {
        const position at = position_after(dealt, ones_played, twos_played);
        int16_t *row = best + twos_played * side;
        for (size_t two = side; two-- > twos_played;) {
            int score = at.ending_score;
            if (one < dealt->ones.size) {
                const int with_one =
                    best_with(dealt->ones.cards[one], &at.stage, row[two], row[side * side + two]);
                score = MAX(score, with_one);
            }
            if (two < dealt->twos.size) {
                const int with_two =
                    best_with(dealt->twos.cards[two], &at.stage, row[two + 1], row[side + two + 1]);
                score = MAX(score, with_two);
            }
            row[two] = (int16_t)score;
        }
    }
}

ow_status ow_pseudominion(const ow_card cards[], size_t card_count, size_t hand_size,
                          const ow_stop *stop, int *score) {
    deal dealt = {0};
    if (hand_size == 0 || hand_size > card_count || card_count > OW_MAX_CARDS ||
        !sort_into_piles(cards, card_count, &dealt)) {
        return OW_INVALID;
    }
    find_stages(cards, card_count, hand_size, &dealt);

    const size_t plane = (dealt.twos.size + 1) * (dealt.twos.size + 1);
    int16_t *best = calloc((dealt.ones.size + 1) * plane, sizeof *best);
    if (best == NULL) {
        return OW_NO_MEMORY;
    }
    for (size_t one = dealt.ones.size + 1; one-- > 0;) {
        if (stop_requested(stop)) {
            free(best);
            return OW_STOPPED;
        }
        for (size_t ones_played = 0; ones_played <= one; ones_played++) {
            fill_plane(&dealt, one, ones_played, best + ones_played * plane);
        }
    }
    *score = best[0];
    free(best);
    return OW_OK;
}
