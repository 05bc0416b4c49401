#include "game/advice/split.h"

#include "game/advice/tally.h"
#include "game/words/screen.h"

#include <stdlib.h>

/* Finding neighbours is quadratic, and they matter little until the set is small. */
enum { MAX_WORDS_WITH_NEIGHBOURS = 512 };

/* A sample cannot show a bias of less than one word in this many. */
enum { SAMPLE_NOISE = 256 };

/* In its first REPEATING_GUESSES, a vast game accepts a bias of one word in REPEATING_SLACK. */
enum { REPEATING_GUESSES = 26, REPEATING_SLACK = 64 };
static const double vast_strings = 1e16; /* twelve letters of A-Z, but not eleven */

/* Words that differ in one place only, like BILLS, FILLS and HILLS, can be told apart just one at a
 * time. Among equally even splits, the one that separates most such pairs shortens the game. */
static void count_neighbours(split_task *task) {
    const word_set set = task->set;
    for (size_t i = 0; i < set.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const word_code difference = set.words[i] ^ set.words[j];
            const size_t place =
                OW_MAX_LENGTH - 1 - lowest_bit(difference | letter_code(0, 1)) / LETTER_BITS;
            if (difference != 0 && prefix_of(difference, place) == 0) {
                task->merits[place][letter_at(set.words[i], place)]++;
                task->merits[place][letter_at(set.words[j], place)]++;
                task->has_merits = true;
            }
        }
    }
}

static bool is_vast(const coded_game *game) {
    double strings = 1;
    for (size_t place = 0; place < game->length; place++) {
        strings *= bit_count(game->allowed[place]);
    }
    return strings > vast_strings;
}

/* Each new letter that is guessed at a position makes every later count slower. So early in a vast
 * game, a hint gives up a little evenness to repeat letters. Late in one, that would lengthen it.
 */
static void count_repeats(split_task *task) {
    const coded_game *game = task->game;
    FOR_EACH_GUESS (guess, game->asked) {
        for (size_t place = 0; place < game->length; place++) {
            task->merits[place][letter_at(game->guesses[guess], place)]++;
        }
    }
    task->has_merits = true;
    task->least_bias = task->total_weight / REPEATING_SLACK;
}

static void group_by_mistakes(word_code words[], split_task *task) {
    answer_sheet sheet;
    owi_make_answer_sheet(task->game, &sheet);
    size_t end = 0;
    for (size_t spent = 0; spent <= task->game->mistakes; spent++) {
        const size_t start = end;
        for (size_t i = start; i < task->set.count; i++) {
            const word_code word = words[i];
            if (spent == task->game->mistakes ||
                guess_count(contradicted_by(&sheet, word)) == spent) {
                words[i] = words[end];
                words[end++] = word;
            }
        }
        task->groups[spent].set = (word_set){words + start, end - start, task->set.length};
    }
}

static int32_t ways_to_choose(size_t chosen, unsigned from) {
    int32_t ways = 1;
    for (int32_t i = 0; i < (int32_t)chosen; i++) {
        ways = ways * ((int32_t)from - i) / (i + 1);
    }
    return ways;
}

/* A story is one way for the game to go: a match is the secret, and certain of the answers to come
 * are mistakes. So many more guesses can tell the stories apart only if they allow at least as many
 * sequences of answers. `spent` counts the mistakes that a word has used up already. */
static bool could_suffice(const split_task *task, unsigned guesses) {
    const size_t mistakes = task->game->mistakes;
    double stories = 0;
    for (size_t spent = 0; spent <= mistakes; spent++) {
        for (size_t later = 0; spent + later <= mistakes; later++) {
            stories += (double)task->groups[spent].set.count * ways_to_choose(later, guesses);
        }
    }
    return stories / (double)task->set.count * (double)task->count <=
           (double)(UINT64_C(1) << guesses);
}

/* Berlekamp's weights: the best guess halves the stories, not the words. With q guesses after it, a
 * word that has j mistakes to spare keeps C(q, j) more stories if it agrees with the answer than if
 * it does not, so that is its weight. Without mistakes, every word weighs 1. */
static void weigh_groups(split_task *task) {
    const size_t mistakes = task->game->mistakes;
    unsigned guesses = (unsigned)mistakes + 1; /* with fewer, a word could weigh 0 */
    while (mistakes > 0 && !could_suffice(task, guesses)) {
        guesses++;
    }
    for (size_t spent = 0; spent <= mistakes; spent++) {
        word_group *group = &task->groups[spent];
        group->weight = ways_to_choose(mistakes - spent, guesses - 1);
        task->total_weight += group->weight * (int32_t)group->set.count;
    }
}

void owi_make_split_task(const coded_game *game, uint64_t count, shortlist *list,
                         const ow_dictionary *screen, split_task *task) {
    *task = (split_task){.game = game,
                         .screen = screen,
                         .count = count,
                         .set = {list->words, list->size, game->length}};
    group_by_mistakes(list->words, task);
    weigh_groups(task);
    task->least_bias = is_sample(task) ? task->total_weight / SAMPLE_NOISE : task->total_weight % 2;
    if (is_sample(task) && guess_count(game->asked) < REPEATING_GUESSES && is_vast(game)) {
        count_repeats(task);
    } else if (list->size <= MAX_WORDS_WITH_NEIGHBOURS) {
        count_neighbours(task);
    }
}

bool owi_may_suggest(const split_task *task, word_code guess) {
    const size_t length = task->set.length;
    return !owi_is_offensive(&task->game->alphabet, guess, length) &&
           !owi_is_screened(task->screen, guess, length);
}

ow_status owi_best_listed_split(solver *with, const split_task *task, word_set guesses,
                                split *best) {
    int32_t *odd = calloc(guesses.count + 1, sizeof *odd); /* 0 bytes might give NULL */
    ow_status status = odd != NULL ? OW_OK : OW_NO_MEMORY;
    for (size_t spent = 0; spent <= task->game->mistakes && status == OW_OK; spent++) {
        status = owi_tally(with, task->groups[spent].set, task->groups[spent].weight, guesses, odd);
    }
    *best = no_split(task);
    for (size_t i = 0; i < guesses.count && status == OW_OK; i++) {
        const int32_t bias = counted_bias(task, task->total_weight - 2 * odd[i]);
        if (bias <= best->bias) {
            const split tried = rated_split(task, guesses.words[i], bias);
            if (is_better(tried, *best) && owi_may_suggest(task, tried.guess)) {
                *best = tried;
            }
        }
    }
    free(odd);
    return status;
}
