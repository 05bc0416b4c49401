#include "server/monitor/metrics.h"

#include "app/clock.h"

#include <oddword/game.h>

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { STATUS_LIMIT = 600 };

static const uint64_t bounds_us[] = {100,     250,     500,     1000,    2500,   5000,
                                     10000,   25000,   50000,   100000,  250000, 500000,
                                     1000000, 2500000, 5000000, 10000000};

static const struct {
    const char *code;
    unsigned status;
} problems[] = {
#define ROW(name, code, status, title) {code, status},
    API_PROBLEMS(ROW)
#undef ROW
};

typedef struct {
    _Atomic uint64_t by_status[STATUS_LIMIT];
    _Atomic uint64_t by_duration[COUNT_OF(bounds_us) + 1];
    _Atomic uint64_t total_duration;
} route_metrics;

struct request_metrics {
    _Atomic uint64_t by_problem[COUNT_OF(problems)];
    route_metrics routes[]; /* the row after the last route's is for unknown paths */
};

request_metrics *metrics_create(void) {
    return calloc(1, sizeof(request_metrics) + (api_route_count + 1) * sizeof(route_metrics));
}

static const char *route_label(size_t row) {
    return row < api_route_count ? api_routes[row].path : "other";
}

void metrics_count(request_metrics *metrics, const request_outcome *outcome) {
    const api_route *route = outcome->route;
    route_metrics *row =
        &metrics->routes[route != NULL ? (size_t)(route - api_routes) : api_route_count];
    size_t bucket = 0;
    while (bucket < COUNT_OF(bounds_us) && outcome->duration > bounds_us[bucket] * MICROSECOND) {
        bucket++;
    }
    row->by_status[outcome->status]++;
    row->by_duration[bucket]++;
    row->total_duration += outcome->duration;

    for (size_t i = 0; outcome->problem_code != NULL && i < COUNT_OF(problems); i++) {
        if (strcmp(problems[i].code, outcome->problem_code) == 0) {
            metrics->by_problem[i]++;
        }
    }
}

/* Returns `name`, for the samples that follow. */
static const char *declare(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP oddword_%s %s\n# TYPE oddword_%s %s\n", name, help, name, type);
    return name;
}

static void print_requests(FILE *out, const route_metrics *metrics) {
    const char *name = declare(out, "requests_total", "counter", "Requests that have ended.");
    for (size_t row = 0; row <= api_route_count; row++) {
        for (unsigned status = 0; status < STATUS_LIMIT; status++) {
            const uint64_t count = metrics[row].by_status[status];
            if (count > 0) {
                fprintf(out, "oddword_%s{route=\"%s\",status=\"%u\"} %" PRIu64 "\n", name,
                        route_label(row), status, count);
            }
        }
    }
}

static void print_durations(FILE *out, const route_metrics *metrics) {
    const char *name = declare(out, "request_duration_seconds", "histogram",
                               "Time from a request's headers to its reply.");
    for (size_t row = 0; row <= api_route_count; row++) {
        const char *route = route_label(row);
        uint64_t count = 0;
        for (size_t bucket = 0; bucket <= COUNT_OF(bounds_us); bucket++) {
            char bound[16] = "+Inf";
            if (bucket < COUNT_OF(bounds_us)) {
                snprintf(bound, sizeof bound, "%g", (double)bounds_us[bucket] / 1e6);
            }
            count += metrics[row].by_duration[bucket];
            fprintf(out, "oddword_%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, route,
                    bound, count);
        }
        fprintf(out, "oddword_%s_sum{route=\"%s\"} %.6f\n", name, route,
                (double)metrics[row].total_duration / 1e9);
        fprintf(out, "oddword_%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, count);
    }
}

static void print_problems(FILE *out, const request_metrics *metrics) {
    const char *name = declare(out, "problems_total", "counter", "Replies that were problems.");
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        fprintf(out, "oddword_%s{code=\"%s\",status=\"%u\"} %" PRIu64 "\n", name, problems[i].code,
                problems[i].status, (uint64_t)metrics->by_problem[i]);
    }
}

static void print_for_lane(FILE *out, const char *name, lane_id lane, unsigned value) {
    fprintf(out, "oddword_%s{lane=\"%s\"} %u\n", name, lane_rules[lane].name, value);
}

static void print_lanes(FILE *out, const service_gauges *gauges) {
    const char *name = declare(out, "queue_depth", "gauge", "Requests that wait for a worker.");
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        print_for_lane(out, name, lane, gauges->lanes[lane].waiting);
    }
    name = declare(out, "busy_workers", "gauge", "Workers that are solving.");
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        print_for_lane(out, name, lane, gauges->lanes[lane].busy);
    }
    name = declare(out, "workers", "gauge", "Workers, busy or not.");
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        print_for_lane(out, name, lane, gauges->workers);
    }
}

static void print_one(FILE *out, const char *name, const char *type, const char *help,
                      uint64_t value) {
    declare(out, name, type, help);
    fprintf(out, "oddword_%s %" PRIu64 "\n", name, value);
}

static void print_state(FILE *out, const service_gauges *gauges) {
    print_one(out, "connections", "gauge", "Open connections.", gauges->connections);
    print_one(out, "buffered_body_bytes", "gauge", "Memory that large request bodies hold.",
              gauges->body_bytes);
    print_one(out, "dropped_log_lines_total", "counter",
              "Lines lost because the log was read too slowly or could not be written.",
              gauges->dropped_log_lines);

    const char *name = declare(out, "build_info", "gauge", "The version and the vector kernel.");
    fprintf(out, "oddword_%s{version=\"%s\",kernel=\"%s\"} 1\n", name, ODDWORD_VERSION,
            ow_kernel_name());
}

/* A stream from open_memstream would not report a failed allocation. This room cannot run out: a
 * route has some thirty lines at most, each under 128 bytes, and the rest take as much as two. */
char *metrics_render(const request_metrics *metrics, const service_gauges *gauges) {
    const size_t room = (api_route_count + 1 + 2) * 4096;
    char *text = malloc(room);
    FILE *out = text != NULL ? fmemopen(text, room, "w") : NULL;
    if (out == NULL) {
        free(text);
        return NULL;
    }
    print_requests(out, metrics->routes);
    print_durations(out, metrics->routes);
    print_problems(out, metrics);
    print_lanes(out, gauges);
    print_state(out, gauges);
    if (fclose(out) != 0) {
        free(text);
        return NULL;
    }
    return text;
}
