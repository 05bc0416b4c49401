#include "game/advice/split.h"

#include "game/advice/tally.h"
#include "game/words/screen.h"

#include <stdlib.h>

/* Finding neighbours is quadratic, and they matter little until the set is small. */
enum { MAX_WORDS_WITH_NEIGHBOURS = 512 };

/* A bias below 1 in this many of a sample is as good as none. */
enum { SAMPLE_NOISE = 256, REPEATING_SLACK = 64 };
enum { REPEATING_GUESSES = 26 };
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
 * game, a hint gives up a little evenness to repeat letters. Later, that would cost more guesses.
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
    for (size_t wrong = 0; wrong <= task->game->mistakes; wrong++) {
        const size_t start = end;
        for (size_t i = start; i < task->set.count; i++) {
            const word_code word = words[i];
            if (wrong == task->game->mistakes ||
                guess_count(contradicted_by(&sheet, word)) == wrong) {
                words[i] = words[end];
                words[end++] = word;
            }
        }
        task->groups[wrong].set = (word_set){words + start, end - start, task->set.length};
    }
}

static int32_t ways_to_choose(size_t chosen, unsigned from) {
    int32_t ways = 1;
    for (int32_t i = 0; i < (int32_t)chosen; i++) {
        ways = ways * ((int32_t)from - i) / (i + 1);
    }
    return ways;
}

/* Whether so many more guesses have a run of answers for each match and each choice of the answers
 * that may yet be wrong about it. */
static bool could_suffice(const split_task *task, uint64_t count, unsigned guesses) {
    const size_t mistakes = task->game->mistakes;
    double runs = 0;
    for (size_t wrong = 0; wrong <= mistakes; wrong++) {
        for (size_t later = 0; wrong + later <= mistakes; later++) {
            runs += (double)task->groups[wrong].set.count * ways_to_choose(later, guesses);
        }
    }
    return runs / (double)task->set.count * (double)count <= (double)(UINT64_C(1) << guesses);
}

/* Berlekamp's weights. The best guess halves those runs of answers. With q guesses after it, a word
 * that may contradict j more answers has C(q, j) more runs if it agrees with this one than if not.
 * Without mistakes, every word weighs 1. */
static void weigh_groups(uint64_t count, split_task *task) {
    const size_t mistakes = task->game->mistakes;
    unsigned guesses = (unsigned)mistakes + 1; /* with fewer, a word could weigh 0 */
    while (mistakes > 0 && !could_suffice(task, count, guesses)) {
        guesses++;
    }
    for (size_t wrong = 0; wrong <= mistakes; wrong++) {
        word_group *group = &task->groups[wrong];
        group->weight = ways_to_choose(mistakes - wrong, guesses - 1);
        task->total_weight += group->weight * (int32_t)group->set.count;
    }
}

void owi_make_split_task(const coded_game *game, uint64_t count, word_code words[], size_t size,
                         split_task *task) {
    *task = (split_task){.game = game, .set = {words, size, game->length}};
    group_by_mistakes(words, task);
    weigh_groups(count, task);
    task->least_bias = count > size ? task->total_weight / SAMPLE_NOISE : task->total_weight % 2;
    if (count > size && guess_count(game->asked) < REPEATING_GUESSES && is_vast(game)) {
        count_repeats(task);
    } else if (size <= MAX_WORDS_WITH_NEIGHBOURS) {
        count_neighbours(task);
    }
}

split owi_rate_split(const split_task *task, word_code guess, int32_t bias) {
    split rated = {.guess = guess, .bias = counted_bias(task, bias)};
    for (size_t place = 0; place < task->set.length; place++) {
        rated.merit += task->merits[place][letter_at(guess, place)];
    }
    return rated;
}

ow_status owi_best_listed_split(solver *with, const split_task *task, word_set guesses,
                                split *best) {
    int32_t *odd = calloc(guesses.count + 1, sizeof *odd); /* 0 bytes might give NULL */
    ow_status status = odd != NULL ? OW_OK : OW_NO_MEMORY;
    for (size_t wrong = 0; wrong <= task->game->mistakes && status == OW_OK; wrong++) {
        status = owi_tally(with, task->groups[wrong].set, task->groups[wrong].weight, guesses, odd);
    }
    *best = no_split(task);
    for (size_t i = 0; i < guesses.count && status == OW_OK; i++) {
        const int32_t bias = counted_bias(task, task->total_weight - 2 * odd[i]);
        if (bias <= best->bias) {
            const split tried = owi_rate_split(task, guesses.words[i], bias);
            if (is_better(tried, *best) &&
                !owi_is_offensive(&task->game->alphabet, tried.guess, guesses.length)) {
                *best = tried;
            }
        }
    }
    free(odd);
    return status;
}
