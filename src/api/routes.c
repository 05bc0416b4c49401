#include "api/api.h"
#include "api/call.h"
#include "api/handlers.h"

#include <string.h>

const api_route api_routes[] = {
    {"/solve", API_POST, API_LANE_QUICK, .solve = handle_solve},
    {"/matches", API_POST, API_LANE_LONG, .solve = handle_matches},
    {"/hint", API_POST, API_LANE_LONG, .solve = handle_hint},
    {"/explain", API_POST, API_LANE_LONG, .solve = handle_explain},

    {"/puzzles/freecell-statistics", API_POST, API_LANE_LONG, .solve = handle_freecell_statistics},
    {"/puzzles/killer-word", API_POST, API_LANE_LONG, .solve = handle_killer_word},
    {"/puzzles/pseudominion", API_POST, API_LANE_LONG, .solve = handle_pseudominion},
    {"/puzzles/grid-escape", API_POST, API_LANE_LONG, .solve = handle_grid_escape},
    {"/puzzles/parcel-posts", API_POST, API_LANE_LONG, .solve = handle_parcel_posts},
    {"/puzzles/sheepwalking", API_POST, API_LANE_LONG, .solve = handle_sheepwalking},
    {"/puzzles/war-of-the-words", API_POST, API_LANE_LONG, .solve = handle_war_of_the_words},

    {"/health", API_GET, API_LANE_INLINE, .serve = serve_health},
    {"/metrics", API_GET, API_LANE_INLINE, .serve = serve_metrics},
    {"/openapi.yaml", API_GET, API_LANE_INLINE, .serve = serve_file},
    {"/", API_GET, API_LANE_INLINE, .serve = serve_file},
    {"/web/*", API_GET, API_LANE_INLINE, .serve = serve_file},
};

const size_t api_route_count = COUNT_OF(api_routes);

static bool covers(const char *route_path, const char *path) {
    const size_t fixed = strcspn(route_path, "*");
    return strncmp(route_path, path, fixed) == 0 &&
           (route_path[fixed] == '*' || path[fixed] == '\0');
}

const api_route *api_find_route(const char *path) {
    for (size_t i = 0; i < api_route_count; i++) {
        if (covers(api_routes[i].path, path)) {
            return &api_routes[i];
        }
    }
    return NULL;
}

api_reply api_handle(const api_route *route, const api_request *request) {
    return route->serve != NULL ? route->serve(request) : run_call(route->solve, request);
}
