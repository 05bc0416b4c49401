#include "puzzles/range.h"

#include <oddword/puzzles.h>

/* At most 100. */
static int fewest_games_for(int percent) {
    int games = 1;
    while (games * percent % 100 != 0) {
        games++;
    }
    return games;
}

ow_status ow_freecell_statistics(int64_t max_games_today, int percent_today, int percent_overall,
                                 bool *possible) {
    if (!in_range(max_games_today, 1, OW_FREECELL_MAX_GAMES) || !in_range(percent_today, 0, 100) ||
        !in_range(percent_overall, 0, 100)) {
        return OW_INVALID;
    }
    /* Earlier games can bring the overall rate anywhere, but cannot undo a win or a loss. */
    const bool unbroken_record = percent_overall == 0 || percent_overall == 100;
    *possible = unbroken_record ? percent_today == percent_overall
                                : fewest_games_for(percent_today) <= max_games_today;
    return OW_OK;
}
