#include "server/metrics.h"

#include <oddword/game.h>

#include <inttypes.h>

enum { STATUS_LIMIT = 600 };

static const uint64_t bounds_us[] = {100,     250,     500,     1000,    2500,   5000,
                                     10000,   25000,   50000,   100000,  250000, 500000,
                                     1000000, 2500000, 5000000, 10000000};

struct route_metrics {
    _Atomic uint64_t by_status[STATUS_LIMIT];
    _Atomic uint64_t by_duration[COUNT_OF(bounds_us) + 1];
    _Atomic uint64_t total_duration;
};

/* The row after the last route's is for unknown paths. */
route_metrics *metrics_create(void) {
    return calloc(api_route_count + 1, sizeof(route_metrics));
}

static const char *route_label(size_t row) {
    return row < api_route_count ? api_routes[row].path : "other";
}

void metrics_count(route_metrics *metrics, const api_route *route, unsigned status,
                   uint64_t duration) {
    route_metrics *row = &metrics[route != NULL ? (size_t)(route - api_routes) : api_route_count];
    size_t bucket = 0;
    while (bucket < COUNT_OF(bounds_us) && duration > bounds_us[bucket] * MICROSECOND) {
        bucket++;
    }
    row->by_status[status]++;
    row->by_duration[bucket]++;
    row->total_duration += duration;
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
        if (metrics[row].total_duration == 0) {
            continue;
        }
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

static void print_by_lane(FILE *out, const char *name, const char *help, unsigned quick,
                          unsigned slow) {
    declare(out, name, "gauge", help);
    for (api_lane lane = API_LANE_QUICK; lane <= API_LANE_LONG; lane++) {
        fprintf(out, "oddword_%s{lane=\"%s\"} %u\n", name, lane_name(lane),
                lane == API_LANE_QUICK ? quick : slow);
    }
}

static void print_one(FILE *out, const char *name, const char *type, const char *help,
                      uint64_t value) {
    declare(out, name, type, help);
    fprintf(out, "oddword_%s %" PRIu64 "\n", name, value);
}

static void print_state(FILE *out, service_state *service) {
    const pool_load quick = pool_measure(service->lanes[API_LANE_QUICK]);
    const pool_load slow = pool_measure(service->lanes[API_LANE_LONG]);
    const unsigned workers = service->settings->workers;
    print_by_lane(out, "queue_depth", "Requests that wait for a worker.", quick.waiting,
                  slow.waiting);
    print_by_lane(out, "busy_workers", "Workers that are solving.", quick.busy, slow.busy);
    print_by_lane(out, "workers", "Workers, busy or not.", workers, workers);
    print_one(out, "connections", "gauge", "Open connections.", service->connections);
    print_one(out, "buffered_body_bytes", "gauge", "Memory that large request bodies hold.",
              service->bodies.used);
    print_one(out, "dropped_log_lines_total", "counter",
              "Lines lost because the log was read too slowly.", log_dropped(service->log));

    const char *name = declare(out, "build_info", "gauge", "The version and the vector kernel.");
    fprintf(out, "oddword_%s{version=\"%s\",kernel=\"%s\"} 1\n", name, ODDWORD_VERSION,
            ow_kernel_name());
}

/* A stream from open_memstream would not report a failed allocation. This room cannot run out: a
 * route has some thirty lines at most, each under 128 bytes. */
char *metrics_render(service_state *service) {
    const size_t room = (api_route_count + 2) * 4096;
    char *text = malloc(room);
    FILE *out = text != NULL ? fmemopen(text, room, "w") : NULL;
    if (out == NULL) {
        free(text);
        return NULL;
    }
    print_requests(out, service->metrics);
    print_durations(out, service->metrics);
    print_state(out, service);
    if (fclose(out) != 0) {
        free(text);
        return NULL;
    }
    return text;
}
