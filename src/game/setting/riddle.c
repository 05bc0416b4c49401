/* Chooses a riddle's solution, and the search that finds its clues.
 *
 * The screen must change only the riddles that show one of its words. So each is first made without
 * it; a screened clue brings a second search, and a screened solution a stand-in. */
#include "game/model/dictionary.h"
#include "game/setting/graded.h"
#include "game/setting/plain.h"
#include "game/setting/secret.h"
#include "game/words/screen.h"

#include <stdlib.h>

/* How many words may turn out to have no riddle before the list is given up. */
enum { MAX_FAILURES = 8 };

/* The search without a grade has favourites, such as AXIOM, which a calendar would show every other
 * week. So there each word is on duty for one number in ROTA. */
enum { ROTA = 8 };

typedef struct {
    const ow_deal *deal;
    ow_difficulty asked;
    const ow_stop *stop;
    ow_graded_riddle *result;
} commission;

/* Where one search takes its clues from. */
typedef struct {
    const ow_dictionary *list;
    const ow_dictionary *screen;
    word_code solution;
    size_t length;
    bool rationed; /* only the words that are on duty for `number` */
    uint64_t number;
} clue_source;

static bool is_made(const commission *job) {
    return job->result->riddle.clue_count > 0;
}

static bool is_on_duty(word_code word, uint64_t number) {
    return (random_below(&(random_stream){word}, ROTA) + number) % ROTA == 0;
}

static bool may_be_a_clue(const void *context, word_code word) {
    const clue_source *source = context;
    return word != source->solution && (!source->rationed || is_on_duty(word, source->number)) &&
           !owi_is_offensive(&source->list->alphabet, word, source->length) &&
           !owi_is_screened(source->screen, word, source->length);
}

static ow_status search_graded(const commission *job, const clue_source *source,
                               ow_difficulty asked, random_stream stream) {
    stir(&stream, asked); /* or one grade's clues would give away another's */
    deck pool;
    ow_status status = owi_shuffle(words_of_length(source->list, source->length),
                                   (word_filter){may_be_a_clue, source}, &stream, job->stop, &pool);
    draft riddle = {.spent.meter.stop = job->stop,
                    .stream = stream,
                    .alphabet = source->list->alphabet,
                    .all = pool,
                    .pool = {pool.words, pool.count, source->length},
                    .solution = source->solution};
    if (status == OW_OK && pool.count > 0) {
        status = owi_find_graded_clues(&riddle, asked, &job->result->difficulty);
    }
    free(pool.words);
    job->result->riddle.solution = owi_decode(source->solution, source->length);
    /* The order in which they were found would show the way in. */
    for (clue_set left = riddle.clues.all; left != 0;) {
        const unsigned clue = any_clue(&riddle, left);
        append_clue(&job->result->riddle, source->solution, riddle.clues.words[clue],
                    source->length);
        left ^= 1U << clue;
    }
    return status;
}

static ow_status search(const commission *job, const clue_source *source) {
    ow_draw draw = job->deal->draw;
    random_stream stream = owi_seeded(&draw, FOR_RIDDLE);
    if (job->deal->numbered) {
        stir(&stream, job->deal->number);
    }
    *job->result = (ow_graded_riddle){0};
    if (job->asked == OW_UNGRADED) {
        draw.dictionary = source->list;
        return owi_make_plain_riddle(&draw, &source->solution, (word_filter){may_be_a_clue, source},
                                     stream, job->stop, &job->result->riddle);
    }
    const letter_census census = owi_take_census(source->list, source->length);
    if (owi_is_hopeless(&census, source->solution)) {
        return OW_OK;
    }
    const ow_status status = search_graded(job, source, job->asked, stream);
    /* The harder rules are slow, and can use up the work before there is any riddle. */
    return status != OW_OK || is_made(job) || job->asked == OW_EASY
               ? status
               : search_graded(job, source, OW_EASY, stream);
}

static bool is_bare_draw(const commission *job) {
    return !job->deal->numbered && job->asked == OW_UNGRADED;
}

static ow_status find_clues(const commission *job, word_code solution,
                            const ow_dictionary *screen) {
    const ow_deal *deal = job->deal;
    const ow_dictionary *all = deal->draw.dictionary;
    const ow_dictionary *best =
        deal->best_clues != NULL && !is_bare_draw(job) ? deal->best_clues : all;
    clue_source source = {best, screen, solution, deal->draw.length, .number = deal->number};
    if (deal->numbered && job->asked == OW_UNGRADED) {
        source.rationed = true;
        const ow_status status = search(job, &source);
        if (status != OW_OK || is_made(job)) {
            return status;
        }
        source.rationed = false;
    }
    const ow_status status = search(job, &source);
    source.list = all;
    return status != OW_OK || is_made(job) || best == all ? status : search(job, &source);
}

static word_code code_of(const commission *job, const ow_word *word) {
    return owi_encode(word->text, job->deal->draw.length);
}

static bool is_screened(const commission *job, word_code word) {
    return owi_is_screened(job->deal->screen, word, job->deal->draw.length);
}

/* Gives the riddle other clues if one is screened. That may leave none. */
static ow_status replace_screened_clues(const commission *job) {
    const ow_riddle *riddle = &job->result->riddle;
    for (size_t i = 0; i < riddle->clue_count; i++) {
        if (is_screened(job, code_of(job, &riddle->clues[i].word))) {
            return find_clues(job, code_of(job, &riddle->solution), job->deal->screen);
        }
    }
    return OW_OK;
}

/* Takes the word of the number, or else the first stand-in that has a riddle. */
static ow_status set_from_deck(const commission *job, deck dealt) {
    const ow_deal *deal = job->deal;
    size_t failures = 0;
    for (size_t rank = 0; rank < dealt.count && failures < MAX_FAILURES; rank++) {
        const word_code solution = word_at(dealt, deal->numbered ? deal->number : 0, rank);
        if (is_screened(job, solution)) {
            continue;
        }
        ow_status status = find_clues(job, solution, NULL);
        if (status != OW_OK || (!is_made(job) && deal->numbered && rank == 0)) {
            return status; /* only the screen may change a number's word */
        }
        status = replace_screened_clues(job);
        if (status != OW_OK || is_made(job)) {
            return status;
        }
        failures++;
    }
    return OW_OK;
}

static ow_status set_dealt(const commission *job) {
    const ow_draw *draw = &job->deal->draw;
    const letter_census census = owi_take_census(draw->dictionary, draw->length);
    deck dealt;
    *job->result = (ow_graded_riddle){0};
    ow_status status = owi_deal_words(draw, &census, job->stop, &dealt);
    if (status == OW_OK) {
        status = set_from_deck(job, dealt);
    }
    free(dealt.words);
    return status;
}

/* The search tries several solutions, and keeps the one with the fewest clues. */
static ow_status set_drawn(const commission *job) {
    const ow_draw *draw = &job->deal->draw;
    ow_riddle *riddle = &job->result->riddle;
    ow_status status = owi_make_plain_riddle(draw, NULL, (word_filter){0},
                                             owi_seeded(draw, FOR_RIDDLE), job->stop, riddle);
    if (status != OW_OK || !is_made(job)) {
        return status;
    }
    if (is_screened(job, code_of(job, &riddle->solution))) {
        return set_dealt(job);
    }
    status = replace_screened_clues(job);
    return status != OW_OK || is_made(job) ? status : set_dealt(job);
}

static ow_status set_given(const commission *job, const ow_word *secret) {
    const ow_draw *draw = &job->deal->draw;
    const ow_alphabet *alphabet = &draw->dictionary->alphabet;
    if (job->deal->numbered || !owi_is_word(secret->text, draw->length, alphabet) ||
        ow_is_offensive(alphabet, secret) || is_screened(job, code_of(job, secret))) {
        return OW_INVALID;
    }
    const ow_status status = find_clues(job, code_of(job, secret), NULL);
    return status != OW_OK ? status : replace_screened_clues(job);
}

ow_status ow_deal_riddle(const ow_deal *deal, const ow_word *secret, ow_difficulty difficulty,
                         const ow_stop *stop, ow_graded_riddle *graded) {
    if (!owi_is_valid_deal(deal) || deal->draw.length < OW_MIN_RIDDLE_LENGTH ||
        deal->draw.length > OW_MAX_RIDDLE_LENGTH || (size_t)difficulty > OW_HARD) {
        return OW_INVALID;
    }
    const commission job = {deal, difficulty, stop, graded};
    *graded = (ow_graded_riddle){0};
    if (secret != NULL) {
        return set_given(&job, secret);
    }
    return is_bare_draw(&job) ? set_drawn(&job) : set_dealt(&job);
}

ow_status ow_make_riddle(const ow_draw *draw, const ow_word *secret, const ow_stop *stop,
                         ow_riddle *riddle) {
    ow_graded_riddle made = {0};
    const ow_status status =
        ow_deal_riddle(&(ow_deal){.draw = *draw}, secret, OW_UNGRADED, stop, &made);
    *riddle = made.riddle;
    return status;
}
