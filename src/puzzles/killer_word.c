/* Every word is played at once, by partition refinement. A group holds the words that the guesser
 * cannot yet tell apart. A letter moves each word that has it to a new group, one for each old
 * group and set of positions, and an old group that loses words takes a miss. Words without the
 * letter are never touched, so an order costs at most ten steps a word, not 26. */
#include "base/common.h"
#include "base/text.h"

#include <oddword/puzzles.h>

#include <stdlib.h>
#include <string.h>

enum {
    LETTERS = 26,
    POSITION_SETS = 1 << OW_HANGMAN_MAX_LENGTH,
    MAX_SIGHTINGS = OW_HANGMAN_MAX_WORDS * OW_HANGMAN_MAX_LENGTH,
    FIRST_NEW_GROUP = OW_HANGMAN_MAX_LENGTH + 1, /* the first groups are the words' lengths */
};

/* What the guesser sees of one letter in one word. */
typedef struct {
    uint16_t word;
    uint16_t positions;
} sighting;

/* Groups are numbered as they are made, so `offshoot` also tells when a group last lost a word. */
typedef struct {
    uint32_t offshoot;
    int32_t misses;
} group;

typedef struct {
    /* Sorted by letter, then by positions. Those of a letter end at `ends[letter]`. */
    sighting sightings[MAX_SIGHTINGS];
    uint32_t ends[LETTERS];
    uint32_t cursors[LETTERS][POSITION_SETS]; /* for that sort */
    uint8_t lengths[OW_HANGMAN_MAX_WORDS];
    uint32_t group_of[OW_HANGMAN_MAX_WORDS];
    group groups[FIRST_NEW_GROUP + MAX_SIGHTINGS];
    uint32_t group_count;
} workspace;

static size_t index_of(char letter) {
    return (size_t)(upper_case(letter) - 'A');
}

static bool is_word(const char *text) {
    size_t length = 0;
    while (is_letter(text[length])) {
        length++;
    }
    return text[length] == '\0' && length >= 1 && length <= OW_HANGMAN_MAX_LENGTH;
}

static bool is_order(const char *text) {
    uint32_t seen = 0;
    for (size_t i = 0; i < LETTERS && is_letter(text[i]); i++) {
        seen |= UINT32_C(1) << index_of(text[i]);
    }
    return seen == (UINT32_C(1) << LETTERS) - 1 && text[LETTERS] == '\0';
}

static bool is_list_of(bool (*is_right)(const char *), const char *const texts[], size_t count,
                       size_t max_count) {
    bool right = count >= 1 && count <= max_count;
    for (size_t i = 0; right && i < count; i++) {
        right = is_right(texts[i]);
    }
    return right;
}

/* One pass of a counting sort: the first only counts, the second places. */
static void deal_sightings(workspace *work, const ow_hangman *hangman, bool placing) {
    uint16_t positions[LETTERS] = {0};
    for (size_t word = 0; word < hangman->word_count; word++) {
        const char *text = hangman->words[word];
        for (size_t i = 0; i < work->lengths[word]; i++) {
            positions[index_of(text[i])] |= (uint16_t)(1U << i);
        }
        for (size_t i = 0; i < work->lengths[word]; i++) {
            const size_t letter = index_of(text[i]);
            if (positions[letter] == 0) {
                continue;
            }
            const uint32_t at = work->cursors[letter][positions[letter]]++;
            if (placing) {
                work->sightings[at] = (sighting){(uint16_t)word, positions[letter]};
            }
            positions[letter] = 0;
        }
    }
}

static void index_words(workspace *work, const ow_hangman *hangman) {
    for (size_t word = 0; word < hangman->word_count; word++) {
        work->lengths[word] = (uint8_t)strlen(hangman->words[word]);
    }
    memset(work->cursors, 0, sizeof work->cursors);
    deal_sightings(work, hangman, false);
    uint32_t total = 0;
    for (size_t letter = 0; letter < LETTERS; letter++) {
        for (size_t positions = 0; positions < POSITION_SETS; positions++) {
            const uint32_t count = work->cursors[letter][positions];
            work->cursors[letter][positions] = total;
            total += count;
        }
        work->ends[letter] = total;
    }
    deal_sightings(work, hangman, true);
}

static void guess_letter(workspace *work, size_t letter) {
    const uint32_t first_of_letter = work->group_count;
    uint32_t next_group = first_of_letter;
    uint32_t first_of_positions = first_of_letter;
    uint16_t positions = 0;
    const uint32_t end = work->ends[letter];
    for (uint32_t at = letter == 0 ? 0 : work->ends[letter - 1]; at < end; at++) {
        const sighting seen = work->sightings[at];
        if (seen.positions != positions) {
            positions = seen.positions;
            first_of_positions = next_group;
        }
        group *old = &work->groups[work->group_of[seen.word]];
        if (old->offshoot < first_of_positions) {
            /* One miss for the letter, however many offshoots; an emptied group is never read. */
            old->misses += old->offshoot < first_of_letter;
            old->offshoot = next_group;
            work->groups[next_group++] = (group){.misses = old->misses - 1};
        }
        work->group_of[seen.word] = old->offshoot;
    }
    work->group_count = next_group;
}

static ow_killer play(workspace *work, size_t word_count, const char *order) {
    memset(work->groups, 0, FIRST_NEW_GROUP * sizeof(group));
    work->group_count = FIRST_NEW_GROUP;
    for (size_t word = 0; word < word_count; word++) {
        work->group_of[word] = work->lengths[word];
    }
    for (size_t i = 0; i < LETTERS; i++) {
        guess_letter(work, index_of(order[i]));
    }
    ow_killer killer = {0};
    for (size_t word = 0; word < word_count; word++) {
        const int misses = work->groups[work->group_of[word]].misses;
        if (misses > killer.misses) {
            killer = (ow_killer){word, misses};
        }
    }
    return killer;
}

/* After a whole order, only equal words share a group. Returns 0 when none do. */
static size_t first_repeat(workspace *work, size_t word_count) {
    for (size_t word = 0; word < word_count; word++) {
        group *own = &work->groups[work->group_of[word]];
        if (own->misses < 0) {
            return word;
        }
        own->misses = -1;
    }
    return 0;
}

static ow_status play_orders(workspace *work, const ow_hangman *hangman, const ow_stop *stop,
                             ow_killer killers[], size_t *repeat) {
    index_words(work, hangman);
    for (size_t order = 0; order < hangman->order_count; order++) {
        if (stop_requested(stop)) {
            return OW_STOPPED;
        }
        killers[order] = play(work, hangman->word_count, hangman->orders[order]);
        if (order == 0 && (*repeat = first_repeat(work, hangman->word_count)) != 0) {
            return OW_INVALID;
        }
    }
    return OW_OK;
}

ow_status ow_killer_word(const ow_hangman *hangman, const ow_stop *stop, ow_killer killers[],
                         size_t *repeat) {
    size_t unwanted = 0;
    repeat = repeat != NULL ? repeat : &unwanted;
    *repeat = 0;
    if (!is_list_of(is_word, hangman->words, hangman->word_count, OW_HANGMAN_MAX_WORDS) ||
        !is_list_of(is_order, hangman->orders, hangman->order_count, OW_HANGMAN_MAX_ORDERS)) {
        return OW_INVALID;
    }
    workspace *work = malloc(sizeof *work);
    if (work == NULL) {
        return OW_NO_MEMORY;
    }
    const ow_status status = play_orders(work, hangman, stop, killers, repeat);
    free(work);
    return status;
}
