/* The same games given to CryptoMiniSat, with native XOR clauses, and the answers compared. */
#include "game/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CAP_SECONDS "20"

static int variable(size_t place, int letter) {
    return (int)place * OW_LETTERS + letter + 1;
}

/* One variable for each letter at each position; exactly one a position; one XOR a guess. */
static void write_formula(FILE *file, const ow_game *game) {
    const size_t clauses_per_place = 1 + OW_LETTERS * (OW_LETTERS - 1) / 2;
    fprintf(file, "p cnf %zu %zu\n", game->length * OW_LETTERS,
            game->length * clauses_per_place + game->guess_count);
    for (size_t place = 0; place < game->length; place++) {
        for (int letter = 0; letter < OW_LETTERS; letter++) {
            fprintf(file, "%d ", variable(place, letter));
        }
        fputs("0\n", file);
        for (int letter = 0; letter < OW_LETTERS; letter++) {
            for (int other = 0; other < letter; other++) {
                fprintf(file, "-%d -%d 0\n", variable(place, letter), variable(place, other));
            }
        }
    }
    for (const ow_guess *guess = game->guesses; guess < game->guesses + game->guess_count;
         guess++) {
        fputs(guess->answer == OW_ODD ? "x" : "x-", file);
        for (size_t place = 0; place < game->length; place++) {
            fprintf(file, "%d ", variable(place, guess->word.text[place] - 'A'));
        }
        fputs("0\n", file);
    }
    fclose(file);
}

static double milliseconds(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* Returns the solver's CPU time. Its own --maxtime is no cap: it can run minutes past that. */
static double run_solver(const char *folder, bool *capped) {
    enum { TIMED_OUT = 124 };
    file_path formula = path_in(folder, "game.cnf");
    char *arguments[] = {"timeout",  "--foreground",     CAP_SECONDS,  "cryptominisat5",
                         "--verb=0", "--maxsol=1000000", formula.text, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, path_in(folder, "game.out").text,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t child = 0;
    int status = 0;
    struct rusage usage = {0};
    require(posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0 &&
                wait4(child, &status, 0, &usage) == child,
            "cryptominisat5 to run");
    posix_spawn_file_actions_destroy(&actions);
    *capped = WIFEXITED(status) && WEXITSTATUS(status) == TIMED_OUT;
    return milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
}

/* Checks each word that the solver found. Returns whether it showed that there are no more. */
static bool read_solutions(const char *folder, const ow_game *game, uint64_t *count) {
    FILE *file = fopen(path_in(folder, "game.out").text, "r");
    require(file != NULL, "the solver's output");
    bool complete = false;
    ow_word word = {{0}};
    for (char token[32]; fscanf(file, "%31s", token) == 1;) {
        const long literal = strtol(token, NULL, 10);
        if (literal > 0) {
            word.text[(literal - 1) / OW_LETTERS] = (char)('A' + (literal - 1) % OW_LETTERS);
        } else if (strcmp(token, "0") == 0) {
            require(is_match_of(game, word.text), "CryptoMiniSat's word to match");
            ++*count;
        }
        complete = complete || strcmp(token, "UNSATISFIABLE") == 0;
    }
    fclose(file);
    return complete;
}

void bench_sat(const char *folder) {
    static const size_t sizes[][2] = {{3, 20}, {5, 30}, {5, 128}, {7, 45},  {7, 128}, {9, 48},
                                      {9, 64}, {9, 96}, {9, 128}, {12, 64}, {12, 128}};
    random_stream stream = {1};
    puts("| Letters × guesses | oddword | CryptoMiniSat | Ratio |\n|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        made_game made;
        make_game(&made, (game_shape){.length = sizes[i][0], .guess_count = sizes[i][1]}, &stream);
        const double ours = page_ms(&made.game, NULL, 3);
        write_formula(create_file(folder, "game.cnf"), &made.game);
        bool capped = false;
        const double theirs = run_solver(folder, &capped);

        uint64_t our_count = 0;
        uint64_t their_count = 0;
        const bool complete = read_solutions(folder, &made.game, &their_count);
        require(complete || capped, "CryptoMiniSat to finish or reach the cap");
        require(ow_count(&made.game, NULL, &our_count) == OW_OK &&
                    (complete ? their_count == our_count : their_count <= our_count),
                "the two solvers to agree");
        const char *over = complete ? "" : "over ";
        printf("| %zu × %zu | %.3f ms | %s%.0f ms | %s%.0f |\n", sizes[i][0], sizes[i][1], ours,
               over, theirs, over, theirs / ours);
    }
}
