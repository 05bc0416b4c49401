/* Which job runs next. This is only the bookkeeping: pool.h has the threads and the lock.
 *
 * What a request costs cannot be read off its route, so it is found by trying. A job gets a short
 * turn, then a medium one, and only then a place in the long lane. Each lane has its own workers
 * and its own queue, so a job never waits for one that has proved to be of a larger size. */
#ifndef ODDWORD_SERVER_WORKERS_LANES_H
#define ODDWORD_SERVER_WORKERS_LANES_H

#include "server/workers/list.h"

#include <stdint.h>

/* The quick lane is for work that is known to be small; no job moves on from it. */
typedef enum { LANE_QUICK, LANE_SHORT, LANE_MEDIUM, LANE_LONG, LANE_COUNT } lane_id;

typedef struct {
    const char *name;
    uint64_t turn; /* the CPU time after which a job must move to the next lane, or NEVER */
} lane_rule;

extern const lane_rule lane_rules[LANE_COUNT];

/* Lives inside the caller's own struct. */
typedef struct {
    list link; /* in its lane's queue while it waits */
    lane_id lane;
    bool overtook; /* it was taken from the back of that queue */
} lane_job;

typedef struct {
    unsigned waiting;
    unsigned busy;
} lane_load;

typedef struct {
    unsigned workers; /* jobs that may run in each lane */
    unsigned queue;   /* and how many more it holds */
    lane_load loads[LANE_COUNT];
    list queues[LANE_COUNT];
    unsigned overtakers[LANE_COUNT]; /* how many jobs are still to be taken from the back */
    unsigned paused;
} lane_set;

void lanes_init(lane_set *lanes, unsigned workers, unsigned queue);

/* Makes the job wait in a lane. False when that is full. */
bool lanes_add(lane_set *lanes, lane_job *job, lane_id lane);

/* Takes a job out of its queue. False when it is not waiting. */
bool lanes_remove(lane_set *lanes, lane_job *job);

/* Whether lanes_start has a job to give. */
bool lanes_can_start(const lane_set *lanes);

/* A waiting job, which now counts as running; NULL when none may start. */
lane_job *lanes_start(lane_set *lanes);

/* For a running job whose turn is over: moves it to the next lane, if a worker is free there. */
bool lanes_move_on(lane_set *lanes, lane_job *job);

/* The job no longer runs. */
void lanes_end(lane_set *lanes, const lane_job *job);

/* Whether a running job should pause, because the jobs that are not paused outnumber the CPUs. If
 * so, it counts as paused until lanes_resume. */
bool lanes_pause(lane_set *lanes, unsigned cpus);
void lanes_resume(lane_set *lanes);

#endif
