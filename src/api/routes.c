/* The table of routes. */
#include "api/api.h"
#include "api/handlers.h"

#include <string.h>

const api_route api_routes[] = {
    {"/solve", API_POST, .solve = handle_solve, .bounded = true},
    {"/matches", API_POST, .solve = handle_matches},
    {"/hint", API_POST, .solve = handle_hint},
    {"/explain", API_POST, .solve = handle_explain},
    {"/steps", API_POST, .solve = handle_steps},
    {"/answer", API_POST, .solve = handle_answer, .bounded = true},
    {"/secret", API_POST, .solve = handle_secret},
    {"/riddle", API_POST, .solve = handle_riddle},

    {"/puzzles/freecell-statistics", API_POST, .solve = handle_freecell_statistics},
    {"/puzzles/killer-word", API_POST, .solve = handle_killer_word},
    {"/puzzles/pseudominion", API_POST, .solve = handle_pseudominion},
    {"/puzzles/grid-escape", API_POST, .solve = handle_grid_escape},
    {"/puzzles/parcel-posts", API_POST, .solve = handle_parcel_posts},
    {"/puzzles/sheepwalking", API_POST, .solve = handle_sheepwalking},
    {"/puzzles/war-of-the-words", API_POST, .solve = handle_war_of_the_words},

    {"/dictionaries", API_GET, .serve = serve_dictionaries},
    {"/health", API_GET, .serve = serve_health, .unlogged = true},
    {"/metrics", API_GET, .serve = serve_metrics, .unlogged = true},
    {"/openapi.yaml", API_GET, .serve = serve_file},
    {"/", API_GET, .serve = serve_file},
    {"/web/*", API_GET, .serve = serve_file},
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
