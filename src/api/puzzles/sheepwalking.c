/* POST /puzzles/sheepwalking */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

enum { FIELD_X, FIELD_Y };

bool handle_sheepwalking(api_call *call, const api_field *body) {
    static const char *const names[] = {"x", "y"};
    api_field fields[COUNT_OF(names)];
    int64_t x = 0;
    int64_t y = 0;
    double moves = 0;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_integer(call, &fields[FIELD_X], -OW_SHEEP_MAX_OFFSET, OW_SHEEP_MAX_OFFSET, &x) ||
        !read_integer(call, &fields[FIELD_Y], -OW_SHEEP_MAX_OFFSET, OW_SHEEP_MAX_OFFSET, &y) ||
        !succeeded(call, ow_sheepwalking((int)x, (int)y, &moves))) {
        return false;
    }
    put_real(&call->out, call->out.root, "expected_moves", moves);
    return true;
}
