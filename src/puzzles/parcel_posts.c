/* A longer piece keeps its rise and its fall, so it never hurts to end a piece as early as it can
 * end. What is left of the road joins the last piece. */
#include "puzzles/range.h"

#include <oddword/puzzles.h>

ow_status ow_parcel_posts(const int heights[], size_t mark_count, ow_posts *posts) {
    if (mark_count < OW_ROAD_MIN_MARKS || mark_count > OW_ROAD_MAX_MARKS) {
        return OW_INVALID;
    }
    size_t pieces = 0;
    bool rose = false;
    bool fell = false;
    for (size_t mark = 0; mark < mark_count; mark++) {
        if (!in_range(heights[mark], 0, OW_ROAD_MAX_HEIGHT)) {
            return OW_INVALID;
        }
        rose = rose || (mark > 0 && heights[mark] > heights[mark - 1]);
        fell = fell || (mark > 0 && heights[mark] < heights[mark - 1]);
        if (rose && fell) {
            posts->positions[pieces++] = mark;
            rose = fell = false;
        }
    }
    if (pieces == 0) {
        return OW_INVALID;
    }
    posts->count = pieces - 1;
    return OW_OK;
}
