#include "server/workers/lanes.h"

#include "app/clock.h"

/* A job that uses its whole turn may be the first of a burst, with a small request behind them all.
 * So this many are then taken from the back of the queue, before the front is served again. */
enum { OVERTAKERS = 8 };

const lane_rule lane_rules[] = {
    [LANE_QUICK] = {"quick", NEVER},
    [LANE_SHORT] = {"short", 2 * MILLISECOND},
    [LANE_MEDIUM] = {"medium", 40 * MILLISECOND},
    [LANE_LONG] = {"long", NEVER},
};

void lanes_init(lane_set *lanes, unsigned workers, unsigned queue) {
    *lanes = (lane_set){.workers = workers, .queue = queue};
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        list_init(&lanes->queues[lane]);
    }
}

bool lanes_add(lane_set *lanes, lane_job *job, lane_id lane) {
    lane_load *load = &lanes->loads[lane];
    if (load->waiting + load->busy >= lanes->workers + lanes->queue) {
        return false;
    }
    job->lane = lane;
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
           (lanes->loads[lane].waiting == 0 || lanes->loads[lane].busy == lanes->workers)) {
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
    const list *queue = &lanes->queues[lane];
    const bool overtakes = lanes->overtakers[lane] > 0;
    if (overtakes) {
        lanes->overtakers[lane]--;
    }
    lane_job *job = CONTAINER_OF(overtakes ? queue->previous : queue->next, lane_job, link);
    job->overtook = overtakes;
    lanes_remove(lanes, job);
    lanes->loads[lane].busy++;
    return job;
}

bool lanes_move_on(lane_set *lanes, lane_job *job) {
    if (!job->overtook) {
        lanes->overtakers[job->lane] = OVERTAKERS;
    }
    lane_load *next = &lanes->loads[job->lane + 1];
    if (next->busy + next->waiting >= lanes->workers) {
        return false;
    }
    lanes_end(lanes, job);
    job->lane++;
    job->overtook = false;
    next->busy++;
    return true;
}

void lanes_end(lane_set *lanes, const lane_job *job) {
    lanes->loads[job->lane].busy--;
}

bool lanes_pause(lane_set *lanes, unsigned cpus) {
    unsigned busy = 0;
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        busy += lanes->loads[lane].busy;
    }
    if (busy - lanes->paused <= cpus) {
        return false;
    }
    lanes->paused++;
    return true;
}

void lanes_resume(lane_set *lanes) {
    lanes->paused--;
}
