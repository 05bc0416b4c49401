#include "support/suite.h"

#include <oddword/puzzles.h>

static bool rises_and_falls(const int heights[], size_t from, size_t to) {
    bool rises = false;
    bool falls = false;
    for (size_t mark = from; mark < to; mark++) {
        rises |= heights[mark + 1] > heights[mark];
        falls |= heights[mark + 1] < heights[mark];
    }
    return rises && falls;
}

/* Tries every way to cut the road from `from` on. 0 when none works. */
static size_t most_pieces(const int heights[], size_t from, size_t last) {
    size_t best = rises_and_falls(heights, from, last);
    for (size_t post = from + 1; post < last; post++) {
        if (rises_and_falls(heights, from, post)) {
            const size_t rest = most_pieces(heights, post, last);
            best = rest > 0 ? MAX(best, rest + 1) : best;
        }
    }
    return best;
}

static void check_road(const int heights[], size_t marks, size_t pieces) {
    ow_posts posts;
    ck_assert_int_eq(ow_parcel_posts(heights, marks, &posts), pieces > 0 ? OW_OK : OW_INVALID);
    size_t from = 0;
    for (size_t piece = 0; piece < pieces; piece++) {
        ck_assert_uint_eq(posts.count, pieces - 1);
        const size_t to = piece < posts.count ? posts.positions[piece] : marks - 1;
        ck_assert(rises_and_falls(heights, from, to));
        from = to;
    }
}

START_TEST(agrees_with_trying_every_cut) {
    random_stream random = {1};
    for (int round = 0; round < 3000; round++) {
        int heights[16] = {0};
        const size_t marks = OW_ROAD_MIN_MARKS + random_below(&random, 12);
        const size_t levels = 2 + random_below(&random, 5);
        for (size_t mark = 0; mark < marks; mark++) {
            heights[mark] = (int)random_below(&random, levels);
        }
        check_road(heights, marks, most_pieces(heights, 0, marks - 1));
    }
}
END_TEST

START_TEST(takes_the_longest_road_and_no_more) {
    int heights[OW_ROAD_MAX_MARKS + 1];
    for (size_t mark = 0; mark < COUNT_OF(heights); mark++) {
        heights[mark] = mark % 2 == 0 ? 0 : OW_ROAD_MAX_HEIGHT;
    }
    check_road(heights, OW_ROAD_MAX_MARKS, 500);
    check_road(heights, OW_ROAD_MAX_MARKS + 1, 0);
    check_road(heights, OW_ROAD_MIN_MARKS - 1, 0);
}
END_TEST

START_TEST(refuses_a_bad_road) {
    check_road((const int[]){1, 2, 1, 2, 1001}, 5, 0);
    check_road((const int[]){-1, 2, 1, 2, 1}, 5, 0);
    check_road((const int[]){1, 2, 2, 3, 4}, 5, 0);
    check_road((const int[]){7, 7, 7, 7, 7}, 5, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, agrees_with_trying_every_cut);
    tcase_add_test(tests, takes_the_longest_road_and_no_more);
    tcase_add_test(tests, refuses_a_bad_road);
}
