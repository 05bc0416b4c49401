#include "server/workers/lanes.h"

/* A job pauses for at most this many times as long as it has worked, so that a steady stream of
 * smaller ones slows it but cannot starve it. */
enum { MAX_PAUSED_PER_WORKED = 3 };

const lane_rule lane_rules[] = {
    [LANE_QUICK] = {"quick", NEVER},
    [LANE_SHORT] = {"short", 2 * MILLISECOND},
    [LANE_MEDIUM] = {"medium", 40 * MILLISECOND},
    [LANE_LONG] = {"long", NEVER},
};

void lanes_init(lane_set *lanes, lane_limits limits) {
    *lanes = (lane_set){.limits = limits};
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        list_init(&lanes->queues[lane]);
    }
}

bool lanes_add(lane_set *lanes, lane_job *job, lane_id lane) {
    lane_load *load = &lanes->loads[lane];
    if (load->waiting + load->busy >= lanes->limits.workers + lanes->limits.queue) {
        return false;
    }
    *job = (lane_job){.lane = lane};
    list_append(&lanes->queues[lane], &job->link);
    load->waiting++;
    return true;
}

bool lanes_remove(lane_set *lanes, lane_job *job) {
    if (list_is_empty(&job->link)) {
        return false;
    }
    list_remove(&job->link);
    lanes->loads[job->lane].waiting--;
    return true;
}

/* LANE_COUNT when there is none. */
static lane_id first_ready_lane(const lane_set *lanes) {
    lane_id lane = LANE_QUICK;
    while (lane < LANE_COUNT &&
           (lanes->loads[lane].waiting == 0 || lanes->loads[lane].busy == lanes->limits.workers)) {
        lane++;
    }
    return lane;
}

bool lanes_can_start(const lane_set *lanes) {
    return first_ready_lane(lanes) < LANE_COUNT;
}

lane_job *lanes_start(lane_set *lanes) {
    const lane_id lane = first_ready_lane(lanes);
    if (lane == LANE_COUNT) {
        return NULL;
    }
    lane_job *job = CONTAINER_OF(lanes->queues[lane].next, lane_job, link);
    lanes_remove(lanes, job);
    lanes->loads[lane].busy++;
    return job;
}

void lanes_end(lane_set *lanes, const lane_job *job) {
    lanes->loads[job->lane].busy--;
}

/* False when the next lane has no worker that nobody waits for. */
static bool move_on(lane_set *lanes, lane_job *job) {
    lane_load *next = &lanes->loads[job->lane + 1];
    if (next->busy + next->waiting >= lanes->limits.workers) {
        return false;
    }
    lanes_end(lanes, job);
    job->lane++;
    next->busy++;
    return true;
}

static unsigned unpaused_in(const lane_set *lanes, lane_id lane) {
    return lanes->loads[lane].busy - lanes->loads[lane].paused;
}

/* Whether a job of an earlier lane lacks a CPU. Later lanes do not count: they pause first. */
static bool is_in_the_way(const lane_set *lanes, lane_id lane) {
    unsigned smaller = 0;
    for (lane_id earlier = LANE_QUICK; earlier < lane; earlier++) {
        smaller += unpaused_in(lanes, earlier);
    }
    return smaller > 0 && smaller + unpaused_in(lanes, lane) > lanes->limits.cpus;
}

job_verdict lanes_check_in(lane_set *lanes, lane_job *job, uint64_t worked) {
    if (worked >= lane_rules[job->lane].slice_end && !move_on(lanes, job)) {
        return JOB_MUST_STOP;
    }
    const bool may_pause = (job->pauses + 1) * LANE_PAUSE <= MAX_PAUSED_PER_WORKED * worked;
    if (!may_pause || !is_in_the_way(lanes, job->lane)) {
        return JOB_GOES_ON;
    }
    job->pauses++;
    lanes->loads[job->lane].paused++;
    return JOB_PAUSES;
}

void lanes_resume(lane_set *lanes, const lane_job *job) {
    lanes->loads[job->lane].paused--;
}
