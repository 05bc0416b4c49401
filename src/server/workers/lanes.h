/* Which job runs next: the one that has shown itself to be smallest. This is only the bookkeeping,
 * with no thread, lock or clock: pool.h has those.
 *
 * What a request costs cannot be read off its route, so it is found by trying. A job that outlasts
 * its lane's time slice moves to the next lane. Each lane has its own workers and its own queue, so
 * no job waits for a larger one's place; and when CPUs are short, it gets the larger one's CPU. */
#ifndef ODDWORD_SERVER_WORKERS_LANES_H
#define ODDWORD_SERVER_WORKERS_LANES_H

#include "app/clock.h"
#include "server/workers/list.h"

/* The quick lane is for work that is known to be small; no job moves on from it. */
typedef enum { LANE_QUICK, LANE_SHORT, LANE_MEDIUM, LANE_LONG, LANE_COUNT } lane_id;

typedef struct {
    const char *name;
    uint64_t slice_end; /* the CPU time, in all, at which a job must move on; or NEVER */
} lane_rule;

extern const lane_rule lane_rules[LANE_COUNT];

/* How long one pause lasts. */
#define LANE_PAUSE MILLISECOND

/* Lives inside the caller's own struct. */
typedef struct {
    list link; /* in its lane's queue while it waits */
    lane_id lane;
    uint64_t pauses; /* since it last started */
} lane_job;

typedef struct {
    unsigned waiting;
    unsigned busy;
    unsigned paused; /* of the busy ones */
} lane_load;

typedef struct {
    unsigned workers; /* jobs that may run in each lane */
    unsigned queue;   /* and how many more it holds */
    unsigned cpus;
} lane_limits;

typedef struct {
    lane_limits limits;
    lane_load loads[LANE_COUNT];
    list queues[LANE_COUNT];
} lane_set;

typedef enum {
    JOB_GOES_ON,
    JOB_PAUSES,    /* for LANE_PAUSE; then call lanes_resume, and check in again */
    JOB_MUST_STOP, /* its slice is over, and the next lane has no worker free */
} job_verdict;

void lanes_init(lane_set *lanes, lane_limits limits);

/* Makes the job wait in a lane. False when that is full. */
bool lanes_add(lane_set *lanes, lane_job *job, lane_id lane);

/* Takes a job out of its queue. False when it is not waiting. */
bool lanes_remove(lane_set *lanes, lane_job *job);

/* Whether lanes_start has a job to give. */
bool lanes_can_start(const lane_set *lanes);

/* A waiting job, which now counts as running; NULL when none may start. */
lane_job *lanes_start(lane_set *lanes);

/* For a running job that has had `worked` of CPU time since it started. It may change lanes. */
job_verdict lanes_check_in(lane_set *lanes, lane_job *job, uint64_t worked);

void lanes_resume(lane_set *lanes, const lane_job *job);

/* The job no longer runs. */
void lanes_end(lane_set *lanes, const lane_job *job);

#endif
