/* What the sections of the solver's benchmark share. Each prints a Markdown table. */
#ifndef ODDWORD_BENCH_BENCH_H
#define ODDWORD_BENCH_BENCH_H

#include "base/common.h"
#include "support/games.h"
#include "timing.h"

#include <stdio.h>

/* Ends the benchmark with the message unless the condition holds. */
void require(bool condition, const char *what);

/* Measured anew by each section, beside the figures that it is compared with. */
double baseline_ms(void);

/* The median time of a count with a page of up to 100 words. */
double page_ms(const ow_game *game, const char *after, size_t runs);

/* The ways in which people come by their guesses. */
typedef enum {
    GUESSES_RANDOM,
    GUESSES_SPREAD,
    GUESSES_WORDS,
    GUESSES_HINTS,
    GUESS_KINDS
} guess_kind;
extern const char *const guess_kind_names[GUESS_KINDS];

/* A game with true answers. One played by hints ends early once a single match is left. */
void play_game(made_game *made, guess_kind kind, size_t length, size_t guess_count,
               random_stream *stream);

/* `folder` receives any files that the section writes. */
void bench_solve(const char *folder);
void bench_matches(const char *folder);
void bench_chart(const char *folder);
void bench_hints(const char *folder);
void bench_setting(const char *folder);
void bench_graded(const char *folder);
void bench_graded_long(const char *folder);
void bench_explain(const char *folder);
void bench_twelve(const char *folder);
void bench_estimates(const char *folder);
void bench_letters(const char *folder);
void bench_exclude(const char *folder);
void bench_sat(const char *folder);

typedef struct {
    char text[4096];
} file_path;

file_path path_in(const char *folder, const char *name);
FILE *create_file(const char *folder, const char *name);

#endif
