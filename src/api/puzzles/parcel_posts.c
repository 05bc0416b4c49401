/* POST /puzzles/parcel-posts */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

bool handle_parcel_posts(api_call *call, const api_field *body) {
    static const char *const names[] = {"heights"};
    api_field road;
    size_t mark_count = 0;
    if (!read_object(call, body, names, COUNT_OF(names), &road) ||
        !read_array(call, &road, OW_ROAD_MIN_MARKS, OW_ROAD_MAX_MARKS, &mark_count)) {
        return false;
    }
    int heights[OW_ROAD_MAX_MARKS];
    FOR_EACH_ITEM (item, &road) {
        int64_t height = 0;
        if (!read_integer(call, &item, 0, OW_ROAD_MAX_HEIGHT, &height)) {
            return false;
        }
        heights[item.index] = (int)height;
    }

    ow_posts posts;
    const ow_status status = ow_parcel_posts(heights, mark_count, &posts);
    if (status == OW_INVALID) { /* every other limit has been checked */
        return REFUSE(call, PROBLEM_INVALID_FIELD, &road,
                      "The road never rises or never falls. Send heights that do both.");
    }
    if (!succeeded(call, status)) {
        return false;
    }
    api_output *out = &call->out;
    put_integer(out, out->root, "posts", posts.count);
    cJSON *positions = put_array(out, out->root, "positions");
    for (size_t i = 0; i < posts.count; i++) {
        put_integer(out, positions, NULL, posts.positions[i]);
    }
    return true;
}
