/* Each method's estimated cost beside the time that it takes, and what the planner makes of them.
 */
#include "game/bench.h"
#include "game/methods/cascade/cascade.h"
#include "game/methods/join/join.h"
#include "game/methods/reach.h"
#include "game/planner/estimate.h"
#include "game/planner/listing.h"
#include "game/planner/planner.h"

#include <math.h>

enum { PAGE = 101, LONGEST_MS = 1500, ENOUGH_MS = 20 };
typedef enum { BY_SUM, BY_REACH, BY_JOIN, BY_CASCADE, BY_SEARCH, BY_PLANNER, WAYS } way;

static ow_status run(way by, solver *with, const parity_system *system) {
    shortlist list = {.words = (word_code[PAGE]){0}, .capacity = PAGE};
    int64_t count = 0;
    switch (by) {
    case BY_SUM:
        return with->vector_code->sum(system, &with->meter, &count);
    case BY_REACH:
        return owi_reach(system, with->vector_code, &list, &with->meter);
    case BY_JOIN:
        return owi_list_by_join(with, system, &list, INT64_MAX, &count);
    case BY_CASCADE:
        return owi_cascade(system, NULL, &with->meter, &count);
    case BY_SEARCH:
        return status_of(owi_list_by_search(with, system, HUGE_VAL, &list, INT64_MAX, &count));
    default:
        return owi_solve(with, system, &list, INT64_MAX, &count);
    }
}

static double least_ms(way by, const parity_system *system) {
    solver with = solver_for(NULL);
    double least = HUGE_VAL;
    for (double spent = 0; spent < ENOUGH_MS;) {
        const double start = cpu_ms();
        require(run(by, &with, system) == OW_OK, "a method to succeed");
        const double ms = cpu_ms() - start;
        least = MIN(least, ms);
        spent += ms;
    }
    return least;
}

static void print_row(const char *name, const made_game *made) {
    coded_game game;
    position storage[OW_MAX_LENGTH];
    parity_system system;
    require(owi_code_game(&(ow_variant){.game = made->game}, &game) &&
                owi_build_system(&game, storage, &system),
            "a game without a plain contradiction");
    solver with = solver_for(NULL);
    double estimates[BY_PLANNER] = {[BY_SUM] = owi_sum_cost(&with, &system),
                                    [BY_REACH] = owi_reach_cost(&system),
                                    [BY_JOIN] = owi_join_cost(&system),
                                    [BY_CASCADE] = owi_cascade_cost(&system, 1)};
    require(owi_probe_search_cost(&with, &system, false, owi_fallback_cost(&with, &system),
                                  &estimates[BY_SEARCH]) == OW_OK,
            "a probe");

    printf("| %zu × %zu, %s |", game.length, made->game.guess_count, name);
    for (way by = 0; by < BY_PLANNER; by++) {
        if (estimates[by] <= LONGEST_MS * 1e6) {
            printf(" %.3g / %.3g", estimates[by] / 1e6, least_ms(by, &system));
        }
        printf(" |");
    }
    printf(" %.3g |\n", least_ms(BY_PLANNER, &system));
}

void bench_estimates(const char *folder) {
    (void)folder;
    static const size_t sizes[][2] = {{7, 14}, {7, 21},  {7, 32},  {9, 18},  {9, 24},  {9, 36},
                                      {9, 48}, {12, 20}, {12, 28}, {12, 34}, {12, 40}, {12, 56}};
    random_stream stream = {1};
    puts("Milliseconds, estimated / taken. The sum and the cascade only count, and reachability "
         "only lists.\n\n"
         "| Game | Sum | Reachability | Join | Cascade | Search | Planner "
         "|\n|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        made_game made;
        for (guess_kind kind = 0; kind < GUESSES_HINTS; kind++) {
            play_game(&made, kind, sizes[i][0], sizes[i][1], &stream);
            print_row(guess_kind_names[kind], &made);
        }
        make_game(&made,
                  (game_shape){
                      .length = sizes[i][0], .guess_count = sizes[i][1], .answers = ANSWERS_EVEN},
                  &stream);
        print_row("all even", &made);
    }
}
